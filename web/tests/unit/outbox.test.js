import assert from "node:assert/strict";
import { test } from "node:test";
import { Outbox } from "../../static/chat/outbox.js";

const line = (text, at = 1, player = "mei") => ({ player, text, at });

/** Each step says a line, answers the oldest that waits, or replaces the log. */
const CASES = [
  {
    name: "a line that is in the log stays there when its answer is lost",
    steps: [{ say: "gg" }, { log: [line("gg")] }, { answer: "offline" }],
    want: [],
  },
  {
    name: "a line that turns up after it came back is taken away again",
    steps: [{ say: "gg" }, { answer: "unavailable" }, { log: [line("gg")] }],
    want: ["returned gg", "arrived gg"],
  },
  {
    name: "the same text from earlier, or from someone else, is not this line",
    steps: [
      { log: [line("gg")] },
      { say: "gg" },
      { log: [line("gg"), line("gg", 2, "bo")] },
      { answer: "offline" },
    ],
    want: ["returned gg"],
  },
  {
    name: "of the same text said twice, the one that didn't go comes back",
    steps: [
      { say: "gg" },
      { say: "gg" },
      { log: [line("gg")] },
      { answer: "offline" },
      { answer: "offline" },
    ],
    want: ["returned gg"],
  },
  {
    name: "two that share a millisecond are two",
    steps: [
      { say: "gg" },
      { say: "gg" },
      { log: [line("gg"), line("gg")] },
      { answer: "offline" },
      { answer: "offline" },
    ],
    want: [],
  },
  {
    name: "a line is known after the server has cleaned it",
    steps: [{ say: "\u202e a\tb\u0007\ud83d" }, { log: [line("a b\ufffd")] }, { answer: "offline" }],
    want: [],
  },
  {
    name: "a line that was refused outright stays in the box",
    steps: [{ say: "gg" }, { answer: "rate_limited" }, { log: [line("gg")] }],
    want: ["returned gg"],
  },
];

for (const { name, steps, want } of CASES) {
  test(name, async () => {
    const [waiting, told] = [[], []];
    const outbox = new Outbox(() => new Promise((resolve) => waiting.push(resolve)));
    outbox.listener = {
      returned: (text) => told.push(`returned ${text}`),
      arrived: (text) => told.push(`arrived ${text}`),
    };
    let chat = [];
    for (const { say, answer, log = chat } of steps) {
      if (say) outbox.say(say);
      if (answer) waiting.shift()({ type: "refused", reason: answer });
      outbox.follow(chat, log, "mei");
      chat = log;
      await new Promise(setImmediate);
    }
    assert.deepEqual(told, want);
  });
}
