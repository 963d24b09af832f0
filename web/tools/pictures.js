// Draws the PNGs in static/art from the SVGs there, for the places that take no SVG: home screens and link previews.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions, PROJECT } from "../tests/harness/programs.js";

const ART = join(PROJECT, "web", "static", "art");
const read = (name) => readFileSync(join(ART, name), "utf8");

/** A launcher cuts its own shape out, and may keep no more than a circle of 80%. */
const appIcon = `<svg viewBox="-15 -15 94 94"><path d="M-15-15h94v94h-94z" fill="#e8552f"/>
  <svg width="64" height="64">${read("icon.svg")}</svg></svg>`;

// Chat apps crop a preview to its middle square, so the pair and its line are there. It has no words,
// so it serves every language.
const DEAL = [
  "lantern frog   apple    .     .        .     rocket  crab   star",
  "whale   grapes icecream .     fish     panda chick   teapot cactus",
  "cat     bell   rabbit   .     cherries moon  .       corn   pig",
  "gem     .      carrot   panda sailboat key   octopus banana turtle",
];
const CELL = { width: 124, height: 138 };
const middle = (row, col) => [600 + (col - 4) * CELL.width, 108 + row * CELL.height];

function tile(face, row, col) {
  if (face === ".") return "";
  const chosen = face === "panda";
  const ring = chosen ? 'stroke="#d2421c" stroke-width="8"' : "";
  return `<g transform="translate(${middle(row, col)}) scale(${chosen ? 1.08 : 1})">
    <rect x="-58" y="-52" width="116" height="118" rx="24" fill="${chosen ? "#9c2d10" : "#d9bf92"}"/>
    <rect x="-58" y="-66" width="116" height="118" rx="24" fill="${chosen ? "#ffe083" : "#fffaf0"}" ${ring}/>
    <use href="#face-${face}" x="-50" y="-57" width="100" height="100"/></g>`;
}

const line = [middle(3, 3), middle(0, 3), middle(0, 5), middle(1, 5)];
const preview = `<svg viewBox="0 0 1200 630">${read("faces.svg")}<path d="M0 0h1200v630H0z" fill="#3f8f6b"/>
  <g fill="none" stroke-linejoin="round">
    <polyline points="${line.join(" ")}" stroke="#fff" stroke-width="26"/>
    <polyline points="${line.join(" ")}" stroke="#e04a26" stroke-width="15"/></g>
  ${DEAL.flatMap((faces, row) => faces.split(/ +/).map((face, col) => tile(face, row, col))).join("")}</svg>`;

const browser = await chromium.launch(launchOptions());
try {
  for (const [name, drawing, width, height] of [
    ["icon-192.png", appIcon, 192, 192],
    ["icon-512.png", appIcon, 512, 512],
    ["preview.png", preview, 1200, 630],
  ]) {
    const page = await browser.newPage({ viewport: { width, height } });
    await page.setContent(`<style>body { margin: 0 } body > svg { display: block }</style>${drawing}`);
    await page.screenshot({ path: join(ART, name) });
  }
} finally {
  await browser.close();
}
