"""One whole game in one language, as a few sheets of pictures, for somebody to read through."""

from dataclasses import replace
from io import BytesIO

from PIL import Image, ImageDraw

from playnine.room.model import Timer
from playnine.room.people import seating
from playnine.web.screens.learner import COOKIE, NEWCOMER, Lesson
from tests.support.clubs import clubhouse_with, history
from tests.support.gallery import GALLERY
from tests.support.scenes import NOW, cookie_of, lobby, scene

TV, PHONE = (1280, 720), (360, 640)
# Each picture's size on its sheet, and how many go across and down.
LAYOUTS = {"tv": ((768, 432), 2, 2), "phone": (PHONE, 5, 1)}
CAPTION = 16
UNFOLD = (
    "document.querySelectorAll('details:not(.menu):not(.languages *)').forEach((each) => each.open = true)"
)
OPEN_THE_MENU = "document.querySelector('.menu').open = true"
STOP_THE_COUNT = "document.getElementById('show').className = 'counting told'"


class Album:
    def __init__(self, site, address, page, names):
        self.site, self.address, self.page, self.names = site, address, page, names
        self.pictures = {"tv": [], "phone": []}

    def sheets(self):
        """Each with its name."""
        self.page.set_default_timeout(120_000)
        self._on_the_way_in()
        self._first_tips()
        self._in_play()
        self._afterwards()
        for screen, pictures in self.pictures.items():
            size, across, down = LAYOUTS[screen]
            for number, start in enumerate(range(0, len(pictures), across * down), 1):
                yield f"{screen}-{number}", _sheet(pictures[start : start + across * down], size, across)

    def _on_the_way_in(self):
        self._store(seating.add_computer(lobby(3, self.names), "pro", NOW))
        self.tv("front", "/", who="stranger")
        self.tv("lobby")
        self.phone("front", "/", "stranger", UNFOLD)
        self.phone("join", "/join/KRTV", "stranger")
        self.phone("wrong code", "/join/ZZZZ", "stranger")
        self.phone("host's lobby", "/play/KRTV", 0, UNFOLD, screens=4)
        self.phone("guest's lobby", who=1)

    def _in_play(self):
        self._put("opening")
        self.tv("opening")
        self.phone("opening")
        self._store(replace(scene("playing", 4, self.names), timer=Timer(60, NOW)))
        self.phone("choosing")
        self._store(replace(scene("holding", 4, self.names), hinted=(0,)))
        self.tv("holding")
        self.phone("a hint")
        self.phone("waiting", who=2)
        self.phone("menu", "/play/KRTV", 0, f"{OPEN_THE_MENU}; {UNFOLD}", screens=4, is_fixed=True)
        self._put("busy-last_turns", 8)
        self.tv("last turns")
        self.phone("last turns")
        self._put("house-holding")
        self.tv("house rules")
        self.phone("house rules")

    def _afterwards(self):
        self._put("scored")
        self.tv("count", script=STOP_THE_COUNT)
        self.tv("scored")
        self.phone("scored", screens=2)
        self.phone("review", "/play/KRTV/review", screens=2)
        self._store(scene("finished", 4, self.names, holes=3))
        self.tv("finale")
        self.phone("finale", screens=2)
        self.phone("scorecard", "/scorecard/KRTV", screens=3)
        games = list(history(6, self.names[:4], holes=3))
        clubhouse = f"/clubhouse/{clubhouse_with(self.site, games, 'Fore!').link}"
        self.phone("a game's page", f"/game/{games[-1].id}", screens=4)
        self.tv("clubhouse", clubhouse)
        self.phone("clubhouse", clubhouse, script=UNFOLD, screens=6)
        self.phone("rules", "/rules", script=UNFOLD, screens=20)

    def _first_tips(self):
        learner = NEWCOMER
        for moment, lesson in (("opening", Lesson.GOAL), ("playing", Lesson.CHOICE), ("holding", None)):
            self.page.context.add_cookies([{"name": COOKIE, "value": learner.cookie, "url": self.address}])
            self._store(scene(moment, 2, self.names, hole=1))
            self.phone("a first game")
            learner = learner.having_read(lesson)
        self.page.context.clear_cookies()

    def tv(self, caption, path="/tv/KRTV", who="tv", script=None):
        self._open(path, who, TV, script)
        self.pictures["tv"].append((caption, self._picture()))

    def phone(self, caption, path="/play/KRTV", who=0, script=None, screens=1, is_fixed=False):
        """A long page is cut into as many as `screens`."""
        width, height = PHONE
        self._open(path, who, (width, height * screens) if is_fixed else PHONE, script)
        whole = self._picture(full_page=screens > 1)
        for top in range(0, min(whole.height - 60, height * screens), height):
            self.pictures["phone"].append((caption, whole.crop((0, top, width, top + height))))

    def _put(self, name, players=4):
        self._store(GALLERY[name](players, self.names))

    def _store(self, room):
        # An open page would act on the change.
        self.page.goto("about:blank")
        self.site.put(room)

    def _open(self, path, who, size, script=None):
        self.page.goto("about:blank")
        self.page.context.add_cookies([{"name": "playnine", "value": cookie_of(who), "url": self.address}])
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.goto(self.address + path)
        if script:
            self.page.evaluate(script)

    def _picture(self, **options):
        self.page.evaluate("document.fonts.ready")
        return Image.open(BytesIO(self.page.screenshot(**options)))


def _sheet(pictures, size, across):
    width, height = size[0] + 6, size[1] + CAPTION
    sheet = Image.new("RGB", (across * width, -(-len(pictures) // across) * height))
    for index, (caption, picture) in enumerate(pictures):
        x, y = index % across * width, index // across * height
        ImageDraw.Draw(sheet).text((x + 2, y + 2), caption)
        sheet.paste(picture.resize(size, Image.LANCZOS), (x, y + CAPTION))
    return sheet
