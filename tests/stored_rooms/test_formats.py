"""What is stored changes only with its list of fields, and older formats reach the newest step by step."""

import json
from dataclasses import dataclass

import pytest

from playnine.store.formats.room import ROOM
from playnine.store.formats.stored_kind import StoredKind
from playnine.store.items import DamagedItem, NewerItem
from tests.support.scenes import lobby
from tests.support.shapes import EVERY_KIND, path_of, shape_of

every_kind = pytest.mark.parametrize("kind", EVERY_KIND, ids=lambda kind: kind.name)
# What a migration has moved elsewhere. test_stored_rooms.py finds each value in its new place.
MIGRATED = ("Room.paperwork", "Paperwork.", "Filing.game")


def names_in(shape):
    return {line.partition(":")[0] for line in shape.splitlines()}


@every_kind
def test_the_code_has_the_shape_that_is_listed(kind):
    advice = "add a migration" if kind.format == kind.released else "run ./scripts/write-shapes"
    assert shape_of(kind.model) == path_of(kind, kind.format).read_text(encoding="utf-8"), advice


@every_kind
def test_a_released_field_or_value_keeps_its_stored_name(kind):
    models = [each.model for each in (EVERY_KIND if kind is ROOM else [kind])]
    now = {name for model in models for name in names_in(shape_of(model))}
    for number in range(1, kind.released + 1):
        gone = names_in(path_of(kind, number).read_text(encoding="utf-8")) - now
        assert {name for name in gone if not name.startswith(MIGRATED)} == set()


def test_a_room_is_written_so_that_a_reader_of_format_1_calls_it_newer():
    written = json.loads(ROOM.encode(lobby()))
    assert (list(written), type(written["format"])) == (["format", "room"], int)
    assert written["format"] > 1


@dataclass
class Bag:
    clubs: list[str]
    balls: int = 3


BAG = StoredKind(
    "bag",
    Bag,
    migrations=[
        lambda bag: bag.update(clubs=bag["clubs"].split()),
        lambda bag: bag["clubs"].append("putter"),
    ],
    released=2,
    is_coherent=lambda bag: bag.balls >= 0,
)


@pytest.mark.parametrize(
    ("number", "clubs"), [(1, "wood iron"), (2, ["wood", "iron"]), (3, ["wood", "iron", "putter"])]
)
def test_each_format_passes_through_the_migrations_after_it_in_order(number, clubs):
    stored = json.dumps({"format": number, "bag": {"clubs": clubs}}).encode()
    assert BAG.decode(stored) == Bag(["wood", "iron", "putter"], balls=3)


@pytest.mark.parametrize(
    ("stored", "error"),
    [
        (b'{"format": 4, "sack": 7}', NewerItem),
        (b'{"format": 0, "bag": {"clubs": []}}', DamagedItem),
        (b'{"format": 1, "bag": {}}', DamagedItem),
        (b'{"format": 1, "bag": {"clubs": 7}}', DamagedItem),
        (b'{"format": 1, "bag": []}', DamagedItem),
        (b'{"format": 3, "bag": {"clubs": [], "balls": -1}}', DamagedItem),
        (b'{"format": 3}', DamagedItem),
        (b'{"bag": {"clubs": []}}', DamagedItem),
    ],
)
def test_what_cannot_be_read_is_newer_or_damaged(stored, error):
    with pytest.raises(error):
        BAG.decode(stored)
