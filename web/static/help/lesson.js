// The first game: three pairs, each of which shows a part of the rule.

/** @import {Board} from "../game/protocol.js" */
import { boardView } from "../board/view.js";
import { boardOf, tileOf, withoutPair } from "../game/board.js";
import { findPath } from "../game/path.js";
import { remember } from "../player/memory.js";
import { button } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { openSheet } from "../ui/sheet.js";
import { play } from "../ui/sound.js";

/** In each deal the pair of the kind named is open, and its line is of the sort that the move teaches. */
const MOVES = /** @type {const} */ ([
  { name: "straight", kind: 9, deal: "0 14 17 0 / 9 0 0 9 / 0 21 15 0" },
  { name: "turn", kind: 14, deal: "14 0 0 0 / 17 21 15 0 / 9 29 25 14" },
  { name: "outside", kind: 21, deal: "21 17 15 21 / 9 15 17 29 / 0 25 14 0" },
]);
/** Time to see the line before the next deal comes. */
const PAUSE_MS = 900;

/** @type {(move: number) => Board} */
const dealFor = (move) => boardOf(MOVES[move].deal.split(" / ").map((row) => row.split(" ").map(Number)));

/**
 * Opens over whatever page there is, so a round that starts puts it away like any other sheet.
 *
 * @returns {Promise<unknown>} settles when it is finished or skipped
 */
export function openLesson() {
  const life = new AbortController();
  let move = 0;
  let board = dealFor(0);
  /** @type {number | null} */
  let selected = null;
  let resting = false;

  const view = boardView(life.signal, tap);
  const progress = h("p", { class: "label" });
  const caption = h("p", { class: "caption", role: "status" });
  const leave = button("quiet", t("lesson.skip"), () => sheet.close());
  const sheet = openSheet(
    t("lesson.title"),
    h("div", { class: "lesson" }, progress, view.el, caption, leave),
  );
  sheet.addEventListener("close", () => {
    life.abort();
    remember("taught", true);
  });

  function deal() {
    const { name, kind } = MOVES[move];
    board = dealFor(move);
    resting = false;
    setText(progress, t("lesson.step", { count: move + 1 }));
    setText(caption, t(`lesson.${name}`));
    view.hint([]);
    view.draw(board, null);
    view.hint(board.tiles.filter((tile) => tile.kind === kind).map(({ id }) => id));
    view.showDeal();
  }

  function finish() {
    setText(caption, t("lesson.done"));
    const go = button("primary", t("lesson.play"), () => sheet.close());
    leave.replaceWith(go);
    go.focus();
    play("win");
  }

  /** @param {number} id */
  function tap(id) {
    const [a, b] = [tileOf(board, selected), tileOf(board, id)];
    if (resting || !b) return;
    const path = a && findPath(board, true, a, b);
    selected = path || a === b ? null : id;
    if (path) {
      board = withoutPair(board, { a: a.id, b: b.id });
      view.showPair({ tiles: [a, b], path, by: { badge: 0 }, mine: true });
      play("match", move + 1);
      if (b.kind === MOVES[move].kind) {
        resting = true;
        setTimeout(() => life.signal.aborted || (++move < MOVES.length ? deal() : finish()), PAUSE_MS);
      }
    } else if (a !== b && a?.kind === b.kind) {
      view.showBlocked(a, b, true);
      play("blocked");
    } else play("select");
    view.draw(board, selected);
  }

  deal();
  return new Promise((resolve) => sheet.addEventListener("close", resolve));
}
