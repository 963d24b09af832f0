// The reducer, on the events and notes that only some rooms have.

import assert from "node:assert/strict";
import { test } from "node:test";
import { placings, racers } from "../../static/game/ranking.js";
import { reduce } from "../../static/game/reducer.js";
import { teamTotals } from "../../static/modes/teams/rules.js";
import { board, picture, plain, player, racing, scores, stateMessage, tileIds } from "../harness/states.js";

const deal = (terms) => ({
  type: "started",
  round: 2,
  board: board("1 1 2 2"),
  players: ["mei", "bo"],
  at: 5,
  ...terms,
});
const play = (terms, ...actions) => [deal(terms), ...actions].reduce(reduce, racing("1 1"));
const takes = (player, a, b, more) => ({ type: "matched", player, a, b, ...more });
const select = (tile) => ({ type: "selected", tile });
const each = (room, field) => room.players.map((player) => player[field]);
const SPRINT = { mode: "sprint", ownBoards: true };
const COOP = { mode: "coop", coop: { level: 1, levels: 9, hints: 3, shuffles: 2 } };

test("tiles fall as the event says, and a selection goes with its tile", () => {
  const moved = [
    { id: 3, row: 1, col: 1 },
    { id: 4, row: 1, col: 2 },
  ];
  const { room, selected } = play({ gravity: "left" }, select(3), takes("bo", 1, 2, { moved }));
  assert.deepEqual(picture(room.board), [[3, 4, 0, 0]]);
  assert.equal(selected, 3);
});

test("a photo finish moves one point, and the wait that goes with it", () => {
  const { room } = play({ mode: "family" }, takes("bo", 1, 2, { waitUntil: 70 }), {
    type: "credited",
    a: 1,
    b: 2,
    from: "bo",
    to: "mei",
    waitUntil: 90,
  });
  assert.deepEqual(scores(room), [1, 0]);
  assert.deepEqual(each(room, "waitUntil"), [90, undefined]);
  assert.deepEqual(tileIds(room), [3, 4]);
});

test("a player's hint lasts until they score, or the board is shuffled", () => {
  const hinted = { type: "hinted", player: "mei", a: 3, b: 4 };
  const hintAfter = (...actions) => play({ mode: "family" }, hinted, ...actions).room.players[0].hint;
  assert.deepEqual(hintAfter(takes("bo", 1, 2)), { a: 3, b: 4 });
  assert.equal(hintAfter(takes("mei", 1, 2)), undefined);
  assert.equal(hintAfter({ type: "shuffled", board: board("2 2 1 1") }), undefined);
});

test("in a sprint a rival's moves leave my board, selection and claims alone", () => {
  const claim = { a: 3, b: 4 };
  const { room, selected, pending } = play(
    SPRINT,
    { type: "claimed", claim },
    select(1),
    takes("bo", 1, 2),
    takes("bo", 3, 4),
    { type: "shuffled", player: "bo", board: board("9 9") },
  );
  assert.deepEqual(tileIds(room), [1, 2, 3, 4]);
  assert.deepEqual(scores(room), [0, 2]);
  assert.deepEqual({ selected, pending }, { selected: 1, pending: [claim] });
});

test("with a board each, a hint and a shuffle are one player's", () => {
  const hint = (player) => ({ type: "hinted", player, by: player, a: 3, b: 4 });
  const shuffled = { type: "shuffled", player: "bo", by: "bo", board: board("9 9") };
  const { room } = play({ mode: "race", ownBoards: true }, hint("mei"), hint("bo"), shuffled);
  assert.deepEqual(each(room, "hint"), [{ a: 3, b: 4 }, undefined]);
  assert.deepEqual(tileIds(room), [1, 2, 3, 4]);
});

test("a sprint in format 1 has a board each, though it doesn't say so", () => {
  assert.deepEqual(tileIds(play({ mode: "sprint" }, takes("bo", 1, 2)).room), [1, 2, 3, 4]);
});

