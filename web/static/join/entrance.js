/** @import {Room, Watcher} from "../game/protocol.js" */
/** @import {Trouble} from "../game/reducer.js" */
import { personOf } from "../game/room.js";
import { modeOf } from "../game/rules.js";
import { navigate, urlOf } from "../net/urls.js";
import { masthead, noticePage } from "../page/masthead.js";
import { nameForm } from "../page/name-form.js";
import { modeWords } from "../room/mode.js";
import { icon } from "../ui/art.js";
import { avatarButton } from "../ui/avatar.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { phrase, suggestName, t } from "../ui/language.js";
import { lineUp } from "../ui/line-up.js";

/**
 * @param {{room: Room, name: string, avatar: string, refused: boolean}} arrival `refused` if the server wouldn't take the name
 * @param {(avatar: string) => void} choose
 * @param {(name: string, watch: boolean) => void} join
 */
export function namePage({ room, name, avatar, refused }, choose, join) {
  const host = personOf(room, room.host);
  const present = room.players.filter(({ connected, bot }) => connected && !bot);
  const company = t(room.phase === "playing" ? "entrance.racing" : "entrance.waiting", {
    count: present.length,
  });
  const hosts = host ? phrase("entrance.title", { name: host.name }) : t("entrance.noHost");
  const welcome = room.club ? phrase("entrance.club", { club: room.club.name }) : hosts;
  // A club's lock may have lapsed with the evening, and lets its members in.
  const locked = room.locked && !room.club;
  const about = [t("entrance.rule"), h("br"), modeWords(modeOf(room), "goal")];
  let suggestion = suggestName(avatar);
  const beside = avatarButton({ avatar }, (chosen) => {
    choose(chosen);
    // A name that was only suggested goes on suiting the avatar.
    const [field, old] = [form.querySelector("input"), suggestion];
    suggestion = suggestName(chosen);
    if (field?.value === old) field.value = suggestion;
  }).el;
  /** @type {HTMLElement} */
  const form = room.house?.handOutNames
    ? unnamedEntry(beside, (watch) => join(name || suggestion, watch))
    : nameForm(
        { name: name || suggestion, action: t("entrance.join"), refused, canWatch: true, beside },
        join,
      );
  return noticePage(
    locked ? ["key"] : ["panda", "cherries", "panda"],
    locked ? t("deadEnd.locked.title") : welcome,
    h("p", { class: "muted" }, locked ? t("deadEnd.locked.detail") : about),
    present.length > 0 && h("p", { class: "company" }, lineUp(present, "calm"), company),
    form,
    room.club &&
      h("a", { class: "footnote to-club", href: urlOf(`club/${room.code}`) }, t("entrance.toClub")),
  );
}

/** @type {(avatar: HTMLElement, join: (watch: boolean) => void) => HTMLElement} */
function unnamedEntry(avatar, join) {
  const enter = button("primary", t("entrance.join"), () => join(false));
  enter.autofocus = true;
  const watch = button("quiet", [icon("eye"), t("watch.action")], () => join(true));
  const me = h("div", { class: "me" }, avatar, h("p", { class: "muted" }, t("entrance.named")));
  return h("div", { class: "name-form" }, me, enter, watch);
}

/**
 * @param {Watcher} player who this browser already is, in another tab
 * @param {{resume: () => void, joinAsAnother: () => void}} choices
 */
export function secondTabPage(player, { resume, joinAsAnother }) {
  return noticePage(
    ["cat", "cat"],
    t("secondTab.title"),
    h("p", { class: "muted" }, phrase("secondTab.detail", { name: player.name })),
    button("primary", t("secondTab.move"), resume),
    button("secondary", t("secondTab.another"), joinAsAnother),
  );
}

/**
 * Asked of a host who opens the big screen in a second tab. Only the tab that is the host can start.
 *
 * @param {{resume: () => void, joinAsAnother: () => void}} choices
 */
export function screenChoicePage({ resume, joinAsAnother }) {
  return noticePage(
    ["star", "rocket"],
    t("screen.title"),
    h("p", { class: "muted" }, t("screen.choice")),
    button("primary", t("screen.host"), resume),
    button("secondary", t("screen.only"), joinAsAnother),
  );
}

/** @param {Trouble | null} trouble */
export function waitingPage(trouble) {
  const spinner = h("span", { class: "spinner" });
  if (!trouble) {
    const waiting = h(
      "main",
      { class: "waiting patient" },
      spinner,
      h("p", { role: "status" }, t("link.connecting")),
    );
    return h("div", { class: "page" }, masthead(), waiting);
  }
  return noticePage(
    [trouble === "offline" ? "umbrella" : "turtle"],
    t("link.trouble"),
    h("p", { class: "waiting", role: "status" }, t(`link.${trouble}`), spinner),
    button("secondary", t("deadEnd.home"), () => navigate(urlOf(""))),
  );
}
