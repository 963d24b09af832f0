/** @import {Reading, Refusal} from "../net/protocol.js" */
/** @import {Key} from "../ui/language.js" */
/** @import {Editor} from "./editors.js" */
import { wordBody } from "../board/skin.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { explain, t } from "../ui/language.js";
import { readDraft } from "./api.js";
import { keptDraft, saveBar, TYPING_PAUSE_MS } from "./save-bar.js";

const MOST_SHOWN = 60;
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
  const verdict = h("div", { class: "list-verdict", role: "status" });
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

  /** @param {string} list */
  function use(list) {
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
    fill(
      verdict,
      h("span", {}, fault ? describe(fault) : t("pack.entries", { count: rows.length })),
      droppable
        ? button("secondary", t("words.dropLine", { line }), () => drop(rows, line))
        : rows.length > 2 && button("secondary", t("words.dropFirst"), () => drop(rows, rows[0].line)),
    );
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
    if (!reply?.ok) fill(verdict, reply && explain(reply));
  }

  /** @param {File} [file] */
  function read(file) {
    if (!file) return;
    if (file.size > LARGEST_FILE) return fill(verdict, explain("too_large"));
    // Unlike file.text(), this heeds the byte-order mark of a spreadsheet's UTF-16.
    const reader = new FileReader();
    reader.onload = () => use(String(reader.result));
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
    ),
    h("div", { class: "editor-part" }, verdict, preview),
    bar.el,
  );
}

/** @param {Refusal} fault */
const describe = ({ cause, values }) => t(/** @type {Key} */ (`words.${cause}`), values);

/** @param {[string, string][]} pairs A phone has no key for a tab, so that is used only if it must be. */
function asText(pairs) {
  const plain = !pairs.flat().some((side) => /[,;，；"]|(^| )[-–—－]( |$)/.test(side));
  const quoted = (/** @type {string} */ side) =>
    side.includes('"') ? `"${side.replaceAll('"', '""')}"` : side;
  return pairs.map((pair) => pair.map(quoted).join(plain ? " - " : "\t")).join("\n");
}
