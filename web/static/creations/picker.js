/** @import {Kind} from "./api.js" */
/** @import {Item} from "./item.js" */
import { onDemand } from "../page/on-demand.js";
import { explain, t } from "../ui/language.js";
import { openSheet } from "../ui/sheet.js";
import { toast } from "../ui/toast.js";
import { fetchItem } from "./item.js";
import { makers, shelves } from "./shelves.js";

/**
 * Lets a host choose a pack or a map, or make one without leaving the room.
 *
 * @param {Kind} kind
 * @param {(item: Item) => Promise<boolean>} use
 */
export function openPicker(kind, use) {
  /** @param {Item} item */
  async function choose(item) {
    if (await use(item)) sheet.close();
  }
  const make = makers([kind], (name) =>
    onDemand(import("./editors.js"), ({ EDITORS }) => {
      const life = new AbortController();
      /** @param {string} id */
      async function saved(id) {
        const reply = await fetchItem(kind, id, true);
        editing.close();
        if (reply.ok) choose(reply.value);
        else toast(explain(reply));
      }
      const editing = openSheet(t(`make.${name}.title`), EDITORS[name].build(life.signal, saved));
      editing.classList.add("editing");
      editing.addEventListener("close", () => life.abort());
    }),
  );
  const sheet = openSheet(t(`pick.${kind}`), make, shelves([kind], choose));
}
