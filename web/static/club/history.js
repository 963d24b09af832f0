// What a club remembers besides its table.

/** @import {Child} from "../ui/dom.js" */
/** @import {Club} from "../net/protocol.js" */
/** @import {ClubContext} from "./club.js" */
import { urlOf } from "../net/urls.js";
import { replayDays } from "../recap/recap.js";
import { modePicture, modeWords } from "../room/mode.js";
import { icon } from "../ui/art.js";
import { formatDate, formatDay } from "../ui/dates.js";
import { fill, h } from "../ui/dom.js";
import { phrase, t } from "../ui/language.js";
import { faceIn, nameIn } from "./people.js";

const DAY_MS = 86_400_000;

/** For so long, a place that was given back is at the top of the page. */
const NOTICE_MS = 14 * DAY_MS;

/** @param {ClubContext} context */
export function notices(context) {
  const el = h("div", { class: "club-notices" });
  context.watch((club) => {
    const recent = club.restored.filter(({ at }) => club.now - at < NOTICE_MS);
    fill(
      el,
      recent.map((place) =>
        h("p", { class: "warning" }, icon("swap"), h("span", {}, restoration(club, place))),
      ),
    );
    el.hidden = recent.length === 0;
  });
  return el;
}

/** @type {(club: Club, place: Club["restored"][number]) => Child[]} */
const restoration = (club, { at, player, was, by }) =>
  phrase("club.restored", { date: formatDate(at), owner: nameIn(club, by), was, name: nameIn(club, player) });

/** @param {ClubContext} context */
export function history(context) {
  const el = h("div", { class: "club-column" });
  context.watch((club) => {
    const older = club.restored.filter(({ at }) => club.now - at >= NOTICE_MS);
    fill(
      el,
      card(
        t("club.champions"),
        club.champions.map(({ month, player, rating }) =>
          line(
            faceIn(club, player),
            h("bdi", {}, nameIn(club, player)),
            formatDay(month, { month: "long", year: "numeric" }),
            [icon("crown"), rating],
          ),
        ),
      ),
      card(
        t("club.records"),
        club.records.map(({ kind, player, value, at }) =>
          line(faceIn(club, player), t(`club.feat.${kind}`, { count: value }), [
            h("bdi", {}, nameIn(club, player)),
            ` · ${formatDate(at)}`,
          ]),
        ),
      ),
      card(
        t("club.recent"),
        club.recent.map((round) => recentRound(club, round)),
      ),
      card(
        t("club.placesRestored"),
        older.map((place) => h("li", { class: "muted" }, h("span", {}, restoration(club, place)))),
      ),
    );
  });
  return el;
}

/** @type {(title: string, lines: HTMLElement[]) => Child} */
const card = (title, lines) =>
  lines.length > 0 && h("section", { class: "card lines" }, h("h2", {}, title), h("ul", {}, lines));

/** @type {(picture: Child, main: Child | Child[], detail: Child | Child[], end?: Child | Child[]) => HTMLElement} */
const line = (picture, main, detail, end) =>
  h(
    "li",
    {},
    picture,
    h("div", {}, h("strong", {}, main), h("small", {}, detail)),
    end && h("span", { class: "end" }, end),
  );

/** @type {(club: Club, round: Club["recent"][number]) => HTMLElement} */
function recentRound(club, { at, mode, players, winners = [], outside, stopped, replay }) {
  const [first, ...others] = winners.map((id) => nameIn(club, id));
  const verdict = first
    ? phrase(others.length > 0 ? "club.wonWithOthers" : "club.won", { name: first, count: others.length })
    : t(outside ? "club.outsiderWon" : stopped ? "result.stopped" : "club.noWinner");
  const detail = [formatDate(at), modeWords(mode), t("players.title", { count: players })].join(" · ");
  // In a tab of its own, so that a seat in the room is kept.
  const watch =
    replay &&
    club.now - at < replayDays * DAY_MS &&
    h(
      "a",
      {
        class: "icon-button",
        href: urlOf(`replay/${replay}`),
        target: "_blank",
        "aria-label": t("replay.watch"),
      },
      icon("play"),
    );
  return line(first ? faceIn(club, winners[0]) : modePicture(mode), verdict, detail, watch);
}
