/** @import {Room} from "../game/protocol.js" */
/** @import {Mode} from "../room/mode.js" */
import { SHORTEST_STREAK } from "../game/ranking.js";
import { resultOf } from "../game/result.js";
import { rulesOf } from "../game/rules.js";
import { isHomeMade } from "../game/source.js";

const VERSION = 1;
/** Fewer pairs than this say more of luck than of pace. */
const FEWEST_PAIRS = 10;

/** @typedef {{kind: string, value: number}} Feat "best.KIND" has its words */

/**
 * What is stored. `latest` lets a reload celebrate the same round again, and keeps it from counting twice.
 *
 * @typedef {{version: number, records: Record<string, number>, latest?: {round: string, feats: Feat[]}}} Bests
 */

/**
 * Adds a finished round to a player's bests. Those stored by a later version are left as they are.
 *
 * @param {unknown} stored
 * @param {Room} room
 * @param {string} you
 * @param {Mode["feats"]} [modeFeats]
 * @returns {{bests: unknown, feats: Feat[]}} what to store, and the bests that this round beat
 */
export function recordRound(stored, room, you, modeFeats) {
  const known = /** @type {Partial<Bests> | null} */ (stored);
  if ((known?.version ?? 0) > VERSION) return { bests: stored, feats: [] };
  // A club numbers its rounds afresh each evening.
  const round = `${room.code} ${room.club ? room.startedAt : room.round} ${you}`;
  if (known?.latest?.round === round) return { bests: stored, feats: known.latest.feats };

  const records = { ...known?.records };
  const feats = [];
  for (const { key, ...feat } of featsIn(room, you, modeFeats)) {
    const best = records[key];
    if (typeof best === "number" && (feat.kind === "time" ? feat.value >= best : feat.value <= best))
      continue;
    records[key] = feat.value;
    // A first result has beaten nothing.
    if (typeof best === "number") feats.push(feat);
  }
  return { bests: { version: VERSION, records, latest: { round, feats } }, feats };
}

/** @type {(kind: string) => typeof Math.min} */
const betterOf = (kind) => (kind === "time" ? Math.min : Math.max);

/** @param {string} key of a record */
const kindOf = (key) => key.split(" ")[0];

/** @type {(mine: unknown, theirs: unknown) => Bests} those of two devices */
export function mergeBests(mine, theirs) {
  const [own, other] = /** @type {Bests[]} */ ([mine, theirs]);
  if (own.version !== other.version) return own.version > other.version ? own : other;
  const records = { ...other.records };
  for (const [key, value] of Object.entries(own.records))
    records[key] = betterOf(kindOf(key))(value, records[key] ?? value);
  return { ...own, records };
}

/** @type {(stored: unknown) => Feat[]} the best of each kind, on whatever board */
export function topFeats(stored) {
  /** @type {Record<string, number>} */
  const top = {};
  for (const [key, value] of Object.entries(/** @type {Bests} */ (stored).records ?? {}))
    top[kindOf(key)] = betterOf(kindOf(key))(value, top[kindOf(key)] ?? value);
  return Object.entries(top).map(([kind, value]) => ({ kind, value }));
}

/** @type {(room: Room, you: string, modeFeats: Mode["feats"]) => (Feat & {key: string})[]} */
function featsIn(room, you, modeFeats) {
  const { settings, board } = room;
  const { rivals, setsBests } = rulesOf(room);
  const result = resultOf(room);
  const { standings, length } = result;
  const me = standings.find(({ player }) => player === you);
  if (!me || room.stopped || isHomeMade(settings) || !setsBests) return [];

  const deal = `${board?.rows}x${board?.cols} ${settings.shape} ${settings.difficulty}`;
  const alone = standings.length === 1 && !room.timeUp && rivals;
  const time = me.time ?? (alone ? length : 0);
  const pace = !time && rivals && me.score >= FEWEST_PAIRS ? (me.score * 60_000) / length : 0;

  /** @type {(Feat & {key: string})[]} */
  const feats = [
    { kind: "time", key: `time ${deal} ${room.gravity}`, value: time },
    ...(modeFeats?.(result, deal) ?? []),
    { kind: "pace", key: `pace ${deal} ${room.gravity}`, value: Math.round(pace) },
    { kind: "streak", key: "streak", value: me.streak >= SHORTEST_STREAK ? me.streak : 0 },
  ];
  return feats.filter(({ value }) => value > 0);
}
