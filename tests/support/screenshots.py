"""Photographs the rooms of gallery.py in Chromium, as SCENE-PLAYERS-SCREEN.png.

With --film it records the TV through the sequences of films.py instead, each as a sheet of frames.
With --album it photographs one whole game, on a TV and a phone, as a few sheets.
Pictures in any language but English go in a folder named after it.
"""

import argparse
from fnmatch import fnmatch
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from harness.programs import CHROMIUM_OPTIONS, find_program
from playnine.i18n.catalogues import on_offer
from tests.support.films import FILMS
from tests.support.gallery import GALLERY, PHASES, serving
from tests.support.scenes import LONG_NAMES, NAMES, Site, cookie_of

TVS = {"720p": (1280, 720), "1080p": (1920, 1080), "4k": (3840, 2160), "xga": (1024, 768)}
PHONES = {"small": (320, 568), "phone": (360, 640), "landscape": (640, 360), "tablet": (768, 1024)}
SCREENS = TVS | PHONES


def read_arguments():
    parser = argparse.ArgumentParser("scripts/screenshots", description=__doc__)
    parser.add_argument("scenes", nargs="*", help=f"names or patterns: {', '.join(GALLERY)}")
    parser.add_argument("--film", action="store_true", help=f"the scenes are then: {', '.join(FILMS)}")
    parser.add_argument("--every", type=float, default=0.5, help="seconds between the frames of a film")
    parser.add_argument("--animate", action="store_true", help="save a film as a moving picture")
    parser.add_argument("--album", action="store_true", help="takes no scenes, players or screens")
    parser.add_argument(
        "--docs", action="store_true", help="redraw the docs' stills, or with --film the trailer"
    )
    parser.add_argument("--language", nargs="+", choices=on_offer(), default=["en"])
    parser.add_argument("--players", nargs="+", type=int, choices=range(2, 9), default=[2, 4, 8])
    parser.add_argument("--screens", nargs="+", choices=SCREENS, default=list(SCREENS))
    parser.add_argument("--seat", type=int, default=0, help="whose phone; 0 is the host")
    parser.add_argument("--long-names", action="store_true")
    parser.add_argument("--out", type=Path, default=Path("build/screenshots"))
    arguments = parser.parse_args()
    known, wanted = (
        (FILMS, arguments.scenes or ["*"]) if arguments.film else (GALLERY, arguments.scenes or PHASES)
    )
    arguments.scenes = [name for name in known if any(fnmatch(name, each) for each in wanted)]
    if not arguments.scenes:
        parser.error("no such scene")
    return arguments


def photograph(page, address, screen, seat, path):
    is_tv = screen in TVS
    page.context.add_cookies(
        [{"name": "playnine", "value": cookie_of("tv" if is_tv else seat), "url": address}]
    )
    page.set_viewport_size(dict(zip(("width", "height"), SCREENS[screen], strict=True)))
    page.goto(f"{address}/{'tv' if is_tv else 'play'}/KRTV")
    page.evaluate("document.fonts.ready")
    page.screenshot(path=path)
    page.goto("about:blank")


def take_photographs(arguments, names, site, address, page):
    for name, players in product(arguments.scenes, arguments.players):
        site.put(GALLERY[name](players, names))
        for screen in arguments.screens:
            path = arguments.out / f"{name}-{players}-{screen}.png"
            photograph(page, address, screen, arguments.seat, path)
            print(path)


def make_films(arguments, names, site, address, page):
    # Only a film needs Pillow.
    from tests.support.camera import Camera, contact_sheet, save_animation

    camera = Camera(site, address, page)
    arguments.out.mkdir(parents=True, exist_ok=True)
    for name, players in product(arguments.scenes, arguments.players):
        frames = camera.film(*FILMS[name](players, names), arguments.every)
        path = arguments.out / f"{name}-{players}-film.{'webp' if arguments.animate else 'png'}"
        if arguments.animate:
            save_animation(frames, arguments.every, path)
        else:
            contact_sheet(frames, arguments.every).save(path)
        print(path)


def make_album(arguments, names, site, address, page):
    from tests.support.album import Album

    arguments.out.mkdir(parents=True, exist_ok=True)
    for name, sheet in Album(site, address, page, names).sheets():
        path = arguments.out / f"{name}.png"
        sheet.save(path, compress_level=1)
        print(path)


def make_doc_pictures(arguments, names, site, address, page):
    from tests.support.doc_pictures import film_trailer, take_stills

    (film_trailer if arguments.film else take_stills)(site, address, page, Path("docs/pictures"))


def main():
    arguments = read_arguments()
    names = LONG_NAMES if arguments.long_names else NAMES
    make = make_album if arguments.album else make_films if arguments.film else take_photographs
    make = make_doc_pictures if arguments.docs else make
    motion, out = "no-preference" if arguments.film else "reduce", arguments.out
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_program("chromium"), args=CHROMIUM_OPTIONS)
        for tag in arguments.language:
            arguments.out = out if tag == "en" else out / tag
            with TemporaryDirectory() as folder, browser.new_page(reduced_motion=motion, locale=tag) as page:
                site = Site(Path(folder), public_url="https://golf.example", pace=int(arguments.film))
                with serving(site) as address:
                    make(arguments, names, site, address, page)
        browser.close()


if __name__ == "__main__":
    main()