test("a deal keeps a player's team, and drops what another mode gave them for a round", () => {
  const teamed = { type: "teamed", teams: { bo: 2 } };
  const { room } = play(
    { mode: "family" },
    teamed,
    takes("bo", 1, 2, { waitUntil: 70 }),
    deal({ mode: "race" }),
  );
  assert.deepEqual(plain(room.players[1]), player("bo", 2, { team: 2 }));
});

test("those who have cleared a sprint are placed by their time", () => {
  const clears = (id, at) => [
    takes(id, 1, 2),
    takes(id, 3, 4),
    { type: "cleared", player: id, at, time: at, endsAt: 99 },
  ];
  const { room } = play(SPRINT, ...clears("bo", 10), ...clears("mei", 20));
  assert.deepEqual(
    placings(room.players, "mei").map(({ rank }) => rank),
    [2, 1],
  );
  assert.equal(room.endsAt, 99);
});

test("co-op's supplies are spent by those who ask, and not by a board with no move", () => {
  const shuffled = { type: "shuffled", board: board("2 2 1 1") };
  const hinted = { type: "hinted", by: "bo", a: 1, b: 2 };
  assert.deepEqual(play(COOP, hinted).room.coop, { ...COOP.coop, hints: 2, hint: { a: 1, b: 2 } });
  assert.deepEqual(plain(play(COOP, hinted, shuffled, { ...shuffled, by: "bo" }).room.coop), {
    ...COOP.coop,
    hints: 2,
    shuffles: 1,
  });
});

test("co-op's pairs are carried from level to level, and not into a new game", () => {
  const level = (level) => deal({ ...COOP, coop: { ...COOP.coop, level } });
  const third = [takes("bo", 1, 2), level(2), takes("bo", 1, 2), level(3), takes("bo", 1, 2)];
  assert.deepEqual(
    racers(play(COOP, ...third).room).map(({ score }) => score),
    [0, 3],
  );
  assert.deepEqual(each(play(COOP, ...third, level(1)).room, "carried"), [undefined, undefined]);
});

test("a new series starts the wins again, and forgets its champion", () => {
  const won = { type: "finished", standings: [{ player: "bo", wins: 2 }], champions: ["bo"] };
  assert.deepEqual(each(play({ series: 2 }, won, deal({ series: 2 })).room, "wins"), [0, 2]);
  const { room } = play({ series: 2 }, won, deal({ series: 2, newSeries: true }));
  assert.deepEqual(each(room, "wins"), [0, 0]);
  assert.equal(room.champions, undefined);
});

test("a team's total is its players' pairs", () => {
  const { room } = play(
    { mode: "teams" },
    { type: "teamed", teams: { mei: 3, bo: 1 } },
    { type: "teamed", teams: { bo: 3 } },
    takes("mei", 1, 2),
    takes("bo", 3, 4),
  );
  assert.deepEqual(teamTotals(room.players), [{ team: 3, score: 2, members: 2 }]);
});

test("a person is a player or a spectator, never both", () => {
  const watching = { type: "watching", watcher: { id: "bo", name: "Bo" } };
  const lists = (...actions) => {
    const { players, watchers } = play({}, watching, ...actions).room;
    return [players, watchers].map((list) => list.map(({ name }) => name));
  };
  assert.deepEqual(lists({ type: "renamed", player: "bo", name: "Bob" }), [["mei"], ["Bob"]]);
  assert.deepEqual(lists({ type: "joined", player: player("bo", 2) }), [["mei", "bo"], []]);
  assert.deepEqual(lists({ type: "left", player: "bo" }), [["mei"], []]);
  assert.deepEqual(lists({ type: "removed", player: "bo" }), [["mei"], []]);
});

test("pings from several instances add up, and outlast a state, as mutes do", () => {
  const { pings, muted } = play(
    {},
    { type: "pings", pings: { mei: 9 } },
    { type: "pings", pings: { bo: 80 } },
    { type: "muted", players: ["bo"] },
    stateMessage("1 1"),
  );
  assert.deepEqual({ pings, muted }, { pings: { mei: 9, bo: 80 }, muted: ["bo"] });
});
