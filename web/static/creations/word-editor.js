/** @import {Reading, Refusal} from "../net/protocol.js" */
/** @import {Key} from "../ui/language.js" */
/** @import {Editor} from "./editors.js" */
import { wordBody } from "../board/skin.js";
import { icon } from "../ui/art.js";
import { button, clip, iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { explain, phrase, t } from "../ui/language.js";
import { readDraft } from "./api.js";
import { keptDraft, saveBar, TYPING_PAUSE_MS } from "./save-bar.js";
import { isText } from "./text-file.js";

const MOST_SHOWN = 60;
/** So many characters of each side name a row. */
const NAMING = 10;
/** The server takes no more. */
const LARGEST_FILE = 2 << 20;

/** @type {Editor} */
export function wordEditor(signal, saved, model) {
  const draft = keptDraft("words", model);
  const text = h("textarea", {
    class: "field",
    rows: 6,
    dir: "auto",
    spellcheck: "false",
    autocapitalize: "off",
    autofocus: true,
    placeholder: "cat - 猫\nhello - bonjour\n3 × 4 - 12",
    "aria-label": t("words.text"),
  });
  /** @type {string[]} the list before each row that was dropped or file that was opened, since the last typing */
  const past = [];
  let dropOffered = () => {};
  const said = h("span", { role: "status" });
  const dropper = button("secondary", null, () => dropOffered());
  const undo = iconButton("undo", t("make.undo"), () => {
    use(past.pop() ?? text.value, false);
    if (undo.hidden) dropper.focus();
  });
  dropper.hidden = undo.hidden = true;
  const verdict = h("div", { class: "list-verdict" }, said, h("div", { class: "row-tools" }, dropper, undo));
  const problem = h("p", { class: "problem", role: "alert" });
  const preview = h("div", {
    class: "specimen",
    tabindex: 0,
    role: "group",
    "aria-label": t("words.preview"),
  });
  const bar = saveBar(
    "pack",
    () => ({ text: text.value }),
    (id) => {
      draft.keep();
      saved(id);
    },
    model,
  );

  /** @type {(list: string, undoable?: boolean) => void} */
  function use(list, undoable = true) {
    if (undoable && text.value) past.push(text.value);
    undo.hidden = past.length === 0;
    fill(problem);
    text.value = list;
    draft.keep(list);
    check();
  }

  /** @type {(rows: NonNullable<Reading["rows"]>, line: number) => void} a row may run over several lines */
  function drop(rows, line) {
    const lines = text.value.split("\n");
    const next = rows.find((row) => row.line > line)?.line ?? lines.length + 1;
    use([...lines.slice(0, line - 1), ...lines.slice(next - 1)].join("\n"));
  }

  /** @param {Reading} reading */
  function show({ rows = [], fault }) {
    const line = Number(fault?.values?.line);
    const droppable = line && ["one_side", "many_sides", "long_side"].includes(fault?.cause ?? "");
    verdict.classList.toggle("wrong", Boolean(line));
    fill(said, fault ? describe(fault) : t("pack.entries", { count: rows.length }));
    dropper.hidden = !droppable && rows.length <= 2;
    const label = droppable
      ? t("words.dropLine", { line })
      : phrase("words.dropFirst", { row: nameOf(rows[0]?.sides) });
    fill(dropper, h("span", {}, label));
    // The rows' numbers are those of this list, so a second tap waits for the next reading.
    const list = text.value;
    dropOffered = () => text.value === list && drop(rows, droppable ? line : rows[0].line);
    // The row at fault is shown, however far down it is.
    const faulty = rows.findIndex((row) => row.line === line);
    const from = faulty < 4 ? 0 : faulty - 2;
    const shown = rows.slice(from, from + MOST_SHOWN).map(({ line: at, sides }) =>
      h(
        "li",
        { class: at === line && "wrong" },
        sides.slice(0, 2).map((side, i) => h("span", { class: "sample-tile" }, wordBody(side, i))),
      ),
    );
    preview.hidden = rows.length === 0;
    fill(preview, h("ul", { class: "sample-pairs wide" }, shown));
    preview.scrollTop = 0;
  }

  async function check() {
    const list = text.value;
    const reply = list.trim() ? await readDraft("pack", { text: list }) : undefined;
    if (list !== text.value || signal.aborted) return;
    // Without an answer, Save is the way to try again.
    bar.allow(Boolean(reply && (!reply.ok || !reply.value.fault)));
    show(reply?.ok ? reply.value : {});
    if (!reply?.ok) fill(said, reply && explain(reply));
  }

  /** @param {File} [file] */
  function read(file) {
    if (!file) return;
    if (file.size > LARGEST_FILE) return fill(problem, explain("too_large"));
    // Unlike file.text(), this heeds the byte-order mark of a spreadsheet's UTF-16.
    const reader = new FileReader();
    reader.onload = () => {
      const content = String(reader.result);
      if (isText(content)) use(content);
      else fill(problem, phrase("words.notText", { name: file.name }));
    };
    reader.readAsText(file);
  }
  const chooser = h("input", { type: "file", accept: ".csv,.tsv,.txt,text/*", hidden: true });
  chooser.addEventListener("change", () => {
    read(chooser.files?.[0]);
    chooser.value = "";
  });

  let pause = 0;
  text.addEventListener("input", () => {
    draft.keep(text.value);
    past.length = 0;
    undo.hidden = true;
    fill(problem);
    clearTimeout(pause);
    pause = setTimeout(check, TYPING_PAUSE_MS);
  });
  text.value = draft.text ?? asText(model?.pairs ?? []);
  preview.hidden = true;
  check();

  /** @param {DragEvent} event */
  function onDrag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") read(event.dataTransfer.files[0]);
  }
  for (const type of /** @type {const} */ (["dragover", "drop"])) addEventListener(type, onDrag, { signal });

  return h(
    "div",
    { class: "editor" },
    h(
      "div",
      { class: "editor-part" },
      h("p", { class: "muted" }, t("words.how")),
      text,
      button("quiet", [icon("plus"), t("words.file")], () => chooser.click()),
      chooser,
      problem,
    ),
    h("div", { class: "editor-part" }, verdict, preview),
    bar.el,
  );
}

/** @param {string[]} sides */
const nameOf = (sides = []) =>
  sides
    .slice(0, 2)
    .map((side) => (clip(side, NAMING) === side ? side : `${clip(side, NAMING)}…`))
    .join(" – ");

/** @param {Refusal} fault */
const describe = ({ cause, values }) => t(/** @type {Key} */ (`words.${cause}`), values);

/** @param {[string, string][]} pairs A phone has no key for a tab, so that is used only if it must be. */
function asText(pairs) {
  const plain = !pairs.flat().some((side) => /[,;，；"]|(^| )[-–—－]( |$)/.test(side));
  const quoted = (/** @type {string} */ side) =>
    side.includes('"') ? `"${side.replaceAll('"', '""')}"` : side;
  return pairs.map((pair) => pair.map(quoted).join(plain ? " - " : "\t")).join("\n");
}
