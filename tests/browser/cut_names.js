/* Returns a sentence for each name that has lost the marks above or below its letters, or is cut through a letter. */
() => {
  const pen = document.createElement("canvas").getContext("2d"), range = new Range(), found = new Set();
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode()); ) {
    const name = text.parentElement.closest("bdi:not([dir])");
    if (!name?.checkVisibility({ visibilityProperty: true }) || !text.data.trim()) continue;
    const holders = [];
    for (let each = text.parentElement; each !== document.body; each = each.parentElement) holders.push(each);
    if (holders.some((each) => getComputedStyle(each).clip !== "auto")) continue;

    const { fontWeight, fontSize, fontFamily } = getComputedStyle(text.parentElement);
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    range.selectNode(text);
    const ink = pen.measureText(text.data), line = range.getBoundingClientRect();
    const top = line.top + ink.fontBoundingBoxAscent - ink.actualBoundingBoxAscent;
    const bottom = line.bottom - ink.fontBoundingBoxDescent + ink.actualBoundingBoxDescent;
    /* What scrolls can be brought into view. */
    for (const holder of holders) {
      const { overflowY } = getComputedStyle(holder), edge = holder.getBoundingClientRect(), own = name.getBoundingClientRect();
      if (overflowY === "auto") break;
      if (overflowY === "visible") continue;
      const by = `"${name.textContent}" in <${holder.localName} ${holder.className}> of .${name.closest("[class]:not(bdi)").className}`;
      if (top < edge.top - 1 || bottom > edge.bottom + 1) found.add(`marks are cut off ${by}`);
      if (name.matches(".name") && !name.contains(holder) && (own.left < edge.left - 2 || own.right > edge.right + 2)) found.add(`a letter is cut through ${by}`);
    }
  }
  return [...found];
}
