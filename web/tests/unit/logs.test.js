// The reducer against the server's own rules: after each command's events, the two must have the same room.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { apply } from "../../static/game/room.js";
import { MODE_NAMES } from "../harness/modes.js";
import { PROJECT } from "../harness/programs.js";

const { plays, events } = JSON.parse(
  execFileSync("go", ["run", "./room/internal/roomtest/logs"], { cwd: PROJECT, maxBuffer: 1 << 28 }),
);

const byId = (p, q) => (p.id < q.id ? -1 : 1);

/** Leaves out what the protocol leaves open: the order of tiles and spectators, and whether a zero is sent. */
const comparable = ({ board, watchers, ...room }) =>
  JSON.parse(
    JSON.stringify(
      {
        ...room,
        watchers: watchers.toSorted(byId),
        board: board && { ...board, tiles: board.tiles.toSorted(byId) },
      },
      (key, value) => (value || /^\d+$/.test(key) ? value : undefined),
    ),
  );

/** In a crowd with a board each, I hear nothing of how the others are getting on. */
function withoutRivals(room, you) {
  const unheard = ({ score, time, clearedAt, hint, ...player }) => player;
  const players = room.players.map((player) => (player.id === you ? player : unheard(player)));
  return room.ownBoards ? { ...room, players } : room;
}

for (const { mode, seed, you, crowd, steps } of plays) {
  const heard = (room) => comparable(crowd ? withoutRivals(room, you) : room);
  test(`${mode}, seed ${seed}`, () => {
    let { room } = steps[0];
    for (const step of steps.slice(1)) {
      room = step.events.reduce((before, event) => apply(before, event, you), room);
      assert.deepEqual({ ...heard(room), after: step.events }, { ...heard(step.room), after: step.events });
    }
  });
}

test("the logs have every mode, and every event that changes anything", () => {
  assert.deepEqual([...new Set(plays.map(({ mode }) => mode))].sort(), MODE_NAMES.toSorted());
  const heard = new Set(
    plays.flatMap(({ steps }) => steps.flatMap((step) => step.events ?? []).map(({ type }) => type)),
  );
  assert.deepEqual(
    events.filter(
      (type) => !heard.has(type) && !["stopping", "closed", "disbanded", "backed"].includes(type),
    ),
    [],
  );
});
