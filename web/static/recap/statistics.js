/** @import {Cell, Replay, Standing} from "../game/protocol.js" */

/**
 * One player's round.
 *
 * @typedef {object} Run
 * @property {Standing} standing
 * @property {number[]} times when they took each pair that stayed theirs, in ms from the deal
 * @property {Cell[][]} paths the line of each of those
 * @property {[at: number, pairs: number][]} steps how many they were credited with, or had cleared, from each moment on
 * @property {number} pairs as many at the end
 * @property {number} [quickest] the shortest wait for one of those, from their last or from the deal
 * @property {number} won photo finishes that gave them a point
 * @property {number} lost and those that cost them one
 */

/**
 * @param {Replay} replay
 * @returns {{at: number, standings: Standing[], length?: number}}
 */
export function endOf({ events }) {
  const last = events.at(-1);
  return last?.type === "finished" ? last : { at: last?.at ?? 0, standings: [] };
}

/** @type {(standing: Standing) => Run} all that is known without a replay */
export const emptyRun = (standing) => ({
  standing,
  times: [],
  paths: [],
  steps: [],
  pairs: 0,
  won: 0,
  lost: 0,
});

/**
 * @param {Replay} replay
 * @returns {Run[]} in the order of the standings
 */
export function runsIn(replay) {
  /** @type {Map<string, Run>} */
  const runs = new Map(endOf(replay).standings.map((standing) => [standing.player, emptyRun(standing)]));
  /** @type {Cell[]} */
  let latestPath = [];
  for (const event of replay.events) {
    if (event.type === "matched") {
      latestPath = event.path;
      score(runs.get(event.player), event.at, event.path);
    }
    if (event.type === "changed")
      runs.get(event.player)?.steps.push([event.at, replay.room.pairs - event.left]);
    if (event.type !== "credited") continue;
    // In a replay a credit comes straight after its pair. Format 1 has no standing for a removed player.
    const [from, to] = [runs.get(event.from), runs.get(event.to)];
    from?.times.pop();
    from?.paths.pop();
    from?.steps.pop();
    score(to, event.at, latestPath);
    if (from) from.lost++;
    if (to) to.won++;
  }
  return [...runs.values()].map((run) => {
    const waits = run.times.map((time, i) => time - (run.times[i - 1] ?? 0));
    return { ...run, pairs: latest(run), quickest: waits.length > 0 ? Math.min(...waits) : undefined };
  });
}

/** @param {Run} run */
const latest = ({ steps }) => steps.at(-1)?.[1] ?? 0;

/** @type {(run: Run | undefined, at: number, path: Cell[]) => void} */
function score(run, at, path) {
  run?.paths.push(path);
  run?.times.push(at);
  run?.steps.push([at, latest(run) + 1]);
}
