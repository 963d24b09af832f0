/** @import {Size} from "../board/layout.js" */
/** @import {Preview, Settings} from "../game/protocol.js" */
/** @import {RoomContext} from "../room/context.js" */
import { faceDown } from "../board/tile.js";
import { boardView } from "../board/view.js";
import { readDraft } from "../creations/api.js";
import { fetchPreview } from "../net/api.js";
import { describeFault } from "../page/board-faults.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { explain, t } from "../ui/language.js";
import { openSheet } from "../ui/sheet.js";
import { boardTexts, keepBoardText } from "./board-texts.js";
import { changeBoard, gravityFor } from "./change-board.js";

const TYPING_PAUSE_MS = 300;
const EXAMPLE = ["1 2 3 4 1", "5 . 2 . 5", "4 6 . 6 3"].join("\n");

/** @param {string} text */
const isDrawing = (text) => /^[#Xx1.0\s,;"'[\]]+$/.test(text);

/**
 * Lets the host paste a board, and shows it and whether it can be cleared before it is used.
 *
 * @param {RoomContext} outer
 */
export function openOwnBoard(outer) {
  const context = outer.child();
  const { code, settings } = context.state.room;
  const { here, latest } = boardTexts(code);
  // A board that was set elsewhere can't be shown, and no other text may pass for it.
  let draft = here?.draft.trim()
    ? here.draft
    : (here?.used ?? (settings.ownBoard ? "" : (latest ?? EXAMPLE)));
  let size = { rows: settings.rows, cols: settings.cols };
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
    const board = draft;
    if (!(await changeBoard(context, size, { board }))) return;
    keepBoardText(code, { used: board });
    sheet.close();
  });

  /** @param {Preview} preview */
  function showPreview({ board, clearable }) {
    size = board;
    picture.draw(board, null);
    verdict.dataset.clearable = clearable;
    const facts = `${board.rows}×${board.cols} · ${t("pairs", { count: board.tiles.length / 2 })}`;
    fill(
      verdict,
      icon(clearable === "yes" ? "check" : "shuffle"),
      h("span", {}, `${facts} · ${t(`own.${clearable}`)}`),
    );
  }

  const asOutline = h("div", { class: "choices" });

  /** @type {(written: string, cause?: string) => Promise<void>} */
  async function offerOutline(written, cause) {
    const reply = await readDraft("map", { outline: written });
    const outline = reply.ok && !reply.value.fault && reply.value.outline;
    if (written !== draft || !outline || (cause !== "outline" && !isDrawing(written))) return;
    const drawn = { rows: outline.length, cols: outline[0].length };
    picture.el.classList.remove("stale");
    picture.draw(faceDown({ ...settings, ...drawn, outline }), null);
    verdict.dataset.clearable = "unknown";
    fill(verdict, t("own.isOutline"));
    showOffer(drawn, written);
  }

  /** @type {(drawn: Size, outline: string) => void} */
  const showOffer = (drawn, outline) =>
    fill(
      asOutline,
      button("secondary", t("own.useOutline"), async () => {
        if (await changeBoard(context, drawn, { outline })) sheet.close();
      }),
    );

  async function check() {
    const board = draft;
    const reply = board.trim() ? await preview(board, context.state.room.settings) : null;
    if (board !== draft) return;
    use.disabled = !reply?.ok;
    picture.el.classList.toggle("stale", !reply?.ok);
    fill(asOutline);
    if (reply?.ok && isDrawing(board)) showOffer(reply.value.board, board);
    if (reply?.ok) return showPreview(reply.value);
    verdict.dataset.clearable = "error";
    fill(verdict, reply && (reply.reason === "bad_request" ? describeFault(reply) : explain(reply)));
    if (reply) offerOutline(board, reply.cause);
  }

  let pause = 0;
  text.addEventListener("input", () => {
    draft = text.value;
    keepBoardText(code, { draft });
    use.disabled = true;
    clearTimeout(pause);
    pause = setTimeout(check, TYPING_PAUSE_MS);
  });
  text.value = draft;
  use.disabled = true;

  const sheet = openSheet(
    t("own.title"),
    h("p", { class: "muted" }, t("own.how")),
    settings.ownBoard && !here?.used && h("p", { class: "muted" }, t("own.elsewhere")),
    text,
    picture.el,
    verdict,
    asOutline,
    use,
  );
  sheet.classList.add("own");
  sheet.addEventListener("close", () => context.end());
  check();
}

/**
 * Judges a board under the gravity that it would be played with. That depends on its size, which only the
 * first answer tells.
 *
 * @param {string} board
 * @param {Settings} settings
 */
async function preview(board, settings) {
  const { ring } = settings;
  const reply = await fetchPreview({ board, ring, gravity: settings.gravity });
  const gravity = reply.ok ? gravityFor(reply.value.board, settings) : settings.gravity;
  return gravity === settings.gravity ? reply : fetchPreview({ board, ring, gravity });
}
