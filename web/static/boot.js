// Starts the game, or loads the page again if part of it is missing. That happens on a bad connection, and
// during an upgrade, when a page from one version asks a server of the other for its files.
//
// The server gives this file to a page of any version, so it must go on working with all of them.

const TRIES = 8;
const PAUSE_MS = 1000;

/** @param {HTMLLinkElement} link */
function hasRules(link) {
  try {
    return Boolean(link.sheet?.cssRules.length);
  } catch {
    return false;
  }
}

/** @param {number} failedLoads */
const note = (failedLoads) => history.replaceState({ ...history.state, failedLoads }, "");

async function start() {
  if (document.querySelector(".too-old")?.clientHeight) return;
  /** @type {NodeListOf<HTMLLinkElement>} */
  const sheets = document.querySelectorAll("link[rel=stylesheet]");
  const styled = () => [...sheets].every(hasRules);
  // WebKit may run this before the style sheet has come.
  if (!styled()) await new Promise((resolve) => addEventListener("load", resolve));
  if (!styled()) throw new Error("A style sheet is missing.");
  /** @type {HTMLLinkElement | null} */
  const main = document.querySelector("link[data-main]");
  if (!main) throw new Error("The page is from another version.");
  const { dataset } = document.documentElement;
  dataset.version = /(\w+)\/$/.exec(dataset.assets ?? "")?.[1];
  await (await import(main.href)).started;
  note(0);
}

start().catch((error) => {
  // One that fails every time is left with the page's own message.
  const failedLoads = (history.state?.failedLoads ?? 0) + 1;
  note(failedLoads % TRIES);
  if (failedLoads === TRIES) throw error;
  setTimeout(() => location.reload(), PAUSE_MS * failedLoads);
});

export {};
