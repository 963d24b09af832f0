/** @import {Mood} from "../game/moods.js" */
/** @import {Avatar} from "../game/protocol.js" */
/** @import {RoomContext} from "../room/context.js" */
/** @import {Person} from "./person-tile.js" */
import { sideOf } from "../game/rules.js";
import { isAdmin } from "../room/admin.js";
import { icon } from "../ui/art.js";
import { avatarButton, avatarName, live, portrait } from "../ui/avatar.js";
import { fill, h } from "../ui/dom.js";
import { onChange } from "../ui/redraw.js";

/**
 * The face on someone's tile. It outlasts the redrawing of the rest, so that it keeps its focus and motion.
 *
 * @type {(context: RoomContext, first: Person) => {el: HTMLElement, draw: (person: Person) => void}}
 */
export function personPortrait(context, first) {
  if (isAdmin(first.id)) return { el: h("span", { class: "badge onlooker" }, icon("eye")), draw() {} };
  if (first.id === context.state.you) return ownPortrait(context, first);
  let person = first;
  const el = h("span", { role: "img" });
  const paint = onChange((/** @type {unknown[]} */ ..._) =>
    fill(el, live(portrait(person, lobbyMood(person)), person.id)),
  );
  return {
    el,
    draw(next) {
      person = next;
      paint(person.badge, sideOf(person));
      el.setAttribute("aria-label", avatarName(person));
    },
  };
}

/** @type {(person: Person) => Mood} */
const lobbyMood = ({ ready }) => (ready ? "ready" : "calm");

/**
 * Taps may come faster than answers, so only the latest choice is sent, and the room's is shown once that is answered.
 *
 * @type {typeof personPortrait}
 */
function ownPortrait(context, first) {
  let person = first;
  /** @type {Avatar | undefined} */
  let wanted;
  const button = avatarButton(first, async (avatar) => {
    const sending = wanted !== undefined;
    wanted = avatar;
    if (sending) return;
    for (let sent; sent !== wanted; ) {
      sent = wanted;
      if (!(await context.act({ type: "setAvatar", avatar: sent }))) break;
    }
    wanted = undefined;
    draw(person);
  });
  /** @param {Person} next */
  function draw(next) {
    person = next;
    button.draw({ ...person, avatar: wanted ?? person.avatar }, lobbyMood(person));
  }
  return { el: button.el, draw };
}
