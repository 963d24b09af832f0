/** @import {Settings} from "../game/protocol.js" */
/** @import {RoomContext} from "./context.js" */
import { isHost, isWatching } from "../game/reducer.js";
import { betweenRounds } from "../game/room.js";
import { isDeleted, packNamed } from "../net/packs.js";
import { noteCreation } from "../player/creations.js";
import { t } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";
import { toast } from "../ui/toast.js";

/**
 * Looks after a room's pack and map. It fetches a pack before the deal, adds both to those that I have played,
 * and if I am the host, drops one that has been deleted.
 *
 * @param {RoomContext} context
 */
export function followCreations(context) {
  for (const kind of /** @type {const} */ (["pack", "map"])) {
    const follow = onChange(async (/** @type {Settings["pack"]} */ id, /** @type {boolean} */ between) => {
      if (!id) return;
      if (kind === "pack") packNamed(id);
      if (!between) return isWatching(context.state) || noteCreation({ kind, id });
      if (!(await isDeleted(kind, id)) || !isHost(context.state) || context.state.room.settings[kind] !== id)
        return;
      const answer = await context.seat.send({ type: "configure", settings: { [kind]: "" } });
      if (answer.type === "ok") toast(t(`refused.no_${kind}`));
    });
    context.watch(({ room }) => follow(room.settings[kind], betweenRounds(room)));
  }
}
