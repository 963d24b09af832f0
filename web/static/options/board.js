/** @import {Settings} from "../game/protocol.js" */
/** @import {RoomContext} from "../room/context.js" */
/** @import {Size} from "../board/layout.js" */
/** @import {Option} from "./choice.js" */

import { outlinePicture } from "../board/outline.js";
import { isRectangle } from "../game/source.js";
import { fetchShapes } from "../net/api.js";
import { onDemand } from "../page/on-demand.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";
import { changeBoard } from "./change-board.js";
import { choiceRow } from "./choice.js";
import { openOwnBoard } from "./own-board.js";

const SIZES = /** @type {const} */ ([
  { name: "quick", rows: 6, cols: 10 },
  { name: "classic", rows: 8, cols: 14 },
  { name: "large", rows: 9, cols: 16 },
  { name: "long", rows: 8, cols: 18 },
  { name: "huge", rows: 12, cols: 24 },
]);
const SHORTEST_SIDE = 2;
const LONGEST_SIDE = 30;

/** The rest are in the gallery. */
const SHAPES_AT_HAND = 5;

/**
 * Where the next board comes from: a size, a shape or the host's own text.
 *
 * @param {RoomContext} context
 */
export function boardChoices(context) {
  const own = button("secondary", [icon("pencil"), t("own.open")], () => openOwnBoard(context));
  own.classList.add("own-board");
  context.watch(({ room }) => own.classList.toggle("on", room.settings.ownBoard));

  const shapes = h("div", { class: "shapes" });
  fetchShapes().then((reply) => {
    if (!reply.ok) return shapes.remove();
    const atHand = reply.value.shapes.slice(0, SHAPES_AT_HAND);
    /** @type {Option[]} */
    const options = atHand.map(({ name, outline }) => ({
      face: [outlinePicture(outline), h("span", {}, t(`shape.${name}`))],
      chosen: ({ shape, surprise }) => shape === name && !surprise,
      choose: () => changeBoard(context, { rows: outline.length, cols: outline[0].length }, { shape: name }),
    }));
    /** @param {Settings} settings */
    const isOther = ({ outline, shape, fitted, surprise }) =>
      Boolean(outline && !fitted && !surprise && !atHand.some(({ name }) => name === shape));
    const other = h("strong", { class: "other-shape" });
    const drawOther = onChange((/** @type {Settings["outline"]} */ outline) =>
      fill(other, outline ? outlinePicture(outline) : icon("grid")),
    );
    context.watch(({ room: { settings } }) => drawOther(isOther(settings) ? settings.outline : undefined));
    options.push({
      face: [other, h("span", {}, t("map.more"))],
      chosen: isOther,
      choose: () => pick(context, "map"),
    });
    /** @type {(settings: Settings) => string} */
    const remark = ({ outline, fitted, pairs, surprise }) =>
      surprise ? t("preset.surprise") : outline && !fitted ? t("pairs", { count: pairs }) : "";
    shapes.append(choiceRow(context, { title: t("options.shape"), options, remark }));
  });

  return [tilesChoice(context), sizeChoice(context), shapes, own];
}

/** @type {(context: RoomContext, kind: "pack" | "map") => void} */
const pick = (context, kind) =>
  onDemand(import("../creations/picker.js"), ({ openPicker }) =>
    openPicker(kind, ({ outline, settings: changes }) =>
      outline
        ? changeBoard(context, { rows: outline.length, cols: outline[0].length }, changes)
        : context.act({ type: "configure", settings: changes }),
    ),
  );

/** @param {RoomContext} context */
const tilesChoice = (context) =>
  choiceRow(context, {
    title: t("pack.tiles"),
    options: [
      {
        face: t("pack.ours"),
        chosen: ({ pack }) => !pack,
        choose: () => context.act({ type: "configure", settings: { pack: "" } }),
      },
      {
        face: [packName(context), t("pack.choose")],
        chosen: ({ pack }) => Boolean(pack),
        choose: () => pick(context, "pack"),
      },
    ],
  });

/** @param {RoomContext} context */
function packName(context) {
  const el = h("bdi", { class: "pack-name clipped" });
  const draw = onChange((/** @type {Settings["pack"]} */ id) => {
    fill(el);
    if (!id) return;
    onDemand(import("../creations/item.js"), async ({ fetchItem }) => {
      const reply = await fetchItem("pack", id, true);
      if (reply.ok && id === context.state.room.settings.pack) fill(el, reply.value.name);
    });
  });
  context.watch(({ room }) => draw(room.settings.pack));
  return el;
}

/** @param {RoomContext} context */
function sizeChoice(context) {
  const resize = (/** @type {Size} */ { rows, cols }) => changeBoard(context, { rows, cols }, { rows, cols });
  /** @type {(size: Size, settings: Settings) => boolean} */
  const isSize = ({ rows, cols }, settings) =>
    isRectangle(settings) && rows === settings.rows && cols === settings.cols;

  /** @type {Option[]} */
  const options = SIZES.map((size) => ({
    face: [h("strong", {}, `${size.rows}×${size.cols}`), h("span", {}, t(`size.${size.name}`))],
    chosen: (settings) => isSize(size, settings),
    choose: () => resize(size),
  }));
  const fitted = {
    face: [h("strong", {}, icon("words")), h("span", {}, t("size.fitted"))],
    applies: (/** @type {Settings} */ { pack }) => Boolean(pack),
    chosen: (/** @type {Settings} */ settings) => Boolean(settings.fitted),
    choose: () => context.act({ type: "configure", settings: { pack: context.state.room.settings.pack } }),
  };
  options.unshift(fitted);
  const change = () => resize({ rows: Number(rows.value), cols: Number(cols.value) });
  const [rows, cols] = [sidePicker(change), sidePicker(change)];
  const sides = h(
    "div",
    { class: "sides", hidden: true },
    h("label", {}, t("size.rows"), rows),
    h("label", {}, t("size.cols"), cols),
  );
  const isCustom = (/** @type {Settings} */ settings) =>
    isRectangle(settings) && !SIZES.some((size) => isSize(size, settings));
  options.push({
    face: [h("strong", {}, icon("sliders")), h("span", {}, t("size.own"))],
    chosen: isCustom,
    choose() {
      sides.hidden = false;
    },
  });

  const draw = onChange((/** @type {Settings} */ settings) => {
    rows.value = String(Math.max(SHORTEST_SIDE, settings.rows));
    cols.value = String(Math.max(SHORTEST_SIDE, settings.cols));
    if (isCustom(settings)) sides.hidden = false;
  });
  context.watch(({ room }) => draw(room.settings));

  /** @type {(settings: Settings) => string} */
  const remark = (settings) => (isRectangle(settings) ? t("pairs", { count: settings.pairs }) : "");
  const el = choiceRow(context, { title: t("options.size"), options, remark });
  el.append(sides);
  return el;
}

/** @param {() => void} onchange */
function sidePicker(onchange) {
  const lengths = Array.from({ length: LONGEST_SIDE - SHORTEST_SIDE + 1 }, (_, i) => SHORTEST_SIDE + i);
  return h(
    "select",
    { class: "field", onchange },
    lengths.map((length) => h("option", {}, length)),
  );
}
