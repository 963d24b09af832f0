/** @import {RoomContext} from "../../room/context.js" */
/** @import {Item} from "./rules.js" */
import { playerOf } from "../../game/room.js";
import { enable, setLabel } from "../../ui/controls.js";
import { fill, h, setVars } from "../../ui/dom.js";
import { explain, t } from "../../ui/language.js";
import { onChange } from "../../ui/redraw.js";
import { listenForKeys } from "../../ui/shortcuts.js";
import { announce } from "../../ui/toast.js";
import { itemArt } from "./art.js";
import { launcher } from "./launcher.js";
import { MOST_HELD, targetOf, targetsOf } from "./rules.js";
import { trayLine } from "./tray-line.js";
import "./tray.css";

/**
 * My items, the meter that earns the next, and a line on what is happening to me.
 *
 * @param {RoomContext} context
 */
export function tray(context) {
  const line = trayLine(context);
  const items = launcher(context, (refusal) => line.tell({ words: [explain(refusal)], tone: "bad" }));
  /** @type {(Item | undefined)[]} */
  let held = Array(MOST_HELD).fill(undefined);
  /** @param {number} i */
  function use(i) {
    const item = held[i];
    if (!item) return;
    items.toggle(item);
    if (!items.holdsBack(item)) return;
    line.dropNews();
    announce(t("battle.queued", { item: t(`item.${item}`) }));
  }
  const slots = held.map((_, i) => slot(i + 1, () => use(i)));
  listenForKeys(
    { ...Object.fromEntries(slots.map((_, i) => [i + 1, () => use(i)])), t: () => pickNext(context) },
    context.signal,
  );

  const el = h(
    "div",
    { class: "tray", role: "group", "aria-label": t("battle.items") },
    line.el,
    slots.map(({ el }) => el),
  );

  context.tick((state, now) => {
    const me = playerOf(state.room, state.you);
    const playing = state.room.phase === "countdown" ? undefined : me;
    el.hidden = !me || Boolean(playing?.clearedAt);
    held = inSlots(playing?.items ?? [], held);
    for (const [i, item] of held.entries())
      slots[i].draw(
        item,
        Boolean(item && items.holdsBack(item)),
        i === held.indexOf(undefined) ? (playing?.meter ?? 0) : undefined,
      );
    line.draw(
      state,
      now,
      held.some((item) => item && items.holdsBack(item)),
    );
  });
  return el;
}

/**
 * An item stays in its slot until it is used, so that a second tap can't fire its neighbour.
 *
 * @type {(items: Item[], slots: (Item | undefined)[]) => (Item | undefined)[]}
 */
function inSlots(items, slots) {
  const unplaced = [...items];
  const kept = slots.map((item) =>
    item && unplaced.includes(item) ? unplaced.splice(unplaced.indexOf(item), 1)[0] : undefined,
  );
  return kept.map((item) => item ?? unplaced.shift());
}

/** @type {(number: number, onclick: () => void) => {el: Element, draw: (item: Item | undefined, waiting: boolean, meter?: number) => void}} */
function slot(number, onclick) {
  const el = h("button", { type: "button", class: "slot", "data-key": number, onclick });
  const drawItem = onChange((/** @type {Item | undefined} */ item) => {
    enable(el, item);
    setLabel(
      el,
      item
        ? t("battle.earned", { item: t(`item.${item}`), use: t(`item.${item}.use`) })
        : t("battle.emptySlot"),
    );
    fill(el, item && itemArt(item));
  });
  const drawState = onChange((/** @type {boolean} */ waiting, /** @type {number | undefined} */ meter) => {
    el.classList.toggle("filling", meter !== undefined);
    el.classList.toggle("waiting-turn", waiting);
    setVars(el, { meter: Math.min(meter ?? 0, 100) / 100 });
  });
  return {
    el,
    draw(item, waiting, meter) {
      drawItem(item);
      drawState(waiting, meter);
    },
  };
}

/** @param {RoomContext} context */
function pickNext(context) {
  const targets = targetsOf(context.state).sort((p, q) => p.seat - q.seat);
  const current = targetOf(context.state);
  if (!current) return;
  const next = targets[(targets.indexOf(current) + 1) % targets.length];
  context.pick(next.id);
  announce(t("battle.aim", { name: next.name }));
}
