"""Rooms as each release stored them. They are never edited: a new format gets a new folder."""

import json
from pathlib import Path

import pytest

from playnine.store import snapshot
from playnine.store.base import Head, Stored
from tests.support.party import Party
from tests.support.scenes import Site

FOLDER = Path(__file__).parent
ROOMS = sorted(FOLDER.glob("format-*/*.json"))
CURRENT = [path for path in ROOMS if path.parent.name == f"format-{snapshot.FORMAT}"]


def name_of(path):
    return f"{path.parent.name}/{path.stem}"


def test_the_current_format_has_every_phase_with_and_without_house_rules():
    rooms = [snapshot.decode(path.read_bytes()) for path in CURRENT]
    assert len({(room.phase, room.options.wilds) for room in rooms}) == 10


@pytest.mark.parametrize("path", CURRENT, ids=name_of)
def test_the_format_has_not_changed_without_its_number(path):
    assert json.loads(snapshot.encode(snapshot.decode(path.read_bytes()))) == json.loads(path.read_bytes())


@pytest.mark.parametrize("path", ROOMS, ids=name_of)
def test_a_stored_room_opens_whole_and_plays_to_the_end(tmp_path, path):
    site, stored = Site(tmp_path), json.loads(path.read_bytes())["room"]
    head = Head(stored["revision"], "stored", 0, "playing")
    assert site.store.save("KRTV", Stored(head, path.read_bytes()), replacing=None, lifetime=1000)
    party = Party(site, moment=None)
    assert set(party.tv.page.seats) == {player["name"] for player in stored["players"]}
    assert [phone.page.you for phone in party.phones] == ["Ann", "Bo"]
    for phone in party.phones:
        assert phone.request("GET", "/play/KRTV/review").status == 200
    assert party.play_on(*party.phones).phase == "finished"
