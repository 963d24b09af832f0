import { expect } from "@playwright/test";
import { findPath } from "../../static/game/path.js";

export const LAPTOP = { viewport: { width: 1366, height: 768 }, locale: "en-GB" };
export const PHONE = {
  viewport: { width: 390, height: 664 },
  locale: "en-GB",
  hasTouch: true,
  isMobile: true,
};
export const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

/** Someone at a browser tab. They act only through the page, by touch if their device has it. */
export class Player {
  constructor(page, device) {
    this.page = page;
    this.touches = Boolean(device.hasTouch);
    this.tiles = page.locator("[data-tile]");
    this.selected = page.locator("[data-tile][aria-pressed=true]");
    this.heading = page.getByRole("heading", { level: 1 });
    this.banner = page.locator(".banner");
    this.terms = page.locator(".terms .tag");
    this.ranking = page.locator(".standings li");
    this.myScore = page.locator(".scoreboard .mine .score");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  tile(id) {
    return this.page.locator(`[data-tile="${id}"]`);
  }

  /** Someone's tile among the room's people. */
  row(name) {
    return this.page.locator(".person", { hasText: name });
  }

  /** Taps someone's tile and then, if one is given, an action in its sheet. */
  async manage(name, action) {
    await this.press(this.row(name).first().locator(".nametag"));
    if (action) await this.press(action);
  }

  /** Opens the lobby's invite, and presses a button in it if one is given. */
  async invite(action) {
    await this.press("Invite");
    if (action) await this.press(action);
  }

  async addBot(level) {
    await this.press("Add a bot");
    await this.press(`Add a bot: ${level}`);
    await expect(this.page.locator(".bot-choices")).toHaveCount(0);
  }

  scoreOf(name) {
    return this.page.locator(".scoreboard li", { hasText: name }).locator(".score");
  }

  /** A button in one of the rows of "More options". */
  option(setting, name) {
    return this.page
      .getByRole("group", { name: setting, exact: true })
      .getByRole("button", { name, exact: true });
  }

  async press(target) {
    const locator = typeof target === "string" ? this.button(target).last() : target;
    await (this.touches ? locator.tap() : locator.click());
  }

  /** Follows an invite, and answers its one question. */
  async knock(url, name) {
    await this.page.goto(url);
    await this.answerName(name);
  }

  async answerName(name) {
    const field = this.page.locator(".name-form input");
    await field.fill(name);
    await field.press("Enter");
  }

  async join(url, name) {
    await this.knock(url, name);
    await expect(this.page.locator(".room")).toBeVisible();
    return this;
  }

  async watch(url, name) {
    await this.page.goto(url);
    await this.page.locator(".name-form input").fill(name);
    await this.press("Just watch");
    await expect(this.page.locator(".room")).toBeVisible();
    return this;
  }

  async tap(...ids) {
    for (const id of ids) await this.press(this.tile(id));
  }

  /** Takes a pair that is open on the server's board, and waits until the server has counted it. */
  async takePair(room) {
    const { board, settings } = await room.read();
    const [a, b] = openPair(board, settings.ring);
    await expect(this.tiles).toHaveCount(board.tiles.length);
    // Taps are ignored for a moment after a reshuffle.
    await expect(async () => {
      await this.tap(a);
      expect(await this.tile(a).getAttribute("aria-pressed")).toBe("true");
    }).toPass({ timeout: 15_000 });
    await this.tap(b);
    await expect.poll(async () => (await room.read()).board.tiles.length).toBe(board.tiles.length - 2);
  }

  /** Keeps a file from arriving until the function that this returns is called. */
  async holdBack(file) {
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    await this.page.route(`**/${file}`, (route) => released.then(() => route.continue()));
    return release;
  }

  /**
   * Starts noting each element that appears and matches the selector, because an effect may be gone again
   * before a test could look. Returns a function that gives the notes so far.
   */
  async noteEach(selector, describe = (el) => el.textContent) {
    const describer = await this.page.evaluateHandle(`(${describe})`);
    const notes = await describer.evaluateHandle((describe, selector) => {
      const seen = new Set();
      const notes = [];
      new MutationObserver(() => {
        for (const el of document.querySelectorAll(selector)) {
          if (!seen.has(el)) notes.push(describe(el));
          seen.add(el);
        }
      }).observe(document.body, { subtree: true, childList: true, attributes: true });
      return notes;
    }, selector);
    return () => notes.jsonValue();
  }
}

/** The ids of two tiles that can be joined. */
export function openPair(board, ring) {
  for (const a of board.tiles) {
    const b = board.tiles.find((tile) => findPath(board, ring, a, tile));
    if (b) return [a.id, b.id];
  }
  throw new Error("The board has no move.");
}
