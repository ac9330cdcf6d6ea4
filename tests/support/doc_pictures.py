"""The pictures in docs/pictures/ that show the game."""

from dataclasses import replace
from io import BytesIO

from PIL import Image

from playnine.room import play
from playnine.rules import Move
from tests.support.camera import Camera, save_animation
from tests.support.films import FILMS
from tests.support.gallery import GALLERY
from tests.support.positions import position
from tests.support.scenes import NAMES, NOW, advance, cookie_of, scene

TVS = {
    "tv-lobby": lambda: GALLERY["lobby"](5, NAMES),
    "tv-playing": lambda: GALLERY["holding"](4, NAMES),
    "tv-ready-golf": lambda: GALLERY["ready-lap"](6, NAMES),
    "tv-podium": lambda: GALLERY["finished"](4, NAMES),
}
PHONE, GAP = (360, 700), 8
FRAME_EVERY = 1 / 6


def _phones():
    """Each room, and the size of print on its first player's phone."""
    hinted = replace(position("8 . 11 . 8 6 . .", "11", "5 6 . . . . . ."), hinted=(0,))
    lap = advance(scene("opening", 8, hole=1, ready_golf=True), lambda room: room.game.hole.lap == 3)
    for player in (2, 4, 7):
        for move in ("take", "swap:0"):
            lap = play.move(lap, player, Move.parse(move), NOW)
    return (scene("playing", 8), "usual"), (hinted, "usual"), (lap, "usual"), (scene("holding", 4), "large")


def take_stills(site, address, page, folder):
    def picture(room, who, size, query=""):
        site.put(room)
        page.context.add_cookies([{"name": "playnine", "value": cookie_of(who), "url": address}])
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.goto(f"{address}/{'tv' if who == 'tv' else 'play'}/{room.code}{query}")
        page.evaluate("document.fonts.ready")
        shot = Image.open(BytesIO(page.screenshot())).convert("RGB")
        page.goto("about:blank")
        return shot

    for name, make in TVS.items():
        _save(picture(make(), "tv", (1280, 720)), folder / f"{name}.png")
    phones = [picture(room, 0, PHONE, f"?print={size}") for room, size in _phones()]
    sheet = Image.new("RGB", (len(phones) * (PHONE[0] + GAP) + GAP, PHONE[1] + 2 * GAP), "white")
    for place, phone in enumerate(phones):
        sheet.paste(phone, (GAP + place * (PHONE[0] + GAP), GAP))
    _save(sheet, folder / "phones.png")


def film_trailer(site, address, page, folder):
    camera = Camera(site, address, page)
    frames = [
        frame for name in ("laps", "trailer") for frame in camera.film(*FILMS[name](4, NAMES), FRAME_EVERY)
    ]
    save_animation(frames, FRAME_EVERY, folder / "tv-trailer.webp")


def _save(picture, path):
    picture.quantize(256, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE).save(path, optimize=True)
