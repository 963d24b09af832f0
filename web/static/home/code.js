// Finds room codes in whatever was typed or pasted. One code in six is all letters, and so is many a word,
// so what could be either is judged by its spelling and by what stands before it.

/** A code has no 0, 1, I, L or O. */
const CODE = /^[2-9A-HJKMNP-Z]{6}$/i;
const LINK = /(?:https?:\/\/|[\w.:-]*\/r\/)[!#-&*+\--:=?-Z_a-z~]*/gi;
/** A seventh character is a slip in the code. More are a word that is stuck to the link. */
const INVITE = /\/r\/([a-z\d]{6})(?![a-z\d](?![a-z\d]))/gi;
const LABEL = /(?:\b(?:code|room) *[:=#]|房间?(?:号码?|码)[是为]?)[^a-z\d]{0,4}$/i;

// These are the syllables of English, as far as a code's letters can spell them.
const ONSET = "[^AEU]|[BCDFGPTW]R|[CGPRSTWZ]H|S[CKMNPTW]|S[CHPT]R|[PT]HR|S[CP]H|[DT]W|[GK]N|PS|S?QU";
const CODA = "[^AEU]|[MNRW][^AEU]|[CS]K|[CFPSX]T|S[MP]|[CGPST]H|[NRT]CH|[MNPR]TH|[CG]HT|MP[HT]|DG|FF|TT|ZZ";
const WORD = new RegExp(`^(?:(?:${ONSET})?[AEUY]+R?(?:${CODA})?S?)+$`, "i");

/**
 * The one code in a text.
 *
 * @param {string} text
 * @returns {string | null} null if there is none, or a choice of several
 */
export function codeIn(text) {
  const codes = codesIn(text);
  return codes.length === 1 ? codes[0] : null;
}

/**
 * Each different code that a text may mean: bare, in any case and spacing, or in a link or a message.
 *
 * @param {string} text
 * @returns {string[]}
 */
export function codesIn(text) {
  // NFKC turns the full-width letters of a Chinese keyboard into plain ones.
  const plain = text.normalize("NFKC").replace(/\p{Cf}/gu, "");
  const alone = plain.replace(/[\s-]/g, "");
  if (/^[a-z\d]{6}$/i.test(alone)) {
    return [alone.toUpperCase()];
  }

  const linked = Array.from(plain.matchAll(INVITE), ([, code]) => code).filter((code) => CODE.test(code));
  const { sure, possible } = candidatesIn(plain.replace(LINK, " "));
  const codes = linked.length + sure.length > 0 ? [...linked, ...sure] : possible;
  return [...new Set(codes.map((code) => code.toUpperCase()))];
}

/** @param {string} message with no links */
function candidatesIn(message) {
  /** @type {{sure: string[], possible: string[]}} */
  const found = { sure: [], possible: [] };
  const words = [...message.matchAll(/[\p{Script=Latin}\d]+/gu)];
  const shouted = !/[a-z]/.test(message) && words.filter(([word]) => /^[A-Z]+$/.test(word)).length > 1;

  for (const { 0: word, index } of words) {
    // A code is often read out in two halves.
    const halves = /^([a-z\d]{3})[ -]([a-z\d]{3})(?![a-z\d])/i.exec(message.slice(index, index + 8));
    const code = halves ? halves[1] + halves[2] : word;
    if (!CODE.test(code)) continue;
    const capitals = code === code.toUpperCase();
    const lettersAndDigits = /\d/.test(code) && /\D/.test(code) && !/^[A-Z][a-z]+\d+$/.test(code); // not Ben234
    const labelled = LABEL.test(message.slice(Math.max(0, index - 16), index));

    if (halves) {
      if (labelled && (capitals || lettersAndDigits)) found.sure.push(code);
      else if (lettersAndDigits && (capitals || words.length === 2)) found.possible.push(code);
    } else if (WORD.test(code)) {
      if (labelled && (capitals || index === words[words.length - 1].index)) found.sure.push(code);
      else if (capitals && !shouted) found.possible.push(code);
    } else if (labelled || lettersAndDigits || /^[A-Z]+$/.test(code)) found.sure.push(code);
    else found.possible.push(code);
  }
  return found;
}
