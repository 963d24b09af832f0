/** @import {RoomContext} from "../../room/context.js" */
/** @import {Venue} from "./table.js" */
import { turnsHere } from "../../board/layout.js";
import { asSeen } from "../../game/gravity.js";
import { settingsCard } from "../../help/settings.js";
import { recall } from "../../player/memory.js";
import { gravityIcon, icon } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { formatTenths } from "../../ui/duration.js";
import { t } from "../../ui/language.js";
import { confirmFirst } from "../../ui/sheet.js";
import { bestTimes } from "./best-times.js";
import { isAttempt } from "./rules.js";

/**
 * @param {RoomContext} context
 * @param {Venue} venue
 */
export function menu(context, { deals }) {
  const { room } = context.state;
  const counts = room.phase === "playing" && isAttempt(room);
  return [
    !counts && button("secondary", [icon("restart"), t("solo.restart")], () => askToRestart(context)),
    settingsCard(),
    deals && bestTimesCard(),
    h(
      "section",
      { class: "card rules" },
      h("h2", {}, t("rules.title")),
      h("p", { class: "muted" }, t("rules.text")),
      h("h2", {}, t(counts ? "challenge.first" : "mode.solo")),
      (counts ? [t("daily.clock"), t("daily.help")] : [t("mode.solo.about")]).map((rule) =>
        h("p", { class: "muted" }, rule),
      ),
    ),
  ];
}

/** @param {RoomContext} context */
export function askToRestart(context) {
  const { phase, undos } = context.state.room;
  const restart = () => context.act({ type: "restart" });
  if (phase !== "playing" || !undos) restart();
  else
    confirmFirst(
      {
        question: t("solo.restartQuestion"),
        detail: t("solo.restartDetail"),
        action: t("solo.restartAction"),
      },
      restart,
    );
}

function bestTimesCard() {
  const rows = bestTimes(recall("soloBests")).map((best) => {
    const gravity = asSeen(best.gravity, turnsHere(best));
    const fall = gravity !== "none" && h("small", {}, gravityIcon(gravity), t(`gravity.${gravity}`));
    const times = [best.unassisted, best.assisted].map((time) =>
      h("td", {}, time ? formatTenths(time) : "–"),
    );
    return h("tr", {}, h("th", { scope: "row" }, `${best.rows}×${best.cols}`, fall), times);
  });
  const head = [t("solo.board"), t("solo.unassisted"), t("solo.assisted")].map((name) => h("th", {}, name));
  return h(
    "section",
    { class: "card best-times" },
    h("h2", {}, t("solo.bests")),
    rows.length > 0
      ? h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows))
      : h("p", { class: "muted" }, t("solo.noBests")),
  );
}
