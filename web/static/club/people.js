/** @import {Club} from "../net/protocol.js" */
import { browserIdentity } from "../player/identity.js";
import { colourOf } from "../ui/art.js";
import { portrait } from "../ui/avatar.js";
import { t } from "../ui/language.js";

/** @typedef {Club["members"][number]} Member */

/** @type {(club: Club, id: string) => Member | undefined} */
export const memberOf = ({ members }, id) => members.find((member) => member.id === id);

/** @type {(club: Club, id: string) => string} */
export const nameIn = (club, id) => memberOf(club, id)?.name ?? t("club.former");

/** @param {string} id */
export const isMe = (id) => id === browserIdentity().id;

/** @param {Club} club */
export const iOwn = ({ owners }) => owners.some(isMe);

/**
 * A member's colour goes by when they joined, so it is the same all over the page.
 *
 * @type {(club: Club, id: string) => HTMLElement}
 */
export function faceIn(club, id) {
  const place = club.members.findIndex((member) => member.id === id);
  return portrait(place < 0 ? { avatar: "ghost" } : { ...club.members[place], badge: colourOf(place) });
}
