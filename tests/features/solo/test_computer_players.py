from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from playnine import bots
from playnine.room import due
from playnine.store.sqlite import SqliteStore
from tests.support.browser import play_until
from tests.support.party import Party, hurry_until
from tests.support.scenes import Site, computer_to_move, scene


@pytest.mark.parametrize("level", bots.LEVELS)
def test_one_person_finishes_a_game_against_each_level(site, level):
    party = Party(site, players=1)
    party.ann.act("add_bot", level=level)
    assert party.room.players[1].level == level
    party.hurry_on(party.ann)
    assert len([seat for seat in party.tv.reload().seats.values() if seat.has_attr("data-place")]) == 2


def test_the_front_page_starts_a_game_in_one_tap(site):
    phone = site.browser(at="/")
    assert len(phone.post(*phone.page.form("mode", "solo")).moves) == 8
    hurry_until([phone], "finished")


def test_the_host_removes_a_computer_player_in_the_lobby(site):
    party = Party(site, players=1)
    party.ann.act("add_bot")
    party.ann.act("remove", 1)
    assert list(party.tv.reload().seats) == ["Ann"]
    assert "at least two" in party.send(0, action="start").alert


def test_a_computer_waits_for_the_room_and_does_not_catch_up(tmp_path):
    site = Site(tmp_path, pace=1)
    party = Party(site, room=computer_to_move())
    before = party.room.game.hole.decision
    site.clock.now += due.PAUSE - 0.1
    assert party.tv.poll().status == 204
    site.clock.now += 3600
    assert party.tv.poll().status == 200
    assert party.room.game.hole.decision == before + 1


def test_a_due_move_is_made_once_however_many_servers_notice(tmp_path):
    first = Site(tmp_path, pace=1)
    before = first.put(computer_to_move("pro")).game.hole.decision
    sites = [
        Site(tmp_path, SqliteStore(tmp_path / "rooms.sqlite3", clock=first.clock), pace=1) for _ in range(3)
    ]
    tvs = [site.browser("tv", "/tv/KRTV") for site in sites for _ in range(3)]
    for site in sites:
        site.clock.now += due.PAUSE + 0.1
    with ThreadPoolExecutor(len(tvs)) as pool:
        assert {page.status for page in pool.map(lambda tv: tv.poll(), tvs)} == {200}
    assert first.room().game.hole.decision == before + 1


@pytest.mark.parametrize("moment", ["opening", "playing", "holding"])
def test_a_hint_is_shown_to_its_player_and_announced_on_the_tv(site, moment):
    party = Party(site, moment)
    game, before = party.room.game, party.ann.page.text
    assert "caddie" not in party.tv.page.text.lower()
    assert party.ann.act("hint").text != before
    assert "caddie" in party.tv.reload().text.lower()
    assert party.room.game == game


def test_the_host_turns_hints_off(site):
    party = Party(site, "playing")
    party.ann.act("settings", no_hints="on")
    assert "hint" not in party.ann.page.actions
    assert "hints off" in party.send(0, action="hint").alert


def test_a_hint_is_only_for_the_player_to_move(site):
    assert "on your turn" in Party(site, "playing").send(1, action="hint").alert


def test_after_a_hole_a_phone_can_see_its_costliest_decision(site):
    party = Party(site, room=replace(scene("opening", 2, hole=1, holes=3), hints=False))
    play_until(party.phones, "scored")
    link = party.ann.reload().soup.find("a", href="/play/KRTV/review")
    assert "stroke" in party.ann.get(link["href"]).text
