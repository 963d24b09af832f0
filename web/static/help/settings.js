/** @import {TileSet} from "../board/tile-set.js" */
/** @import {Preference} from "../player/memory.js" */
import { looseTile } from "../board/tile.js";
import { chooseTileSet, TILE_SETS, tileSet } from "../board/tile-set.js";
import { isOn, toggle } from "../player/memory.js";
import { h, setText, svg } from "../ui/dom.js";
import { explain, t } from "../ui/language.js";
import { play } from "../ui/sound.js";

/** The red dragon, so that the set can be shown without being fetched. */
const DRAGON = "M9 19l4 22M9 19l46-1-4 22M13 39h38M32 4v56";

/** What each player chooses for themselves. */
export function settingsCard() {
  const problem = h("p", { class: "problem", role: "alert" });
  const choices = TILE_SETS.map((set) =>
    h(
      "button",
      { type: "button", class: "option", onclick: () => choose(set) },
      sample(set),
      t(`tiles.${set}`),
    ),
  );
  const draw = () => {
    for (const [i, el] of choices.entries())
      el.setAttribute("aria-pressed", String(TILE_SETS[i] === tileSet()));
  };
  /** @param {TileSet} set */
  function choose(set) {
    setText(problem, "");
    chooseTileSet(set).then(draw, () => setText(problem, explain("offline")));
  }
  draw();

  return h(
    "section",
    { class: "card settings" },
    h("div", { class: "choices", role: "group", "aria-label": t("tiles.title") }, choices),
    problem,
    preferenceSwitch("largeTiles"),
    preferenceSwitch("sound"),
    "vibrate" in navigator && navigator.maxTouchPoints > 0 && preferenceSwitch("vibration"),
  );
}

/** @param {Preference} name */
export function preferenceSwitch(name) {
  const onclick = () => {
    toggle(name);
    el.setAttribute("aria-checked", String(isOn(name)));
    if (isOn(name) && (name === "sound" || name === "vibration")) play("match");
  };
  const state = { role: "switch", "aria-checked": String(isOn(name)) };
  const el = h("button", { type: "button", class: "switch", ...state, onclick }, t(`prefer.${name}`));
  return el;
}

/** @param {TileSet} set */
function sample(set) {
  if (set === "pictures") return looseTile("panda");
  const dragon = svg("svg", { class: "dragon", viewBox: "0 0 64 64" }, svg("path", { d: DRAGON }));
  return h("span", { class: "loose-tile", "aria-hidden": "true" }, h("span", { class: "tile-body" }, dragon));
}
