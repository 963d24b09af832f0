import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { Seat } from "../../static/net/seat.js";
import { isHeldByAnotherTab } from "../../static/net/tabs.js";
import { stateMessage } from "../harness/states.js";

/** The sockets that the seat has opened, oldest first. */
let sockets;
/** How the server answers a command: with a list of messages. */
let serve;
/** How many more sockets fail to open. */
let refusals;
let seats;

globalThis.WebSocket = class {
  static OPEN = 1;
  sent = [];
  dead = false;

  constructor() {
    sockets.push(this);
    queueMicrotask(() => {
      if (refusals-- > 0) return this.onclose({ code: 1006 });
      this.readyState = WebSocket.OPEN;
      this.onopen?.();
    });
  }

  send(data) {
    const command = JSON.parse(data);
    this.sent.push(command);
    queueMicrotask(() => this.dead || this.hear(...serve(command)));
  }

  hear(...messages) {
    if (messages.length > 0) this.onmessage?.({ data: JSON.stringify(messages) });
  }

  close() {}
};

const healthy = ({ type, id }) => [...(type === "join" ? [stateMessage("1 1")] : []), { type: "ok", id }];
const roomless = ({ type, id }) => [
  type === "join" ? { type: "refused", id, reason: "no_room" } : { type: "ok", id },
];

async function pass(ms) {
  for (let elapsed = 0; elapsed < ms; elapsed += 50) {
    await new Promise(setImmediate);
    mock.timers.tick(50);
  }
}

async function sit(token = "secret") {
  const told = {};
  told.seat = new Seat(
    "",
    { token, name: "Mei" },
    {
      seated: (store) => Object.assign(told, { store }),
      ended: (ending) => Object.assign(told, { ending }),
      delayed() {},
      diagnose: async () => "no_upgrade",
    },
  );
  seats.push(told.seat);
  await pass(50);
  return told;
}

beforeEach(() => {
  mock.timers.enable({ apis: ["setTimeout", "Date"] });
  sockets = [];
  serve = healthy;
  refusals = 0;
  seats = [];
});
afterEach(() => {
  for (const seat of seats) seat.leave();
  mock.timers.reset();
});

test("a connection that answers its pings is kept", async () => {
  await sit();
  await pass(60_000);
  assert.equal(sockets.length, 1);
});

test("one that falls silent is replaced", async () => {
  const { store } = await sit();
  serve = () => [];
  await pass(10_500);
  assert.equal(store.state.link, "offline");
  assert.equal(sockets.length, 2);
});

test("so is one that dies between an event and the answer to its ping", async () => {
  await sit();
  serve = () => [];
  await pass(4500);
  sockets[0].hear({ type: "locked", seq: 11, locked: true });
  await pass(6000);
  assert.equal(sockets.length, 2);
});

test("a probe gives up on it sooner", async () => {
  const { seat } = await sit();
  serve = () => [];
  seat.probe();
  await pass(2000);
  assert.equal(sockets.length, 2);
});

test("a newcomer is told at once that there is no room", async () => {
  serve = roomless;
  assert.equal((await sit()).ending, "no_room");
});

test("a player who was in the room keeps trying for 15 seconds", async () => {
  const told = await sit();
  serve = roomless;
  sockets[0].onclose({ code: 1012 });
  await pass(14_500);
  assert.equal(told.ending, undefined);
  await pass(3500);
  assert.equal(told.ending, "no_room");
});

test("a seat that another tab has taken stays closed", async () => {
  const told = await sit();
  sockets[0].onclose({ code: 4001 });
  told.seat.probe();
  await pass(10_000);
  assert.equal(told.ending, "replaced");
  assert.equal(sockets.length, 1);
});

async function isHeld(token) {
  const answer = isHeldByAnotherTab("", token);
  await pass(2000);
  return answer;
}

test("a tab answers for its own seat alone, and only while its link is alive", async () => {
  await sit();
  assert.equal(await isHeld("secret"), true);
  assert.equal(await isHeld("another"), false);
  sockets[0].dead = true;
  assert.equal(await isHeld("secret"), false);
});

test("a tab whose link had died doesn't take its seat back from a later one", async () => {
  const [old, other] = [await sit(), await sit("another")];
  sockets[0].dead = true;
  const later = await sit();
  await pass(20_000);
  assert.deepEqual([old.ending, other.ending, later.ending], ["replaced", undefined, undefined]);
  assert.equal(sockets.length, 3);
});

test("of two tabs that open at once, one keeps the seat", async () => {
  const tabs = await Promise.all([sit(), sit()]);
  for (const socket of sockets) socket.onclose?.({ code: 1006 });
  await pass(1000);
  assert.equal(tabs.filter(({ ending }) => ending === "replaced").length, 1);
});

test("where tabs can't talk, each plays as if it were the only one", async (t) => {
  const { BroadcastChannel } = globalThis;
  t.after(() => Object.assign(globalThis, { BroadcastChannel }));
  delete globalThis.BroadcastChannel;
  assert.equal((await sit()).store.state.link, "online");
  assert.equal(await isHeld("secret"), false);
});

test("joining again keeps a changed name", async () => {
  await sit();
  sockets[0].hear({ type: "renamed", seq: 11, player: "mei", name: "May" });
  sockets[0].onclose({ code: 1006 });
  await pass(500);
  assert.equal(sockets[1].sent.find(({ type }) => type === "join").name, "May");
});

for (const [failures, want] of [
  [2, ["offline", "online"]],
  [5, ["offline", "no_upgrade", "online"]],
]) {
  test(`while ${failures} sockets fail to open, the link is ${want.join(", then ")}`, async () => {
    const { store } = await sit();
    const links = new Set();
    store.subscribe(({ link }) => links.add(link), new AbortController().signal);
    refusals = failures;
    sockets[0].onclose({ code: 1006 });
    await pass(10_000);
    assert.deepEqual([...links], want);
  });
}

test("a pair that I took before a freeze reached my screen is claimed again at the thaw", async () => {
  const state = stateMessage("1 1 2 2");
  state.room.mode = "battle";
  serve = ({ type, id }) => [...(type === "join" ? [state] : []), { type: "ok", id, now: Date.now() }];
  const { seat, store } = await sit();
  const frozen = { from: seat.now(), until: seat.now() + 2000 };
  const hit = { type: "hit", seq: 11, player: "bo", target: "mei", item: "freeze", frozen };
  const claims = () => sockets[0].sent.filter(({ type }) => type === "claim");
  serve = ({ id }) => (claims().length === 1 ? [hit, { type: "refused", id, reason: "waiting" }] : []);
  seat.tap(1);
  seat.tap(2);
  await pass(1900);
  seat.tap(3);
  assert.deepEqual([claims().length, store.state.pending.length, store.state.selected], [1, 1, null]);
  await pass(200);
  assert.deepEqual(
    claims().map(({ a, b }) => [a, b]),
    [
      [1, 2],
      [1, 2],
    ],
  );
});
