/** @import {Outline} from "./drawing.js" */
/** @import {Editor} from "./editors.js" */
import { describeFault } from "../page/board-faults.js";
import { icon } from "../ui/art.js";
import { button, charactersOf, enable, iconButton, textField } from "../ui/controls.js";
import { fill, h, setText } from "../ui/dom.js";
import { explain, t } from "../ui/language.js";
import { readDraft } from "./api.js";
import { LONGEST_SIDE, mended, outlineOf, painted, resized, SHORTEST_SIDE, trimmed } from "./drawing.js";
import { tilesIn } from "./item.js";
import { lettered } from "./lettering.js";
import { mapCanvas } from "./map-canvas.js";
import { keptDraft, saveBar, TYPING_PAUSE_MS } from "./save-bar.js";

const FIRST_SIDE = 10;
const MOST_CHARACTERS = 4;

/** @type {Editor} */
export function mapEditor(signal, saved, model) {
  const draft = keptDraft("map", model);
  let outline = draft.text?.split("\n") ?? model?.outline ?? outlineOf(FIRST_SIDE, FIRST_SIDE, () => false);
  /** @type {Outline[]} */
  const past = [];
  let mirrored = false;

  /** @type {(next: Outline, undoable?: boolean) => void} */
  function change(next, undoable = true) {
    if (undoable) past.push(outline);
    outline = next;
    draft.keep(next.join("\n"));
    draw();
  }
  const canvas = mapCanvas((row, col, tile, begins) =>
    change(painted(outline, row, col, tile, mirrored), begins),
  );
  const bar = saveBar(
    "map",
    () => ({ outline: trimmed(outline).join("\n") }),
    (id) => {
      draft.keep();
      saved(id);
    },
    model,
  );

  const undo = iconButton("undo", t("make.undo"), () => change(past.pop() ?? outline, false));
  const mirror = button("quiet", [icon("halves"), t("map.mirror")], () => {
    mirrored = !mirrored;
    draw();
  });
  const clear = iconButton("bin", t("map.clear"), () =>
    change(outlineOf(outline.length, outline[0].length, () => false)),
  );
  /** @param {number} by */
  const grow = (by) =>
    change(
      resized(
        outline,
        Math.min(outline.length + by, LONGEST_SIDE),
        Math.min(outline[0].length + by, LONGEST_SIDE),
      ),
    );
  const [smaller, larger] = [
    iconButton("minus", t("map.smaller"), () => grow(-2)),
    iconButton("plus", t("map.larger"), () => grow(2)),
  ];
  const size = h("span");
  const count = h("span");
  const mend = button("secondary", t("map.mend"), () => change(mended(outline)));
  const verdict = h("div", { class: "list-verdict", role: "status" }, count, mend);
  bar.el.prepend(verdict);

  function draw() {
    const [tiles, sides] = [tilesIn(outline), [outline.length, outline[0].length]];
    canvas.draw(outline);
    canvas.el.classList.toggle("mirrored", mirrored);
    mirror.setAttribute("aria-pressed", String(mirrored));
    enable(undo, past.length > 0);
    enable(smaller, Math.min(...sides) > SHORTEST_SIDE);
    enable(larger, Math.min(...sides) < LONGEST_SIDE);
    setText(size, sides.join("×"));
    mend.hidden = !verdict.classList.toggle("wrong", tiles % 2 === 1);
    setText(
      count,
      tiles === 0
        ? t("map.how")
        : tiles % 2
          ? t("map.odd", { count: tiles })
          : t("pairs", { count: tiles / 2 }),
    );
    bar.allow(tiles > 0 && tiles % 2 === 0);
  }
  draw();

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const typing = /** @type {Element} */ (event.target).matches("input, textarea");
    if (!typing && (event.ctrlKey || event.metaKey) && event.key === "z") undo.click();
  }
  addEventListener("keydown", onKey, { signal });

  return h(
    "div",
    { class: "editor" },
    h(
      "div",
      { class: "editor-part" },
      h("div", { class: "map-tools" }, undo, mirror, clear, smaller, size, larger),
      canvas.el,
    ),
    h("div", { class: "editor-part" }, letteringField(change), pasteField(change, signal)),
    bar.el,
  );
}

/** @param {(outline: Outline) => void} change */
function letteringField(change) {
  const field = textField(MOST_CHARACTERS, { placeholder: "40, 福" });
  function letter() {
    const characters = charactersOf(field.value.replaceAll(" ", ""));
    if (characters.length > 0) change(lettered(characters));
  }
  field.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || letter());
  field.addEventListener("compositionend", letter);
  return h("label", {}, h("span", { class: "label" }, t("map.type")), field);
}

/** @type {(change: (outline: Outline) => void, signal: AbortSignal) => HTMLElement} */
function pasteField(change, signal) {
  const text = h("textarea", {
    class: "field",
    rows: 3,
    wrap: "off",
    spellcheck: "false",
    placeholder: ".##.\n####\n.##.",
  });
  const problem = h("span", { class: "problem", role: "status" });
  async function read() {
    const outline = text.value;
    const reply = outline.trim() ? await readDraft("map", { outline }) : undefined;
    if (outline !== text.value || signal.aborted) return;
    const { outline: found, fault } = reply?.ok ? reply.value : {};
    if (found) change(found);
    fill(problem, !found && reply && (reply.ok ? describeFault(fault ?? {}) : explain(reply)));
  }
  let pause = 0;
  text.addEventListener("input", () => {
    clearTimeout(pause);
    pause = setTimeout(read, TYPING_PAUSE_MS);
  });
  return h("div", {}, h("label", {}, h("span", { class: "label" }, t("map.paste")), text), problem);
}
