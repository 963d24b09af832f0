// The sheets that rename, remove and add a player.

/** @import {RoomContext} from "./context.js" */
/** @import {Person} from "./players.js" */
import { phrase, t } from "../language/language.js";
import { icon } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { confirmFirst, openSheet } from "../ui/sheet.js";
import { toast } from "../ui/toast.js";
import { nameForm } from "./name-form.js";
import { botAdder } from "./players.js";

/** @type {(context: RoomContext, person: Person) => void} */
export function rename(context, person) {
  const sheet = openSheet(
    t("players.rename"),
    nameForm({ name: person.name, action: t("save") }, (name) => {
      sheet.close();
      context.act({ type: "rename", name });
    }),
  );
}

/** @type {(context: RoomContext, person: Person) => void} */
export function askToRemove(context, { id, name }) {
  confirmFirst(
    { question: phrase("remove.question", { name }), detail: t("remove.detail"), action: t("remove.action") },
    () => context.act({ type: "remove", player: id }),
  );
}

/**
 * For a screen on which the list of players is out of sight.
 *
 * @param {RoomContext} outer
 */
export function chooseBot(outer) {
  const context = outer.child();
  const sheet = openSheet(t("bot.add"), botAdder(context));
  sheet.addEventListener("close", () => context.end());
  context.react((action) => {
    if (action.type !== "joined" || !action.player.bot) return;
    sheet.close();
    toast(icon("check"), h("span", {}, phrase("bot.added", { name: action.player.name })));
  });
}
