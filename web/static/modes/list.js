import { arcade } from "./arcade/mode.js";
import { battle } from "./battle/mode.js";
import { coop } from "./coop/mode.js";
import { family } from "./family/mode.js";
import { race } from "./race/mode.js";
import { solo } from "./solo/mode.js";
import { sprint } from "./sprint/mode.js";
import { teams } from "./teams/mode.js";
import { tournament } from "./tournament/mode.js";

/** Every mode, in the order in which they are offered. */
export const MODES = [race, family, sprint, battle, teams, coop, solo, arcade, tournament];
