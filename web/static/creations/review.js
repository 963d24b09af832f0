/** @import {Faces, Room, Snag} from "../game/protocol.js" */
/** @import {Pack} from "../net/packs.js" */
/** @import {RoomContext} from "../room/context.js" */
import { faceName, pictureUrl } from "../board/skin.js";
import { isHost } from "../game/reducer.js";
import { packNamed, packs } from "../net/packs.js";
import { urlOf } from "../net/urls.js";
import { download } from "../page/download.js";
import { allModes } from "../room/mode.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";
import "./creations.css";

/** @type {{code: string, faces: Faces} | undefined} the round after which the host turned to a few entries */
let leftOff;

/**
 * Lists what was mismatched or slow, for me and for the whole room, and offers a round of just those.
 *
 * @type {(context: RoomContext, el: HTMLElement, deals: boolean) => void}
 */
export function fillReview(context, el, deals) {
  const { room, you } = context.state;
  const { faces, review = [], standings = [], replay } = room;
  if (!faces) return;
  const { missed = [], slow = [] } = standings.find(({ player }) => player === you) ?? {};
  const mine = [...missed.map((entry) => ({ entry, missed: 1 })), ...slow.map((entry) => ({ entry }))];
  const hasBoth = mine.length > 0 && standings.filter(({ bot }) => !bot).length > 1;
  let ofMine = mine.length > 0 && !(hasBoth && isHost(context.state));

  const tabs = [true, false].map((own) =>
    h(
      "button",
      { type: "button", class: "option", onclick: () => redraw(own) },
      t(own ? "review.mine" : "review.room"),
    ),
  );
  const list = h("ul", { tabindex: 0, "aria-label": t("review.title") });
  const nothing = h("p", { class: "muted" }, t("review.nothing"));
  const actions = h("div", { class: "choices" });
  fill(
    el,
    h(
      "header",
      {},
      h(
        "h2",
        {},
        t("review.title"),
        faces.parts > 1 && h("small", {}, t("review.part", { part: faces.part, parts: faces.parts })),
      ),
      hasBoth && tabs,
    ),
    list,
    nothing,
    actions,
  );

  /** @type {(pack: Pack | null | undefined, own: boolean, hosting: boolean, settings: Room["settings"]) => void} */
  const paint = (pack, own, hosting, settings) => {
    el.hidden = !pack;
    if (!pack) return;
    const snags = own ? mine : review;
    for (const [i, tab] of tabs.entries()) tab.setAttribute("aria-pressed", String(own === (i === 0)));
    fill(
      list,
      snags.map((snag) => line(pack, snag, own)),
    );
    list.hidden = snags.length === 0;
    nothing.hidden = !list.hidden;
    // A board needs two entries.
    const others = faces.tiles.map((face) => face >> 1);
    const entries = [...new Set([...snags.map(({ entry }) => entry), ...others])].slice(
      0,
      Math.max(2, snags.length),
    );
    // The entries are numbers in this round's pack, and the host may since have chosen another.
    const mayDeal = deals && hosting && settings.pack === faces.pack;
    const playThese = () => {
      if (!settings.entries) leftOff = { code: room.code, faces };
      playWith(context, entries);
    };
    fill(
      actions,
      snags.length > 0 &&
        (mayDeal
          ? button("secondary", t("review.play", { count: entries.length }), playThese)
          : practiceLink(faces.pack, entries)),
      mayDeal && settings.entries && button("secondary", t(wayBack(room)), () => playWith(context, [])),
      hosting &&
        replay &&
        standings.length > 1 &&
        button("quiet", [icon("download"), t("review.download")], () =>
          download(urlOf(`api/replays/${replay}/entries.csv`), `lianlian-${room.code}-${room.round}.csv`),
        ),
    );
  };
  const draw = onChange(paint);
  function redraw(own = ofMine) {
    ofMine = own;
    draw(packNamed(faces?.pack ?? ""), own, isHost(context.state), context.state.room.settings);
  }
  context.watch(() => redraw());
  packs.addEventListener("change", () => redraw(), { signal: context.signal });
}

/** @type {(pack: Pack, snag: Snag, own: boolean) => HTMLElement} */
function line(pack, { entry, missed, time }, own) {
  const picture = pack.pictures?.[entry];
  const first = picture
    ? h("img", { src: pictureUrl(picture), alt: faceName(pack, 2 * entry) })
    : h("bdi", {}, pack.pairs[entry][0]);
  const mismatched = missed && (own ? t("review.missed") : t("review.missedBy", { count: missed }));
  return h(
    "li",
    {},
    first,
    h("bdi", {}, pack.pairs[entry][1]),
    h(
      "span",
      { class: missed ? "tag hot" : "tag" },
      mismatched || (time ? t("seconds", { seconds: (time / 1000).toFixed(1) }) : t("review.slow")),
    ),
  );
}

/** @type {(context: RoomContext, entries: number[]) => Promise<void>} to name the pack again would also resize the board */
async function playWith(context, entries) {
  if (await context.act({ type: "configure", settings: { entries } })) context.act({ type: "start" });
}

/** @param {Room} room The pack goes on where it left off, which only a page that saw that round can name. */
function wayBack({ code, settings }) {
  if (leftOff?.code !== code || leftOff.faces.pack !== settings.pack) return "review.back";
  return leftOff.faces.part < leftOff.faces.parts ? "start.nextPart" : "review.again";
}

/** @type {(pack: string, entries: number[]) => HTMLElement} in a tab of its own, so that the seat is kept */
function practiceLink(pack, entries) {
  const path = allModes.find(({ playsAloneAt }) => playsAloneAt)?.playsAloneAt;
  const href = urlOf(`${path}?${new URLSearchParams({ pack, entries: entries.join() })}`);
  return h("a", { class: "button secondary", href, target: "_blank" }, t("review.practise"));
}
