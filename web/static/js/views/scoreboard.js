/** @import {Player} from "../game/protocol.js" */
/** @import {Placing} from "../game/ranking.js" */
/** @import {RoomContext} from "./context.js" */
import { predict } from "../game/claims.js";
import { placings } from "../game/ranking.js";
import { t } from "../language/language.js";
import { badgeOf, colourOf } from "../ui/art.js";
import { h, replay, setText, setVars } from "../ui/dom.js";
import { keyedList, onChange } from "../ui/redraw.js";

/**
 * The live scores. Every player has a row, which slides to its place; on a small screen the style sheet
 * shows only those with a slot, the leaders and me.
 *
 * @param {RoomContext} context
 */
export function scoreboard(context) {
  const list = h("ul");
  const sync = keyedList(
    list,
    (/** @type {Placing} */ { player }) => player.id,
    ({ player }) => scoreRow(player, player.id === context.state.you),
  );

  context.watch((state) => {
    const { phase, players, pairs } = predict(state);
    // Until the deal, the room still holds the last round's scores.
    const racing = phase === "countdown" ? players.map((player) => ({ ...player, score: 0 })) : players;
    const placed = placings(racing, state.you);
    const slots = placed.filter(({ slot }) => slot !== null).length;
    const mine = placed.find(({ player }) => player.id === state.you);
    setVars(list, { places: placed.length, slots, "my-place": mine?.place ?? 0, pairs: Math.max(1, pairs) });
    list.classList.toggle("crowded", slots > 2);
    for (const [i, row] of sync(placed).entries()) row.draw(placed[i]);
  });

  return h("section", { class: "scoreboard", "aria-label": t("race.scores") }, list);
}

/** @type {(player: Player, isMe: boolean) => {el: Element, draw: (placing: Placing) => void}} */
function scoreRow({ badge }, isMe) {
  const rankEl = h("span", { class: "rank" });
  const name = h("bdi", { class: "name clipped" });
  const score = h("strong", { class: "score" });
  const el = h(
    "li",
    { class: isMe ? "mine" : undefined, "data-colour": colourOf(badge) },
    h("div", {}, rankEl, badgeOf(badge), name, isMe && h("span", { class: "you" }, t("you")), score),
  );

  const drawScore = onChange((/** @type {number} */ points) => {
    if (points > Number(score.textContent || points)) replay(score, "scored");
    setText(score, points);
    setVars(el, { points });
  });

  return {
    el,
    draw({ player, rank, place, slot }) {
      setText(rankEl, rank);
      setText(name, player.name);
      drawScore(player.score);
      setVars(el, { place, slot: slot ?? 0 });
      el.classList.toggle("unslotted", slot === null);
      el.classList.toggle("away", !player.connected);
    },
  };
}
