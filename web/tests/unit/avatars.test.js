import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { MOODS } from "../../static/game/moods.js";
import { strings } from "../../static/languages/en.js";
import { AVATARS, avatarOf, BOT_AVATARS, nextAvatar, randomAvatar } from "../../static/player/avatars.js";

const textOf = (file) => readFileSync(new URL(`../../static/${file}`, import.meta.url), "utf8");
const quotedIn = (text) => [...text.matchAll(/"([a-z]+)"/g)].map(([, word]) => word);
const ROBOTS = Object.values(BOT_AVATARS).flat();

test("the client's avatars are the server's", () => {
  assert.deepEqual(AVATARS, quotedIn(/type Avatar =[^;]*/.exec(textOf("game/protocol.d.ts"))[0]));
  const casts = textOf("../../room/internal/bot/bot.go")
    .match(/^\t"\w+": +\{\[.*/gm)
    .map(quotedIn);
  assert.deepEqual(BOT_AVATARS, Object.fromEntries(casts.map(([level, ...avatars]) => [level, avatars])));
});

test("every avatar and mood has a drawing, every avatar a name, and every robot a line", () => {
  const drawn = [...textOf("art/avatars.svg").matchAll(/id="((?:avatar|mood)-\w+)"/g)].map(([, id]) => id);
  const all = [...AVATARS, ...ROBOTS];
  assert.deepEqual(
    drawn.sort(),
    [...all.map((name) => `avatar-${name}`), ...MOODS.map((mood) => `mood-${mood}`)].sort(),
  );
  for (const name of all) assert.ok(strings[`avatar.${name}`], name);
  for (const name of ROBOTS) assert.ok(strings[`bot.says.${name}`], name);
});

test("someone who was stored with no avatar, or has a newer one, gets one by their badge", () => {
  const derived = AVATARS.map((_, badge) => avatarOf({ id: `p${badge}`, badge }));
  assert.equal(new Set(derived).size, AVATARS.length);
  assert.equal(avatarOf({ player: "p3", badge: 3 }), derived[3], "in a result");
  assert.equal(avatarOf({ badge: 3, avatar: "newer" }), derived[3]);
  assert.equal(avatarOf({ badge: 3, avatar: "owl" }), "owl");
  assert.ok(AVATARS.includes(avatarOf({ id: "a spectator" })));
  assert.ok(BOT_AVATARS.hard.includes(avatarOf({ badge: 63, bot: "hard" })));
});

test("taps go round every avatar", () => {
  assert.deepEqual(AVATARS.map(nextAvatar), [...AVATARS.slice(1), AVATARS[0]]);
});

test("a random avatar is one that nobody here has, until they are all taken", () => {
  const everyone = AVATARS.map((avatar) => ({ avatar }));
  assert.equal(randomAvatar(everyone.filter(({ avatar }) => avatar !== "owl")), "owl");
  assert.ok(AVATARS.includes(randomAvatar(everyone)));
});
