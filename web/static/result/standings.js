/** @import {Mood} from "../game/moods.js" */
/** @import {Player, Room, Standing} from "../game/protocol.js" */
/** @import {RoomContext} from "../room/context.js" */
/** @import {Award} from "./awards.js" */
import { moodsAfter } from "../game/moods.js";
import { winsOf } from "../game/result.js";
import { rulesOf } from "../game/rules.js";
import { roundMode } from "../room/mode.js";
import { seriesPips } from "../room/standing.js";
import { icon } from "../ui/art.js";
import { portrait } from "../ui/avatar.js";
import { clippedName } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { nameOf, t } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";
import { ratingChange } from "./club-news.js";
import { featOf } from "./outcome.js";
import "./standings.css";

/** @type {(award: Award) => [title: string, fact: string]} */
export const awardWords = ({ name, count }) => [t(`award.${name}`), t(`award.${name}.fact`, { count })];

/**
 * The round's ranking, and after it whoever has come since.
 *
 * @param {RoomContext} context
 * @param {Promise<Map<string, Award>>} awarded
 */
export function standings(context, awarded) {
  const { room, you } = context.state;
  const { standings = [] } = room;
  const moods = moodsAfter(room);
  const el = h("ol", { class: "card standings", "aria-label": t("result.standings") });
  /** @type {Map<string, Award> | undefined} */
  let awards;

  /** @type {(players: Player[], known: typeof awards) => void} */
  const paint = (players, known) => {
    const ranked = standings.map((standing) => {
      const id = standing.player;
      const player = players.find((one) => one.id === id);
      return row(room, standing, {
        standing,
        player,
        mine: id === you,
        mood: moods.get(id),
        award: known?.get(id),
      });
    });
    const newcomers = players.filter(({ id }) => !standings.some(({ player }) => player === id));
    fill(
      el,
      ranked,
      newcomers.map((player) => row(room, player, { player, mine: player.id === you })),
    );
  };
  const draw = onChange(paint);
  context.watch((state) => draw(state.room.players, awards));
  awarded.then((given) => {
    awards = given;
    draw(context.state.room.players, awards);
  });
  return el;
}

/**
 * @param {Room} room
 * @param {Standing | Player} entry who it is
 * @param {object} about
 * @param {Standing} [about.standing] missing for someone who came after the round
 * @param {Player} [about.player] missing if they have since been removed, or given up their seat
 * @param {boolean} about.mine
 * @param {Mood} [about.mood]
 * @param {Award} [about.award]
 */
function row(room, entry, { standing, player, mine, mood, award }) {
  const { rivals } = rulesOf(room);
  const [title, fact] = award ? awardWords(award) : [];
  return h(
    "li",
    { class: mine ? "mine" : player?.connected ? undefined : "away" },
    rivals && h("span", { class: "rank", "data-rank": standing?.rank }, standing?.rank ?? "–"),
    portrait({ ...entry, avatar: player?.avatar ?? entry.avatar }, player?.ready ? "ready" : mood),
    h(
      "div",
      { class: "entry" },
      h(
        "span",
        { class: "about" },
        standing && roundMode(room).emblem?.(standing),
        clippedName(nameOf(entry)),
        mine && h("span", { class: "you" }, t("you")),
        entry.bot && h("span", { class: "tag" }, t("bot")),
        player?.ready && h("span", { class: "tag ready" }, icon("check"), t("players.ready")),
      ),
      h("span", { class: "pairs" }, standing && featOf(room, standing)),
      h("span", { class: "award" }, award && [icon(award.icon), h("strong", {}, title), " ", fact]),
      rivals && tally(room, entry, standing),
    ),
  );
}

/** @type {(room: Room, entry: Standing | Player, standing?: Standing) => HTMLElement} */
function tally(room, entry, standing) {
  const { wins } = entry;
  const rating = standing && ratingChange(room, standing.player);
  if (room.series)
    return h(
      "span",
      { class: "wins" },
      seriesPips(standing?.wins ?? winsOf(room, entry), room.series),
      rating,
    );
  if (rating) return h("span", { class: "wins" }, rating);
  if (wins === 0) return h("span", { class: "wins" });
  return h(
    "span",
    { class: "wins", role: "img", "aria-label": t("wins", { count: wins }) },
    icon("trophy"),
    wins,
  );
}
