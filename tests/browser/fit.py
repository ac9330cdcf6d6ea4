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
  for (const words of document.querySelectorAll(".say h1, .say p, .piles .row, .tools, .bar small")) {
    if (words.scrollWidth > words.clientWidth + 1) say("spills", words);
  }
  return faults;
}"""
OPEN_EVERYTHING = "document.querySelectorAll('details').forEach(each => each.open = true)"
MEASURE_TV = Path(__file__).with_name("tv_fit.js").read_text()


def faults(page, whole_turn=False):
    found = []
    for width, height in (ON_ITS_SIDE, TABLET, SMALLEST):
        page.set_viewport_size({"width": width, "height": height})
        found += [f"{width}x{height} {fault}" for fault in page.evaluate(FAULTS, [TARGET, whole_turn])]
    return found + violations(page)
