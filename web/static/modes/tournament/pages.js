// What is fetched for a tournament's room.

import "./tournament.css";

export { bigScreenPage } from "./big-screen.js";
export { chooseGroup } from "./groups.js";
export { roomPage } from "./phone.js";
