/** @import {Replay} from "../game/protocol.js" */
/** @import {Challenge} from "../replay/challenge.js" */
/** @import {Venue} from "../solo/table.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {RoomContext} from "../views/context.js" */
import { phrase, suggestName, t } from "../language/language.js";
import { createRoom, fetchRoom } from "../net/api.js";
import { browserIdentity } from "../player/identity.js";
import { recall, remember } from "../player/memory.js";
import { challengeIn, settingsFor } from "../replay/challenge.js";
import { soloButton, withReplay } from "../replay/gate.js";
import { inSeconds } from "../replay/story.js";
import { dealTags } from "../replay/tags.js";
import { navigate, urlOf } from "../routes.js";
import { timeOf, timeTile } from "../solo/ending.js";
import { namedIdentity, playedHere, sitAlone } from "../solo/sit.js";
import { button, clip } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { formatTenths } from "../ui/duration.js";
import { show } from "../ui/screen.js";
import { noticePage } from "../views/masthead.js";
import { NAME_LIMIT, nameForm } from "../views/name-form.js";
import { confetti } from "../views/podium.js";
import { homeButton, showOpening, showTrouble } from "./trouble.js";

const REMEMBERED = 20;

/** @returns {{link: string, code: string}[]} the rooms of the latest challenges, each apart from the solo game's */
const attempts = () => [/** @type {{link: string, code: string}[]} */ (recall("challenges") ?? [])].flat();

/** @type {(signal: AbortSignal, id: string) => void} */
export function open(signal, id) {
  withReplay(id, signal, async (replay) => {
    const asked = new URLSearchParams(location.search);
    const challenge = challengeIn(replay, asked.get("player"));
    if (!challenge) return show(unclearedPage);
    const name = clip((asked.get("name") ?? "").replace(/[\p{Cc}\p{Bidi_Control}]/gu, "").trim(), NAME_LIMIT);
    if (name) challenge.by[0] = { ...challenge.by[0], name };
    const link = id + challenge.query;
    /** @type {Venue} */
    const venue = {
      again: "restart",
      target: challenge.time,
      ending: (context) => ending(context, challenge),
    };
    const invite = () => show(() => invitation(replay, challenge, accept));

    /** @param {string} name */
    async function accept(name) {
      namedIdentity(name);
      showOpening();
      const reply = await createRoom(settingsFor(replay));
      if (signal.aborted) return;
      if (!reply.ok) return showTrouble(reply.reason, invite);
      const { code } = reply.value;
      remember(
        "challenges",
        [{ link, code }, ...attempts().filter((other) => other.link !== link)].slice(0, REMEMBERED),
      );
      sitAlone(code, venue, signal, (reason) => showTrouble(reason, invite));
    }

    const code = attempts().find((attempt) => attempt.link === link)?.code;
    const earlier = code ? await fetchRoom(code) : undefined;
    if (signal.aborted) return;
    if (code && earlier?.ok && (earlier.value.phase === "playing" || playedHere(code)))
      sitAlone(code, venue, signal, invite);
    else invite();
  });
}

const unclearedPage = () =>
  noticePage(
    ["turtle"],
    t("beat.uncleared"),
    h("p", { class: "muted" }, t("beat.unclearedDetail")),
    soloButton(),
    homeButton(),
  );

/** @type {(replay: Replay, challenge: Challenge, accept: (name: string) => void) => HTMLElement} */
function invitation({ room }, { by, time, assisted }, accept) {
  const form = nameForm({ name: browserIdentity().name || suggestName(), action: t("daily.start") }, accept);
  // A keyboard would cover the time.
  form.querySelector("input")?.removeAttribute("autofocus");
  return noticePage(
    ["rabbit", "turtle"],
    by.length > 1 ? t("beat.groupTitle", { count: by.length }) : phrase("beat.title", { name: by[0].name }),
    timeTile(time),
    dealTags(room, assisted && t("solo.assisted")),
    h("p", { class: "muted" }, t("beat.lead")),
    form,
    h("p", { class: "footnote" }, t("entrance.rule")),
  );
}

/** @type {(context: RoomContext, challenge: Challenge) => ReturnType<Venue["ending"]>} */
function ending(context, { by, time, assisted }) {
  const { room } = context.state;
  const lead = time - timeOf(room);
  const gap = Math.abs(lead);
  const margin = gap < 60_000 ? inSeconds(gap, gap < 100 ? 3 : 1) : formatTenths(gap);

  /** @type {(name: Child, time: number, helped: boolean | undefined, won: boolean) => HTMLElement} */
  const side = (name, time, helped, won) =>
    h(
      "li",
      { class: won ? "won" : undefined },
      h("bdi", { class: "name clipped" }, name),
      timeTile(time),
      h("span", { class: "tag" }, t(helped ? "solo.assisted" : "solo.unassisted")),
    );
  const rival = by.length > 1 ? t("beat.together", { count: by.length }) : by[0].name;
  const sides = h(
    "ul",
    { class: "versus" },
    side(t("beat.you"), timeOf(room), room.assisted, lead >= 0),
    side(rival, time, assisted, lead <= 0),
  );
  return {
    top: [
      h("h1", {}, lead === 0 ? t("beat.tied") : t(lead > 0 ? "beat.won" : "beat.lost", { margin })),
      h("div", { class: "podium" }, sides, lead > 0 && confetti()),
    ],
    actions: [
      button("secondary", t("replay.playSolo"), () => navigate(urlOf("solo"))),
      button("primary", t("deadEnd.retry"), () => context.act({ type: "restart" })),
    ],
  };
}
