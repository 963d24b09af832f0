// The ways into the help: a key on every page, and a lesson for newcomers.

import { isOn, recall } from "../player/memory.js";
import { allModes } from "../room/mode.js";
import { topSheet } from "../ui/screen.js";
import { openHelp } from "./help.js";

export const isNewcomer = () =>
  !recall("taught") && !recall("bests") && !allModes.some((mode) => mode.hasPlayed?.());

addEventListener("keydown", ({ key, target }) => {
  const typing = /** @type {Element} */ (target).matches("input, textarea");
  if (key === "?" && !typing && !topSheet() && isOn("shortcuts")) openHelp();
});
