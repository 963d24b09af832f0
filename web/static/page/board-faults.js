/** @import {Key} from "../ui/language.js" */
import { t } from "../ui/language.js";

/** @type {Record<string, Key>} the words for each cause of a refused board */
const FAULTS = {
  no_tiles: "own.empty",
  odd_count: "own.odd",
  odd_outline: "map.odd",
  long_text: "words.long_text",
  huge_kind: "own.kind",
  too_wide: "own.big",
  too_tall: "own.big",
  short_row: "own.uneven",
  not_a_number: "own.word",
  ambiguous_point: "own.word",
  huge_number: "own.long",
  long_word: "own.long",
  mixed_separators: "own.separators",
  quoted_separator: "own.separators",
  tabbed_column: "own.separators",
  outline: "own.outline",
  unspaced: "own.unspaced",
  spaced_word: "own.phrase",
  ambiguous_symbol: "own.symbol",
  heading: "own.heading",
  brackets: "own.brackets",
};

/** @param {{cause?: string, values?: Record<string, string | number>}} fault */
export function describeFault({ cause = "", values = {} }) {
  // A program's list can have all its rows on one line.
  const inOneLine = cause === "short_row" && values.line === values.otherLine;
  return t(inOneLine ? "own.unevenList" : (FAULTS[cause] ?? "own.unreadable"), values);
}
