/** @import {RoomContext} from "../room/context.js" */
import { quickest } from "../game/ranking.js";
import { isHost } from "../game/reducer.js";
import { betweenRounds, modeOf } from "../game/room.js";
import { showHelp } from "../help/open.js";
import { settingsCard } from "../help/settings.js";
import { phrase, t } from "../ui/language.js";
import { navigate, urlOf } from "../net/urls.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { fill, h, setText } from "../ui/dom.js";
import { onChange } from "../ui/redraw.js";
import { closeSheets } from "../ui/screen.js";
import { confirmFirst, openSheet } from "../ui/sheet.js";
import { bigScreenButton, invitePanel } from "../lobby/invite.js";
import { languageSwitch } from "../page/masthead.js";
import { playersPanel } from "../lobby/players.js";

/**
 * Everything about the room that a race or a result leaves no space for.
 *
 * @param {RoomContext} outer
 */
export function openMenu(outer) {
  const context = outer.child();
  const inLobby = context.state.room.phase === "lobby";
  const mode = modeOf(context.state.room);
  openSheet(
    t("menu"),
    stopButton(context),
    settingsCard(),
    !inLobby && invitePanel(context),
    h(
      "section",
      { class: "card rules" },
      h("h2", {}, t("rules.title")),
      h("p", { class: "muted" }, t("rules.text")),
      h("h2", {}, t(`mode.${mode}`)),
      h("p", { class: "muted" }, t(`mode.${mode}.about`)),
    ),
    button("secondary", t("help.open"), showHelp),
    h(
      "div",
      { class: "choices" },
      languageSwitch(),
      !inLobby && betweenRounds(context.state.room) && bigScreenButton(context),
      button("quiet", [icon("leave"), t("menu.leave")], () => navigate(urlOf(""))),
    ),
    // Last, since it may be many screens long.
    !inLobby && playersPanel(context),
  ).addEventListener("close", () => context.end());
}

/** @param {RoomContext} context */
export function stopButton(context) {
  // Before a game has begun there is nothing to lose, and no time for a question.
  const starting = () => context.state.room.phase === "countdown" && !context.state.room.next;
  function stop() {
    closeSheets();
    context.act({ type: "stop" });
  }
  // Someone may clear their board while the question is open.
  const detail = h("span");
  const label = h("span");
  const explain = onChange((/** @type {string | undefined} */ name) =>
    fill(detail, name ? phrase("stop.winStands", { name }) : t("stop.detail")),
  );
  const el = button("secondary", [icon("flag"), label], () =>
    starting()
      ? stop()
      : confirmFirst({ question: t("stop.question"), detail, action: t("stop.action") }, stop),
  );
  context.watch((state) => {
    el.hidden = !isHost(state) || betweenRounds(state.room);
    setText(label, t(starting() ? "stop.cancel" : "stop.action"));
    const first = quickest(state.room);
    explain(first?.removed ? undefined : first?.name);
  });
  return el;
}
