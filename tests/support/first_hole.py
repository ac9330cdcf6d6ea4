"""Photographs one whole first hole as a new player of "Play the computer" sees it, as numbered pictures."""

import argparse
import logging
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from playwright.sync_api import sync_playwright

from harness.programs import CHROMIUM_OPTIONS, find_program
from playnine import bots
from tests.support.gallery import serving
from tests.support.scenes import Site
from tests.support.screenshots import PHONES

# With this deal and `rookie` choosing the moves, every tip comes up.
SEED = "first-hole-642"


def read_arguments():
    parser = argparse.ArgumentParser("scripts/first-hole", description=__doc__)
    parser.add_argument("--screen", choices=PHONES, default="phone")
    parser.add_argument("--seed", default=SEED, help="any text; it decides the cards")
    parser.add_argument("--every-move", action="store_true", help="not only the moves that have a tip")
    parser.add_argument("--out", type=Path, default=Path("build/first-hole"))
    return parser.parse_args()


def next_move(room):
    view = room.game.view()
    return bots.choose("rookie", view, 0, Random(room.game.hole.decision))


def screens(page, site, every_move):
    """Plays the hole by its buttons, and names each screen worth a picture while it is showing."""

    def press(name, value):
        poll = page.get_attribute("#poll", "hx-get")
        page.click(f'button[name={name}][value="{value}"]:not([data-fresh])')
        page.wait_for_selector(f'#poll:not([hx-get="{poll}"])', state="attached")

    page.click("button[value=solo]")
    page.wait_for_selector("#goal")
    code, seen = page.url.rpartition("/")[2], set()
    yield "goal"
    page.click("button[value=begin]")
    page.wait_for_selector("#goal", state="detached")
    yield "opening"
    while (room := site.room(code)).phase != "scored":
        tip = page.query_selector("#tip")
        name = (tip.get_attribute("data-tip") or "warning") if tip else "move"
        if every_move or (tip and name not in seen):
            seen.add(name)
            yield name
        press("move", next_move(room))
    yield "scored"


def main():
    arguments = read_arguments()
    logging.getLogger("playnine").setLevel(logging.WARNING)
    viewport = dict(zip(("width", "height"), PHONES[arguments.screen], strict=True))
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Site(Path(folder))
        browser = playwright.chromium.launch(executable_path=find_program("chromium"), args=CHROMIUM_OPTIONS)
        page = browser.new_page(reduced_motion="reduce", viewport=viewport)
        with serving(site) as address, patch("playnine.web.http.forms.new_seed", lambda: arguments.seed):
            page.goto(address)
            for number, name in enumerate(screens(page, site, arguments.every_move), 1):
                path = arguments.out / f"{number:02}-{name}.png"
                page.evaluate("document.fonts.ready")
                page.screenshot(path=path)
                print(path)
        browser.close()


if __name__ == "__main__":
    main()
