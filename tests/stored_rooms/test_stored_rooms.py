"""Rooms as each release stored them. They are never edited: a new format gets a new folder."""

import json
from pathlib import Path

import pytest

from playnine.store.base import Head, Stored
from playnine.store.formats.room import ROOM
from tests.support.json_leaves import lost_values
from tests.support.party import Party
from tests.support.scenes import Site

FOLDER = Path(__file__).parent
ROOMS = sorted(FOLDER.glob("format-*/*.json"))


def name_of(path):
    return f"{path.parent.name}/{path.stem}"


def party_of(folder, path):
    site, stored = Site(folder), json.loads(path.read_bytes())["room"]
    site.clock.now = stored["active_at"]
    head = Head(stored["revision"], "stored", 0, "playing")
    assert site.store.save("KRTV", Stored(head, path.read_bytes()), replacing=None, lifetime=1000)
    return Party(site, moment=None)


@pytest.mark.parametrize("number", range(1, ROOM.released + 1))
def test_each_released_format_has_every_phase_with_and_without_house_rules(number):
    rooms = [ROOM.decode(path.read_bytes()) for path in FOLDER.glob(f"format-{number}/*.json")]
    assert len({(room.phase, room.options.wilds) for room in rooms}) == 10


@pytest.mark.parametrize("path", ROOMS, ids=name_of)
def test_every_stored_value_survives_being_read_and_written(path):
    rewritten = json.loads(ROOM.encode(ROOM.decode(path.read_bytes())))
    assert rewritten["format"] == ROOM.format
    assert lost_values(json.loads(path.read_bytes())["room"], rewritten["room"]) == set()


def test_a_lobby_that_format_1_called_stalled_is_not():
    stalled = (FOLDER / "format-1/lobby.json").read_bytes().replace(b'"stalled":false', b'"stalled":true')
    assert b'"stalled":true' in stalled
    assert not ROOM.decode(stalled).stalled


def test_a_stored_cover_goes_on_until_the_player_is_back(tmp_path):
    party = party_of(tmp_path, FOLDER / "format-1/covered.json")
    assert party.player("Bo").cover == "by_host"
    assert "back" in party.bo.page.actions


def test_the_caddie_finishes_a_turn_that_was_stored_as_timed_out(tmp_path):
    path = FOLDER / "format-1/timed-out.json"
    before = ROOM.decode(path.read_bytes())
    assert (before.timed_out, before.game.hole.held is not None) == ((0,), True)
    room = party_of(tmp_path, path).room
    assert room.game.hole.turns_taken[0] == before.game.hole.turns_taken[0] + 1
    assert room.game.log.removeprefix(before.game.log).startswith("0* ")


def test_a_stored_pause_keeps_the_time_that_was_left(tmp_path):
    party = party_of(tmp_path, FOLDER / "format-1/paused-timer.json")
    party.wait(120)
    party.ann.act("resume")
    assert party.room.timer.left(party.site.clock.now) == 18


@pytest.mark.slow
@pytest.mark.parametrize("path", ROOMS, ids=name_of)
def test_a_stored_room_opens_whole_and_plays_to_the_end(tmp_path, path):
    party, stored = party_of(tmp_path, path), json.loads(path.read_bytes())["room"]
    assert set(party.tv.page.seats) == {player["name"] for player in stored["players"]}
    assert [phone.page.you for phone in party.phones] == ["Ann", "Bo"]
    for phone in party.phones:
        assert phone.request("GET", "/play/KRTV/review").status == 200
    assert party.play_on(*party.phones).phase == "finished"
