// From a club's page to its room, and to its daily board.

/** @import {ClubContext} from "./club.js" */
import { fetchTable, pageOf } from "../net/challenges.js";
import { navigate, roomUrl, urlOf } from "../net/urls.js";
import { whoIsHere } from "../page/news-words.js";
import { openShare } from "../page/share.js";
import { browserIdentity } from "../player/identity.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { formatTenths } from "../ui/duration.js";
import { t } from "../ui/language.js";
import { lineUp } from "../ui/line-up.js";
import { memberOf } from "./people.js";

/** @param {string} code */
export function dailyButton(code) {
  const standing = h("small", {}, t("daily.pitch"));
  const daily = button("secondary", [icon("clock"), h("span", {}, t("daily.today"), standing)], () =>
    navigate(urlOf(pageOf({ club: code }))),
  );
  fetchTable({ club: code }).then((reply) => {
    if (!reply.ok) return;
    const { you, finishers } = reply.value;
    if (you?.time) fill(standing, t("daily.done", { time: formatTenths(you.time) }));
    else if (you?.code) fill(standing, t("club.begun"));
    else if (finishers > 0) fill(standing, t("club.played", { count: finishers }));
  });
  daily.classList.add("to-daily");
  return daily;
}

/** @param {ClubContext} context */
export function waysIn(context) {
  const { code } = context.club;
  const company = h("p", { class: "company", role: "status" });
  context.watch(({ here }) => {
    fill(company, here.length > 0 && [lineUp(here, "ready"), h("span", {}, whoIsHere(here))]);
    company.hidden = here.length === 0;
  });

  const invite = () =>
    openShare({
      title: t("invite.title"),
      text: t("club.invitation", { club: context.club.name }),
      path: `r/${code}`,
      code,
    });
  const ways = [
    button("primary", t("club.play"), () => navigate(roomUrl(code))),
    h(
      "div",
      { class: "choices" },
      dailyButton(code),
      button("secondary", [icon("link"), t("invite.action")], invite),
    ),
  ];
  const toOutsiders = h("p", { class: "footnote" });
  context.watch((club) => {
    const member = Boolean(memberOf(club, browserIdentity().id));
    for (const way of ways) way.hidden = !member && Boolean(club.membersOnly);
    fill(toOutsiders, t(club.membersOnly ? "club.closedDetail" : "club.howToJoin"));
    toOutsiders.hidden = member;
  });
  return h("section", { class: "ways-in" }, company, ways, toOutsiders);
}
