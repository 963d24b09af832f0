// The game's addresses. It may be served under any path, so all are made from the base that the page names.

const base = new URL(document.documentElement.dataset.base ?? "", location.href);

/** @type {(path: string) => string} */
export const urlOf = (path) => new URL(path, base).href;

/** @type {(code: string) => string} */
export const roomUrl = (code) => urlOf(`r/${code}`);

/** @type {(code: string) => string} */
export const screenUrl = (code) => urlOf(`r/${code}/screen`);

export const currentPath = () => location.pathname.slice(base.pathname.length);

export const onBigScreen = () => /^r\/[^/]+\/screen/.test(currentPath());

export const hasPublicRooms = document.documentElement.dataset.publicRooms === "true";

export const hasPicturePacks = document.documentElement.dataset.picturePacks === "true";

export const hasAdmin = document.documentElement.dataset.hasAdmin === "true";

/**
 * Goes to another page of the game without loading it afresh.
 *
 * @param {string} url
 * @param {object} [state] for the new history entry
 */
export function navigate(url, state = {}) {
  history.pushState({ memory: history.state?.memory, ...state }, "", url);
  dispatchEvent(new PopStateEvent("popstate"));
}
