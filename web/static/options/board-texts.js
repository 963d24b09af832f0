// The server keeps a board secret even from the host, so the browser keeps its text for editing again.

import { recall, remember } from "../player/memory.js";

const REMEMBERED_ROOMS = 20;
/** No longer text fits in a command, and it could fill the browser's storage. */
const LONGEST = 32 * 1024;

/** @typedef {{code: string, draft: string, used?: string}} BoardText what was last typed, and last used */

/** @returns {BoardText[]} the latest first */
const all = () => [/** @type {BoardText[]} */ (recall("boards") ?? [])].flat();

/**
 * The text for one room, and the board that was last used in any.
 *
 * @param {string} code
 */
export function boardTexts(code) {
  const texts = all();
  return { here: texts.find((text) => text.code === code), latest: texts.find(({ used }) => used)?.used };
}

/** @type {(code: string, change: {draft?: string, used?: string}) => void} */
export function keepBoardText(code, change) {
  const text = { code, draft: "", ...boardTexts(code).here, ...change };
  if (text.draft.length > LONGEST) return;
  remember("boards", [text, ...all().filter((other) => other.code !== code)].slice(0, REMEMBERED_ROOMS));
}
