// What outlives a room: the daily board's tables, replays, packs and maps.

/** @import {Overview} from "./protocol.js" */
import { form } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { formatTenths } from "../ui/duration.js";
import { onChange } from "../ui/redraw.js";
import { action, card, labelled, rows } from "./frame.js";
import { orderIfSure } from "./orders.js";
import { openPerson } from "./person.js";
import { date, quote, say } from "./words.js";

/** @typedef {Overview["tables"][number]} Table */

/** @param {{day: string, player: string, name: string}} result */
export const strikeButton = ({ day, player, name }) =>
  action(
    say("strike"),
    () => orderIfSure("strike", quote("strike.question", { name }), { day, player }),
    name,
  );

export function dailyCard() {
  const list = rows(say("daily.none"), (/** @type {Table["entries"][number] & {day: string}} */ entry) => {
    const { day, player, name, time } = entry;
    return [
      h(
        "p",
        { class: "what line" },
        h("bdi", { class: "name clipped" }, name),
        h("small", {}, formatTenths(time)),
      ),
      strikeButton({ day, player, name }),
      action(say("daily.ban"), () => openPerson({ player, name }), name),
    ];
  });
  list.el.classList.add("long");

  /** @type {Table[]} */
  let tables = [];
  function drawTable() {
    const table = tables[days.selectedIndex];
    list.draw(table.entries.map((entry) => ({ ...entry, day: table.day })));
  }
  const days = h("select", { class: "field", "aria-label": say("daily.day"), onchange: drawTable });
  const drawDays = onChange((/** @type {string} */ _today) =>
    fill(
      days,
      tables.map(({ day }) => h("option", {}, date(day))),
    ),
  );
  /** @param {Overview} overview */
  function draw(overview) {
    tables = overview.tables;
    drawDays(tables[0].day);
    drawTable();
  }
  const header = h("header", {}, h("h2", {}, say("daily")), days);
  return { el: h("section", { class: "card" }, header, list.el), draw };
}

const DELETIONS = /** @type {const} */ ({
  replay: "deleteReplay",
  beat: "deleteReplay",
  pack: "deletePack",
  map: "deleteMap",
});

/** @type {(page: keyof typeof DELETIONS, id: string, done?: () => void) => void} what a link leads to */
export const deleteLinked = (page, id, done) =>
  orderIfSure(DELETIONS[page], say(`${DELETIONS[page]}.question`), { id }, done);

export function replayCard() {
  const link = h("input", { class: "field", name: "replay", autocomplete: "off", inputmode: "url" });
  function submit() {
    const [, page = "replay", id = link.value.trim()] =
      /(replay|beat|pack|map)\/(\w+)/.exec(link.value) ?? [];
    if (id) deleteLinked(/** @type {keyof typeof DELETIONS} */ (page), id, () => link.form?.reset());
    else link.focus();
  }
  return card(
    say("replays"),
    form(
      "order-form one-line",
      submit,
      labelled(say("replays.link"), link),
      h("button", { class: "button secondary" }, say("deleteReplay")),
    ),
  );
}
