/** @import {Player} from "../game/protocol.js" */
/** @import {Size} from "../board/layout.js" */
/** @import {RoomContext} from "../room/context.js" */
import { isSmall, layOut } from "../board/layout.js";
import { isHost } from "../game/reducer.js";
import { changeBoard } from "../options/change-board.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { phrase, t } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";

/** The largest first. */
const SIZES = [
  [12, 24],
  [9, 16],
  [8, 14],
  [7, 12],
  [6, 10],
  [6, 8],
  [5, 8],
  [4, 6],
  [4, 4],
].map(([rows, cols]) => ({ rows, cols }));

/** @type {(player: Player, size: Size) => boolean} */
const isCramped = ({ connected, screen }, size) =>
  Boolean(connected && screen && isSmall(layOut(size, { width: screen[0], height: screen[1] })));

/**
 * Tells the host whose tiles will be small, and offers the largest board that suits everyone.
 *
 * @param {RoomContext} context
 */
export function crampedWarning(context) {
  const el = h("p", { class: "advice cramped", role: "status" });
  /** @type {(count: number, name: string | undefined, size: Size | undefined, shaped: boolean) => void} */
  const paint = (count, name, size, shaped) => {
    el.hidden = count === 0;
    if (el.hidden) return fill(el);
    const words =
      count > 1 ? t("cramped.many", { count }) : name ? phrase("cramped.one", { name }) : t("cramped.you");
    fill(
      el,
      h("span", {}, words),
      size &&
        button(
          "secondary",
          t(shaped ? "cramped.usePlain" : "cramped.use", { rows: size.rows, cols: size.cols }),
          () => changeBoard(context, size, size),
        ),
    );
  };
  const draw = onChange(paint);
  context.watch((state) => {
    const { players, settings } = state.room;
    const cramped =
      isHost(state) && !settings.fitted ? players.filter((player) => isCramped(player, settings)) : [];
    const suits = (/** @type {Size} */ size) =>
      size.rows * size.cols <= settings.rows * settings.cols &&
      !players.some((player) => isCramped(player, { ...size, wide: settings.wide }));
    const other = cramped.find(({ id }) => id !== state.you);
    draw(cramped.length, other?.name, cramped[0] && SIZES.find(suits), Boolean(settings.outline));
  });
  return el;
}
