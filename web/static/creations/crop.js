/** @import {Photo} from "./photo.js" */
import { icon } from "../ui/art.js";
import { button, form, textField } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { openSheet } from "../ui/sheet.js";
import { CLOSEST, drawSquare, reframe } from "./photo.js";
import { LABEL_LIMIT } from "./save-bar.js";

/** @type {Record<string, [number, number] | undefined>} */
const NUDGES = { ArrowLeft: [0.1, 0], ArrowRight: [-0.1, 0], ArrowUp: [0, 0.1], ArrowDown: [0, -0.1] };

/**
 * Lets a photo be dragged and pinched within its square, and given a word.
 *
 * @type {(photo: Photo, remove: () => void) => HTMLDialogElement}
 */
export function openCrop(photo, remove) {
  const frame = h("canvas", {
    class: "crop",
    width: 512,
    height: 512,
    tabindex: 0,
    role: "application",
    "aria-label": t("crop.how"),
  });
  const zoom = h("input", { type: "range", min: 1, max: CLOSEST, step: 0.05 });
  /** @type {(right: number, down: number, closer: number) => void} */
  function move(right, down, closer) {
    reframe(photo, right, down, closer);
    zoom.value = String(photo.zoom);
    drawSquare(photo, frame);
  }
  zoom.addEventListener("input", () => move(0, 0, Number(zoom.value)));
  frame.addEventListener("keydown", (event) => {
    const nudge = NUDGES[event.key];
    if (!nudge) return;
    event.preventDefault();
    move(...nudge, photo.zoom);
  });

  /** @type {Map<number, {x: number, y: number}>} */
  const fingers = new Map();
  function spread() {
    const [p, q] = fingers.values();
    return q ? Math.max(1, Math.hypot(p.x - q.x, p.y - q.y)) : 1;
  }
  frame.addEventListener("pointerdown", ({ pointerId, x, y }) => {
    frame.setPointerCapture(pointerId);
    fingers.set(pointerId, { x, y });
  });
  frame.addEventListener("pointermove", ({ pointerId, x, y }) => {
    const [last, before, span] = [fingers.get(pointerId), spread(), frame.clientWidth * fingers.size];
    if (!last) return;
    fingers.set(pointerId, { x, y });
    move((x - last.x) / span, (y - last.y) / span, (photo.zoom * spread()) / before);
  });
  frame.addEventListener("lostpointercapture", ({ pointerId }) => fingers.delete(pointerId));
  move(0, 0, photo.zoom);

  const word = textField(LABEL_LIMIT, { value: photo.word, placeholder: t("crop.itself") });
  const drop = button("secondary", [icon("bin"), t("crop.remove")], () => {
    remove();
    sheet.close();
  });
  const sheet = openSheet(
    t("crop.title"),
    form(
      "crop-form",
      () => sheet.close(),
      frame,
      h("label", { class: "crop-zoom" }, h("span", { class: "label" }, t("crop.zoom")), zoom),
      h("label", {}, h("span", { class: "label" }, t("crop.word")), word),
      h("div", { class: "choices" }, drop, h("button", { class: "button primary" }, t("done"))),
    ),
  );
  word.addEventListener("input", keepWord);
  sheet.addEventListener("close", keepWord);
  function keepWord() {
    photo.word = word.value.trim();
  }
  return sheet;
}
