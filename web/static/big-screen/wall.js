/** @import {Size} from "../board/layout.js" */
/** @import {Room} from "../game/protocol.js" */
/** @import {RoomContext} from "../room/context.js" */
import { layOut } from "../board/layout.js";
import { placings, racers, stillRacing } from "../game/ranking.js";
import { MARKS_EVERY_MS, nameplate } from "../race/nameplate.js";
import { looksOn } from "../race/onlooker.js";
import { playerBoard } from "../race/player-board.js";
import { paintOf } from "../ui/art.js";
import { h, setVars } from "../ui/dom.js";
import { afterBoard, keyedList } from "../ui/redraw.js";
import "./wall.css";

const MOST_BOARDS = 9;
/** Someone gets a board on the wall by being among so many leaders, and keeps it until another needs it. */
const ALWAYS_SHOWN = 5;

/**
 * The players' own boards, side by side. Words can be read only on one large board, so then it shows the leader's.
 *
 * @param {RoomContext} context
 */
export function wall(context) {
  const el = h("ul", { class: "wall" });
  /** @type {string[]} */
  let shown = [];
  let now = 0;
  const sync = keyedList(
    el,
    (/** @type {string} */ id) => id,
    (id) => panel(context.child(), id),
  );

  const draw = afterBoard((/** @type {Room} */ room, /** @type {number} */ _beat) => {
    el.hidden = !looksOn(context.state);
    shown = el.hidden ? [] : chooseBoards(room, shown);
    const placed = placings(racers(room), "");
    const panels = sync(shown);
    setVars(el, {
      columns: columnsFor(shown.length, { ...(room.deal ?? room.settings), wide: room.settings.wide }, el),
    });
    for (const panel of panels) panel.draw(placed, now);
  });
  context.tick(({ room }, time) => {
    now = time;
    draw(room, Math.floor(now / MARKS_EVERY_MS));
  });
  return el;
}

/**
 * In a crowd, a new leader takes the place of the last of those shown, so that the rest stay where they are.
 *
 * @type {(room: Room, shown: string[]) => string[]}
 */
function chooseBoards(room, shown) {
  if (room.faces?.wide) return leaderOf(room, shown);
  if (room.players.length <= MOST_BOARDS) return room.players.map(({ id }) => id);
  if (room.phase === "finished") return shown;
  const racing = stillRacing(room).map(({ id }) => id);
  const wanted = [
    ...new Set([...racing.slice(0, ALWAYS_SHOWN), ...racing.filter((id) => shown.includes(id)), ...racing]),
  ].slice(0, MOST_BOARDS);
  const newcomers = wanted.filter((id) => !shown.includes(id));
  return [...shown.flatMap((id) => (wanted.includes(id) ? id : (newcomers.shift() ?? []))), ...newcomers];
}

/** @type {(room: Room, shown: string[]) => string[]} whoever is shown stays until they are passed */
function leaderOf(room, shown) {
  const racing = room.phase === "finished" ? [] : stillRacing(room);
  const stays = racing.find(
    ({ id, score, connected }) => id === shown[0] && connected && score >= racing[0].score,
  );
  const leader = stays ?? racing[0];
  return leader ? [leader.id] : shown.slice(0, 1);
}

/** @type {(count: number, board: Size, el: HTMLElement) => number} whichever give the biggest tiles */
function columnsFor(count, board, { clientWidth, clientHeight }) {
  const tileWith = (/** @type {number} */ columns) =>
    layOut(board, {
      width: clientWidth / columns,
      height: (0.85 * clientHeight) / Math.ceil(count / columns),
    }).width;
  return [1, 2, 3, 4].reduce((best, columns) => (tileWith(columns) > tileWith(best) ? columns : best));
}

/** @type {(context: RoomContext, id: string) => {el: Element, end: () => void, draw: (placed: ReturnType<typeof placings>, now: number) => void}} */
function panel(context, id) {
  const first =
    racers(context.state.room).find((player) => player.id === id) ?? context.state.room.players[0];
  const words = nameplate(first, context.state);
  return {
    el: h(
      "li",
      paintOf(first),
      words.el,
      playerBoard(context, () => id),
    ),
    end: () => context.end(),
    draw(placed, now) {
      const placing = placed.find(({ player }) => player.id === id);
      if (placing) words.draw(placing, context.state, now);
    },
  };
}
