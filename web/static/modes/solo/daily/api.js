/** @import {Reply} from "../../../net/api.js" */
/** @import {Daily} from "../../../net/protocol.js" */
import { request } from "../../../net/api.js";

/** @param {string} token */
const signed = (token) => ({ "Lianlian-Token": token });

/** @type {(token: string, day?: string) => Promise<Reply<Daily>>} today, unless a day is given */
export const fetchDaily = (token, day) =>
  request("GET", day ? `api/daily?day=${day}` : "api/daily", undefined, signed(token));

/** @type {(token: string) => Promise<Reply<{code: string, day: string}>>} */
export const fetchDailyRoom = (token) => request("POST", "api/daily", undefined, signed(token));

/** @type {(day: string, leader: Daily["leaders"][number]) => Promise<Reply<object>>} */
export const reportLeader = (day, { name, time }) => request("POST", "api/reports", { day, name, time });
