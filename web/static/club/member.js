// One member's sheet: their head to head with each other, and what an owner can do about them.

/** @import {Child} from "../ui/dom.js" */
/** @import {Club} from "../net/protocol.js" */
/** @import {ClubContext} from "./club.js" */
/** @import {Member} from "./people.js" */
import { fetchRivals } from "../net/clubs.js";
import { browserIdentity } from "../player/identity.js";
import { portrait } from "../ui/avatar.js";
import { button, clippedName } from "../ui/controls.js";
import { fill, h, setVars } from "../ui/dom.js";
import { explain, phrase, t } from "../ui/language.js";
import { openSheet } from "../ui/sheet.js";
import { confirmOrder } from "./manage.js";
import { faceIn, iOwn, isMe, memberOf, nameIn } from "./people.js";

/** @type {(context: ClubContext, id: string) => Promise<void>} */
export async function openMember(context, id) {
  const { club } = context;
  const member = memberOf(club, id);
  if (!member) return;
  const rivals = h("section", { class: "card rivals" }, h("h2", {}, t("club.headToHead")));
  const sheet = openSheet(
    h("bdi", {}, member.name),
    h(
      "p",
      { class: "member-facts" },
      faceIn(club, id),
      h("span", {}, t("club.rounds", { count: member.rounds }), " · ", t("wins", { count: member.wins })),
      club.owners.includes(id) && h("span", { class: "tag host" }, t("club.owner")),
    ),
    rivals,
    ...(iOwn(club) && !isMe(id) ? ownersActions(context, member, () => sheet.close()) : []),
  );

  const reply = await fetchRivals(club.code, id);
  const met = reply.ok ? reply.value.rivals.filter(({ player }) => memberOf(club, player)) : [];
  met.sort((p, q) => Number(isMe(q.player)) - Number(isMe(p.player)) || q.won + q.lost - p.won - p.lost);
  rivals.append(
    met.length > 0
      ? h(
          "ul",
          {},
          met.map((rivalry) => rivalRow(club, member, rivalry)),
        )
      : h("p", { class: "muted" }, reply.ok ? t("club.noRivals") : explain(reply)),
  );
}

/** @type {(club: Club, member: Member, rivalry: {player: string, won: number, lost: number}) => HTMLElement} */
function rivalRow(club, member, { player, won, lost }) {
  const rival = nameIn(club, player);
  return h(
    "li",
    {},
    h("span", { class: "unseen" }, phrase("club.against", { name: member.name, rival, won, lost })),
    h(
      "div",
      { "aria-hidden": "true" },
      faceIn(club, member.id),
      h("strong", {}, `${won}–${lost}`),
      faceIn(club, player),
      clippedName(rival),
      setVars(h("i", { class: "share-bar" }), { won: won / (won + lost) }),
    ),
  );
}

/** @type {(context: ClubContext, member: Member, done: () => void) => Child[]} */
function ownersActions(context, { id, name }, done) {
  const { owners } = context.club;
  const me = browserIdentity().id;
  const [iAmFirst, owns] = [owners[0] === me, owners.includes(id)];
  /** @type {(what: "second" | "unsecond" | "handOver" | "remove", command: Parameters<typeof confirmOrder>[2]) => HTMLElement} */
  const action = (what, command) =>
    button("secondary", t(`club.${what}`), () =>
      confirmOrder(
        context,
        {
          question: phrase(`club.${what}.question`, { name }),
          detail: t(`club.${what}.detail`),
          action: t(`club.${what}`),
        },
        command,
        done,
      ),
    );
  return [
    button("secondary", t("club.restore"), () => askWhoTheyAre(context, id, done)),
    iAmFirst && owns && action("unsecond", { type: "setOwners", owners: [me] }),
    iAmFirst && !owns && action("second", { type: "setOwners", owners: [me, id] }),
    iAmFirst &&
      action("handOver", {
        type: "setOwners",
        owners: [id, ...owners.slice(1).filter((other) => other !== id)],
      }),
    id !== owners[0] && action("remove", { type: "removeMember", player: id }),
  ];
}

/** @type {(context: ClubContext, lost: string, done: () => void) => Promise<void>} */
async function askWhoTheyAre(context, lost, done) {
  const list = h("ul", { class: "candidates" });
  const was = nameIn(context.club, lost);
  const sheet = openSheet(
    phrase("club.restore.who", { name: was }),
    h("p", { class: "muted" }, t("club.restore.how")),
    list,
  );
  await context.refresh();
  const { club } = context;
  // Whoever has just come is the likeliest.
  const candidates = [...club.here.filter(({ id }) => !memberOf(club, id)), ...[...club.members].reverse()];
  /** @param {{id: string, name: string}} person */
  const choose = ({ id, name }) =>
    confirmOrder(
      context,
      {
        question: phrase("club.restore.question", { was, name }),
        detail: t("club.restore.detail"),
        action: t("club.restore"),
      },
      { type: "restorePlace", member: lost, player: id },
      () => {
        sheet.close();
        done();
      },
    );
  fill(
    list,
    candidates
      .filter(({ id }) => id !== lost && !isMe(id))
      .map((person) => {
        const member = memberOf(club, person.id);
        const about = member ? t("club.rounds", { count: member.rounds }) : t("club.justCame");
        const face = member ? faceIn(club, person.id) : portrait(person);
        return h(
          "li",
          {},
          button("secondary", [face, clippedName(person.name), h("small", {}, about)], () => choose(person)),
        );
      }),
  );
}
