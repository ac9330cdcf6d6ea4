/* Measures a TV page, and returns a sentence for everything that does not fit. `scale` is 1 at 720p. */
(scale) => {
  const SLACK = 1.5 * scale;
  const NAMES = "bdi, [dir=auto], .name, .alike > span";
  const BLOCKS = `.seat, .middle, .summary, .encore, .comment, .awards li, .bar, .tools, .foot, .invitation, .invite > *, .lessons, .wake, .claim,
    .tees li > *, .prompt, .ceremony > h2, .ceremony > p, .podium li, .rest li, .chart, .say > *, .piles, .before, .countdown`;
  const HOLDERS = ".card, td, th, .step, .seat, .middle, .lessons, .chart, .rest li, .claim, .bar, .ribbon, .comment, .awards li";
  const problems = [];

  const shows = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const isForEars = (element) => element && (getComputedStyle(element).clip !== "auto" || isForEars(element.parentElement));
  const label = (element) => `<${element.localName} ${element.getAttribute("class") || ""}> "${element.textContent.trim().slice(0, 24)}"`;
  const shared = (a, b) => ({
    left: Math.max(a.left, b.left), right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  const inside = (a, b) => a.left >= b.left - SLACK && a.right <= b.right + SLACK && a.top >= b.top - SLACK && a.bottom <= b.bottom + SLACK;
  const safe = { left: 0.03 * innerWidth, right: 0.97 * innerWidth, top: 0.03 * innerHeight, bottom: 0.97 * innerHeight };

  /* A question for the room is meant to cover the top line, or the prompt in the lobby. */
  const isCovered = (element) => element.closest(".bar, .prompt") && document.querySelector(".claim");

  function checkSize(element) {
    const size = parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM ? element.getScreenCTM().a : 1);
    const least = scale * (element.matches(".card b") ? 28 : 16);
    if (size < least - 0.05) problems.push(`${label(element)} is ${size.toFixed(1)}px, under ${least}`);
    return size;
  }

  /* Only a name may be cut short, and some of it must be left. */
  function afterClipping(element, box) {
    for (let clipper = element; clipper !== document.body; clipper = clipper.parentElement) {
      if (getComputedStyle(clipper).overflow === "visible") continue;
      const edge = clipper.getBoundingClientRect();
      if (!inside(box, edge) && !clipper.matches(NAMES)) problems.push(`${label(element)} is clipped by ${label(clipper)}`);
      box = shared(box, edge);
    }
    return box;
  }

  const words = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const element = walker.currentNode.parentElement;
    if (!walker.currentNode.data.trim() || !shows(element) || isForEars(element) || isCovered(element)) continue;
    const size = checkSize(element);
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    for (const line of range.getClientRects()) {
      /* A line's box is taller than its letters. */
      const middle = (line.top + line.bottom) / 2;
      const box = afterClipping(element, { left: line.left, right: line.right, top: middle - 0.4 * size, bottom: middle + 0.4 * size });
      if (!hasArea(box)) continue;
      const holder = element.closest(HOLDERS);
      if (holder && !inside(box, holder.getBoundingClientRect())) problems.push(`${label(element)} sticks out of ${label(holder)}`);
      words.push({ element, box });
    }
  }

  const blocks = [...document.querySelectorAll(BLOCKS)]
    .filter((element) => shows(element) && !isCovered(element) && (element.children.length || element.textContent.trim()))
    .map((element) => ({ element, box: element.getBoundingClientRect() }));

  for (const things of [words, blocks]) {
    things.forEach((a, index) => {
      if (!inside(a.box, safe)) problems.push(`${label(a.element)} is in the overscan`);
      for (const b of things.slice(index + 1)) {
        const nested = a.element.contains(b.element) || b.element.contains(a.element);
        if (!nested && hasArea(shared(a.box, b.box))) problems.push(`${label(a.element)} overlaps ${label(b.element)}`);
      }
    });
  }

  for (const card of document.querySelectorAll(".seat .card, .middle .card")) {
    const holder = card.closest(".seat, .middle");
    if (shows(card) && !inside(card.getBoundingClientRect(), holder.getBoundingClientRect())) {
      problems.push(`${label(card)} sticks out of ${label(holder)}`);
    }
  }
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) problems.push("the page is bigger than the screen");
  return [...new Set(problems)];
}
