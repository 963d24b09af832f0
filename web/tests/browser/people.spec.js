import { nextAvatar } from "../../static/player/avatars.js";
import { audit } from "../harness/audit.js";
import { listen } from "../harness/ear.js";
import { expect, test } from "../harness/fixtures.js";
import { LAPTOP, PHONE } from "../harness/player.js";
import { Wire } from "../harness/wire.js";

const changer = ({ page }) => page.getByRole("button", { name: /^Your face/ });
const avatarIn = (locator) => locator.locator(".portrait").getAttribute("data-avatar");
const portraitOf = ({ page }, where, name) => page.locator(where, { hasText: name }).locator(".portrait");

test("an avatar is changed at the entrance and in the lobby, and goes on to the next room", async ({
  server,
  open,
}) => {
  const room = await server.createRoom();
  const bo = await (await open()).join(room.url, "Bo");
  const mei = await open(PHONE);
  await mei.page.goto(room.url);
  const given = await avatarIn(changer(mei));
  expect(given).not.toBe(await avatarIn(changer(bo)));

  const field = mei.page.getByLabel("Your name");
  await mei.press(changer(mei));
  const called = /: (.*)\./.exec(await changer(mei).getAttribute("aria-label"))[1];
  await expect(field).toHaveValue(RegExp(` ${called}$`));
  await field.fill("Mei");
  await mei.press(changer(mei));
  await expect(field).toHaveValue("Mei");
  await mei.press("Join");
  const brought = nextAvatar(nextAvatar(given));
  await expect(portraitOf(bo, ".player-list li", "Mei")).toHaveAttribute("data-avatar", brought);

  await changer(mei).focus();
  for (const key of ["Enter", "Space"]) await mei.page.keyboard.press(key);
  const chosen = nextAvatar(nextAvatar(brought));
  await expect(portraitOf(bo, ".player-list li", "Mei")).toHaveAttribute("data-avatar", chosen);
  await expect(changer(mei)).toBeFocused();
  await expect(bo.row("Mei").getByRole("img")).toHaveAccessibleName(/^[A-Z]/);
  await audit(mei, ".avatar-button");

  const next = await server.createRoom();
  await mei.join(next.url, "Mei");
  expect((await next.read()).players[0].avatar).toBe(chosen);
});

test("taps that outrun the server all count, and the next join brings the last", async ({ server, open }) => {
  const room = await server.createRoom();
  const mei = await open();
  const wire = await Wire.onto(mei.page);
  await mei.join(room.url, "Mei");
  const sent = [];
  wire.outgoing = (command) => {
    if (command.avatar) sent.push(`${command.type} ${command.avatar}`);
    return command;
  };
  const second = nextAvatar(await avatarIn(changer(mei)));
  const fourth = nextAvatar(nextAvatar(second));
  await changer(mei).evaluate((button) => [1, 2, 3].map(() => button.click()));
  await expect.poll(async () => (await room.read()).players[0].avatar).toBe(fourth);
  await expect(changer(mei).locator(".portrait")).toHaveAttribute("data-avatar", fourth);

  await mei.manage("Mei", "Just watch");
  await expect.poll(() => sent).toEqual([`setAvatar ${second}`, `setAvatar ${fourth}`, `join ${fourth}`]);
});

test("an avatar reacts from the lobby to the podium, on the big screen and in the replay", async ({
  server,
  open,
  extra,
}) => {
  const room = await server.createRoom({ rows: 4, cols: 6, seed: 1 });
  const mei = await (await open()).join(room.url, "Mei");
  const bo = await extra(room, "Bo", { avatar: "owl" });
  const screen = await open();
  await screen.page.goto(`${room.url}/screen`);
  const expectBo = async (viewer, where, mood) => {
    await expect(portraitOf(viewer, where, "Bo")).toHaveAttribute("data-mood", mood);
    await expect(portraitOf(viewer, where, "Bo")).toHaveAttribute("data-avatar", "owl");
  };

  await bo.send({ type: "chat", text: "Hello" });
  await bo.send({ type: "ready", ready: true });
  await expectBo(mei, ".player-list li", "ready");
  await expectBo(mei, ".chat-log li", "ready");
  await expectBo(screen, ".crowd li", "ready");

  const describe = (el) => el.textContent;
  const moments = [await mei.noteEach(".moment", describe), await screen.noteEach(".moment", describe)];
  const streaks = await mei.noteEach('.scoreboard [data-mood="streak"]', (el) => el.dataset.avatar);
  await mei.press("Start");
  await expect(mei.tiles).toHaveCount(24);
  await mei.takePair(room);
  for (const [viewer, where] of [
    [mei, ".scoreboard li"],
    [screen, ".lanes li"],
  ])
    await expect(portraitOf(viewer, where, "Mei")).toHaveAttribute("data-crowned");
  for (let i = 0; i < 3; i++) await bo.takePair();
  for (const seen of moments) await expect.poll(seen).toEqual(["Bo takes the lead!"]);
  await expect.poll(streaks).toEqual(["owl"]);
  await expectBo(screen, ".lanes li", "winning");

  for (let i = 0; i < 3; i++) await bo.takePair();
  for (const seen of moments) await expect.poll(seen).toEqual(["Bo takes the lead!", "Last 5 pairs!"]);
  for (let i = 0; i < 5; i++) await bo.takePair();
  for (const [viewer, place] of [
    [mei, ".standings li"],
    [screen, ".steps li"],
  ]) {
    await expectBo(viewer, place, "winning");
    await expect(portraitOf(viewer, place, "Mei")).toHaveAttribute("data-mood", "beaten");
  }

  await mei.page.goto(`${server.url}replay/${(await room.read()).replay}`);
  await expect(portraitOf(mei, ".scoreboard li", "Bo")).toHaveAttribute("data-crowned");
  await expectBo(mei, ".scoreboard li", "winning");
});

for (const [reducedMotion, hops] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  test(`an arrival sounds unless it is muted, and with motion set to ${reducedMotion} ${hops ? "hops" : "is still"}`, async ({
    server,
    open,
    extra,
  }) => {
    const room = await server.createRoom();
    const screen = await open({ ...LAPTOP, reducedMotion });
    await screen.page.goto(`${room.url}/screen`);
    const ear = await listen(screen);
    const animated = await screen.page.evaluateHandle(() => {
      const avatars = [];
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...how) {
        avatars.push(this.dataset.avatar);
        return animate.apply(this, how);
      };
      return avatars;
    });
    let count = 0;
    const arrive = async () => {
      await extra(room, `Guest ${++count}`, { avatar: "owl" });
      await expect(screen.page.locator(".crowd li")).toHaveCount(count);
    };

    await screen.press("Sound");
    await expect(screen.button("Sound")).toHaveAttribute("aria-pressed", "false");
    await arrive();
    expect(await ear.tones()).toEqual([]);
    await screen.press("Sound");
    await expect(async () => {
      await arrive();
      expect(await ear.tones()).not.toHaveLength(0);
    }).toPass();
    await expect.poll(async () => (await animated.jsonValue()).includes("owl")).toBe(hops);
  });
}
