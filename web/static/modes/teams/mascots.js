import { drawing } from "../../ui/art.js";
import { t } from "../../ui/language.js";
import "./teams.css";

/** Each team goes by one of the tiles' faces, so that it can be told without its colour. */
const MASCOTS = /** @type {const} */ (["crab", "whale", "frog", "chick"]);

/** @param {number} team from 1 */
const faceOf = (team) => MASCOTS[(team - 1) % MASCOTS.length];

/** @param {number} team */
export const teamName = (team) => t(`team.${faceOf(team)}`);

/** @param {number} team */
export const mascot = (team) => drawing(`face-${faceOf(team)}`, "mascot");
