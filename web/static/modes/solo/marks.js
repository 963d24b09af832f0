/** @import {RoomContext} from "../../room/context.js" */
import { tileAt } from "../../board/taps.js";
import { tileOf } from "../../game/board.js";
import { predict } from "../../game/claims.js";
import { lookAlike } from "../../game/source.js";
import { packOf } from "../../net/packs.js";
import { recall, remember } from "../../player/memory.js";

/**
 * Marks the tiles that look like one which is right-clicked or, while marking is on, selected.
 *
 * @param {RoomContext} context
 * @param {HTMLElement} el holds the tiles
 */
export function kindMarks(context, el) {
  let on = recall("marking") === true;
  /** @type {number | null} the tile that was right-clicked, until the next move */
  let asked = null;

  function draw() {
    const room = predict(context.state);
    const model = tileOf(room.board, asked ?? (on ? context.state.selected : null));
    for (const tile of el.querySelectorAll(".marked")) tile.classList.remove("marked");
    for (const tile of room.board?.tiles ?? []) {
      if (model && lookAlike(room, packOf(room), tile, model))
        el.querySelector(`[data-tile="${tile.id}"]`)?.classList.add("marked");
    }
  }

  el.addEventListener("contextmenu", (event) => {
    const id = tileAt(event);
    asked = id === asked ? null : id;
    draw();
  });
  context.react(({ type }) => {
    if (type === "claimed" || type === "started" || (on && type === "selected")) asked = null;
    draw();
  });

  return {
    isOn: () => on,
    toggle() {
      on = !on;
      asked = null;
      remember("marking", on);
      draw();
    },
  };
}
