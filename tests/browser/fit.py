"""Finding what does not fit, on a phone and on a TV."""

from pathlib import Path

from tests.support.axe import violations

SMALLEST, ON_ITS_SIDE, TABLET = (320, 568), (568, 320), (768, 1024)
TARGET = 44

# A checkbox or radio button is tapped through its label.
FAULTS = """([target, wholeTurn]) => {
  const faults = [];
  const say = (what, element) => faults.push(`${what}: ${element.outerHTML.slice(0, 90)}`);
  if (document.documentElement.scrollWidth > innerWidth) faults.push("scrolls sideways");
  for (const control of document.querySelectorAll("a, button, summary, select, input:not([type=hidden])")) {
    const tapped = /radio|checkbox/.test(control.type) ? control.labels[0] : control;
    if (!tapped.checkVisibility({visibilityProperty: true}) || tapped.ariaHidden) continue;
    const box = tapped.getBoundingClientRect();
    if (Math.min(box.width, box.height) < target - 0.01) say(`${box.width} by ${box.height}`, tapped);
    if (box.left < 0 || box.right > innerWidth + 0.5) say("off the side", tapped);
    if (!wholeTurn || !tapped.closest("#play")) continue;
    if (box.bottom > innerHeight) say("needs scrolling", tapped);
    const hit = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    if (!tapped.contains(hit)) say("covered", tapped);
  }
  for (const tag of document.querySelectorAll(".grid .mark")) {
    if (!wholeTurn || !tag.checkVisibility()) continue;
    const box = tag.getBoundingClientRect();
    for (const card of document.querySelectorAll("#play .card")) {
      const {left, right, top, bottom} = card.getBoundingClientRect();
      const overlap = Math.min(right - box.left, box.right - left, bottom - box.top, box.bottom - top);
      if (overlap > 1) say("covers a card", tag);
    }
  }
  for (const words of document.querySelectorAll(".say h1, .say p, .piles .row, .tools, .bar small")) {
    if (words.scrollWidth > words.clientWidth + 1) say("spills", words);
  }
  return faults;
}"""
# Words are measured, not boxes. What is cut short or scrolls on purpose is passed over.
OFF_THE_SCREEN = """() => {
  const found = document.documentElement.scrollWidth > innerWidth ? ["scrolls sideways"] : [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range();
  for (let text; (text = walker.nextNode()); ) {
    const parent = text.parentElement, button = parent.closest(".button, .key");
    if (!text.data.trim() || !parent.checkVisibility({visibilityProperty: true})) continue;
    if (parent.closest(".sr-only, .name, .scorecard, .card, .closed, option")) continue;
    range.selectNodeContents(text);
    const box = range.getBoundingClientRect(), right = button?.getBoundingClientRect().right ?? innerWidth;
    if (box.left < -1 || box.right > Math.min(right, innerWidth) + 1) found.push(text.data.trim());
  }
  return found;
}"""
OPEN_EVERYTHING = "document.querySelectorAll('details').forEach(each => each.open = true)"
CUT_NAMES = Path(__file__).with_name("cut_names.js").read_text()
MEASURE_TV = Path(__file__).with_name("tv_fit.js").read_text()


def faults(page, whole_turn=False):
    found = []
    for width, height in (ON_ITS_SIDE, TABLET, SMALLEST):
        page.set_viewport_size({"width": width, "height": height})
        found += [f"{width}x{height} {fault}" for fault in page.evaluate(FAULTS, [TARGET, whole_turn])]
    return found + violations(page)
