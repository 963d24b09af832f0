// What a room shows of being a club.

/** @import {Room} from "../game/protocol.js" */
/** @import {RoomContext} from "../room/context.js" */
import { isHost } from "../game/reducer.js";
import { betweenRounds, personOf, playerOf } from "../game/room.js";
import { onDemand } from "../page/on-demand.js";
import { browserIdentity } from "../player/identity.js";
import { addTo } from "../player/profile.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { phrase, t } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";
import { toast } from "../ui/toast.js";

/** @type {(open: (sheets: typeof import("./club.js")) => void) => void} */
const withClub = (open) => onDemand(import("./club.js"), open);

/**
 * Puts the club on my home page, and says what happens to it.
 *
 * @param {RoomContext} context
 */
export function followClub(context) {
  const note = onChange((/** @type {boolean} */ mine, /** @type {number} */ _round) => {
    if (mine) addTo("clubs", context.state.room.code);
  });
  context.watch(({ room, you }) =>
    note(Boolean(room.club && playerOf(room, you)) && you === browserIdentity().id, room.round),
  );
  context.react((action, { room, you }) => {
    if (action.type === "chartered" && !room.club) {
      const name = personOf(room, room.host)?.name ?? "";
      toast(room.host === you ? t("club.kept") : phrase("club.keptBy", { name, club: action.club.name }));
    }
    if (action.type === "placeRestored")
      toast(phrase("club.restoredNow", { name: action.to.name, was: action.was }));
  });
}

/**
 * Opens the club's record, over the room.
 *
 * @param {RoomContext} context
 */
export function clubButton(context) {
  const el = button("secondary", [icon("trophy"), t("club.table")], () =>
    withClub(({ openClubSheet }) => openClubSheet(context.state.room.code)),
  );
  el.classList.add("club-button");
  context.watch(({ room }) => {
    el.hidden = !room.club;
  });
  return el;
}

/**
 * @param {RoomContext} context
 * @param {(room: Room) => boolean} [apt] whether to offer it
 */
export function keepButton(context, apt = () => true) {
  const el = button("secondary", [icon("trophy"), t("club.keep")], () =>
    withClub(({ askToKeep }) => askToKeep(context)),
  );
  el.classList.add("keep-button");
  context.watch((state) => {
    const { room } = state;
    el.hidden = Boolean(room.club) || !isHost(state) || !betweenRounds(room) || !apt(room);
  });
  return el;
}
