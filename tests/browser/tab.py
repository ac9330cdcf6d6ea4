"""One tab that shows scene after scene, in any language, because opening one costs more than measuring it."""

from contextlib import contextmanager
from gettext import NullTranslations

from playnine.i18n.choosing import COOKIE
from playnine.i18n.language import Language
from tests.support.chromium import stop_polling
from tests.support.gallery import serving
from tests.support.scenes import Site, cookie_of

# English words on a right-to-left page, which tests the layout whatever the catalogues say.
MIRRORED = "en-XB"


class Tab:
    def __init__(self, site, address, page):
        self.site, self.address, self.page = site, address, page

    def show(self, tag, path, room=None, who="tv", size=(1280, 720)):
        stop_polling(self.page)
        if room:
            self.site.put(room)
        self.page.context.clear_cookies()
        cookies = {"playnine": cookie_of(who), COOKIE: f"{tag}.1"}
        self.page.context.add_cookies(
            [{"name": name, "value": value, "url": self.address} for name, value in cookies.items()]
        )
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.goto(self.address + path)
        assert self.page.evaluate("document.fonts.ready.then(() => document.documentElement.lang)") == tag
        return self.page


@contextmanager
def opened_tab(chromium, folder):
    site = Site(folder, public_url="http://192.168.178.123:8000")
    site.app.extensions["playnine"].languages.add(
        Language(MIRRORED, NullTranslations(), "en", direction="rtl")
    )
    with serving(site) as address, chromium.new_context(reduced_motion="reduce") as context:
        context.set_default_timeout(60_000)
        yield Tab(site, address, context.new_page())
