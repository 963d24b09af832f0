// What the editors share: a draft that outlasts a reload, a title, and Save.

/** @import {Draft} from "../net/protocol.js" */
/** @import {Kind} from "./api.js" */
/** @import {Item} from "./item.js" */
import { recall, remember } from "../player/memory.js";
import { enable, form, textField } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { explain, t } from "../ui/language.js";
import { toast } from "../ui/toast.js";
import { saveDraft } from "./api.js";

export const LABEL_LIMIT = 40;
export const TYPING_PAUSE_MS = 200;

/** No list that can be saved is longer, and more could fill the browser's storage. */
const LONGEST_DRAFT = 100_000;

/**
 * What was last typed in an editor. That of a copy is kept apart from that of a new one.
 *
 * @type {(editor: "words" | "map", model?: Item) => {text?: string, keep: (text?: string) => void}}
 */
export function keptDraft(editor, model) {
  const all = () => /** @type {Record<string, {from?: string, text?: string}>} */ (recall("drafts") ?? {});
  const key = model ? `${editor}Copy` : editor;
  const kept = all()[key];
  return {
    text: kept?.from === model?.id ? kept?.text : undefined,
    keep: (text) =>
      remember("drafts", { ...all(), [key]: { from: model?.id, text: text?.slice(0, LONGEST_DRAFT) } }),
  };
}

/**
 * @param {Kind} kind
 * @param {() => Draft} draft
 * @param {(id: string) => void} saved
 * @param {Item} [model]
 */
export function saveBar(kind, draft, saved, model) {
  const title = textField(LABEL_LIMIT, {
    name: "title",
    placeholder: t("make.title"),
    "aria-label": t("make.title"),
  });
  title.value = model?.title ?? "";
  const save = h("button", { class: "button primary" }, t("save"));
  let [ready, busy] = [false, false];
  async function submit() {
    if (!ready || busy) return;
    busy = true;
    enable(save, false);
    const reply = await saveDraft(kind, { ...draft(), title: title.value });
    busy = false;
    enable(save, ready);
    if (reply.ok) saved(reply.value.id);
    else toast(explain(reply));
  }
  enable(save, false);
  return {
    el: form("save-bar", submit, title, save),
    /** @param {boolean} complete */
    allow(complete) {
      ready = complete;
      enable(save, ready && !busy);
    },
  };
}
