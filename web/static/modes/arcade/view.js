/** @import {Gravity, Room} from "../../game/protocol.js" */
/** @import {Table} from "../../race/race.js" */
/** @import {RoomContext} from "../../room/context.js" */
import { asSeen } from "../../game/gravity.js";
import { pauseCard } from "../../one-player/pause.js";
import { timeBar } from "../../race/meter.js";
import { confetti } from "../../result/podium.js";
import { gravityIcon, icon } from "../../ui/art.js";
import { fill, h } from "../../ui/dom.js";
import { formatDuration } from "../../ui/duration.js";
import { t } from "../../ui/language.js";
import { onChange } from "../../ui/redraw.js";
import { closeSheets, holdTaps } from "../../ui/screen.js";
import { play } from "../../ui/sound.js";
import { secondsLeft } from "./instruments.js";
import { ladder } from "./ladder.js";

/** @type {(context: RoomContext, table: Table) => void} */
export function view(context, { el, board, strip }) {
  strip.append(timeBar(context));
  // Which way tiles fall on the screen changes when a phone is turned.
  const fall = h("li");
  const drawFall = onChange((/** @type {Gravity} */ seen) =>
    fill(fall, gravityIcon(seen), t(`gravity.${seen}`)),
  );
  context.tick(({ room }) => drawFall(asSeen(room.settings.gravity, Boolean(board.turned()))));
  el.append(pauseCard(context, (room) => betweenLevels(room, fall)));

  context.react(({ type }) => {
    const { board, arcade } = context.state.room;
    if (type === "started") closeSheets();
    // The card comes up under a finger that was racing.
    if (type === "paused") holdTaps();
    if (type === "matched" && board?.tiles.length === 0 && arcade?.level !== arcade?.levels) play("win");
  });
}

/**
 * A level that follows another is dealt with its clock stopped.
 *
 * @param {Room} room
 * @param {HTMLElement} fall says its gravity
 */
function betweenLevels(room, fall) {
  const { arcade, pausedAt, startedAt } = room;
  if (!arcade || arcade.level === 1 || pausedAt !== startedAt) return;
  return {
    content: [
      confetti(),
      h("h1", {}, t("arcade.cleared", { level: arcade.level - 1 })),
      ladder(arcade),
      h(
        "ul",
        { class: "coming" },
        fall,
        h(
          "li",
          {},
          icon("clock"),
          t("arcade.task", { count: room.pairs, time: formatDuration(secondsLeft(room, 0) * 1000) }),
        ),
        h("li", {}, icon("bulb"), t("arcade.bonus")),
      ),
    ],
    action: t("arcade.go", { level: arcade.level }),
  };
}
