// What a player's devices share, and how two accounts of it become one.

import { knownAvatar } from "./avatars.js";
import { mergeCreations } from "./creations.js";
import { browserIdentity } from "./identity.js";
import { forget, recall, remember } from "./memory.js";

const MOST = { clubs: 20, links: 100 };

/** @typedef {{name?: string, avatar?: string, clubs?: string[], links?: string[], bests?: Record<string, unknown>}} Profile */

/**
 * Something that the browser remembers of its player, and forgets if it becomes another.
 *
 * @typedef {object} Belonging
 * @property {(mine: unknown, theirs: unknown) => unknown} [merge] gives the better of two, if it travels with them
 * @property {(value: unknown) => string[]} [describe]
 */

/** @type {Map<string, Belonging>} by the key that it is remembered under */
export const belongings = new Map(
  ["identity", "clubs", "links", "synced", "nextToken", "news", "newsSeen", "linkSaved", "drafts"].map(
    (key) => [key, {}],
  ),
);
belongings.set("creations", { merge: mergeCreations });

/** @param {"clubs" | "links"} list */
export const listed = (list) => /** @type {string[]} */ ([recall(list) ?? []].flat());

/** @type {(list: "clubs" | "links", item: string) => void} */
export function addTo(list, item) {
  const items = listed(list);
  if (!items.includes(item)) remember(list, [item, ...items].slice(0, MOST[list]));
}

/** @returns {Profile} as this browser has it */
export function ownProfile() {
  const { name, avatar } = browserIdentity();
  const travelling = [...belongings].filter(([key, { merge }]) => merge && recall(key));
  const bests = Object.fromEntries(travelling.map(([key]) => [key, recall(key)]));
  return { name, avatar, clubs: listed("clubs"), links: listed("links"), bests };
}

/**
 * A name or an avatar is whichever was changed, a best is the better, and a list has the items of both but those
 * that were dropped here.
 *
 * @param {Profile} base what the server had when this browser last heard
 * @param {Profile} mine
 * @param {Profile} theirs
 * @returns {Profile}
 */
export function merged(base, mine, theirs) {
  /** @param {"name" | "avatar"} part */
  const latest = (part) => (mine.name && mine[part] !== base[part] ? mine[part] : theirs[part] || mine[part]);
  /** @param {"clubs" | "links"} list */
  function union(list) {
    const [was, own = [], other = []] = [base[list] ?? [], mine[list], theirs[list]];
    const added = own.filter((item) => !other.includes(item));
    return [...added, ...other.filter((item) => own.includes(item) || !was.includes(item))].slice(
      0,
      MOST[list],
    );
  }
  const bests = { ...theirs.bests };
  for (const [key, own] of Object.entries(mine.bests ?? {}))
    bests[key] = bests[key] ? belongings.get(key)?.merge?.(own, bests[key]) : own;
  return {
    name: latest("name"),
    avatar: latest("avatar"),
    clubs: union("clubs"),
    links: union("links"),
    bests,
  };
}

/** @type {(id: string, profile: Profile) => void} */
export function adopt(id, { name = "", avatar, clubs, links, bests = {} }) {
  const own = browserIdentity();
  remember("identity", { ...own, id, name, avatar: knownAvatar(avatar) ?? own.avatar });
  remember("clubs", clubs);
  remember("links", links);
  for (const [key, value] of Object.entries(bests)) if (belongings.get(key)?.merge) remember(key, value);
}

/** @type {(p: Profile, q: Profile) => boolean} */
export const same = (p, q) => canonical(p) === canonical(q);

/** @type {(profile: Profile) => string} */
const canonical = ({ name = "", avatar, clubs = [], links = [], bests = {} }) =>
  JSON.stringify([name, avatar, clubs, links, bests], (_, value) =>
    value?.constructor === Object ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)) : value,
  );

/** @param {string} [token] of the player whom the browser is to be. Without one it is a newcomer */
export function become(token) {
  for (const key of belongings.keys()) forget(key);
  if (token) remember("identity", { token, name: "", id: "", rooms: [] });
  history.replaceState({ memory: history.state?.memory }, "");
}
