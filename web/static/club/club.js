// A club's record, as a page of its own or a sheet over its room.

/** @import {Club} from "../net/protocol.js" */
import { fetchClub } from "../net/clubs.js";
import { sync } from "../net/me.js";
import { deadEndPage } from "../page/dead-end.js";
import { masthead } from "../page/masthead.js";
import { showTrouble } from "../page/trouble.js";
import { browserIdentity } from "../player/identity.js";
import { addTo } from "../player/profile.js";
import { fill, h } from "../ui/dom.js";
import { explain, phrase, t } from "../ui/language.js";
import { poll } from "../ui/poll.js";
import { show } from "../ui/screen.js";
import { openSheet } from "../ui/sheet.js";
import { toast } from "../ui/toast.js";
import { history, notices } from "./history.js";
import { manageButton } from "./manage.js";
import { memberOf, nameIn } from "./people.js";
import { clubTable } from "./table.js";
import { dailyButton, waysIn } from "./ways-in.js";
import "./club.css";

export { askToKeep } from "./keep.js";

const REFRESH_MS = 10_000;

/**
 * What the parts of a club's page are given.
 *
 * @typedef {object} ClubContext
 * @property {Club} club as it was last heard of
 * @property {(draw: (club: Club) => void) => void} watch draws now, and after each change
 * @property {() => Promise<void>} refresh
 * @property {AbortSignal} signal
 */

/** @type {(first: Club, signal: AbortSignal, gone: () => void) => ClubContext} */
function follow(first, signal, gone) {
  /** @type {((club: Club) => void)[]} */
  const views = [];
  const text = (/** @type {Club} */ club) => JSON.stringify({ ...club, now: 0 });
  /** @type {ClubContext} */
  const context = {
    club: first,
    signal,
    watch(draw) {
      views.push(draw);
      draw(context.club);
    },
    async refresh() {
      const reply = await fetchClub(first.code);
      if (signal.aborted) return;
      if (!reply.ok && isGone(reply.reason)) gone();
      // A screen reader would lose its place in rows that were made again.
      if (!reply.ok || reply.value.now < context.club.now || text(reply.value) === text(context.club)) return;
      context.club = reply.value;
      for (const draw of views) draw(reply.value);
    },
  };
  context.watch((club) => memberOf(club, browserIdentity().id) && addTo("clubs", club.code));
  poll(REFRESH_MS, signal, context.refresh);
  return context;
}

/** @param {string} reason */
const isGone = (reason) => reason === "no_room" || reason === "no_club";

/** @type {(signal: AbortSignal, id: string) => Promise<void>} */
export async function openClub(signal, id) {
  const { name, id: known } = browserIdentity();
  // Only the server can say whose a token is.
  const [reply] = await Promise.all([fetchClub(id.toUpperCase()), name && !known && sync()]);
  if (signal.aborted) return;
  const gone = () => show(() => deadEndPage("no_club"));
  if (!reply.ok) return isGone(reply.reason) ? gone() : showTrouble(reply, () => openClub(signal, id));

  let latest = reply.value;
  show((screen) => {
    const context = follow(latest, screen, gone);
    const [title, about] = [h("h1"), h("p", { class: "muted" })];
    context.watch((club) => {
      latest = club;
      fill(title, h("bdi", {}, club.name));
      fill(about, factsOf(club));
    });
    return h(
      "div",
      { class: "page" },
      masthead(),
      h(
        "main",
        { class: "club" },
        h("header", {}, h("div", {}, title, about), manageButton(context)),
        h("div", { class: "club-column" }, waysIn(context), notices(context), clubTable(context)),
        history(context),
      ),
    );
  });
}

/** @param {string} code */
export async function openClubSheet(code) {
  const reply = await fetchClub(code);
  if (!reply.ok) return toast(explain(reply));
  const life = new AbortController();
  const context = follow(reply.value, life.signal, () => sheet.close());
  const [title, about] = [h("bdi", {}, reply.value.name), h("p", { class: "muted" })];
  context.watch((club) => {
    fill(title, club.name);
    fill(about, factsOf(club));
  });
  const sheet = openSheet(
    title,
    h("div", { class: "club-about" }, about, manageButton(context)),
    notices(context),
    clubTable(context),
    dailyButton(code),
    history(context),
  );
  sheet.addEventListener("close", () => life.abort());
}

/** @param {Club} club */
function factsOf(club) {
  const [name, other] = club.owners.map((id) => nameIn(club, id));
  return [
    t("club.members", { count: club.members.length }),
    t("club.rounds", { count: club.rounds }),
    ...(club.membersOnly ? [t("club.membersOnly")] : []),
    other ? phrase("club.owners", { name, other }) : phrase("club.ownedBy", { name }),
  ].flatMap((fact, i) => (i === 0 ? fact : [" · ", fact].flat()));
}
