/**
 * Finds a room code in whatever was typed or pasted: the code in any case and spacing, or an invite link,
 * even in the middle of a message.
 *
 * @param {string} text
 * @returns {string | null}
 */
export function codeIn(text) {
  // NFKC turns the full-width letters of a Chinese keyboard into plain ones.
  const plain = text.normalize("NFKC").toUpperCase();
  const found =
    /\/R\/([A-Z0-9]{6})(?![A-Z0-9])/.exec(plain) ?? /^([A-Z0-9]{6})$/.exec(plain.replace(/[\s-]/g, ""));
  return found?.[1] ?? null;
}
