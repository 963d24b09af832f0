/** @import {Preview} from "../game/protocol.js" */
/** @import {Key} from "../language/language.js" */
/** @import {RoomContext} from "../views/context.js" */
import { boardView } from "../board/view.js";
import { explain, t } from "../language/language.js";
import { fetchPreview } from "../net/api.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";

const TYPING_PAUSE_MS = 300;
const EXAMPLE = ["1 2 3 4 1", "5 . 2 . 5", "4 6 . 6 3"].join("\n");

/** @type {Record<string, Key>} the words for each cause of a refused board */
const FAULTS = {
  no_tiles: "own.empty",
  odd_count: "own.odd",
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
};

/** The server keeps a board's text secret even from the host, so it is kept here for editing again. */
let draft = EXAMPLE;

/**
 * Lets the host paste a board, and shows it and whether it can be cleared before it is used.
 *
 * @param {RoomContext} outer
 */
export function openOwnBoard(outer) {
  const context = outer.child();
  const picture = boardView(context.signal);
  const verdict = h("p", { class: "verdict", role: "status" });
  const text = h("textarea", {
    class: "field",
    rows: 5,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    "aria-label": t("own.text"),
  });
  const use = button("primary", t("own.use"), async () => {
    if (await context.act({ type: "configure", settings: { board: draft } })) sheet.close();
  });

  /** @param {Preview} preview */
  function showPreview({ board, clearable }) {
    picture.draw(board, null);
    verdict.dataset.clearable = clearable;
    const facts = `${board.rows}×${board.cols} · ${t("pairs", { count: board.tiles.length / 2 })}`;
    fill(
      verdict,
      icon(clearable === "yes" ? "check" : "shuffle"),
      h("span", {}, `${facts} · ${t(`own.${clearable}`)}`),
    );
  }

  async function check() {
    const board = draft;
    const { ring, gravity } = context.state.room.settings;
    const reply = board.trim() ? await fetchPreview({ board, ring, gravity }) : null;
    if (board !== draft) return;
    use.disabled = !reply?.ok;
    picture.el.classList.toggle("stale", !reply?.ok);
    if (reply?.ok) return showPreview(reply.value);
    verdict.dataset.clearable = "error";
    fill(
      verdict,
      reply &&
        (reply.reason === "bad_request"
          ? t(FAULTS[reply.cause ?? ""] ?? "own.unreadable", reply.values)
          : explain(reply.reason)),
    );
  }

  let pause = 0;
  text.addEventListener("input", () => {
    draft = text.value;
    use.disabled = true;
    clearTimeout(pause);
    pause = setTimeout(check, TYPING_PAUSE_MS);
  });
  text.value = draft;
  use.disabled = true;

  const sheet = openSheet(
    t("own.title"),
    h("p", { class: "muted" }, t("own.how")),
    text,
    picture.el,
    verdict,
    use,
  );
  sheet.classList.add("own");
  sheet.addEventListener("close", () => context.end());
  check();
}
