import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { filledShapes, findCrampedText, findLostShapes, findTranslatableNames } from "./legibility.js";
import { LAPTOP, PHONE, SMALL_PHONE } from "./player.js";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** The players of the tests, and any room code. */
const NAMES = ["Mei", "Bo", "Ana", "Kai", "(?=.{0,5}[A-Z])[A-Z2-9]{6}"];

/** Checks the screen that has this element with axe, and then for those who see it otherwise. */
export async function audit(player, selector) {
  await expectLegible(player, selector);
  const { page } = player;
  for (const [{ viewport }, colorScheme, rules] of [
    [PHONE, "light"],
    [PHONE, "dark", "color-contrast"],
    [LAPTOP, "light", "color-contrast"],
    [LAPTOP, "dark"],
  ]) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await settle(page);
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    const { violations } = await (rules ? axe.withRules(rules) : axe.withTags(WCAG_22_AA)).analyze();
    const findings = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} ${node.target} ${node.any[0]?.message}`),
    );
    expect.soft(findings, `${selector}, ${viewport.width} px, ${colorScheme}`).toEqual([]);
  }
}

/** Checks it on the smallest phone, with text at 200%, in forced colours, and for a browser that translates. */
export async function expectLegible({ page }, selector) {
  await expect(page.locator(selector).first()).toBeVisible();
  // A view may take a moment to follow a change of size.
  const check = (how, find, given) =>
    expect
      .configure({ soft: true })
      .poll(() => settle(page).then(() => page.evaluate(find, given)), `${selector}, ${how}`)
      .toEqual([]);
  const sizeText = (size) =>
    page.evaluate((size) => document.documentElement.style.setProperty("font-size", size), size);

  await page.emulateMedia({ colorScheme: "light", reducedMotion: "reduce" });
  await page.setViewportSize(SMALL_PHONE.viewport);
  await check("320 px", findCrampedText);

  await page.setViewportSize(PHONE.viewport);
  await sizeText("200%");
  await check("text at 200%", findCrampedText);
  await page.setViewportSize(LAPTOP.viewport);
  await check("a laptop’s text at 200%", findCrampedText);
  await sizeText("");
  await page.setViewportSize(PHONE.viewport);

  const shapes = await page.evaluateHandle(filledShapes);
  await page.emulateMedia({ colorScheme: "dark", forcedColors: "active" });
  await check("forced colours", findLostShapes, shapes);
  await page.emulateMedia({ forcedColors: "none" });

  expect.soft(await page.evaluate(findTranslatableNames, NAMES), `${selector}, translated`).toEqual([]);
}

/** Text that is fading in has less contrast than it will have, and is not yet in its place. */
function settle(page) {
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations()) {
      if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
    }
  });
}
