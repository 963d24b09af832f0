/** @import {Command} from "../game/protocol.js" */
/** @import {Reply} from "./api.js" */
/** @import {Club} from "./protocol.js" */
import { request } from "./api.js";
import { requestAsMe } from "./me.js";

/** @type {(code: string) => Promise<Reply<Club>>} */
export const fetchClub = (code) => request("GET", `api/clubs/${code}`);

/** @type {(code: string, member: string) => Promise<Reply<{rivals: {player: string, won: number, lost: number}[]}>>} */
export const fetchRivals = (code, member) => request("GET", `api/clubs/${code}/members/${member}`);

/** @type {(code: string, command: Command) => Promise<Reply<object>>} */
export const commandClub = (code, command) => requestAsMe("POST", `api/clubs/${code}`, command);
