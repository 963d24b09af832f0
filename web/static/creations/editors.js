/** @import {Item} from "./item.js" */
import { mapEditor } from "./map-editor.js";
import { pictureEditor } from "./picture-editor.js";
import { wordEditor } from "./word-editor.js";
import "./editors.css";

/** @typedef {(signal: AbortSignal, saved: (id: string) => void, model?: Item) => HTMLElement} Editor `model` is one to copy */

/** @typedef {keyof typeof EDITORS} EditorName */

export const EDITORS = /** @type {const} */ ({
  words: { kind: "pack", build: wordEditor },
  pictures: { kind: "pack", build: pictureEditor },
  map: { kind: "map", build: mapEditor },
});
