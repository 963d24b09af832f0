// Gives the reducer every mode's rules, as main.js does in a browser. The list of modes would need a page.

import { readdirSync } from "node:fs";
import { addRules } from "../../static/game/rules.js";

const folder = new URL("../../static/modes/", import.meta.url);

export const MODE_NAMES = readdirSync(folder, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

for (const name of MODE_NAMES) addRules((await import(new URL(`${name}/rules.js`, folder))).rules);
