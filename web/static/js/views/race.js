/** @import {Board, RoomEvent, Settings} from "../game/protocol.js" */
/** @import {State} from "../game/reducer.js" */
/** @import {RoomContext} from "./context.js" */
import { FACE_DOWN } from "../board/tile.js";
import { boardView } from "../board/view.js";
import { boardOf, tileOf } from "../game/board.js";
import { predict } from "../game/claims.js";
import { playerOf } from "../game/room.js";
import { phrase, t } from "../language/language.js";
import { icon } from "../ui/art.js";
import { fill, h } from "../ui/dom.js";
import { onChange } from "../ui/redraw.js";

const NEWS_MS = 1500;

/**
 * The board in play, and all that happens on it.
 *
 * @param {RoomContext} context
 */
export function race(context) {
  const board = boardView(context.signal, (tile) => context.seat.tap(tile));
  const news = h("div", { class: "over-board", role: "status" });
  const el = h("main", { class: "race" }, board.el, countdown(context), news);

  context.watch((state) => {
    const room = predict(state);
    board.draw(
      room.phase === "countdown" || !room.board ? faceDown(room.settings) : room.board,
      state.selected,
    );
    el.classList.toggle("paused", state.link !== "online");
  });

  context.react((action, before) => {
    switch (action.type) {
      case "started":
        return board.showDeal();
      case "claimed": {
        const badge = playerOf(before.room, before.you)?.badge ?? 0;
        return board.showPair({ tiles: [action.a, action.b], path: action.path, badge, mine: true });
      }
      case "blocked":
        return board.shake(action.a.id, action.b.id);
      case "matched":
        return showMatch(board, action, before);
      case "shuffled": {
        const item = h("p", { class: "news" }, icon("shuffle"), t("race.shuffled"));
        fill(news, item);
        return setTimeout(() => item.remove(), NEWS_MS);
      }
    }
  });

  return el;
}

/**
 * Shows a pair that the server has confirmed. If it spoils what I was doing, it also says who took it.
 *
 * @param {ReturnType<typeof boardView>} board
 * @param {Extract<RoomEvent, {type: "matched"}>} event
 * @param {State} before
 */
function showMatch(board, event, { room, you, pending, selected }) {
  const player = playerOf(room, event.player);
  const tiles = [event.a, event.b].flatMap((id) => tileOf(room.board, id) ?? []);
  if (!player || tiles.length === 0) return;

  const mine = player.id === you;
  const claimed = tiles.find(({ id }) => pending.some(({ a, b }) => id === a || id === b));
  // My own was shown when I tapped it.
  if (mine && claimed) return;
  board.showPair({ tiles, path: event.path, badge: player.badge, mine });
  if (mine) return;

  const { name, badge } = player;
  if (claimed) board.callOut(claimed, badge, phrase("race.wasFirst", { name }));
  else if (tileOf(room.board, selected)?.kind === tiles[0].kind) {
    board.callOut(
      tiles.find(({ id }) => id === selected) ?? tiles[0],
      badge,
      phrase("race.tookIt", { name }),
    );
  }
}

/** @param {RoomContext} context */
function countdown(context) {
  const el = h("div", { class: "over-board", role: "status" });
  const draw = onChange((/** @type {number | null} */ seconds) =>
    fill(el, seconds && h("p", { class: "countdown" }, seconds)),
  );
  context.tick(({ room }, now) => {
    const seconds = Math.min(Math.ceil(((room.startsAt ?? now) - now) / 1000), room.settings.countdown);
    draw(room.phase === "countdown" ? Math.max(1, seconds) : null);
  });
  return el;
}

/** @type {(settings: Settings) => Board} */
function faceDown({ rows, cols }) {
  const full = boardOf(Array.from({ length: rows }, () => Array(cols).fill(1)));
  return { rows, cols, tiles: full.tiles.map((tile) => ({ ...tile, kind: FACE_DOWN })) };
}
