/** @import {Reply} from "./api.js" */
/** @import {Ghost, Table} from "./protocol.js" */
import { requestAsMe } from "./me.js";

/**
 * Names a challenge: a link's by its replay, and otherwise a daily board. That is the server's unless it is a club's,
 * and today's unless it has a day.
 *
 * @typedef {{replay?: string, club?: string, day?: string}} Challenge
 */

/** @type {(challenge: Challenge, route?: string) => string} */
function apiOf({ replay, club, day }, route = "") {
  if (replay) return `api/replays/${encodeURIComponent(replay)}/challenge${route}`;
  return `api/${club ? `clubs/${club}/` : ""}daily${route}${day ? `?day=${day}` : ""}`;
}

/** @type {(challenge: Challenge) => string} */
export const pageOf = ({ replay, club }) => (replay ? `beat/${replay}` : club ? `daily/${club}` : "daily");

/** @type {(entry: {id: string, club?: string, day?: string}) => Challenge} */
export const challengeOf = ({ id, club, day }) => (day ? { club, day } : { replay: id });

/** @type {(challenge: Challenge) => Promise<Reply<Table>>} */
export const fetchTable = (challenge) => requestAsMe("GET", apiOf(challenge));

/** @type {(challenge: Challenge) => Promise<Reply<{ghosts: Ghost[]}>>} */
export const fetchGhosts = (challenge) => requestAsMe("GET", apiOf(challenge, "/ghosts"));

/** @type {(challenge: Challenge, practice?: boolean) => Promise<Reply<{code: string, day?: string}>>} */
export const fetchAttemptRoom = (challenge, practice) =>
  requestAsMe("POST", apiOf(challenge, practice ? "?practice" : ""));

/** @type {(challenge: Challenge) => Promise<Reply<object>>} */
export const eraseEntry = (challenge) => requestAsMe("DELETE", apiOf(challenge));
