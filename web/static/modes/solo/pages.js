// The pages that are fetched when one of them is opened.

export { openLink } from "./challenge/link-page.js";
export { openDaily } from "./daily/page.js";
export { openSolo } from "./page.js";
