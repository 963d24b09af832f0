/** @import {State} from "../../game/reducer.js" */
/** @import {RoomContext} from "../../room/context.js" */
/** @import {Key} from "../../ui/language.js" */
/** @import {News} from "./news.js" */
import { quickest } from "../../game/ranking.js";
import { personOf, playerOf } from "../../game/room.js";
import { fill, h } from "../../ui/dom.js";
import { nameOf, phrase, t } from "../../ui/language.js";
import { onChange } from "../../ui/redraw.js";
import { play } from "../../ui/sound.js";
import { announce } from "../../ui/toast.js";
import { newsOf } from "./news.js";
import { fogOn, isAtPeace, isAttack, isFrozen, targetOf, targetsOf } from "./rules.js";

const NEWS_MS = { good: 2500, bad: 2500, lesson: 8000 };

/**
 * One line on what is happening to me: the latest news, or else how things stand.
 *
 * @param {RoomContext} context
 */
export function trayLine(context) {
  const el = h("p", { class: "tray-line" });
  /** @type {News | undefined} */
  let news;
  let until = 0;
  /** @type {News | undefined} an item's first explanation, which urgent news has put off */
  let lesson;

  /** @param {News | undefined} latest */
  function show(latest) {
    news = latest;
    if (!news) return;
    until = context.seat.now() + NEWS_MS[news.tone];
    fill(el, h("span", {}, news.words));
    el.dataset.tone = news.tone;
    if (!news.quiet) announce(el.textContent ?? "");
  }

  /** @param {News} latest */
  function tell(latest) {
    if (latest.cue) play(latest.cue);
    const [shown, putOff] =
      news?.urgent && !latest.urgent ? [news, latest] : [latest, latest.urgent ? news : undefined];
    if (putOff?.tone === "lesson") lesson = putOff;
    if (shown !== news) show(shown);
  }
  context.react((action, before) => {
    const latest = newsOf(action, before);
    if (latest) tell(latest);
  });

  const drawStanding = onChange(
    (
      /** @type {Key | undefined} */ key,
      /** @type {string} */ name,
      /** @type {string} */ item,
      /** @type {boolean} */ bad,
    ) => {
      if (!key) return;
      fill(el, h("span", {}, phrase(key, { name, item })));
      el.dataset.tone = bad ? "bad" : "";
    },
  );

  return {
    el,
    tell,
    dropNews() {
      until = 0;
    },
    /** @type {(state: State, now: number, queued: boolean) => void} */
    draw(state, now, queued) {
      if (news && now >= until) {
        show(lesson);
        lesson = undefined;
      }
      const { key, name = "", item = "", bad = false } = standingOf(state, now, queued);
      drawStanding(news ? undefined : key, name, item, bad);
    },
  };
}

/** @type {(state: State, now: number, queued: boolean) => {key: Key, name?: string, item?: string, bad?: boolean}} */
function standingOf(state, now, queued) {
  const { room, you, picked } = state;
  const me = playerOf(room, you);
  if (!me || room.phase !== "playing") return { key: "battle.rule" };
  if (me.incoming) {
    const name = personOf(room, me.incoming.from)?.name ?? t("players.removed");
    return { key: "battle.coming", name, item: t(`item.${me.incoming.item}`), bad: true };
  }
  if (isFrozen(me, now)) return { key: "battle.frozen", bad: true };
  if (fogOn(me, now)) return { key: "battle.fogged", bad: true };

  const [target, first] = [targetOf(state), quickest(room)];
  if (queued && target && isAtPeace(target, now)) return { key: "battle.atPeace", name: target.name };
  if (first) return { key: "race.lastCall", name: nameOf(first) };
  if (target && (me.items?.some(isAttack) || target.id === picked)) {
    const hasChoice = targetsOf(state).length > 1 && target.id !== picked;
    return { key: hasChoice ? "battle.aimOrPick" : "battle.aim", name: target.name };
  }
  return { key: me.items?.length ? "battle.tapOne" : "battle.rule" };
}
