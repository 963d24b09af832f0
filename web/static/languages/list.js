import * as en from "./en.js";
import * as zh from "./zh.js";

/** Each is one file in this folder, named for its key here, which is the first part of a browser's tag for it. */
export const LANGUAGES = { en, zh };
