// What is wrong with the layout of the topmost sheet, or else of the page, as a list of sentences.
async ({ smallestText, margin }) => {
  await document.fonts.ready;
  // Text is fitted to its box at the end of a frame.
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const root = [...document.querySelectorAll("[role=dialog]")].pop() ?? document.querySelector("main");
  const faults = new Set();
  // Chinese and Japanese may break between any two characters.
  const WORDS = /(?:(?![\u3000-\u9fff])\p{L})+/gu;
  const once = (work) => {
    const known = new Map();
    return (element) => known.get(element) ?? known.set(element, work(element)).get(element);
  };
  const style = once((element) => {
    const { position, clip, fontSize, overflowX, overflowY, textOverflow } = getComputedStyle(element);
    return { position, clip, fontSize, overflowX, overflowY, textOverflow };
  });
  const boxOf = once((element) => {
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    return { left, top, right, bottom, width, height };
  });
  const fault = (element, what) =>
    faults.add(
      `${element.closest("[class]:not([class='']):not(.fit__text)").classList[0]} "${element.textContent.slice(0, 20)}" ${what}`,
    );
  const lineage = once((element) =>
    element === root ? [root] : [element, ...lineage(element.parentElement)],
  );
  const drawn = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !lineage(element).some((each) => style(each).position === "absolute" && style(each).clip !== "auto");
  const rectangle = (left, top, width, height) => ({
    left,
    top,
    width,
    height,
    right: left + width,
    bottom: top + height,
  });
  const common = (a, b) => {
    const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    return rectangle(
      left,
      top,
      Math.max(0, Math.min(a.right, b.right) - left),
      Math.max(0, Math.min(a.bottom, b.bottom) - top),
    );
  };

  const elements = [root, ...root.querySelectorAll("*")].filter(drawn);
  const parts = [];
  for (const element of elements) {
    const size = parseFloat(style(element).fontSize);
    if (element.matches("button, a, input, textarea, img, .card")) {
      const box = boxOf(element);
      parts.push({ element, box });
      if (element.matches("button, a, input") && Math.min(box.width, box.height) < 43.9)
        fault(element, "is a small target");
      if (element.matches("input, textarea") && size < 16) fault(element, "would make iOS zoom");
    }
    if (style(element).overflowX === "auto" && element.scrollWidth > element.clientWidth)
      fault(element, "scrolls sideways");
    for (const node of element.childNodes) {
      if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) continue;
      const least = element.closest(".card:not(.card--covered) .card__word")
        ? smallestText.word
        : smallestText.other;
      if (size < least - 0.1) fault(element, `is only ${Math.round(size)} px`);
      const range = new Range();
      const wraps = element.closest(".button") && style(element).textOverflow !== "ellipsis";
      for (const { 0: word, index } of wraps ? node.data.matchAll(WORDS) : []) {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        if (word.length < 20 && range.getClientRects().length > 1) fault(element, "breaks a word");
      }
      range.selectNode(node);
      for (const { x, y, width, height } of range.getClientRects()) {
        // A line's box is taller than its letters.
        parts.push({ element, box: rectangle(x, y + height / 2 - size * 0.35, width, size * 0.7) });
      }
    }
  }

  for (const part of parts) {
    let [scrolls, shortened] = [false, false];
    for (const parent of lineage(part.element)) {
      const { overflowY, textOverflow } = style(parent);
      if (overflowY === "visible" && !parent.matches("button, .button, .card, .team, .score")) continue;
      scrolls ||= overflowY === "auto";
      shortened ||= textOverflow === "ellipsis";
      // A long back ends in an ellipsis after a few lines. Holding its card shows all of it.
      scrolls ||= parent.matches(".card--defined > .card__back");
      const seen = common(part.box, boxOf(parent));
      // The rail leaves out whole rows.
      shortened ||= parent.matches(".stage__history") && seen.width < 2;
      scrolls ||= parent.matches(".stage__history") && seen.width < 2;
      if (
        (!shortened && seen.width < part.box.width - 1.5) ||
        (!scrolls && seen.height < part.box.height - 1.5)
      ) {
        fault(part.element, "is clipped");
      }
      part.box = seen;
    }
    const { left, top, right, bottom, width, height } = part.box;
    const clear = Math.min(left / innerWidth, 1 - right / innerWidth, top / innerHeight);
    const below = root.matches(".panel") && !margin ? 1 : 1 - bottom / innerHeight;
    if (width && height && Math.min(clear, below) < margin - 0.002) fault(part.element, "is over the edge");
  }
  parts.forEach((a, place) => {
    for (const b of parts.slice(0, place)) {
      const { width, height } = common(a.box, b.box);
      if (width <= 2 || height <= 2) continue;
      const nested = a.element.contains(b.element) || b.element.contains(a.element);
      const pointer =
        a.element.closest(".card__pointers, .card__faces, .card__place") &&
        b.element.matches(".card, .picture");
      if (!nested && !pointer) fault(a.element, `overlaps "${b.element.textContent.slice(0, 20)}"`);
    }
  });
  if (root.matches(".stage")) {
    root.scrollTop = 0;
    const cards = root.querySelector(".stage__cards");
    if (cards.getBoundingClientRect().bottom > innerHeight) fault(cards, "needs scrolling");
    if (innerHeight > 600 && root.scrollHeight > root.clientHeight + 1) fault(root, "scrolls");
  }
  return [...faults];
};
