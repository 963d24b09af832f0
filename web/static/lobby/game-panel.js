/** @import {Settings} from "../game/protocol.js" */
/** @import {RoomContext} from "../room/context.js" */
/** @import {Child} from "../ui/dom.js" */
import { turnsHere } from "../board/layout.js";
import { asSeen } from "../game/gravity.js";
import { isHost } from "../game/reducer.js";
import { heeds, isCrowd } from "../game/rules.js";
import { hasPublicRooms } from "../net/urls.js";
import { onDemand } from "../page/on-demand.js";
import { allModes, modePicture, modeWords, nextMode } from "../room/mode.js";
import { gravityIcon, icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { formatDuration } from "../ui/duration.js";
import { t } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";
import { crampedWarning } from "./cramped.js";
import { creationStrip } from "./creation-strip.js";
import { presetPicker } from "./presets.js";
import "./game-panel.css";

/**
 * What will be played next. The host picks a mode and a preset, and guests see what was picked.
 *
 * @param {RoomContext} context
 * @param {HTMLElement} [own] what the mode adds
 */
export function gamePanel(context, own) {
  const fixed = isCrowd(context.state.room);
  const choose = (/** @type {string} */ mode) => context.act({ type: "configure", settings: { mode } });
  const modes = allModes.filter(({ icon, rules }) => icon && !rules.crowd).map(({ rules }) => rules.name);
  const modeButtons = modes.map((mode) =>
    h(
      "button",
      { type: "button", class: "option", "aria-describedby": `${mode}-pitch`, onclick: () => choose(mode) },
      modePicture(mode),
      h("span", {}, modeWords(mode)),
      h("small", { id: `${mode}-pitch`, "aria-hidden": "true" }, modeWords(mode, "pitch")),
    ),
  );
  const picker = h("div", { class: "modes", role: "group", "aria-label": t("game.title") }, modeButtons);
  const presets = presetPicker(context);
  const chosen = h("div", { class: "chosen" });
  const terms = h("p", { class: "terms" });
  const more = button("quiet", [icon("sliders"), t("game.more")], () =>
    onDemand(import("../options/options.js"), ({ openOptions }) => openOptions(context)),
  );
  const advice = h("p", { class: "advice", hidden: true });
  const drawAdvice = onChange(
    (/** @type {string} */ mode, /** @type {string} */ why, /** @type {string} */ action) =>
      fill(
        advice,
        h("span", {}, why),
        button("secondary", action, () => choose(mode)),
      ),
  );

  const draw = onChange(
    (/** @type {Settings} */ settings, /** @type {boolean} */ hosting, /** @type {boolean} */ turned) => {
      const { mode } = settings;
      for (const [i, el] of modeButtons.entries()) el.setAttribute("aria-pressed", String(modes[i] === mode));
      more.hidden = !hosting;
      picker.hidden = !hosting || fixed;
      presets.hidden = !hosting || Boolean(settings.pack);
      chosen.hidden = !picker.hidden;
      const about = h("p", { class: "muted" }, modeWords(mode, "about"));
      fill(chosen, picker.hidden && [modePicture(mode), h("div", {}, h("h2", {}, modeWords(mode)), about)]);
      fill(
        terms,
        termsOf(settings, turned).map((term) => h("span", { class: "tag" }, term)),
      );
    },
  );

  const redraw = () => {
    const { room } = context.state;
    const hosting = isHost(context.state);
    draw(room.settings, hosting, turnsHere(room.settings));
    const better = allModes.find((mode) => mode !== nextMode(room) && mode.suggest?.(room));
    const words = better?.suggest?.(room);
    advice.hidden = !hosting || !words || fixed;
    if (better && words) drawAdvice(better.rules.name, words.why, words.action);
  };
  context.watch(redraw);
  addEventListener("resize", redraw, { signal: context.signal });

  return h(
    "section",
    { class: "card game", "aria-label": t("game.title") },
    picker,
    chosen,
    own,
    presets,
    creationStrip(context),
    advice,
    crampedWarning(context),
    h("footer", {}, terms, more),
  );
}

/**
 * The board, and each setting that is not the usual one.
 *
 * @type {(settings: Settings, turned: boolean) => (Child | Child[])[]}
 */
function termsOf(settings, turned) {
  const { ownBoard, pack, pairs, surprise, difficulty, timeLimit, series } = settings;
  const gravity = asSeen(settings.gravity, turned);
  return [
    surprise
      ? t("preset.surprise.about")
      : [boardName(settings), t("pairs", { count: pairs })].filter(Boolean).join(" · "),
    !surprise && gravity !== "none" && [gravityIcon(gravity), t(`gravity.${gravity}`)],
    difficulty !== "normal" && !ownBoard && !pack && t(`level.${difficulty}`),
    heeds(settings, "timeLimit") && timeLimit > 0 && [icon("clock"), formatDuration(timeLimit * 1000)],
    heeds(settings, "series") && series > 0 && [icon("trophy"), t("series.firstTo", { count: series })],
    settings.public && hasPublicRooms && [icon("globe"), t("options.public")],
  ].filter(Boolean);
}

/** @param {Settings} settings */
function boardName({ rows, cols, shape, ownBoard, outline, fitted }) {
  if (shape !== "none") return t(`shape.${shape}`);
  if (ownBoard) return t("own.title");
  return fitted ? "" : outline ? t("map.own") : `${rows}×${cols}`;
}
