/** @import {Table} from "../../race/race.js" */
/** @import {RoomContext} from "../../room/context.js" */
import { predict } from "../../game/claims.js";
import { hintedTiles } from "../../game/hint.js";
import { playerOf } from "../../game/room.js";
import { icon } from "../../ui/art.js";
import { fill, h, setText, setVars } from "../../ui/dom.js";
import { phrase } from "../../ui/language.js";
import { onChange } from "../../ui/redraw.js";
import "../../race/remark.css";
import "./family.css";

/** @type {(context: RoomContext, table: Table) => void} */
export function view(context, { el, strip }) {
  const remark = h("p", { class: "remark", role: "status" });
  const seconds = h("strong");
  const dial = h("p", { class: "wait-dial" }, seconds);
  const wait = h("div", { class: "over-board" }, dial);
  strip.append(remark);
  el.append(wait);

  const say = onChange(
    (/** @type {"wait" | "level" | "hint" | "theyWait" | "rule"} */ what, /** @type {string} */ name) => {
      remark.dataset.about = what === "level" ? "wait" : what;
      fill(
        remark,
        what !== "rule" && icon(what === "hint" ? "bulb" : "clock"),
        h("span", {}, phrase(`family.${what}`, { name })),
      );
    },
  );

  /** The full length of my latest wait, in ms. The dial shows the share of it that is left. */
  let length = 1;
  const measure = onChange((/** @type {number} */ until) => {
    length = Math.max(1, until - context.seat.now());
  });

  context.tick((state, now) => {
    const room = predict(state);
    const me = playerOf(room, state.you);
    const live = room.phase === "playing" && Boolean(room.board?.tiles.length);
    // A pending claim has no wait yet, so this one is the confirmed room's.
    const until = (live && playerOf(state.room, state.you)?.waitUntil) || 0;
    const left = until - now;
    measure(until);
    wait.hidden = left <= 0;
    el.classList.toggle("resting", left > 0);
    setText(seconds, Math.max(1, Math.ceil(left / 1000)));
    setVars(dial, { left: Math.max(0, left / length) });

    const hinted = hintedTiles(room, state.you);
    const leader = live && room.players.find(({ waitUntil = 0 }) => waitUntil > now);
    const ahead = room.players.some(({ score }) => score < (me?.score ?? 0));
    if (left > 0) say(ahead ? "wait" : "level", "");
    else if (hinted.length > 0) say("hint", "");
    else if (leader) say("theyWait", leader.name);
    else say("rule", "");
  });
}
