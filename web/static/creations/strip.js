/** @import {RoomContext} from "../room/context.js" */
import { isHost } from "../game/reducer.js";
import { urlOf } from "../net/urls.js";
import { button, iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";
import { caption, fetchItem, reportButton, sizeWords, thumbnail } from "./item.js";

/**
 * A line in the lobby for the room's pack, and one for its map.
 *
 * @type {(context: RoomContext, el: HTMLElement) => void}
 */
export function fillStrip(context, el) {
  el.hidden = false;
  for (const kind of /** @type {const} */ (["pack", "map"])) {
    const line = el.appendChild(h("li", { hidden: true }));
    /** @type {(id: string | undefined, few: number | undefined, hosting: boolean) => Promise<void>} */
    const paint = async (id, few, hosting) => {
      const reply = id ? await fetchItem(kind, id, true) : undefined;
      if (id !== context.state.room.settings[kind]) return;
      line.hidden = !reply?.ok;
      if (!reply?.ok) return;
      const item = reply.value;
      const change = (/** @type {object} */ settings) => context.act({ type: "configure", settings });
      fill(
        line,
        thumbnail(item),
        h(
          "a",
          { href: urlOf(`${kind}/${id}`), target: "_blank" },
          caption(item, few ? t("review.only", { count: few }) : sizeWords(item)),
        ),
        hosting && Boolean(few) && button("quiet", t("review.all"), () => change({ entries: [] })),
        reportButton(item),
        hosting && iconButton("close", t(`${kind}.drop`), () => change({ [kind]: "" })),
      );
    };
    const draw = onChange(paint);
    context.watch((state) => {
      const { settings } = state.room;
      draw(settings[kind], kind === "pack" ? settings.entries?.length : undefined, isHost(state));
    });
  }
}
