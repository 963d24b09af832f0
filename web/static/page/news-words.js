// Words for what the server says of my clubs and challenges.

/** @import {News} from "../net/protocol.js" */
import { formatDay } from "../ui/dates.js";
import { phrase, t } from "../ui/language.js";

/** @param {{name: string}[]} people at least one */
export function whoIsHere([{ name }, other, ...more]) {
  if (!other) return phrase("here.one", { name });
  if (more.length === 0) return phrase("here.two", { name, other: other.name });
  return phrase("here.many", { name, count: more.length + 1 });
}

/** @type {(entry: News["entries"][number], clubs: News["clubs"]) => string} */
export function challengeName({ day, club }, clubs) {
  if (!day) return t("beat.entry");
  return `${clubs.find(({ code }) => code === club)?.name ?? t("daily.title")} · ${formatDay(day)}`;
}
