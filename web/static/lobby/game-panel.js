/** @import {Mode, Settings} from "../game/protocol.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {RoomContext} from "../room/context.js" */
import { isSmall, layOut, turnsHere } from "../board/layout.js";
import { asSeen } from "../game/gravity.js";
import { isHost } from "../game/reducer.js";
import { phrase, t } from "../ui/language.js";
import { MODES } from "../room/mode.js";
import { hasPublicRooms } from "../net/urls.js";
import { gravityIcon, icon, modePicture } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { formatDuration } from "../ui/duration.js";
import { lazy } from "../ui/lazy.js";
import { onChange } from "../ui/redraw.js";

/** With more players than this on one board, some never get a pair. */
const CROWD = 8;

const options = lazy(() => import("../options/options.js"), "options");

/**
 * What will be played next. The host picks a preset, and guests see what was picked.
 *
 * @param {RoomContext} context
 */
export function gamePanel(context) {
  const choose = (/** @type {Mode} */ mode) => context.act({ type: "configure", settings: { mode } });
  const modes = /** @type {Mode[]} */ (Object.keys(MODES)).filter((mode) => mode !== "solo");
  const presets = modes.map((mode) =>
    h(
      "button",
      { type: "button", class: "option", onclick: () => choose(mode) },
      modePicture(mode),
      t(`mode.${mode}`),
    ),
  );
  const picker = h("div", { class: "presets", role: "group", "aria-label": t("game.title") }, presets);
  const chosen = h("div", { class: "chosen" });
  const terms = h("p", { class: "terms" });
  const more = button("quiet", [icon("sliders"), t("game.more")], () =>
    context.need(options, ({ openOptions }) => openOptions(context)),
  );
  const advice = h(
    "p",
    { class: "advice" },
    t("game.crowd"),
    button("secondary", t("game.trySprint"), () => choose("sprint")),
  );

  const draw = onChange(
    (/** @type {Settings} */ settings, /** @type {boolean} */ hosting, /** @type {boolean} */ turned) => {
      const { mode } = settings;
      for (const [i, preset] of presets.entries())
        preset.setAttribute("aria-pressed", String(modes[i] === mode));
      picker.hidden = more.hidden = !hosting;
      const about = h("p", { class: "muted" }, t(`mode.${mode}.about`));
      fill(
        chosen,
        hosting ? about : [modePicture(mode), h("div", {}, h("h2", {}, t(`mode.${mode}`)), about)],
      );
      fill(
        terms,
        termsOf(settings, turned).map((term) => h("span", { class: "tag" }, term)),
      );
    },
  );

  const redraw = () => {
    const { settings, players } = context.state.room;
    const hosting = isHost(context.state);
    draw(settings, hosting, turnsHere(settings));
    advice.hidden =
      !hosting || settings.mode === "sprint" || players.filter(({ connected }) => connected).length <= CROWD;
  };
  context.watch(redraw);
  addEventListener("resize", redraw, { signal: context.signal });

  return h(
    "section",
    { class: "card game", "aria-label": t("game.title") },
    picker,
    chosen,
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
  const { rows, cols, shape, ownBoard, pairs, difficulty, mode, timeLimit, series } = settings;
  const board = ownBoard ? t("own.title") : shape === "none" ? `${rows}×${cols}` : t(`shape.${shape}`);
  const gravity = asSeen(settings.gravity, turned);
  return [
    `${board} · ${t("pairs", { count: pairs })}`,
    gravity !== "none" && [gravityIcon(gravity), t(`gravity.${gravity}`)],
    difficulty !== "normal" && !ownBoard && t(`level.${difficulty}`),
    mode !== "coop" && timeLimit > 0 && [icon("clock"), formatDuration(timeLimit * 1000)],
    mode !== "coop" && series > 0 && [icon("trophy"), t("series.firstTo", { count: series })],
    settings.public && hasPublicRooms && [icon("globe"), t("options.public")],
  ].filter(Boolean);
}

/** @param {RoomContext} context */
function crampedWarning(context) {
  const el = h("p", { class: "advice cramped", role: "status" });
  const draw = onChange((/** @type {number} */ count, /** @type {string | null} */ name) => {
    const words =
      count > 1 ? t("cramped.many", { count }) : name ? phrase("cramped.one", { name }) : t("cramped.you");
    el.hidden = count === 0;
    fill(el, count > 0 && [icon("screen"), h("span", {}, words)]);
  });
  context.watch((state) => {
    const { players, settings } = state.room;
    const cramped = players.filter(
      ({ connected, screen }) =>
        connected && screen && isSmall(layOut(settings, { width: screen[0], height: screen[1] })),
    );
    draw(isHost(state) ? cramped.length : 0, cramped[0]?.id === state.you ? null : cramped[0]?.name);
  });
  return el;
}
