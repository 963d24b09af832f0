/**
 * Whether what was read from a file is text. A spreadsheet, a picture or an archive has control characters.
 *
 * @param {string} content
 */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
export const isText = (content) => !/[\x00-\x08\x0e-\x19]/.test(content);
