// Teams that players name for themselves, such as a class or a table.

/** @import {Person} from "../../lobby/person-tile.js" */
/** @import {RoomContext} from "../../room/context.js" */
/** @import {GroupLine} from "./protocol.js" */
import { playerOf } from "../../game/room.js";
import { NAME_LIMIT } from "../../page/name-form.js";
import { icon } from "../../ui/art.js";
import { button, form, textField } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { phrase, t } from "../../ui/language.js";
import { onChange } from "../../ui/redraw.js";
import { openSheet } from "../../ui/sheet.js";
import { watchSummary } from "./standings.js";

/** @type {(context: RoomContext, person: Person) => void} */
export function chooseGroup(context, { id, group: current = "" }) {
  async function choose(/** @type {string} */ group) {
    if (await context.act({ type: "setGroup", player: id, group })) sheet.close();
  }
  const named = [...new Set(context.state.room.players.flatMap(({ group }) => group || []))];
  named.sort(new Intl.Collator(undefined, { numeric: true }).compare);
  const input = textField(NAME_LIMIT, { value: current, autofocus: named.length === 0, enterkeyhint: "go" });
  const sheet = openSheet(
    t("group.choose"),
    h("p", { class: "muted" }, t("group.about")),
    named.length > 0 &&
      h(
        "div",
        { class: "choices" },
        named.map((group) => button("secondary", h("bdi", {}, group), () => choose(group))),
      ),
    form(
      "name-form",
      () => choose(input.value),
      h("label", {}, h("span", { class: "label" }, t("group.name")), input),
      h("button", { class: "button primary" }, t("save")),
      current && button("quiet", t("group.none"), () => choose("")),
    ),
  );
}

/** @param {RoomContext} context */
export function groupButton(context) {
  const me = () => playerOf(context.state.room, context.state.you);
  const el = button("secondary", null, () => {
    const player = me();
    if (player) chooseGroup(context, player);
  });
  const draw = onChange((/** @type {boolean} */ seated, /** @type {string | undefined} */ name) => {
    el.hidden = !seated;
    fill(el, icon("flag"), h("span", {}, name ? phrase("group.mine", { name }) : t("group.choose")));
  });
  context.watch(() => draw(Boolean(me()), me()?.group));
  return el;
}

/**
 * The best teams, and mine.
 *
 * @param {RoomContext} context
 */
export function groupTable(context) {
  const list = h("ol");
  const el = h("section", { class: "card groups", hidden: true }, h("h2", {}, t("group.title")), list);
  watchSummary(context, ({ groups = [], yourGroup }) => {
    const isMine = (/** @type {GroupLine} */ { name }) => name === yourGroup?.name;
    const shown = yourGroup && !groups.some(isMine) ? [...groups, yourGroup] : groups;
    el.hidden = shown.length === 0;
    const row = (/** @type {GroupLine} */ line) =>
      h(
        "li",
        { class: isMine(line) && "mine" },
        h("span", {}, line.place),
        h("bdi", { class: "clipped" }, line.name),
        h("strong", {}, line.average),
      );
    fill(list, shown.map(row));
  });
  return el;
}
