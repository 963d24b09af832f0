import { svg } from "../ui/dom.js";

/** @param {string[]} outline */
export function outlinePicture(outline) {
  const squares = outline.flatMap((line, y) =>
    Array.from(line.matchAll(/#/g), ({ index }) => `M${index} ${y}h.86v.86h-.86z`),
  );
  const viewBox = `0 0 ${outline[0].length} ${outline.length}`;
  return svg(
    "svg",
    { class: "outline", viewBox, "aria-hidden": "true" },
    svg("path", { d: squares.join("") }),
  );
}
