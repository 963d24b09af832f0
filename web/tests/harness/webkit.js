// Safari's engine, as WebKitGTK. Playwright drives only a WebKit of its own making, so this goes through WebDriver.

import { spawn } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { expect } from "@playwright/test";
import { Builder, By } from "selenium-webdriver";
import { findWebKitDriver } from "./programs.js";
import { freePort } from "./proxy.js";

/** Runs its arguments until its input closes, as that does however the tests end, and then ends its whole group. */
const KEEPER = '"$@" </dev/null & read -r _; kill 0';

/** Someone at a WebKit window, on a display and a message bus of its own. */
export class WebKit {
  /** @type {import("selenium-webdriver").WebDriver} */
  driver;
  #home = mkdtempSync(join(tmpdir(), "lianlian-webkit-"));
  #group;

  async start() {
    const port = await freePort();
    const display = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1440x1100x24"];
    const driver = [findWebKitDriver(), "--host=127.0.0.1", `--port=${port}`];
    const child = spawn("sh", ["-c", KEEPER, "sh", ...display, "dbus-run-session", ...driver], {
      detached: true,
      stdio: ["pipe", "ignore", "pipe"],
      env: {
        PATH: process.env.PATH,
        HOME: this.#home,
        TMPDIR: this.#home,
        XDG_RUNTIME_DIR: this.#home,
        LANG: "C.UTF-8",
        NO_AT_BRIDGE: "1",
        // There is no GPU, and imitating one takes most of the time.
        WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      },
    });
    this.#group = child;
    let output = "";
    child.stderr.on("data", (chunk) => {
      output += chunk;
    });

    const url = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${url}/status`))
      .toPass({ timeout: 60_000, intervals: [100] })
      .catch((cause) => Promise.reject(new Error(`WebKitWebDriver didn't start:\n${output}`, { cause })));
    // With no binary named, the driver starts the MiniBrowser that it came with.
    this.driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities({ browserName: "MiniBrowser" })
      .build();
  }

  async dispose() {
    this.#group?.stdin.end();
    await expect.poll(() => processesIn(this.#home), { timeout: 60_000 }).toEqual([]);
    rmSync(this.#home, { recursive: true, force: true });
  }

  async open(url) {
    await this.driver.get(url);
    await this.#noteErrors();
  }

  async reload() {
    expect(await this.errors()).toEqual([]);
    await this.driver.navigate().refresh();
    await this.#noteErrors();
  }

  /** WebDriver has no console, and can run nothing before a page has loaded. */
  async #noteErrors() {
    const listen = () => {
      // The driver may say that a page has loaded while the last one is still there.
      if (window.errors || location.protocol === "about:" || document.readyState !== "complete") return false;
      window.errors = [];
      for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
        addEventListener(type, (e) =>
          window.errors.push(`${type}: ${e.message ?? e.reason ?? e.violatedDirective}`),
        );
      return true;
    };
    await expect(async () => expect(await this.evaluate(listen)).toBe(true)).toPass({ timeout: 60_000 });
  }

  errors() {
    return this.evaluate(() => window.errors);
  }

  /** Runs a function in the page. */
  evaluate(script, ...values) {
    return this.driver.executeScript(script, ...values);
  }

  count(selector) {
    return this.evaluate((selector) => document.querySelectorAll(selector).length, selector);
  }

  text(selector) {
    return this.evaluate((selector) => document.querySelector(selector)?.textContent, selector);
  }

  /** Clicks with the mouse, once the element is there and nothing lies over it. */
  async press(selector, by = By.css) {
    await expect(() => this.driver.findElement(by(selector)).click()).toPass({ timeout: 30_000 });
  }

  pressButton(text) {
    return this.press(`//button[normalize-space()="${text}"]`, By.xpath);
  }

  type(selector, keys) {
    return this.driver.findElement(By.css(selector)).sendKeys(keys);
  }

  /** Sizes the window so that the page has this much of it. */
  async resize({ width, height }) {
    const inner = () => this.evaluate(() => ({ width: innerWidth, height: innerHeight }));
    const window = this.driver.manage().window();
    const [outer, page] = [await window.getRect(), await inner()];
    await window.setRect({
      width: width + outer.width - page.width,
      height: height + outer.height - page.height,
    });
    await expect.poll(inner).toEqual({ width, height });
  }

  /** It is for people to look at, and fails no test: for some pages the driver never answers, and then carries on. */
  async screenshot(path) {
    const picture = await Promise.race([this.driver.takeScreenshot(), delay(10_000, "", { ref: false })]);
    if (picture) writeFileSync(path, picture, "base64");
    else console.warn(`WebKitWebDriver took no picture for ${path}`);
  }
}

/** The processes that have this home folder, which even one that has left its group still has. */
function processesIn(home) {
  return readdirSync("/proc").filter((pid) => {
    try {
      return readFileSync(`/proc/${pid}/environ`, "utf8").includes(home);
    } catch {
      return false; // it has just ended, or is somebody else's, or is no process
    }
  });
}
