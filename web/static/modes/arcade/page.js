/** @import {Game} from "../../one-player/join.js" */
/** @import {RoomContext} from "../../room/context.js" */

import { settingsCard } from "../../help/settings.js";
import { joinOwnRoom, needsDeal } from "../../one-player/join.js";
import { tableForOne } from "../../one-player/table.js";
import { race } from "../../race/race.js";
import { icon } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { onChange } from "../../ui/redraw.js";
import { askToStartOver, ending } from "./ending.js";
import { gauges, toolbar } from "./instruments.js";
import { keepProgress, progress } from "./progress.js";
import "./arcade.css";

/** @type {Game} */
const GAME = {
  page,
  async begin(seat, { state: { room } }) {
    if (!needsDeal(room)) return;
    keepProgress(room);
    return seat.send({ type: "startLevel", level: (!room.settings.outline && progress().level) || 1 });
  },
};

/** @param {AbortSignal} signal */
export const openArcade = (signal) => joinOwnRoom("arcadeRoom", { mode: "arcade" }, GAME, signal);

/** @param {RoomContext} context */
function page(context) {
  const keep = onChange((/** @type {number} */ _round, /** @type {string} */ _phase) =>
    keepProgress(context.state.room),
  );
  context.watch(({ room }) => keep(room.round, room.phase));
  return tableForOne(context, {
    race: (scene) => [gauges(scene), race(scene), toolbar(scene)],
    result: ending,
    menu: () => [
      button("secondary", [icon("restart"), t("arcade.startOver")], () => askToStartOver(context)),
      settingsCard(),
      h(
        "section",
        { class: "card rules" },
        h("h2", {}, t("mode.arcade")),
        h("p", { class: "muted" }, t("mode.arcade.about")),
      ),
    ],
  });
}
