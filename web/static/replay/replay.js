/** @import {MatchedEvent, Room} from "../game/protocol.js" */
import { turnsHere } from "../board/layout.js";
import { boardView } from "../board/view.js";
import { tileOf } from "../game/board.js";
import { SHORTEST_STREAK } from "../game/ranking.js";
import { onMyBoard, playerOf } from "../game/room.js";
import { hasOwnBoards, modeOf } from "../game/rules.js";
import { languageSwitch } from "../page/language-switch.js";
import { brand } from "../page/masthead.js";
import { openShare } from "../page/share.js";
import { boardChoice } from "../race/board-choice.js";
import { miniatures } from "../race/miniatures.js";
import { scoreboard } from "../race/scoreboard.js";
import { replayDays } from "../recap/recap.js";
import { endOf } from "../recap/statistics.js";
import { story } from "../recap/story.js";
import { dealTags } from "../recap/tags.js";
import { outcome } from "../result/outcome.js";
import { allModes, modeWords, roundMode } from "../room/mode.js";
import { followPortraits } from "../room/portraits.js";
import { icon } from "../ui/art.js";
import { button, iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { nameOf, phrase, t } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";
import { show } from "../ui/screen.js";
import { openSheet } from "../ui/sheet.js";
import { feedFrom } from "./feed.js";
import { withReplay } from "./gate.js";
import { Tape } from "./tape.js";
import { transport } from "./transport.js";
import "./replay.css";

/** @type {(signal: AbortSignal, id: string) => void} */
export function openReplay(signal, id) {
  withReplay(id, signal, (replay) => {
    const { standings } = endOf(replay);
    const asked = new URLSearchParams(location.search).get("player");
    const first = standings.find(({ player }) => player === asked) ?? standings[0];
    const tape = new Tape(replay, first?.player ?? "");
    show((screen) => player(id, tape, screen));
  });
}

/** @type {(id: string, tape: Tape, signal: AbortSignal) => HTMLElement} */
function player(id, tape, signal) {
  const { replay } = tape;
  const board = boardView(signal, undefined, { zooms: true });
  const left = h("p", { class: "meter" });
  const feed = feedFrom(tape, signal);
  const ownBoards = hasOwnBoards(replay.room);
  const ranked = endOf(replay).standings.map((one) => ({
    id: one.player,
    name: `${one.rank}. ${nameOf(one)}`,
  }));
  const whose = () => tape.player;
  const strip = h("div", { class: "strip" }, ownBoards && boardChoice(feed, () => ranked, whose));
  const ending = h("div", { class: "over-board", role: "status" });
  const el = h("main", { class: "race", "aria-label": t("replay.title") }, strip, board.el, ending);

  const drawRoom = onChange((/** @type {Room} */ room) => {
    if (room.board) board.draw(room.board, null, room.gravity, room.faces);
    board.el.dataset.boardOf = tape.player;
    fill(ending, room.phase === "finished" && h("div", { class: "card outcome" }, outcome(room, "")));
    fill(left, h("span", {}, phrase("race.left", { count: (room.board?.tiles.length ?? 0) / 2 })));
  });
  feed.watch(({ room }) => drawRoom(room));
  feed.react((action, { room }) => action.type === "matched" && showPair(board, tape, action, room));
  followPortraits(feed);
  roundMode(replay.room).replayView?.(feed, { el, strip });
  roundMode(replay.room).boardEffects?.(feed, board, whose);

  const buttons = allModes.map((mode) => mode.replayButton?.(id, replay, whose));
  const details = iconButton("chart", t("recap.title"), () =>
    openSheet(t("replay.title"), ...about(id, tape)),
  );
  details.classList.add("details");

  // Its gravity is named as it looks, which turning the screen may change.
  const aside = h("aside");
  const drawAside = onChange((/** @type {boolean} */ _turned) => fill(aside, about(id, tape)));
  const resized = () => drawAside(turnsHere({ ...replay.room.board, wide: replay.room.faces?.wide }));
  addEventListener("resize", resized, { signal });
  resized();

  return h(
    "div",
    {
      class: "room replay",
      "data-stage": "race",
      "data-mode": replay.room.mode,
      "data-own-boards": ownBoards,
    },
    brand(),
    (ownBoards ? miniatures : scoreboard)(feed),
    left,
    h("div", { class: "tools" }, details),
    el,
    h("footer", { class: "transport" }, transport(tape, feed.moved, signal), buttons),
    aside,
  );
}

/** @type {(board: ReturnType<typeof boardView>, tape: Tape, event: MatchedEvent & {seq: number}, before: Room) => void} */
function showPair(board, tape, event, room) {
  if (!onMyBoard(room, event, tape.player)) return;
  const next = tape.replay.events[event.seq];
  const photo = next?.type === "credited" ? next : undefined;
  const tiles = [event.a, event.b].flatMap((id) => tileOf(room.board, id) ?? []);
  const by = playerOf(room, photo?.to ?? event.player) ?? { badge: 0 };
  board.showPair({ tiles, path: event.path, by, mine: hasOwnBoards(room) || room.players.length === 1 });
  if (photo) board.callOut(tiles[0], by, [`${t("photo.title")} · ${t("ms", { ms: photo.margin })}`]);
  else if (event.streak >= SHORTEST_STREAK) board.showStreak(tiles[1], event.streak);
}

/** @type {(id: string, tape: Tape) => HTMLElement[]} */
function about(id, tape) {
  const { replay } = tape;
  const { room, playedAt } = replay;
  const date = new Date(playedAt).toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" });
  const share = () =>
    openShare({
      title: t("replay.share"),
      text: t("replay.message"),
      path: `replay/${id}${hasOwnBoards(room) ? `?player=${encodeURIComponent(tape.player)}` : ""}`,
      warning: roundMode(room).shareWarning?.(room, Date.now()),
    });
  return [
    h(
      "section",
      { class: "card recap" },
      dealTags(room, ...(roundMode(room).replayTags?.(room) ?? [modeWords(modeOf(room))]), date),
      h("h2", {}, t("recap.title")),
      story(replay, ""),
      h("p", { class: "footnote" }, t("replay.kept", { count: replayDays })),
    ),
    h(
      "div",
      { class: "choices" },
      languageSwitch(),
      button("quiet", [icon("share"), t("replay.share")], share),
    ),
  ];
}
