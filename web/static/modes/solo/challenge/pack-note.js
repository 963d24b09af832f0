import { fetchReplay } from "../../../net/replays.js";
import { h } from "../../../ui/dom.js";
import { t } from "../../../ui/language.js";

/**
 * Finds the pack of a link's board, so that nobody spends their attempt on learning that the tiles are words.
 * There is none if it has been deleted, or can't be had.
 *
 * @param {string} id of the link's replay
 * @returns {Promise<(() => HTMLElement) | undefined>} draws its name and its rule
 */
export async function packNote(id) {
  const replay = await fetchReplay(id);
  const faces = replay.ok ? replay.value.room.faces : undefined;
  if (!faces) return;
  const items = await import("../../../creations/item.js").catch(() => {});
  const pack = await items?.fetchItem("pack", faces.pack, true);
  if (!pack?.ok) return;
  return () =>
    h(
      "p",
      { class: "pack-note" },
      h("strong", {}, h("bdi", {}, pack.value.name)),
      faces.wide && h("span", { class: "muted" }, t("pack.rule")),
    );
}
