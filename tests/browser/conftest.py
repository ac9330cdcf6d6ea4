import pytest

from tests.support.gallery import serving
from tests.support.scenes import Site, cookie_of


@pytest.fixture(scope="session")
def chromium(launch_chromium):
    with launch_chromium() as browser:
        yield browser


@pytest.fixture
def site(tmp_path):
    """A `Site` whose `address` is served on loopback."""
    site = Site(tmp_path, public_url="https://golf.example")
    with serving(site) as site.address:
        yield site


@pytest.fixture
def open_page(chromium):
    """Opens an address in a new browser, which may be that of a scene's player or "tv"."""
    contexts = []

    def open_page(address, player=None, size=(1280, 720), **options):
        options = {"viewport": {"width": size[0], "height": size[1]}, "reduced_motion": "reduce"} | options
        contexts.append(context := chromium.new_context(**options))
        context.set_default_timeout(60_000)
        if player is not None:
            origin = "/".join(address.split("/")[:3])
            context.add_cookies([{"name": "playnine", "value": cookie_of(player), "url": origin}])
        page = context.new_page()
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
