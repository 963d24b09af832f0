// What items do to a board, whoever's it is.

/** @import {Board, Player} from "../../game/protocol.js" */
/** @import {Mode} from "../../room/mode.js" */
/** @import {Item} from "./rules.js" */
import { tileOf } from "../../game/board.js";
import { ownBoard } from "../../game/own-boards.js";
import { playerOf } from "../../game/room.js";
import { fill, h } from "../../ui/dom.js";
import { onChange } from "../../ui/redraw.js";
import { itemArt } from "./art.js";
import { fogOn, isFrozen } from "./rules.js";
import "./effects.css";

/** @type {NonNullable<Mode["boardEffects"]>} */
export function boardEffects(feed, board, whose) {
  const aura = h("div", { class: "aura" });
  const stage = h("div", { class: "stamps" });
  board.mat.append(aura, stage);

  const drawFog = onChange((/** @type {Player["fog"]} */ fog) =>
    board.cover(
      fog && (({ row, col }) => fog.top <= row && row <= fog.bottom && fog.left <= col && col <= fog.right),
    ),
  );
  const drawAura = onChange(
    (/** @type {boolean} */ frozen, /** @type {boolean} */ guarded, /** @type {boolean} */ threatened) => {
      aura.classList.toggle("frozen", frozen);
      aura.classList.toggle("guarded", guarded);
      aura.classList.toggle("threatened", threatened);
      fill(aura, frozen && itemArt("freeze"));
    },
  );
  feed.tick(({ room }, now) => {
    const player = room.phase === "playing" ? playerOf(room, whose()) : undefined;
    drawFog(player && fogOn(player, now));
    drawAura(Boolean(player && isFrozen(player, now)), Boolean(player?.shield), Boolean(player?.incoming));
  });

  /** @type {(item: Item, how?: string) => void} */
  function stamp(item, how = item) {
    const el = h(
      "span",
      { class: "stamp", "data-stamp": how, onanimationend: () => el.remove() },
      itemArt(item),
    );
    fill(stage, el);
  }

  /** @type {(before: Board, after: Board) => void} */
  function showChange(before, after) {
    for (const tile of before.tiles.filter(({ id }) => !tileOf(after, id)))
      board.showOn(tile, h("span", { class: "ghost blast" }, board.bodyOf(tile), itemArt("bomb")));
    for (const tile of after.tiles.filter(({ id }) => !tileOf(before, id)))
      board.showOn(tile, h("span", { class: "ghost litter" }, itemArt("junk")));
  }

  feed.react((action, { room }) => {
    if (action.type === "changed" && action.player === whose())
      showChange(ownBoard(room, whose()) ?? action.board, action.board);
    else if (action.type === "shielded" && action.target === whose()) stamp("shield", "parry");
    else if (action.type === "hit" && action.target === whose() && ["mirror", "fog"].includes(action.item))
      stamp(action.item);
    else if (
      action.type === "used" &&
      action.player === whose() &&
      ["compass", "shield"].includes(action.item)
    )
      stamp(action.item);
  });
}
