import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { LAPTOP, PHONE } from "./player.js";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** Checks the screen that has this element, on a phone and a laptop, by day and by night. */
export async function audit({ page }, selector) {
  await expect(page.locator(selector).first()).toBeVisible();
  for (const [{ viewport }, colorScheme, rules] of [
    [PHONE, "light"],
    [PHONE, "dark", "color-contrast"],
    [LAPTOP, "light", "color-contrast"],
    [LAPTOP, "dark"],
  ]) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    // Text that is fading in has less contrast than it will have.
    await page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      for (const animation of document.getAnimations()) {
        if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
      }
    });
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    const { violations } = await (rules ? axe.withRules(rules) : axe.withTags(WCAG_22_AA)).analyze();
    const findings = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} ${node.target} ${node.any[0]?.message}`),
    );
    expect.soft(findings, `${selector}, ${viewport.width} px, ${colorScheme}`).toEqual([]);
  }
}
