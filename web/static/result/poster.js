// A result as a picture to send: who won, the ranking with its awards, and the way into the room.

/** @import {Room, Standing} from "../game/protocol.js" */
/** @import {Invite} from "../net/protocol.js" */
/** @import {Award} from "./awards.js" */
/** @import {featOf} from "./outcome.js" */
import { moodsAfter } from "../game/moods.js";
import { modeOf, rulesOf } from "../game/rules.js";
import { avatarOf } from "../player/avatars.js";
import { paintOf } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { loadImage } from "../ui/images.js";
import { nameOf, t } from "../ui/language.js";
import { Pen } from "./pen.js";
import { awardWords } from "./standings.js";

const WIDTH = 540;
const MARGIN = 24;
const HEAD = 270;
const ROW = 76;
const FOOT = 156;
const QR = 124;
const MOST_ROWS = 6;
/** The day's colours, since the picture is for other people's screens. */
const [MAT, TILE, EDGE, INK, ACCENT] = ["#9dbb9c", "#fffaf0", "#d9bf92", "#22332c", "#b93714"];

/**
 * @param {{room: Room, you: string, headline: string, feat: typeof featOf, awards?: Map<string, Award>}} result
 * @param {Invite} invite
 */
export async function drawPoster({ room, you, headline, feat, awards }, invite) {
  const { standings = [] } = room;
  const shown = standings.slice(0, MOST_ROWS);
  const mine = standings.find(({ player }) => player === you);
  if (mine && !shown.includes(mine)) shown.splice(-1, 1, mine);

  const height = HEAD + shown.length * ROW + FOOT;
  const pen = new Pen(WIDTH, height, INK);
  pen.box(0, 0, WIDTH, height, MAT);

  const moods = moodsAfter(room);
  /** @type {(one: Standing, x: number, y: number, size: number) => Promise<void>} */
  async function face(one, x, y, size) {
    pen.box(x, y, size, size, colourIn(room, one), size / 2);
    for (const id of [`avatar-${avatarOf(one)}`, `mood-${moods.get(one.player)}`])
      pen.picture(await loadImage(id), x, y, size);
  }

  const winners = standings.filter(({ player }) => moods.get(player) === "winning");
  const heroes = (winners.length > 0 ? winners : standings.filter(({ removed }) => !removed)).slice(0, 3);
  const size = 140;
  for (const [i, hero] of heroes.entries())
    await face(hero, WIDTH / 2 + (i - heroes.length / 2) * (size + 12) + 6, 44, size);
  pen.text(headline, WIDTH / 2, 228, { size: 40, width: WIDTH - 2 * MARGIN, align: "center" });

  for (const [i, one] of shown.entries()) {
    const y = HEAD + i * ROW;
    pen.box(MARGIN, y, WIDTH - 2 * MARGIN, ROW - 8, EDGE, 16);
    pen.box(MARGIN, y, WIDTH - 2 * MARGIN, ROW - 13, TILE, 16);
    if (rulesOf(room).rivals) pen.text(String(one.rank), MARGIN + 26, y + 32, { size: 22, align: "center" });
    await face(one, MARGIN + 50, y + 7, 50);
    const award = awards?.get(one.player);
    const line = y + (award ? 21 : 32);
    pen.text(nameOf(one), MARGIN + 112, line, { size: 21, width: 235 });
    pen.text(feat(room, one), WIDTH - MARGIN - 16, line, { size: 19, align: "right" });
    if (award)
      pen.text(awardWords(award).join(" · "), MARGIN + 112, y + 46, { size: 15, width: 364, colour: ACCENT });
  }

  const top = height - FOOT + 10;
  const width = WIDTH - 2 * MARGIN - QR - 16;
  pen.text(t("brand"), MARGIN + 4, top + 28, { size: 30 });
  pen.text(t("invite.message"), MARGIN + 4, top + 66, { size: 20, width });
  pen.text(invite.url, MARGIN + 4, top + 98, { size: 16, width });
  pen.qrCode(invite, WIDTH - MARGIN - QR, top, QR);
  return pen.canvas;
}

/** @type {(room: Room, standing: Standing) => string} the one that the style sheets give a player, or their side */
function colourIn(room, standing) {
  const sample = h("i", paintOf(standing));
  const page = document.body.appendChild(h("div", { "data-mode": modeOf(room) }, sample));
  const colour = getComputedStyle(sample).getPropertyValue("--player");
  page.remove();
  return colour;
}
