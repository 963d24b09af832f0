import assert from "node:assert/strict";
import { test } from "node:test";
import { reduce } from "../../static/game/reducer.js";
import { board, plain, player, racing, scores, stateMessage, tileIds } from "../harness/states.js";

const after = (...actions) => actions.reduce(reduce, racing("1 1 2 2"));
const select = (tile) => ({ type: "selected", tile });
const boTakes = (a, b) => ({ type: "matched", player: "bo", a, b });

test("a match removes two tiles and scores one point", () => {
  const { room } = after(boTakes(1, 2));
  assert.deepEqual(tileIds(room), [3, 4]);
  assert.deepEqual(scores(room), [0, 1]);
});

test("players are kept in the order of their seats, once each", () => {
  const joined = (id, seat) => ({ type: "joined", player: player(id, seat) });
  const { room } = after(joined("kai", 3), joined("mei", 1));
  assert.deepEqual(
    room.players.map(({ id }) => id),
    ["mei", "bo", "kai"],
  );
});

test("a player who leaves keeps their score, and is no longer ready", () => {
  const { room } = after(
    boTakes(1, 2),
    { type: "readied", player: "bo", ready: true },
    { type: "left", player: "bo" },
  );
  assert.deepEqual(plain(room.players[1]), player("bo", 2, { score: 1, connected: false }));
});

test("a finish sets the wins, and its standings outlast a removal", () => {
  const standings = [{ player: "bo", wins: 3 }];
  const finished = { type: "finished", standings, stopped: false, at: 9 };
  assert.deepEqual(
    after(finished).room.players.map(({ wins }) => wins),
    [0, 3],
  );
  assert.deepEqual(after(finished, { type: "removed", player: "bo" }).room.standings, standings);
});

test("a deal starts afresh, without those who are away", () => {
  const { room } = after(
    boTakes(1, 2),
    { type: "finished", standings: [], stopped: true, at: 9 },
    { type: "readied", player: "bo", ready: true },
    { type: "countdown", startsAt: 20 },
    {
      type: "started",
      round: 2,
      board: board("5 5"),
      players: ["bo"],
      mode: "race",
      gravity: "none",
      at: 20,
    },
  );
  assert.deepEqual(plain(room), {
    ...racing("5 5").room,
    round: 2,
    pairs: 1,
    startedAt: 20,
    players: [player("bo", 2)],
  });
});

test("an event from a later version changes nothing", () => {
  assert.deepEqual(after({ type: "danced", seq: 11 }), after());
});

test("the chat keeps only its latest lines", () => {
  const { chat } = after(...Array.from({ length: 500 }, (_, i) => ({ type: "chatted", text: `line ${i}` })));
  assert.equal(chat.length, 200);
  assert.equal(chat.at(-1).text, "line 499");
});

test("a selection lasts as long as its tile stays where it is", () => {
  const nextRound = stateMessage("1 1 2 2");
  nextRound.room.round = 2;
  assert.equal(after(select(1), boTakes(3, 4)).selected, 1);
  assert.equal(after(select(1), stateMessage("1 1 0 0")).selected, 1);
  assert.equal(after(select(1), boTakes(1, 2)).selected, null);
  assert.equal(after(select(1), stateMessage("0 0 2 2")).selected, null);
  assert.equal(after(select(1), nextRound).selected, null);
  assert.equal(after(select(1), { type: "shuffled", board: board("2 2 1 1") }).selected, null);
});

test("a state ends any trouble with the link", () => {
  assert.equal(after({ type: "dropped", cause: "offline" }).link, "offline");
  assert.equal(after({ type: "status", available: false }, stateMessage("1 1")).link, "online");
});
