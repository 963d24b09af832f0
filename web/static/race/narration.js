// What a screen reader is told of a race. Announcing each of a rival's pairs would drown the names of the tiles,
// so only a change of leader is announced, and not often.

/** @import {RoomContext} from "../room/context.js" */
import { predict } from "../game/claims.js";
import { racers } from "../game/ranking.js";
import { playerOf } from "../game/room.js";
import { rulesOf } from "../game/rules.js";
import { t } from "../ui/language.js";
import { afterPaint, onChange } from "../ui/redraw.js";
import { announce } from "../ui/toast.js";

const BETWEEN_LEADS_MS = 10_000;
const LAST_CALL_MS = 10_000;

/** @param {RoomContext} context */
export function narrate(context) {
  let leader = "";
  let saidAt = Number.NEGATIVE_INFINITY;

  context.react((action) => {
    const { you } = context.state;
    if (action.type === "claimed") {
      const room = predict(context.state);
      const left = (room.board?.tiles.length ?? 0) / 2;
      afterPaint(() => announce(t("said.pair", { count: playerOf(room, you)?.score ?? 0, left })));
    } else if (action.type === "matched" && action.player !== you) {
      const [first, second] = racers(context.state.room).sort((p, q) => q.score - p.score);
      const isNews =
        rulesOf(context.state.room).rivals &&
        first.score > (second?.score ?? 0) &&
        ![leader, you].includes(first.id);
      if (!isNews || performance.now() - saidAt < BETWEEN_LEADS_MS) return;
      leader = first.id;
      saidAt = performance.now();
      announce(t("said.lead", { name: first.name, count: first.score }));
    }
  });

  const warn = onChange((/** @type {boolean} */ soon) => soon && announce(t("said.hurry")));
  context.tick(({ room: { phase, endsAt } }, now) =>
    warn(phase === "playing" && endsAt !== undefined && endsAt - now <= LAST_CALL_MS),
  );
}
