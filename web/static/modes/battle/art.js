/** @import {Item} from "./rules.js" */
import { addSprites, drawing } from "../../ui/art.js";
import items from "./items.svg";

addSprites(items);

/** @param {Item | "sight"} item */
export const itemArt = (item) => drawing(`item-${item}`, "item-art");
