/** @import {Tile} from "../game/protocol.js" */
/** @import {Key} from "../ui/language.js" */
import { boardView } from "../board/view.js";
import { boardOf, withoutPair } from "../game/board.js";
import { findPath } from "../game/path.js";
import { icon } from "../ui/art.js";
import { carried, carry } from "../ui/carry.js";
import { iconButton } from "../ui/controls.js";
import { fill, h, setText } from "../ui/dom.js";
import { t } from "../ui/language.js";

const DEAL = boardOf([
  [5, 14, 16, 17, 5],
  [9, 0, 0, 9, 14],
  [17, 21, 16, 0, 21],
]);

/** @type {{kind: number, caption: Key, rival?: number}[]} a rival is named by their badge */
const LESSON = [
  { kind: 9, caption: "example.straight" },
  { kind: 14, caption: "example.turn" },
  { kind: 5, caption: "example.outside" },
  { kind: 16, caption: "example.race", rival: 1 },
  { kind: 21, caption: "example.race", rival: 3 },
  { kind: 17, caption: "example.race" },
];

/**
 * Teaches the rule by playing a small board, over and over.
 *
 * @param {AbortSignal} signal
 */
export function example(signal) {
  const view = boardView(signal);
  const caption = h("figcaption");
  const brake = pauseButton();
  if (carried("example")) brake.el.click();
  carry("example", signal, brake.isHeld);
  /** @param {number} ms */
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms)).then(brake.released);

  async function play() {
    let board = DEAL;
    view.showDeal();
    for (const step of LESSON) {
      const tiles = /** @type {[Tile, Tile]} */ (board.tiles.filter((tile) => tile.kind === step.kind));
      const [a, b] = tiles;
      const mine = step.rival === undefined;
      setText(caption, t(step.caption));
      view.draw(board, null);
      if (mine) {
        await pause(600);
        view.draw(board, a.id);
        await pause(800);
      }
      view.showPair({ tiles, path: findPath(board, true, a, b) ?? [], by: { badge: step.rival ?? 0 }, mine });
      board = withoutPair(board, { a: a.id, b: b.id });
      view.draw(board, null);
      await pause(mine ? 1300 : 900);
    }
    if (!signal.aborted) play();
  }

  play();
  return h("figure", { class: "example" }, view.el, brake.el, caption);
}

/** What moves by itself beside other things must be able to stop, by WCAG 2.2.2. */
function pauseButton() {
  let held = Promise.resolve();
  /** @type {(() => void) | undefined} */
  let release;
  const el = iconButton("pause", t("pause"), () => {
    if (release) {
      release();
      release = undefined;
    } else {
      held = new Promise((resolve) => {
        release = resolve;
      });
    }
    fill(el, icon(release ? "play" : "pause"));
    el.title = t(release ? "replay.play" : "pause");
    el.setAttribute("aria-label", el.title);
  });
  return { el, released: () => held, isHeld: () => Boolean(release) };
}
