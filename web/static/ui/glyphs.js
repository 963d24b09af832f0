// Icons that no race needs. They come with the code that uses them, and so stay out of the sprite.

import { svg } from "./dom.js";

const PATHS = {
  undo: "M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 0 1 0 10.5H10",
  redo: "M15.5 4.5 20 9l-4.5 4.5M20 9H9.5a5.25 5.25 0 0 0 0 10.5H14",
  restart: "M4.5 4.5v5h5M4.8 9.5A7.8 7.8 0 1 1 4.8 15",
  pause: "M7 5.5h2.5v13H7zm7.5 0H17v13h-2.5z",
  play: "M8 5v14l11-7z",
  back: "M6 6v12m12-12v12l-8.5-6z",
  forward: "M18 6v12M6 6v12l8.5-6z",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zm5 11.5L20 20",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM5 20c1-6 13-6 14 0",
  calendar:
    "M7 5.5h10a3 3 0 0 1 3 3V17a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V8.5a3 3 0 0 1 3-3zM4 10.5h16M8.5 3v4m7-4v4",
  chart: "M4 4v16h16M8 15l4-5 3 2.5 5-6.5",
  home: "M4 11.5 12 4l8 7.5M6.5 10v10h11V10",
};

/** @param {keyof typeof PATHS} name */
export const glyph = (name) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
