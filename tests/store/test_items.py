"""What is kept beside rooms, on every kind of store."""

from dataclasses import dataclass

import pytest

from playnine.store.formats import StoredKind
from playnine.store.items import DamagedItem, Item, NewerItem
from playnine.store.kept import Kept
from playnine.store.sqlite import SqliteStore


@dataclass(frozen=True)
class Tally:
    count: int


def tallies(store, name):
    kind = StoredKind(name, Tally, migrations=[], released=0, is_coherent=bool)
    return Kept(store, kind)


@pytest.fixture
def name(code):
    return f"tally{code}"


def test_the_first_value_under_a_key_stays(store, other_store, name):
    assert tallies(store, name).add("a", Tally(1), lifetime=60) == Tally(1)
    assert tallies(other_store, name).add("a", Tally(2), lifetime=60) == Tally(1)


def test_the_latest_value_is_read_without_changing_it(store, other_store, name):
    ours, theirs = tallies(store, name), tallies(other_store, name)
    assert ours.latest("a") is None
    theirs.add("a", Tally(1), lifetime=60)
    assert ours.latest("a") == ours.latest("a") == theirs.get("a") == Tally(1)
    assert [ours.count_missing(keys) for keys in ([], ["a"], ["a", "b", "c"])] == [0, 0, 2]


def test_a_change_that_loses_a_race_is_made_again(store, other_store, name):
    ours, theirs, seen = tallies(store, name), tallies(other_store, name), []
    ours.add("a", Tally(0), lifetime=60)

    def add_one(tally):
        seen.append(tally.count)
        if len(seen) == 1:
            theirs.change("a", lambda _: Tally(10), lifetime=60)
        return Tally(tally.count + 1)

    assert ours.change("a", add_one, lifetime=60) == theirs.get("a") == Tally(11)
    assert seen == [0, 10]
    assert ours.change("missing", add_one, lifetime=60) is None


def test_many_keys_are_added_listed_renewed_and_deleted(store, other_store, name):
    values = {f"{number:03}": Tally(number) for number in range(300)}
    assert tallies(store, name).add_many(values, lifetime=60) == 300
    theirs = tallies(other_store, name)
    assert theirs.every_key() == list(values)
    assert tallies(store, f"{name}x").every_key() == []
    theirs.renew([*values, "missing"], lifetime=120)
    theirs.delete(list(values)[1:])
    assert theirs.get_many(["001", "000", "missing"]) == [None, Tally(0), None]


@pytest.mark.parametrize(("body", "error"), [(b"{", DamagedItem), (b'{"format": 9}', NewerItem)])
def test_what_cannot_be_read_is_never_overwritten(store, name, body, error):
    store.items.add(name, {"a": Item(1, "x", body)}, lifetime=60)
    with pytest.raises(error):
        tallies(store, name).change("a", lambda _: Tally(1), lifetime=60)
    with pytest.raises(error):
        tallies(store, name).add("a", Tally(1), lifetime=60)
    assert store.items.load(name, ["a"]) == [Item(1, "x", body)]


def test_an_item_lasts_until_its_last_renewal_runs_out(tmp_path):
    now = [1000.0]
    kept = tallies(SqliteStore(tmp_path / "rooms.sqlite3", lambda: now[0]), "tally")
    kept.add_many({"renewed": Tally(1), "left": Tally(2)}, lifetime=10)
    kept.renew(["renewed"], lifetime=20)
    now[0] += 15
    kept.renew(["left"], lifetime=20)
    assert kept.every_key() == ["renewed"]
    assert kept.add("left", Tally(3), lifetime=10) == Tally(3)
