/** @import {RoomContext} from "../views/context.js" */
/** @import {Table} from "../views/race.js" */
import { playerOf } from "../game/room.js";
import { phrase, t } from "../language/language.js";
import { h, setText } from "../ui/dom.js";
import { formatTenths } from "../ui/duration.js";
import { lanes } from "../views/lanes.js";

/** @type {(context: RoomContext, table: Table) => void} */
export function dress(context, { el, board, strip }) {
  const remark = h(
    "p",
    { class: "remark", role: "status" },
    h("span", { class: "clipped" }, t("sprint.rule")),
  );
  const title = h("h1");
  const detail = h("p", { class: "muted" }, t("sprint.waiting"));
  const track = h("section", { class: "track" }, h("div", {}, title, detail, lanes(context)));
  strip.append(remark);
  board.el.after(track);

  /** @type {string | undefined} */
  let announced;

  // With no board of one's own to look at, the race itself is the thing to watch.
  context.watch(({ room, you }) => {
    const me = playerOf(room, you);
    const dealt = room.phase !== "countdown";
    const time = dealt && me?.clearedAt ? me.clearedAt - (room.startedAt ?? 0) : null;
    const following = dealt && (!me || time !== null);
    track.hidden = !following;
    detail.hidden = time === null || room.phase !== "playing";
    board.el.hidden = following && !me;
    el.classList.toggle("following", following);
    setText(title, time === null ? t("mode.sprint") : t("sprint.cleared", { time: formatTenths(time) }));

    const [first] = room.players
      .filter(({ clearedAt }) => dealt && clearedAt)
      .sort((p, q) => (p.clearedAt ?? 0) - (q.clearedAt ?? 0));
    if (!first || first.id === announced) return;
    announced = first.id;
    remark.dataset.about = "wait";
    remark.replaceChildren(h("span", { class: "clipped" }, phrase("sprint.lastCall", { name: first.name })));
  });
}
