"""Whole games on a 2015 TV's engine and in a text browser, against real gunicorn."""

import pytest

from harness.servers import wait_until
from playnine.rules import Options
from tests.support.gallery import GALLERY
from tests.support.lynx import Lynx
from tests.support.scenes import NAMES, advance, cookie_of, lobby
from tests.support.screens import PHONE, TV, check_plain_scores, game_server, play_to_a_winner, revision_of
from tests.support.webkit import WebKit

TRAYS_ARE_BESIDE_THEIR_GRIDS = """[].map.call(document.querySelectorAll(".seat"), function (seat) {
  function box(selector) { return seat.querySelector(selector).getBoundingClientRect(); }
  var tray = box(".tray");
  return tray.left >= seat.getBoundingClientRect().left && tray.right <= box("[data-slot]").left &&
    tray.top >= box("header").bottom;
})"""


@pytest.fixture
def server(tmp_path):
    with game_server(tmp_path) as server:
        yield server


def test_a_game_on_webkit_538_with_htmx_running(server, tmp_path):
    with WebKit(tmp_path, TV) as tv, WebKit(tmp_path, PHONE) as ann, WebKit(tmp_path, PHONE) as bo:
        address = f"{server.url}/join/{tv.open_table(server.url)}"
        phones = [ann.join(address, "Ann"), bo.join(address, "Bo")]
        for each in (tv, *phones):
            assert "AppleWebKit/538" in each.evaluate("navigator.userAgent")
            assert each.evaluate("typeof htmx") == "object"
            each.evaluate("window.neverReloaded = true")

        ann.start_game(1)
        table = play_to_a_winner(tv, phones, 1)

        assert table.hole == 1
        check_plain_scores(table)
        for each in (tv, *phones):
            assert each.errors() == []
            assert each.evaluate("window.neverReloaded")
            assert set(each.ask("paces")) == {"0"}, "every poll was a held one"


@pytest.fixture
def host(site, tmp_path):
    """The lobby on WebKit 538, with one choice made in its house rules and saved."""
    site.put(lobby(2))
    with WebKit(tmp_path, PHONE) as host:
        host.open(f"{site.address}/healthz")
        host.evaluate(f"document.cookie = 'playnine={cookie_of(0)}; path=/'")
        host.open(f"{site.address}/play/KRTV")
        host.press("#set-holes-1")
        host.wait_for(lambda page: revision_of(page) == 2, "the choice to be saved")
        yield host


def test_saving_a_choice_does_not_scroll_the_page_from_under_the_next_tap(host):
    assert host.evaluate("[pageYOffset > 0, document.activeElement.id]") == [True, "set-holes-1"]
    host.evaluate("document.getElementById('set-wilds').click(), scrollTo(0, 0)")
    host.wait_for(lambda page: revision_of(page) == 3, "the choice to be saved")
    assert host.evaluate("pageYOffset") == 0


def test_a_choice_made_while_another_is_being_saved_is_saved_too(site, host):
    host.evaluate(
        "document.getElementById('set-wilds').click(), document.getElementById('set-holes-2').click()"
    )
    wait_until(lambda: site.room().options == Options(holes=2, wilds=True), "both choices to be saved")


def test_a_game_in_lynx(server, tmp_path):
    tv, ann, bo = (Lynx(tmp_path / name) for name in ("tv", "ann", "bo"))
    address = f"{server.url}/join/{tv.open_table(server.url)}"
    phones = [ann.join(address, "Ann"), bo.join(address, "Bo")]

    ann.start_game(1)
    table = play_to_a_winner(tv, phones, 1)

    assert table.hole == 1
    check_plain_scores(table)
    assert "Reconnecting" not in tv.text() + ann.text()


def test_a_lap_of_ready_golf_on_a_webkit_538_tv(site, tmp_path):
    room = site.put(GALLERY["ready-lap"](8, NAMES))
    lap = room.game.hole.lap
    with WebKit(tmp_path, TV) as tv:
        tv.open(f"{site.address}/tv/KRTV")
        site.put(advance(room, lambda room: room.game.hole.lap > lap))
        tv.wait_for(lambda page: page.board.get("data-lap") == str(lap + 1), "the next lap")

        assert tv.evaluate(TRAYS_ARE_BESIDE_THEIR_GRIDS) == [True] * 8
        assert tv.errors() == []
