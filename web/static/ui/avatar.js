// A player as the others see them: their avatar on their colour, with their mark.

/** @import {Wearer} from "../player/avatars.js" */
/** @import {Mood} from "../game/moods.js" */
/** @import {Avatar} from "../game/protocol.js" */
import { avatarOf, nextAvatar } from "../player/avatars.js";
import { COLOURS, drawing, icon, paintOf } from "./art.js";
import { setLabel } from "./controls.js";
import { h } from "./dom.js";
import { imageOf } from "./images.js";
import { t } from "./language.js";
import { hop } from "./motion.js";
import { play } from "./sound.js";

const MARKS = ["circle", "triangle", "square", "star", "diamond", "heart", "cross", "bolt"];

/**
 * @param {Wearer} wearer
 * @param {Mood} [mood]
 */
export function portrait(wearer, mood = "calm") {
  const { badge, bot } = wearer;
  const paint = badge === undefined ? {} : paintOf({ ...wearer, badge });
  const el = h("span", { class: bot ? "badge portrait robot" : "badge portrait", ...paint }, h("i"));
  drawPortrait(el, wearer, mood);
  return el;
}

/**
 * For where pairs are told apart. Avatars and colours both repeat, so the mark is what makes it certain: each lap of
 * the colours starts one mark further on, so the first eight players differ in both, and all 64 in at least one.
 *
 * @param {Wearer & {badge: number}} wearer
 */
export function markedPortrait(wearer) {
  const { badge } = wearer;
  const el = portrait(wearer);
  el.append(drawing(`mark-${MARKS[(badge + Math.floor(badge / COLOURS)) % MARKS.length]}`, "mark"));
  return el;
}

/**
 * Has room/portraits.js keep a portrait up to date.
 *
 * @type {(el: HTMLElement, id: string) => HTMLElement}
 */
export function live(el, id) {
  el.dataset.portraitOf = id;
  return el;
}

/**
 * @param {HTMLElement} el
 * @param {Wearer} wearer
 * @param {Mood} mood
 * @param {boolean} [crowned]
 */
export function drawPortrait(el, wearer, mood, crowned = false) {
  const [avatar, was] = [avatarOf(wearer), el.dataset];
  if (was.avatar === avatar && was.mood === mood && "crowned" in was === crowned) return;
  Object.assign(el.dataset, { avatar, mood });
  el.toggleAttribute("data-crowned", crowned);
  const layers = [...(crowned ? ["leader"] : []), `mood-${mood}`, `avatar-${avatar}`];
  /** @type {HTMLElement} */ (el.firstChild).style.backgroundImage = layers.map(imageOf).join();
}

/** @param {Wearer} wearer */
export const avatarName = (wearer) => t(`avatar.${avatarOf(wearer)}`);

/**
 * A portrait that gives way to the next at each tap.
 *
 * @param {Wearer} first
 * @param {(avatar: Avatar) => void} chosen
 */
export function avatarButton(first, chosen) {
  let wearer = first;
  /** @type {Mood} */
  let feeling = "calm";
  const el = h("button", { type: "button", class: "avatar-button", onclick });

  /** @type {(next: Wearer, mood: Mood) => void} */
  function draw(next, mood) {
    [wearer, feeling] = [next, mood];
    el.replaceChildren(portrait(wearer, mood), icon("restart"));
    setLabel(el, t("avatar.change", { avatar: avatarName(wearer) }));
  }

  function onclick() {
    const avatar = nextAvatar(avatarOf(wearer));
    draw({ ...wearer, avatar }, feeling);
    hop(el);
    play("select");
    chosen(avatar);
  }

  draw(first, feeling);
  return { el, draw };
}
