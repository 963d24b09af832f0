/** @import {Listing} from "../game/protocol.js" */

import { fetchPublicRooms } from "../net/api.js";
import { walkInto } from "../page/new-room.js";
import { modePicture, modeWords } from "../room/mode.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { phrase, t } from "../ui/language.js";
import { keyedList } from "../ui/redraw.js";

const REFRESH_MS = 4000;

/**
 * The rooms that anyone may join, kept fresh while the page is in view.
 *
 * @param {AbortSignal} signal
 */
export function publicRooms(signal) {
  const list = h("ul");
  const empty = h("p", { class: "muted", hidden: true }, t("public.empty"));
  const sync = keyedList(list, (/** @type {Listing} */ { code }) => code, listingRow);

  async function refresh() {
    if (signal.aborted) return;
    const reply = document.hidden ? null : await fetchPublicRooms();
    if (reply?.ok) {
      const { rooms } = reply.value;
      for (const [i, row] of sync(rooms).entries()) row.draw(rooms[i]);
      empty.hidden = rooms.length > 0;
    }
    setTimeout(refresh, REFRESH_MS);
  }
  refresh();

  return h("section", { class: "card public-rooms" }, h("h2", {}, t("public.title")), list, empty);
}

/** @param {Listing} first */
function listingRow({ code }) {
  const about = h("div", { class: "about" });
  const join = button("secondary", t("home.join"), () => walkInto(code));
  return {
    el: h("li", {}, about, join),
    draw(/** @type {Listing} */ { host, players, phase, mode, rows, cols }) {
      const facts = [
        t("players.title", { count: players }),
        modeWords(mode),
        phase === "playing" || phase === "countdown" ? t("public.racing") : `${rows}×${cols}`,
      ];
      fill(
        about,
        modePicture(mode),
        h(
          "div",
          { class: "clipped" },
          h("p", { class: "name clipped" }, phrase("lobby.theirs", { name: host })),
          h("p", { class: "label clipped" }, facts.join(" · ")),
        ),
      );
      join.setAttribute("aria-label", t("entrance.title", { name: host }));
    },
  };
}
