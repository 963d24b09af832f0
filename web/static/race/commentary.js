/** @import {RoomEvent, Tile} from "../game/protocol.js" */
/** @import {Action, State} from "../game/reducer.js" */
/** @import {RoomContext} from "../room/context.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {Table} from "./race.js" */
import { samePair, tileOf } from "../game/board.js";
import { SHORTEST_STREAK } from "../game/ranking.js";
import { onMyBoard, playerOf } from "../game/room.js";
import { lookAlike } from "../game/source.js";
import { packOf } from "../net/packs.js";
import { roundMode } from "../room/mode.js";
import { icon } from "../ui/art.js";
import { fill, h } from "../ui/dom.js";
import { explain, phrase, t } from "../ui/language.js";

const NEWS_MS = 1500;

/**
 * Shows each move as it is made, and says why whenever one of mine comes to nothing.
 *
 * @param {RoomContext} context
 * @param {Table["board"]} board
 */
export function commentary(context, board) {
  const el = h("div", { class: "over-board", role: "status" });
  /** @type {Map<number, Tile>} where each tile that I have claimed was when I did */
  const claimedAt = new Map();

  /** @type {(picture: string, words: Child | Child[]) => void} */
  function showNews(picture, words) {
    const item = h("p", { class: "news" }, icon(picture), h("span", {}, words));
    fill(el, item);
    setTimeout(() => item.remove(), NEWS_MS);
  }

  /** @type {(event: Extract<RoomEvent, {type: "matched"}>, before: State) => void} */
  function showMatch(event, { room, you, pending, selected }) {
    const by = playerOf(room, event.player);
    const tiles = [event.a, event.b].flatMap((id) => tileOf(room.board, id) ?? []);
    if (!by || tiles.length === 0 || !onMyBoard(room, event, you)) return;

    const mine = by.id === you;
    const claimed = tiles.find(({ id }) => pending.some(({ a, b }) => id === a || id === b));
    if (mine && event.streak >= SHORTEST_STREAK) board.showStreak(tiles[tiles.length - 1], event.streak);
    // My own was shown when I tapped it.
    if (mine && claimed) return;
    board.showPair({ tiles, path: event.path, by, mine });
    // Who got the very pair that I claimed is not known until my claim has its answer.
    if (mine || pending.some((claim) => samePair(claim, event))) return;

    const held = tileOf(room.board, selected);
    if (claimed) board.callOut(claimed, by, phrase("race.wasFirst", { name: by.name }));
    else if (held && tiles.some((tile) => lookAlike(room, packOf(room), tile, held))) {
      board.callOut(
        tiles.find(({ id }) => id === selected) ?? tiles[0],
        by,
        phrase("race.tookIt", { name: by.name }),
      );
    }
  }

  /** @type {(answer: Extract<Action, {type: "answered"}>, before: State) => void} */
  function showRefusal({ claim, refusal }, { room, you, pending }) {
    // A claim that is no longer pending has been explained, as a photo finish or by the end of the round.
    const lost = refusal && pending.find((other) => samePair(other, claim));
    const tile = claimedAt.get(claim.b);
    const by = lost && playerOf(room, lost.rival ?? you);
    if (!lost || !tile || !by) return;
    if (lost.rival) board.callOut(tile, by, phrase("race.wasFirst", { name: by.name }));
    else if (refusal === "no_path" || refusal === "waiting") board.callOut(tile, by, [explain(refusal)]);
  }

  context.react((action, before) => {
    const { room, you } = before;
    switch (action.type) {
      case "started":
        return board.showDeal();
      case "claimed": {
        claimedAt.set(action.b.id, action.b);
        const by = playerOf(room, you) ?? { badge: 0 };
        return board.showPair({ tiles: [action.a, action.b], path: action.path, by, mine: true });
      }
      case "blocked":
        return board.showBlocked(action.a, action.b, room.settings.ring);
      case "mistaken":
        return board.showMismatch(action.a, action.b);
      case "matched":
        return showMatch(action, before);
      case "answered":
        return showRefusal(action, before);
      case "shuffled": {
        const name = playerOf(room, action.by ?? "")?.name;
        if (!onMyBoard(room, action, you)) return;
        const { shuffleNews } = roundMode(room);
        if (shuffleNews) return showNews("shuffle", t(shuffleNews));
        return showNews("shuffle", name ? phrase("race.shuffledBy", { name }) : t("race.shuffled"));
      }
      case "finished":
        return action.timeUp && showNews("clock", t("result.timeUp"));
    }
  });

  return el;
}
