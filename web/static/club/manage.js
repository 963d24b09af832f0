// What a member can do about the club itself.

/** @import {Command} from "../game/protocol.js" */
/** @import {ClubContext} from "./club.js" */
import { signedBy } from "../net/api.js";
import { commandClub } from "../net/clubs.js";
import { navigate, urlOf } from "../net/urls.js";
import { download } from "../page/download.js";
import { browserIdentity } from "../player/identity.js";
import { button, iconButton } from "../ui/controls.js";
import { zoneName } from "../ui/dates.js";
import { h } from "../ui/dom.js";
import { explain, phrase, t } from "../ui/language.js";
import { confirmFirst, openSheet } from "../ui/sheet.js";
import { toast } from "../ui/toast.js";
import { clubNameForm, ownZone } from "./keep.js";
import { iOwn, memberOf } from "./people.js";

/**
 * Sends a command, and says so if it is refused.
 *
 * @type {(context: ClubContext, command: Command) => Promise<boolean>}
 */
async function order(context, command) {
  const reply = await commandClub(context.club.code, command);
  if (!reply.ok) toast(explain(reply));
  await context.refresh();
  return reply.ok;
}

/** @type {(context: ClubContext, words: Parameters<typeof confirmFirst>[0], command: Command, done: () => void) => void} */
export const confirmOrder = (context, words, command, done) =>
  confirmFirst(words, async () => (await order(context, command)) && done());

/** @param {ClubContext} context */
export function manageButton(context) {
  const el = iconButton("sliders", t("club.manage"), () => {
    const { name } = context.club;
    const alone = context.club.members.length === 1;
    // Someone who stayed in its room would be a member again at the next deal.
    function goHome() {
      navigate(urlOf(""));
      toast(phrase("club.left", { club: name }));
    }
    /** @type {(what: "leave" | "delete", type: "leaveClub" | "deleteClub", done: () => void) => HTMLElement} */
    const ending = (what, type, done) =>
      button("secondary", t(`club.${what}`), () =>
        confirmOrder(
          context,
          {
            question: phrase(`club.${what}.question`, { club: name }),
            detail: t(`club.${what}.detail`),
            action: t(`club.${what}`),
          },
          { type },
          done,
        ),
      );
    const owns = iOwn(context.club);
    const sheet = openSheet(
      t("club.manage"),
      ...(owns ? ownersChoices(context, () => sheet.close()) : []),
      h("p", { class: "footnote" }, t("club.lasts")),
      h(
        "div",
        { class: "choices" },
        !alone && ending("leave", "leaveClub", goHome),
        owns && ending("delete", "deleteClub", () => sheet.close()),
      ),
    );
  });
  context.watch((club) => {
    el.hidden = !memberOf(club, browserIdentity().id);
  });
  return el;
}

/** @type {(context: ClubContext, close: () => void) => HTMLElement[]} */
function ownersChoices(context, close) {
  const { code, name, zone, membersOnly } = context.club;
  /** @param {string} name */
  async function rename(name) {
    const reply = await commandClub(code, { type: "editClub", name });
    if (!reply.ok) return explain(reply);
    await context.refresh();
    close();
  }
  const lock = h(
    "button",
    {
      type: "button",
      class: "switch",
      role: "switch",
      "aria-checked": String(Boolean(membersOnly)),
      async onclick() {
        await order(context, { type: "editClub", membersOnly: !context.club.membersOnly });
        lock.setAttribute("aria-checked", String(Boolean(context.club.membersOnly)));
      },
    },
    t("club.membersOnly"),
  );
  const moveZone = async () => (await order(context, { type: "editClub", zone: ownZone() })) && close();
  const exportRecord = () =>
    download(urlOf(`api/clubs/${code}/record.csv`), `${name}.csv`, signedBy(browserIdentity().token));
  return [
    clubNameForm(name, t("save"), rename),
    h(
      "section",
      { class: "card club-settings" },
      lock,
      h("p", { class: "muted" }, t("club.zone", { zone: zoneName(zone) })),
      zone !== ownZone() && button("quiet", t("club.useZone", { zone: zoneName(ownZone()) }), moveZone),
      h("p", { class: "muted" }, t("club.membersHow")),
    ),
    button("secondary", t("club.export"), exportRecord),
  ];
}
