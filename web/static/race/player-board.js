/** @import {Feed} from "../room/context.js" */
import { boardView } from "../board/view.js";
import { tileOf } from "../game/board.js";
import { hintedTiles } from "../game/hint.js";
import { ownBoard } from "../game/own-boards.js";
import { playerOf } from "../game/room.js";
import { roundMode } from "../room/mode.js";
import { onChange } from "../ui/redraw.js";

/**
 * Another player's own board, live.
 *
 * @param {Feed} feed
 * @param {() => string} whose it is not drawn while that is nobody
 * @param {{zooms?: boolean}} [options]
 */
export function playerBoard(feed, whose, options) {
  const board = boardView(feed.signal, undefined, options);
  const label = onChange((/** @type {string} */ id) => board.el.setAttribute("data-board-of", id));
  feed.watch(({ room }) => {
    const shown = whose() && ownBoard(room, whose());
    label(whose());
    if (!shown) return;
    board.draw(shown, null, room.gravity, room.faces);
    board.hint(hintedTiles({ ...room, board: shown }, whose()));
  });
  feed.react((action, { room }) => {
    if (action.type !== "matched" || action.player !== whose()) return;
    const tiles = [action.a, action.b].flatMap((id) => tileOf(ownBoard(room, whose()) ?? null, id) ?? []);
    board.showPair({ tiles, path: action.path, by: playerOf(room, whose()) ?? { badge: 0 }, mine: true });
  });
  roundMode(feed.state.room).boardEffects?.(feed, board, whose);
  return board.el;
}
