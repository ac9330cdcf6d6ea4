"""Whatever one value in a stored room becomes, the room still plays or is called damaged. Never a 500."""

import json
from dataclasses import replace

import pytest

from playnine.room.model import Cover, Farewell, Timer
from playnine.room.people import claims, presence, seating
from playnine.store.base import DamagedRoom, Head, NewerRoom, Stored
from playnine.store.formats.room import ROOM
from tests.support.json_leaves import leaves, put
from tests.support.scenes import NOW, Site, device, scene

STRANGE = {str: ["unheard_of"], int: [99, -(10**30)], float: [1e300], type(None): [99, "unheard_of"]}


def busy_room(moment, **options):
    """A room with something in nearly every field."""
    room = scene(moment, players=4, holes=3, action_cards=True, match_points=True, **options)
    room = seating.bid_farewell(seating.leave(room, room.players[3], NOW), device(3), Farewell.REMOVED)
    room = room.with_player(2, device=None, level="rookie")
    room = presence.cover(room, room.players[1], Cover.STEPPED_AWAY, NOW)
    room = claims.claim(seating.watch(room, device("fan"), "Fan"), device("asker"), 1, NOW)
    return replace(room, timer=Timer(30, NOW), hinted=(0,))


def mutations(stored, tried):
    """One leaf changed at a time. Of the items of a list, the first of each type stands for the rest."""
    for path, value in leaves(json.loads(stored)["room"], ("room",)):
        field = (tuple(key for key in path if not isinstance(key, int)), type(value))
        if field not in tried:
            tried.add(field)
            for strange in [not value] if isinstance(value, bool) else [*STRANGE[type(value)], None]:
                document = json.loads(stored)
                put(document, path, strange)
                yield (path, strange), json.dumps(document).encode()


def statuses(site, stored):
    before = site.store.head("KRTV")
    head = Head(before.revision + 1 if before else 1, f"after-{before}"[-40:], None, "playing")
    assert site.store.save("KRTV", Stored(head, stored), replacing=before, lifetime=1000)
    ann = site.browser(0)
    yield site.browser("tv").get("/tv/KRTV").status
    yield site.browser(3).get("/join/KRTV").status
    yield from (ann.get(path).status for path in ("/scorecard/KRTV", "/play/KRTV/review", "/play/KRTV"))
    if ann.page.moves:
        yield ann.post(*ann.page.form("move", ann.page.moves[0])).status


@pytest.mark.slow
def test_no_value_in_a_stored_room_is_a_server_error(tmp_path):
    site, tried, faults, opened = Site(tmp_path), set(), [], 0
    for moment, ready_golf in (("holding", False), ("finished", False), ("holding", True)):
        if ready_golf:
            tried = {field for field in tried if "hole" not in field[0]}
        for change, stored in mutations(ROOM.encode(busy_room(moment, ready_golf=ready_golf)), tried):
            try:
                ROOM.decode(stored)
            except (DamagedRoom, NewerRoom):
                continue
            opened += 1
            if max(statuses(site, stored)) >= 500:
                faults.append((moment, change))
        # The end of a game draws its scorecard in other ways.
        tried = {field for field in tried if "rows" not in field[0]}
    assert (faults, opened > 50) == ([], True)


@pytest.mark.parametrize(
    ("known", "unknown"),
    [
        (b'"level":"rookie"', b'"level":"grandmaster"'),
        (b'"removed"', b'"vanished"'),
        (b'"kind":"covered"', b'"kind":"sang"'),
        (b'"colour":1', b'"colour":999'),
        (b'"seconds":30', b'"seconds":-1'),
        (b'"stepped_away"', b'"asleep"'),
    ],
)
def test_an_unknown_value_is_damage_and_is_left_as_it_is(tmp_path, known, unknown):
    site, stored = Site(tmp_path), ROOM.encode(busy_room("holding")).replace(known, unknown)
    assert set(statuses(site, stored)) == {410}
    assert site.store.load("KRTV").snapshot == stored
