/** @import {Why} from "../ui/language.js" */
import { navigate, urlOf } from "../net/urls.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { show } from "../ui/screen.js";
import { noticePage } from "./masthead.js";
import { newRoomButton } from "./new-room.js";
import { homeButton, showTrouble } from "./trouble.js";

/** For each way of not getting in: its picture, and whether trying again could help. */
const DEAD_ENDS = /** @type {const} */ ({
  no_page: { face: "cactus", mayPass: false },
  no_room: { face: "cactus", mayPass: false },
  no_club: { face: "cactus", mayPass: false },
  no_pack: { face: "cactus", mayPass: false },
  no_map: { face: "cactus", mayPass: false },
  room_full: { face: "whale", mayPass: true },
  locked: { face: "key", mayPass: true },
  removed: { face: "umbrella", mayPass: false },
  removed_from_club: { face: "umbrella", mayPass: false },
  closed: { face: "key", mayPass: false },
  banned: { face: "umbrella", mayPass: true },
});

/**
 * @param {keyof typeof DEAD_ENDS} reason
 * @param {() => void} [retry]
 * @param {() => void} [watch] offered when there is no seat, but there may be space for a spectator
 */
export function deadEndPage(reason, retry, watch) {
  const { face, mayPass } = DEAD_ENDS[reason];
  const again = mayPass && retry && button(watch ? "secondary" : "primary", t("deadEnd.retry"), retry);
  return noticePage(
    [face],
    t(`deadEnd.${reason}.title`),
    h("p", { class: "muted" }, t(`deadEnd.${reason}.detail`)),
    watch && button("primary", t("watch.instead"), watch),
    again || newRoomButton(t("deadEnd.newRoom")),
    homeButton(),
  );
}

/** @type {(why: Why, retry: () => void) => void} no second try brings back a deleted pack or map */
export function showGoneOrTrouble(why, retry) {
  const reason = typeof why === "string" ? why : (why.cause ?? why.reason);
  if (reason === "no_pack" || reason === "no_map") show(() => deadEndPage(reason));
  else showTrouble(why, retry);
}

/** @param {string} code of a club */
export const membersOnlyPage = (code) =>
  noticePage(
    ["key"],
    t("club.closed"),
    h("p", { class: "muted" }, t("club.closedDetail")),
    button("primary", t("club.table"), () => navigate(urlOf(`club/${code}`))),
    homeButton(),
  );

/** @param {() => void} comeBack */
export function movedPage(comeBack) {
  return noticePage(
    ["sailboat"],
    t("moved.title"),
    h("p", { class: "muted" }, t("moved.detail")),
    button("primary", t("moved.back"), comeBack),
    homeButton(),
  );
}
