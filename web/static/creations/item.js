// A pack or a map as the pages list it, whether a player made it or it comes with the game.

/** @import {Changes, Reply} from "../net/api.js" */
/** @import {Creation} from "../net/protocol.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {Kind} from "./api.js" */
import { outlinePicture } from "../board/outline.js";
import { fetchShapes } from "../net/api.js";
import { hasAdmin } from "../net/urls.js";
import { myCreations } from "../player/creations.js";
import { icon } from "../ui/art.js";
import { iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { explain, t } from "../ui/language.js";
import { confirmFirst } from "../ui/sheet.js";
import { toast } from "../ui/toast.js";
import { fetchCreation, reportCreation } from "./api.js";
import "./creations.css";

const STARTERS = /** @type {const} */ (["sums", "times", "words", "pinyin"]);

/** @typedef {Creation & {kind: Kind, id: string, name: string, builtIn: boolean, settings: Changes}} Item `settings` choose it */

/** @type {(kind: Kind, id: string, brief?: boolean) => Promise<Reply<Item>>} */
export async function fetchItem(kind, id, brief) {
  const shape =
    kind === "map" && /^[a-z]{1,15}$/.test(id) && (await shapeItems()).find((item) => item.id === id);
  if (shape) return { ok: true, value: shape };
  const reply = await fetchCreation(kind, id, brief);
  if (!reply.ok) return reply;
  const starter = STARTERS.find((name) => name === id);
  const name = starter ? t(`starter.${starter}`) : reply.value.title || nameFor(reply.value);
  return {
    ok: true,
    value: { ...reply.value, kind, id, name, builtIn: Boolean(starter), settings: { [kind]: id } },
  };
}

/** @param {Creation} creation that has no title */
function nameFor({ pairs }) {
  if (!pairs) return t("map.own");
  return pairs[0][0] ? `${pairs[0].join(" – ")}…` : t("make.pictures");
}

/** @returns {Promise<Item[]>} the smallest first */
export async function shapeItems() {
  const reply = await fetchShapes();
  const shapes = reply.ok ? reply.value.shapes.sort((p, q) => p.outline.length - q.outline.length) : [];
  return shapes.map(({ name: id, outline }) => ({
    kind: "map",
    id,
    outline,
    name: t(`shape.${id}`),
    builtIn: true,
    settings: { shape: id },
  }));
}

/** @type {(wanted: {kind: Kind, id: string}[]) => Promise<Item[]>} those that are still there */
const fetchItems = async (wanted) =>
  (await Promise.all(wanted.map(({ kind, id }) => fetchItem(kind, id, true)))).flatMap((reply) =>
    reply.ok ? reply.value : [],
  );

export const starterItems = () => fetchItems(STARTERS.map((id) => ({ kind: "pack", id })));

export const myItems = async () => (await fetchItems(myCreations())).filter(({ builtIn }) => !builtIn);

/** @param {Creation} creation */
export const hasPictures = ({ pairs }) => pairs?.[0][0] === "";

/** @param {string[]} outline */
export const tilesIn = (outline) => outline.join("").split("#").length - 1;

/** @param {Creation} creation */
export function sizeWords(creation) {
  const { pairs = [], outline } = creation;
  if (outline) return t("pairs", { count: tilesIn(outline) / 2 });
  return t(hasPictures(creation) ? "pack.pictures" : "pack.entries", { count: pairs.length });
}

/** @param {Creation} creation */
export const thumbnail = (creation) =>
  h(
    "span",
    { class: "thumbnail" },
    creation.outline ? outlinePicture(creation.outline) : icon(hasPictures(creation) ? "photo" : "words"),
  );

/** @type {(item: Item, detail?: string) => Child[]} */
export const caption = (item, detail = sizeWords(item)) => [
  h("strong", {}, item.builtIn ? item.name : h("bdi", {}, item.name)),
  h("small", {}, detail),
];

/** @param {Item} item */
export function reportButton({ kind, id, builtIn, mine }) {
  const words = { question: t(`report.${kind}`), detail: t("report.daily"), action: t("report.action") };
  async function report() {
    const reply = await reportCreation(kind, id);
    toast(reply.ok ? t("report.sent") : explain(reply));
  }
  return (
    hasAdmin && !builtIn && !mine && iconButton("flag", t("report.action"), () => confirmFirst(words, report))
  );
}
