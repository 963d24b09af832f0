// The sheets that rename or remove a player, and make one the host.

/** @import {Command} from "../game/protocol.js" */
/** @import {RoomContext} from "../room/context.js" */
/** @import {Person} from "./person-tile.js" */
import { rulesOf } from "../game/rules.js";
import { nameForm } from "../page/name-form.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { phrase, t } from "../ui/language.js";
import { confirmFirst, openSheet } from "../ui/sheet.js";

/** @type {(context: RoomContext, person: Person) => void} */
export function rename(context, person) {
  const sheet = openSheet(
    person.id === context.state.you
      ? t("players.rename")
      : phrase("players.renameOther", { name: person.name }),
    nameForm({ name: person.name, action: t("save") }, (name) => {
      sheet.close();
      context.act({ type: "rename", name, player: person.id });
    }),
  );
}

/**
 * There are no accounts, so only a lock keeps someone from coming back as a newcomer.
 *
 * @type {(context: RoomContext, person: Person) => void}
 */
export function askToRemove(context, person) {
  const { id, name } = person;
  const { room } = context.state;
  /** @type {(look: "primary" | "secondary", label: string, ...commands: Command[]) => HTMLElement} */
  const choice = (look, label, ...commands) =>
    button(look, label, () => {
      sheet.close();
      for (const command of commands) context.act(command);
    });
  /** @type {Command} */
  const remove = { type: "remove", player: id };
  const keepsPairs = !room.endedAt && rulesOf(room).pairsOf(person) > 0;
  const sheet = openSheet(
    phrase("remove.question", { name }),
    h(
      "p",
      { class: "muted" },
      t(room.club ? "remove.inClub" : room.locked ? "remove.locked" : "remove.detail"),
    ),
    keepsPairs && h("p", { class: "muted" }, t("remove.pairs")),
    !room.locked && choice("secondary", t("remove.andLock"), { type: "lock", locked: true }, remove),
    h(
      "div",
      { class: "choices" },
      choice("secondary", t("cancel")),
      choice("primary", t("remove.action"), remove),
    ),
  );
}

/** @type {(context: RoomContext, person: Person) => void} */
export function askToHandOver(context, { id, name }) {
  confirmFirst(
    {
      question: phrase("handOver.question", { name }),
      detail: t(context.state.room.club ? "handOver.inClub" : "handOver.detail"),
      action: t("handOver.action"),
    },
    () => context.act({ type: "handOver", player: id }),
  );
}
