/** @import {Board, Player, Room} from "../game/protocol.js" */
/** @import {Placing} from "../game/ranking.js" */
/** @import {State} from "../game/reducer.js" */
/** @import {Feed} from "../room/context.js" */
import { turnsHere } from "../board/layout.js";
import { faceDown } from "../board/tile.js";
import { ownBoard } from "../game/own-boards.js";
import { nearestRivals, placings, racers } from "../game/ranking.js";
import { roundMode } from "../room/mode.js";
import { paintOf } from "../ui/art.js";
import { enable } from "../ui/controls.js";
import { h, setVars, svg } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { afterBoard, keyedList, onChange } from "../ui/redraw.js";
import { MARKS_EVERY_MS, nameplate } from "./nameplate.js";
import { looksOn } from "./onlooker.js";
import "./miniatures.css";

/** As many as a phone's bar has room for. */
const nearestCount = () => (innerWidth < 360 ? 2 : 3);

/**
 * With a board each, everyone's in small. A small screen shows only my nearest rivals.
 *
 * @param {Feed} feed
 */
export function miniatures(feed) {
  const list = h("ul");
  const sync = keyedList(
    list,
    (/** @type {Placing} */ { player }) => `${player.id} ${player.badge}`,
    ({ player }) => card(feed, player),
  );

  let now = 0;
  const draw = afterBoard((/** @type {Room} */ room, /** @type {unknown[]} */ ..._) => {
    const { you, picked } = feed.state;
    const placed = placings(racers(room), you);
    const near = nearestRivals(room, you, picked, nearestCount());
    const turned = turnsHere(
      room.phase !== "countdown" && room.deal ? { ...room.deal, wide: room.faces?.wide } : room.settings,
    );
    setVars(list, { places: placed.length, near: Math.max(1, near.length) });
    for (const [i, row] of sync(placed).entries())
      row.draw(placed[i], near.includes(placed[i].player.id), turned, feed.state, now);
  });
  feed.tick(({ room, picked }, time) => {
    now = time;
    draw(room, picked, Math.floor(now / MARKS_EVERY_MS));
  });
  return h("section", { class: "miniatures", "aria-label": t("race.scores") }, list);
}

/** @type {(feed: Feed, first: Player) => {el: Element, draw: (placing: Placing, near: boolean, turned: boolean, state: State, now: number) => void}} */
function card(feed, first) {
  const { id } = first;
  const isMe = id === feed.state.you;
  const tiles = svg("path");
  const picture = svg("svg", { class: "miniature", "aria-hidden": "true" }, tiles);
  const words = nameplate(first, feed.state);
  const onclick = () => feed.pick(feed.state.picked === id ? undefined : id);
  const face = h("button", { type: "button", "data-board-of": id, onclick }, picture, words.el);
  const el = h("li", { class: isMe ? "mine" : undefined, ...paintOf(first) }, face);

  const drawBoard = onChange((/** @type {Board} */ board, /** @type {boolean} */ turned) => {
    const [across, down] = turned ? [board.rows, board.cols] : [board.cols, board.rows];
    picture.setAttribute("viewBox", `0.4 0.4 ${across + 1} ${down + 1}`);
    const squares = board.tiles.map(({ row, col }) => `M${turned ? [row, col] : [col, row]}h.8v.8h-.8z`);
    tiles.setAttribute("d", squares.join(""));
  });
  const drawWide = onChange((/** @type {boolean} */ wide) => {
    picture.classList.toggle("stretched", wide);
    picture.setAttribute("preserveAspectRatio", wide ? "none" : "xMidYMid");
  });
  const drawPlace = onChange((/** @type {number} */ place, /** @type {boolean} */ near) => {
    setVars(el, { place });
    el.classList.toggle("far", !near);
  });
  const drawUse = onChange((/** @type {string} */ use, /** @type {boolean} */ picked) => {
    enable(face, use);
    face.title = use;
    face.tabIndex = use ? 0 : -1;
    face.setAttribute("aria-pressed", String(picked));
  });

  return {
    el,
    draw(placing, near, turned, state, now) {
      const { room, picked } = state;
      const board = room.phase === "countdown" ? undefined : ownBoard(room, id);
      drawBoard(board ?? faceDown(room.settings), turned);
      drawWide(Boolean(room.phase === "countdown" ? room.settings.wide : room.faces?.wide));
      drawPlace(placing.place, near);
      el.classList.toggle("absent", !placing.player.connected || Boolean(placing.player.removed));
      words.draw(placing, state, now);
      const use = !isMe && (looksOn(state) ? "race.watch" : roundMode(room).pickWords);
      drawUse(use ? t(use) : "", picked === id);
    },
  };
}
