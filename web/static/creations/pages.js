// The pages for what players make: "Mine", the editors, and the page of one pack or map.

/** @import {Child} from "../ui/dom.js" */
/** @import {Kind} from "./api.js" */
/** @import {EditorName} from "./editors.js" */
/** @import {Item} from "./item.js" */
import { outlinePicture } from "../board/outline.js";
import { packBody } from "../board/skin.js";
import { navigate, urlOf } from "../net/urls.js";
import { deadEndPage, showGoneOrTrouble } from "../page/dead-end.js";
import { masthead } from "../page/masthead.js";
import { openRoom } from "../page/new-room.js";
import { pageOnDemand } from "../page/on-demand.js";
import { openShare } from "../page/share.js";
import { allModes, modeWords } from "../room/mode.js";
import { icon } from "../ui/art.js";
import { button, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { explain, t } from "../ui/language.js";
import { show } from "../ui/screen.js";
import { confirmFirst } from "../ui/sheet.js";
import { toast } from "../ui/toast.js";
import { deleteCreation } from "./api.js";
import { fetchItem, hasPictures, reportButton, sizeWords } from "./item.js";
import { makers, shelves } from "./shelves.js";

/** @type {(look: string, ...content: Child[]) => HTMLElement} */
const page = (look, ...content) =>
  h("div", { class: "page" }, masthead(), h("main", { class: `making ${look}` }, content));

const backToMine = () => iconButton("back-arrow", t("mine.title"), () => navigate(urlOf("mine")));

export function openMine() {
  show(() =>
    page(
      "mine-page",
      h("h1", {}, t("mine.title")),
      makers(["pack", "map"], (name) => navigate(urlOf(`make/${name}`))),
      shelves(["pack", "map"], ({ kind, id }) => navigate(urlOf(`${kind}/${id}`))),
      h("p", { class: "footnote" }, t("mine.kept")),
    ),
  );
}

export const openEditor = pageOnDemand(async () => {
  const { EDITORS } = await import("./editors.js");
  return async (signal, what) => {
    if (!Object.keys(EDITORS).includes(what)) return show(() => deadEndPage("no_page"));
    const name = /** @type {EditorName} */ (what);
    const { kind, build } = EDITORS[name];
    const from = new URLSearchParams(location.search).get("from");
    const model = from ? await fetchItem(kind, from) : undefined;
    if (signal.aborted) return;
    if (model && !model.ok) return showGoneOrTrouble(model, () => location.reload());
    const saved = (/** @type {string} */ id) => navigate(urlOf(`${kind}/${id}`));
    show((screen) =>
      page(
        "editing",
        h("header", {}, backToMine(), h("h1", {}, t(`make.${name}.title`))),
        build(screen, saved, model?.value),
      ),
    );
  };
});

/** @type {(kind: Kind) => (signal: AbortSignal, id: string) => Promise<void>} */
const opener = (kind) =>
  async function open(signal, id) {
    const reply = await fetchItem(kind, id);
    if (signal.aborted) return;
    if (reply.ok) show(() => itemPage(reply.value));
    else showGoneOrTrouble(reply, () => open(signal, id));
  };

export const [openPack, openMap] = [opener("pack"), opener("map")];

/** @param {Item} item */
function itemPage(item) {
  const { kind, id, name, outline, settings } = item;
  const play = button("primary", t("home.friends"), () => openRoom(play, { settings }));
  const query = new URLSearchParams(/** @type {Record<string, string>} */ (settings));
  const alone = allModes.flatMap(({ rules, playsAloneAt }) =>
    playsAloneAt
      ? button("secondary", modeWords(rules.name), () => navigate(urlOf(`${playsAloneAt}?${query}`)))
      : [],
  );
  const share = () =>
    openShare({
      title: t("invite.share"),
      about: t(`${kind}.link`),
      text: t("mine.message", { name }),
      path: `${kind}/${id}`,
    });
  const editor = outline ? "map" : hasPictures(item) ? "pictures" : "words";
  return page(
    "item-page",
    h(
      "header",
      {},
      backToMine(),
      h("div", {}, h("h1", {}, h("bdi", {}, name)), h("p", { class: "muted" }, sizeWords(item))),
    ),
    h(
      "div",
      { class: "specimen", tabindex: 0, role: "group", "aria-label": name },
      outline ? outlinePicture(outline) : packTiles(item),
    ),
    play,
    h("div", { class: "choices" }, alone, button("secondary", [icon("link"), t("invite.share")], share)),
    h(
      "div",
      { class: "item-tools" },
      button("quiet", [icon("pencil"), t("mine.change")], () => navigate(urlOf(`make/${editor}?from=${id}`))),
      item.mine && button("quiet", [icon("bin"), t("mine.delete")], () => askToDelete(item)),
      reportButton(item),
    ),
  );
}

/** @param {Item} item */
function packTiles({ pairs = [], pictures }) {
  const tile = (/** @type {number} */ face) =>
    h("span", { class: "sample-tile" }, packBody({ pairs, pictures }, face));
  const wide = pairs.some(([, second]) => second);
  return h(
    "ul",
    { class: wide ? "sample-pairs wide" : "sample-photos" },
    pairs.map((_, entry) => h("li", {}, tile(2 * entry), wide && tile(2 * entry + 1))),
  );
}

/** @param {Item} item */
function askToDelete({ kind, id }) {
  confirmFirst(
    { question: t(`${kind}.delete`), detail: t("mine.delete.detail"), action: t("mine.delete") },
    async () => {
      const reply = await deleteCreation(kind, id);
      if (reply.ok) navigate(urlOf("mine"));
      else toast(explain(reply));
    },
  );
}
