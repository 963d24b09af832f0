// What axe doesn't look at: whether a screen can be read when it is narrow, its text is large, its colours are
// forced, or the browser translates it. Each function here runs in the page, and returns what it finds wrong.

/** Text that is tiny, cut off, out of its button, or printed on other text. */
export function findCrampedText() {
  const SMALLEST = 11;
  const SHORT_NAME = 3;
  const BOXES = "button, .button, .card, th, td, .step";
  const STUCK_ON = ".medal";
  const root = [...document.querySelectorAll("dialog[open]")].pop() ?? document.getElementById("screen");
  const findings = [];
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) findings.push("the page scrolls sideways");

  const lineage = (el) => (el ? [el, ...lineage(el.parentElement)] : []);
  const overlap = (p, q, from, to) => Math.min(p[to], q[to]) - Math.max(p[from], q[from]);
  const meet = (p, q, gap = -1) =>
    overlap(p, q, "left", "right") > -gap && overlap(p, q, "top", "bottom") > 1;
  const lines = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [text, el] = [texts.currentNode, texts.currentNode.parentElement];
    const size = Number.parseFloat(getComputedStyle(el).fontSize);
    const seen = el.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    const around = lineage(el).map((box) => ({ box, style: getComputedStyle(box) }));
    // A board's text is sized by its tiles, and can be zoomed.
    if (!text.data.trim() || !size || !seen || el.closest(".mat, textarea, #toasts")) continue;
    if (around.some(({ style }) => style.clipPath !== "none")) continue;
    const report = (what) => findings.push(`“${text.data}” in .${el.closest("[class]").className} ${what}`);
    if (size < SMALLEST) report(`is ${size} px`);

    const range = document.createRange();
    range.selectNode(text);
    for (const rect of range.getClientRects()) {
      // The letters are shorter than their line.
      const middle = (rect.top + rect.bottom) / 2;
      const line = {
        left: rect.left,
        right: rect.right,
        top: middle - size * 0.35,
        bottom: middle + size * 0.35,
      };
      let scrolls = false;
      for (const { box, style } of around.slice(0, around.findIndex(({ box }) => box === root) + 1)) {
        if (/^(inline|contents)$/.test(style.display)) continue;
        const edge = box.getBoundingClientRect();
        const wide = line.left < edge.left - 1 || line.right > edge.right + 1;
        if (style.textOverflow === "ellipsis") {
          const isName = el.closest("bdi") && text.length <= SHORT_NAME;
          if (line.right > edge.right + 0.1 && isName) report("is cut short");
          line.right = Math.min(line.right, edge.right);
        } else if (style.overflowX !== "visible" || (box.matches(BOXES) && !el.closest(STUCK_ON))) {
          scrolls ||= style.overflowY === "auto";
          const tall = !scrolls && (line.top < edge.top - 1 || line.bottom > edge.bottom + 1);
          if (wide || tall) report(`runs out of ${box.localName}.${box.classList[0]}`);
        }
      }
      if (line.left < -1 || line.right > clientWidth + 1) report("runs off the screen");
      // What scrolls or floats is meant to pass over the rest.
      const layer = around.find(
        ({ box, style }) =>
          style.overflowY === "auto" || /fixed|sticky/.test(style.position) || box.matches(".over-board"),
      )?.box;
      const cell = el.closest("th, td");
      for (const other of lines) {
        const gap = cell && other.cell && cell !== other.cell ? 4 : -1;
        if (meet(line, other, gap) && other.layer === layer && other.text !== text)
          report(`runs into “${other.text.data}”`);
      }
      lines.push({ ...line, text, layer, cell });
    }
  }

  const logo = root.querySelector(".masthead")?.getBoundingClientRect();
  for (const tile of root.querySelectorAll(".fan > *"))
    if (tile.checkVisibility() && tile.getBoundingClientRect().top < logo?.bottom - 4)
      findings.push("tiles lie over the masthead");
  const [brand, tools] = [".room > .brand", ".room .tools"].map((part) =>
    root.querySelector(part)?.getBoundingClientRect(),
  );
  if (brand && tools && meet(brand, tools)) findings.push("the tools lie over the logo");
  return [...new Set(findings)];
}

/** Names and room codes that a browser would translate. */
export function findTranslatableNames(names) {
  const pattern = RegExp(`\\b(${names.join("|")})\\b`);
  const texts = document.createTreeWalker(document.getElementById("screen"), NodeFilter.SHOW_TEXT);
  const findings = [];
  while (texts.nextNode()) {
    const { data, parentElement: el } = texts.currentNode;
    if (pattern.test(data) && el.translate && !el.closest("#spoken, textarea"))
      findings.push(`“${data}” may be translated`);
  }
  return findings;
}

/** The buttons and wordless shapes that are filled, to be given to `findLostShapes` once colours are forced. */
export function filledShapes() {
  return [...document.querySelectorAll("#screen *")].flatMap((el) =>
    [null, "::before", "::after"]
      .filter((pseudo) => {
        const { content, backgroundColor, backgroundImage, display } = getComputedStyle(el, pseudo);
        const filled = backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage !== "none";
        const shape = pseudo ? content === '""' : el.matches("button, .button") || !el.textContent;
        return filled && shape && display !== "none" && el.checkVisibility();
      })
      .map((pseudo) => ({ el, pseudo })),
  );
}

/** Shapes that forced colours leave with neither a fill nor an edge, and choices that they leave unmarked. */
export function findLostShapes(shapes) {
  const nameOf = (el) => `${el.localName} in .${el.closest("[class]").getAttribute("class")}`;
  const lost = shapes.filter(({ el, pseudo }) => {
    const { forcedColorAdjust, borderTopWidth, outlineStyle } = getComputedStyle(el, pseudo);
    return (
      el.isConnected && forcedColorAdjust !== "none" && borderTopWidth === "0px" && outlineStyle === "none"
    );
  });
  const unmarked = [
    ...document.querySelectorAll("[aria-pressed=true]:not(.tile), [aria-checked=true]"),
  ].filter((el) => {
    const state = el.hasAttribute("aria-pressed") ? "aria-pressed" : "aria-checked";
    const look = () =>
      [null, "::before"].map((pseudo) => getComputedStyle(el, pseudo).backgroundColor).join();
    const chosen = look();
    el.setAttribute(state, "false");
    const same = look() === chosen;
    el.setAttribute(state, "true");
    return same;
  });
  return [
    ...new Set(lost.map(({ el, pseudo }) => `${nameOf(el)}${pseudo ?? ""} has no shape`)),
    ...unmarked.map((el) => `${nameOf(el)} isn't marked as chosen`),
  ];
}
