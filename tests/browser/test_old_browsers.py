"""Whole games on a 2015 TV's engine and in a text browser, against real gunicorn."""

import pytest

from tests.support.lynx import Lynx
from tests.support.screens import PHONE, TV, check_plain_scores, game_server, play_to_a_winner
from tests.support.webkit import WebKit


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


def test_a_game_in_lynx(server, tmp_path):
    tv, ann, bo = (Lynx(tmp_path / name) for name in ("tv", "ann", "bo"))
    address = f"{server.url}/join/{tv.open_table(server.url)}"
    phones = [ann.join(address, "Ann"), bo.join(address, "Bo")]

    ann.start_game(1)
    table = play_to_a_winner(tv, phones, 1)

    assert table.hole == 1
    check_plain_scores(table)
    assert "Reconnecting" not in tv.text() + ann.text()
