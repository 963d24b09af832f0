/** @import {State} from "../../game/reducer.js" */
/** @import {RoomContext} from "../../room/context.js" */
/** @import {Key} from "../../ui/language.js" */
/** @import {News} from "./news.js" */
/** @import {Item} from "./rules.js" */
import { quickest } from "../../game/ranking.js";
import { playerOf } from "../../game/room.js";
import { enable, setLabel } from "../../ui/controls.js";
import { fill, h, setVars } from "../../ui/dom.js";
import { explain, nameOf, phrase, t } from "../../ui/language.js";
import { onChange } from "../../ui/redraw.js";
import { listenForKeys } from "../../ui/shortcuts.js";
import { play } from "../../ui/sound.js";
import { announce } from "../../ui/toast.js";
import { itemArt } from "./art.js";
import { launcher } from "./launcher.js";
import { newsOf } from "./news.js";
import { isAtPeace, isAttack, MOST_HELD, targetOf, targetsOf } from "./rules.js";
import "./tray.css";

const NEWS_MS = { good: 2500, bad: 3000, lesson: 8000 };

/**
 * My items, the meter that earns the next, and a line on what is happening to me.
 *
 * @param {RoomContext} context
 */
export function tray(context) {
  const line = h("p", { class: "tray-line" });
  /** @type {(News & {until: number}) | undefined} */
  let news;
  /** @param {News} latest */
  function tell(latest) {
    news = { ...latest, until: context.seat.now() + NEWS_MS[latest.tone] };
    fill(line, h("span", {}, latest.words));
    line.dataset.tone = latest.tone;
    if (latest.cue) play(latest.cue);
    if (!latest.quiet) announce(line.textContent ?? "");
  }
  context.react((action, before) => {
    const latest = newsOf(action, before);
    if (latest) tell(latest);
  });

  const items = launcher(context, (refusal) => tell({ words: [explain(refusal)], tone: "bad" }));
  /** @type {(Item | undefined)[]} */
  let held = Array(MOST_HELD).fill(undefined);
  /** @param {number} i */
  function use(i) {
    const item = held[i];
    if (!item) return;
    items.toggle(item);
    if (!items.holdsBack(item)) return;
    news = undefined;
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
    line,
    slots.map(({ el }) => el),
  );
  const drawAdvice = onChange((/** @type {Key | undefined} */ key, /** @type {string} */ name) => {
    if (!key) return;
    fill(line, h("span", {}, phrase(key, { name })));
    delete line.dataset.tone;
  });

  context.tick((state, now) => {
    const me = playerOf(state.room, state.you);
    const playing = state.room.phase === "countdown" ? undefined : me;
    el.hidden = !me || Boolean(playing?.clearedAt);
    held = inSlots(playing?.items ?? [], held);
    for (const [i, item] of held.entries())
      slots[i].draw(
        item,
        Boolean(item && items.holdsBack(item)),
        i === held.indexOf(undefined) ? (playing?.meter ?? 0) : 0,
      );
    if (news && now >= news.until) news = undefined;
    const [key, name] = adviceFor(
      state,
      now,
      held.some((item) => item && items.holdsBack(item)),
    );
    drawAdvice(news ? undefined : key, name);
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

/** @type {(number: number, onclick: () => void) => {el: Element, draw: (item: Item | undefined, waiting: boolean, meter: number) => void}} */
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
  const drawState = onChange((/** @type {boolean} */ waiting, /** @type {number} */ meter) => {
    el.classList.toggle("waiting-turn", waiting);
    setVars(el, { meter: Math.min(meter, 100) / 100 });
  });
  return {
    el,
    draw(item, waiting, meter) {
      drawItem(item);
      drawState(waiting, meter);
    },
  };
}

/** @type {(state: State, now: number, queued: boolean) => [Key, name: string]} what the line says while there is no news */
function adviceFor(state, now, queued) {
  const { room, you } = state;
  if (room.phase === "countdown") return ["battle.rule", ""];
  const me = playerOf(room, you);
  const target = targetOf(state);
  const first = quickest(room);
  if (queued && target && isAtPeace(target, now)) return ["battle.atPeace", target.name];
  if (first) return ["race.lastCall", nameOf(first)];
  if (target && (me?.items?.some(isAttack) || target.id === state.picked))
    return [
      targetsOf(state).length > 1 && target.id !== state.picked ? "battle.aimOrPick" : "battle.aim",
      target.name,
    ];
  return [me?.items?.length ? "battle.tapOne" : "battle.rule", ""];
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
