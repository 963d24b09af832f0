/** @import {Editor} from "./editors.js" */
/** @import {Photo} from "./photo.js" */
import { pictureUrl } from "../board/skin.js";
import { icon } from "../ui/art.js";
import { fill, h, setText } from "../ui/dom.js";
import { phrase, t } from "../ui/language.js";
import { keyedList } from "../ui/redraw.js";
import { openCrop } from "./crop.js";
import { drawSquare, loadPhoto, squareOf } from "./photo.js";
import { saveBar } from "./save-bar.js";

const [FEWEST, MOST] = [4, 36];
const QUALITY = 0.9;

/**
 * Unsaved photos are too big for the browser's storage, so they last as long as the page. There is one draft for a new
 * pack, and one for the latest copy.
 *
 * @type {Map<"new" | "copy", {from?: string, photos: Photo[], changed: () => void}>}
 */
const drafts = new Map();

/** @type {Editor} */
export function pictureEditor(_signal, saved, model) {
  const key = model ? "copy" : "new";
  const kept = drafts.get(key);
  const before = kept?.from === model?.id && kept?.photos.length ? kept : undefined;
  const draft = before ?? { from: model?.id, photos: [], changed: draw };
  // A photo that an earlier editor was still reading is shown in this one.
  draft.changed = draw;
  drafts.set(key, draft);
  const { photos } = draft;

  const upload = (/** @type {Photo} */ photo) => ({
    image: squareOf(photo).toDataURL("image/jpeg", QUALITY).split(",")[1],
    word: photo.word,
  });
  const bar = saveBar(
    "pack",
    () => ({ pictures: photos.map(upload) }),
    (id) => {
      drafts.delete(key);
      saved(id);
    },
    model,
  );
  const verdict = h("p", { class: "list-verdict", role: "status" });
  const problem = h("p", { class: "problem", role: "alert" });
  const chooser = h("input", { type: "file", accept: "image/*", multiple: true, hidden: true });
  const add = h(
    "li",
    {},
    h(
      "button",
      { type: "button", class: "add-photos", onclick: () => chooser.click() },
      icon("plus"),
      t("pictures.add"),
    ),
  );
  const list = h("ul", { class: "photos" }, add);
  const sync = keyedList(list, (/** @type {Photo} */ photo) => photo, card);

  /** @param {Photo} photo */
  function card(photo) {
    const remove = () => photos.includes(photo) && photos.splice(photos.indexOf(photo), 1);
    const [square, word] = [squareOf(photo), h("bdi", { class: "clipped" })];
    const open = h(
      "button",
      { type: "button", onclick: () => openCrop(photo, remove).addEventListener("close", draw) },
      square,
      word,
    );
    return { el: h("li", {}, open), open, square, word };
  }

  function draw() {
    for (const [i, { open, square, word }] of sync(photos).entries()) {
      drawSquare(photos[i], square);
      setText(word, photos[i].word);
      open.setAttribute("aria-label", `${t("pack.picture", { number: i + 1 })} ${photos[i].word}`);
    }
    add.hidden = photos.length >= MOST;
    setText(
      verdict,
      photos.length < FEWEST
        ? t("pictures.how", { least: FEWEST, limit: MOST })
        : t("pictures.tap", { count: photos.length }),
    );
    bar.allow(photos.length >= FEWEST);
  }

  /** @param {File[]} files one at a time, for the sake of memory */
  async function take(files) {
    fill(problem);
    for (const file of files) {
      if (photos.length >= MOST) return setText(problem, t("pictures.many", { limit: MOST }));
      const url = URL.createObjectURL(file);
      const photo = await loadPhoto(url).catch(() =>
        fill(problem, phrase("pictures.unreadable", { name: file.name })),
      );
      URL.revokeObjectURL(url);
      if (photo && photos.length < MOST) photos.push(photo);
      draft.changed();
    }
  }
  chooser.addEventListener("change", () => {
    take([...(chooser.files ?? [])]);
    chooser.value = "";
  });

  if (!before && model?.pictures)
    Promise.all(model.pictures.map((picture, i) => loadPhoto(pictureUrl(picture), model.pairs?.[i][1]))).then(
      (copies) => {
        photos.splice(0, photos.length, ...copies);
        draft.changed();
      },
    );
  draw();
  return h(
    "div",
    { class: "editor one-part" },
    h(
      "div",
      { class: "editor-part" },
      verdict,
      list,
      problem,
      chooser,
      h("p", { class: "footnote" }, t("pictures.privacy")),
    ),
    bar.el,
  );
}
