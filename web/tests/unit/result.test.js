import assert from "node:assert/strict";
import { test } from "node:test";
import { placings, racers } from "../../static/game/ranking.js";
import { resultOf, seriesGoesOn } from "../../static/game/result.js";
import { board, player } from "../harness/states.js";

const standing = (id, rank, score, team) => ({ player: id, name: id, rank, score, team });
const ids = (standings) => standings.map(({ player }) => player);

test("the winners are those that the server names, whoever ranks first", () => {
  const standings = [standing("gone", 1, 9), standing("mei", 2, 1)];
  assert.deepEqual(resultOf({ standings, winners: [] }).winners, []);
});

test("a result in format 1 is read from its standings", () => {
  const standings = [standing("bo", 1, 3, 2), standing("di", 1, 1, 2), standing("mei", 2, 3, 1)];
  const result = resultOf({ standings, startedAt: 1000, endedAt: 5000 });
  assert.deepEqual(ids(result.winners), ["bo", "di"]);
  assert.deepEqual(result.teamStandings, [
    { team: 2, score: 4, rank: 1 },
    { team: 1, score: 3, rank: 2 },
  ]);
  assert.equal(result.length, 4000);
  assert.deepEqual(resultOf({ standings, stopped: true }).winners, []);

  const levels = (row) =>
    resultOf({ standings, stopped: true, coop: { level: 2 }, board: board(row) }).levelsCleared;
  assert.deepEqual([levels("1 1"), levels("0 0")], [1, 2]);
});

test("a series goes on only with the same length and sides", () => {
  const room = {
    mode: "teams",
    series: 2,
    teamWins: [1, 0],
    settings: { mode: "teams", teams: 2, series: 2 },
  };
  assert.equal(seriesGoesOn(room), true);
  assert.equal(seriesGoesOn({ ...room, champions: ["mei"] }), false);
  for (const change of [{ mode: "race" }, { teams: 3 }, { series: 3 }])
    assert.equal(seriesGoesOn({ ...room, settings: { ...room.settings, ...change } }), false);
});

test("sprinters are placed by their own time, not by whose last pair arrived first", () => {
  const players = [
    player("near", 1, { score: 2, clearedAt: 1010, time: 1000 }),
    player("far", 2, { score: 2, clearedAt: 1150, time: 900 }),
  ];
  const ranks = placings(racers({ phase: "playing", mode: "sprint", players }), "").map(({ rank }) => rank);
  assert.deepEqual(ranks, [2, 1]);
});
