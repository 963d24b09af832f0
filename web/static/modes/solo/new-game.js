/** @import {RoomContext} from "../../room/context.js" */
/** @import {Deal} from "./best-times.js" */
import { turnsHere } from "../../board/layout.js";
import { asSeen, GRAVITIES } from "../../game/gravity.js";
import { recall, remember } from "../../player/memory.js";
import { gravityIcon } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { h, setText, setVars } from "../../ui/dom.js";
import { formatTenths } from "../../ui/duration.js";
import { t } from "../../ui/language.js";
import { openSheet } from "../../ui/sheet.js";
import { bestTimes, sameDeal } from "./best-times.js";

// biome-ignore format: rows and columns
const SIZES = [[6, 14], [9, 16], [8, 18], [12, 24], [14, 26], [16, 30]].map(([rows, cols]) => ({ rows, cols }));
/** The larger ones take a long sitting, and are left for the player to choose. */
const FIRST_SIZES = SIZES.slice(0, 3);
/** In pixels: a cell that is easy to hit, and about what the bars take of the window's longer side. */
const COMFORTABLE = 44;
const BARS = 200;

/** @returns {Deal} the one last chosen, or else the largest that suits this screen */
export function preferredDeal() {
  const last = /** @type {Deal | null} */ (recall("soloDeal"));
  const size = SIZES.find(({ rows, cols }) => rows === last?.rows && cols === last.cols);
  if (last && size && GRAVITIES.includes(last.gravity)) return { ...size, gravity: last.gravity };

  const [short, long] = [innerWidth, innerHeight].sort((p, q) => p - q);
  const fitting = FIRST_SIZES.filter(
    ({ rows, cols }) => Math.min(short / (rows + 1), (long - BARS) / cols) >= COMFORTABLE,
  );
  return { ...(fitting.at(-1) ?? SIZES[0]), gravity: "none" };
}

/**
 * Asks for a size and a gravity. Nothing is sent until Deal, so closing it leaves the game as it was.
 *
 * @param {RoomContext} context
 */
export function openNewGame(context) {
  const { settings, phase, undos } = context.state.room;
  const bests = bestTimes(recall("soloBests"));
  let size = SIZES.find(({ rows, cols }) => rows === settings.rows && cols === settings.cols) ?? SIZES[0];
  // Gravity is chosen as it will look on this screen, which may turn the board.
  let seen = asSeen(settings.gravity, turnsHere(size));
  const dealOf = (/** @type {typeof size} */ sides) => ({
    ...sides,
    gravity: asSeen(seen, turnsHere(sides)),
  });

  const sizes = SIZES.map((sides) => {
    const note = h("span");
    const plan = setVars(h("i", { class: turnsHere(sides) ? "plan turned" : "plan" }), {
      rows: sides.rows,
      cols: sides.cols,
    });
    const el = h(
      "button",
      { type: "button", class: "option" },
      plan,
      h("strong", {}, `${sides.rows}×${sides.cols}`),
      note,
    );
    el.addEventListener("click", () => choose(sides, seen));
    return { sides, el, note };
  });
  const gravities = GRAVITIES.map((gravity) => {
    const name = t(`gravity.${gravity}`);
    return h(
      "button",
      {
        type: "button",
        class: "option",
        title: name,
        "aria-label": name,
        onclick: () => choose(size, gravity),
      },
      gravityIcon(gravity),
    );
  });
  const [sizeRemark, gravityRemark] = [h("p", { class: "muted" }), h("p", { class: "muted" })];

  /** @type {(nextSize: typeof size, nextGravity: typeof seen) => void} */
  function choose(nextSize, nextGravity) {
    [size, seen] = [nextSize, nextGravity];
    for (const { sides, el, note } of sizes) {
      const best = bests.find((other) => sameDeal(other, dealOf(sides)))?.unassisted;
      el.setAttribute("aria-pressed", String(sides === size));
      note.classList.toggle("record", Boolean(best));
      setText(note, best ? formatTenths(best) : t("pairs", { count: (sides.rows * sides.cols) / 2 }));
    }
    for (const [i, el] of gravities.entries()) el.setAttribute("aria-pressed", String(GRAVITIES[i] === seen));
    setText(sizeRemark, t("pairs", { count: (size.rows * size.cols) / 2 }));
    setText(gravityRemark, t(`gravity.${seen}`));
  }
  choose(size, seen);

  async function deal() {
    sheet.close();
    remember("soloDeal", dealOf(size));
    if (await context.act({ type: "configure", settings: dealOf(size) })) context.act({ type: "start" });
  }

  const sheet = openSheet(
    t("solo.newGame"),
    h(
      "div",
      { class: "card new-game" },
      group(
        t("options.size"),
        sizeRemark,
        sizes.map(({ el }) => el),
      ),
      group(t("options.gravity"), gravityRemark, gravities),
    ),
    phase === "playing" && Boolean(undos) && h("p", { class: "footnote" }, t("solo.abandons")),
    button("primary", t("solo.deal"), deal),
  );
}

/** @type {(title: string, remark: Element, options: Element[]) => HTMLElement} */
const group = (title, remark, options) =>
  h(
    "section",
    { class: "choice", role: "group", "aria-label": title },
    h("header", {}, h("h3", {}, title), remark),
    h("div", { class: "option-row" }, options),
  );
