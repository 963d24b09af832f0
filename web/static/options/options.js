/** @import {Settings} from "../game/protocol.js" */
/** @import {RoomContext} from "../room/context.js" */
/** @import {Choice} from "./choice.js" */
import { turnsHere } from "../board/layout.js";
import { asSeen, GRAVITIES } from "../game/gravity.js";
import { isHost } from "../game/reducer.js";
import { heeds, isCrowd } from "../game/rules.js";
import { hasPublicRooms } from "../net/urls.js";
import { allModes } from "../room/mode.js";
import { gravityIcon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { formatDuration } from "../ui/duration.js";
import { t } from "../ui/language.js";
import { openSheet } from "../ui/sheet.js";
import { boardChoices } from "./board.js";
import { choiceRow, settingOption } from "./choice.js";
import { houseRulesButton } from "./house-rules.js";

const MINUTES = [0, 1, 2, 3, 5, 10];
const SERIES = [0, 2, 3, 5, 7];
const DIFFICULTIES = /** @type {const} */ (["easy", "normal", "hard"]);

/**
 * Every setting but the mode. Each takes effect as it is chosen, so guests see it at once.
 *
 * @param {RoomContext} outer
 */
export function openOptions(outer) {
  const context = outer.child();
  const [gravity, ...rest] = choices(context).map((choice) => choiceRow(context, choice));
  const sheet = openSheet(
    t("game.more"),
    h("div", { class: "card" }, boardChoices(context), gravity),
    h("div", { class: "card" }, rest),
    houseRulesButton(context),
    h(
      "footer",
      {},
      button("primary", t("done"), () => sheet.close()),
    ),
  );
  sheet.classList.add("options");
  sheet.addEventListener("close", () => context.end());
  context.watch((state) => isHost(state) || sheet.close());
}

/** @type {(context: RoomContext) => Choice[]} */
function choices(context) {
  const seenIn = (/** @type {Settings} */ settings) => asSeen(settings.gravity, turnsHere(settings));

  return [
    {
      title: t("options.gravity"),
      remark: (settings) => t(settings.surprise ? "preset.surprise" : `gravity.${seenIn(settings)}`),
      // Each is drawn as it will look on this screen, which may turn the board.
      options: GRAVITIES.map((seen) => ({
        face: gravityIcon(seen),
        name: t(`gravity.${seen}`),
        chosen: (settings) => seenIn(settings) === seen && !settings.surprise,
        choose() {
          const gravity = asSeen(seen, turnsHere(context.state.room.settings));
          context.act({ type: "configure", settings: { gravity } });
        },
      })),
    },
    {
      title: t("options.difficulty"),
      remark: ({ kinds }) => t("options.kinds", { count: kinds }),
      applies: ({ ownBoard, pack }) => !ownBoard && !pack,
      options: DIFFICULTIES.map((level) => settingOption(context, "difficulty", level, t(`level.${level}`))),
    },
    ...allModes.flatMap(({ rules, choices }) =>
      (choices?.(context) ?? []).map((choice) => ({
        ...choice,
        applies: (/** @type {Settings} */ settings) =>
          settings.mode === rules.name && choice.applies?.(settings) !== false,
      })),
    ),
    {
      title: t("options.timeLimit"),
      remark: ({ timeLimit }) => (timeLimit ? formatDuration(timeLimit * 1000) : ""),
      applies: (settings) => heeds(settings, "timeLimit"),
      options: MINUTES.filter((count) => count > 0 || !isCrowd(context.state.room)).map((count) =>
        settingOption(
          context,
          "timeLimit",
          count * 60,
          count ? t("options.minutes", { count }) : t("options.off"),
        ),
      ),
    },
    {
      title: t("options.series"),
      remark: ({ series }) => (series ? t("series.firstTo", { count: series }) : ""),
      applies: (settings) => heeds(settings, "series"),
      options: SERIES.map((count) =>
        settingOption(context, "series", count, count ? t("wins", { count }) : t("options.off")),
      ),
    },
    {
      title: t("options.who"),
      remark: (settings) => t(settings.public ? "options.listed" : "options.unlisted"),
      applies: () => hasPublicRooms,
      options: [
        settingOption(context, "public", false, t("options.private")),
        settingOption(context, "public", true, t("options.public")),
      ],
    },
  ];
}
