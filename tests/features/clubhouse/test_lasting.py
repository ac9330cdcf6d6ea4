"""A clubhouse never expires, and nothing of one outlasts it."""

import sqlite3
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from itertools import count
from unittest.mock import patch

import pytest
from redis import Redis

from harness.servers import RedisServer
from playnine.features.clubhouse.file import moving
from playnine.features.clubhouse.model import past
from playnine.features.clubhouse.model.house import Batch
from playnine.features.clubhouse.model.members import MemberFinder, struck
from playnine.service.upkeep import Upkeep
from playnine.store import open_store
from playnine.store.base import OutOfMemory, StoreDown
from tests.support import released
from tests.support.clubs import (
    DAY,
    archive_of,
    clubhouse_with,
    founded,
    history,
    ladder_on,
    link_on,
    made_game,
)
from tests.support.scenes import Site

YEAR = 366 * DAY


def left_for_ever(site):
    """The keys that have no lifetime, once the upkeep has had its turn."""
    site.clock.now += DAY
    Upkeep(site.store, site.clock).do_if_due(at_most=60)
    with closing(sqlite3.connect(site.settings.data_dir / "rooms.sqlite3")) as file:
        return {key for (key,) in file.execute("SELECT key FROM shelf WHERE expires_at > 1e99")}


def parts_of_every_clubhouse(site):
    clubhouses, parts = archive_of(site).clubhouses, set()
    for house in map(clubhouses.get, clubhouses.kept.every_key()):
        parts |= {house.id, house.link, *(info.key for info in house.spines)}
        parts |= {entry.game for entry in clubhouses.blocks.entries(house)}
    return parts


def test_a_clubhouse_its_games_and_its_passes_last_with_no_visit(site):
    party, link = founded(site)
    site.clock.now += 30 * YEAR
    assert link_on(party.bo.get("/"), "clubhouse") == link
    assert party.bo.get(link_on(party.bo.get(link), "game")).status == 200


def test_one_that_the_last_release_stored_lasts_from_the_first_page_served(tmp_path):
    released.copy_sqlite(tmp_path)
    site, house = Site(tmp_path), released.ADDRESSES["clubhouse"]
    site.browser(at="/")
    site.clock.now += 30 * YEAR
    bo = released.browser_of(site, "bo")
    assert link_on(bo.get("/"), "clubhouse") == house
    assert len(bo.get(f"{house}.csv").body.splitlines()) == 1 + 2 * 141


def test_redis_under_pressure_evicts_nothing_of_an_old_clubhouse_or_a_new_one(tmp_path):
    with (
        RedisServer(tmp_path) as server,
        closing(open_store(server.url, tmp_path)) as store,
        Redis.from_url(server.url) as redis,
    ):
        released.fill_redis(server.url)
        site = Site(tmp_path, store)
        party, new = founded(site)
        redis.config_set("maxmemory-policy", "volatile-lru")
        redis.config_set("maxmemory", 1)
        redis.config_set("maxmemory-eviction-tenacity", 100)
        assert not redis.keys("playnine:room:*")
        redis.config_set("maxmemory", 0)
        bo, old = released.browser_of(site, "bo"), released.ADDRESSES["clubhouse"]
        for phone, link, games in (bo, old, 141), (party.bo, new, 1):
            assert link_on(phone.get("/"), "clubhouse") == link
            assert len(phone.get(f"{link}.csv").body.splitlines()) == 1 + 2 * games


def test_upkeep_that_runs_out_of_time_carries_on(tmp_path):
    released.copy_sqlite(tmp_path)
    site = Site(tmp_path)
    upkeep, clubhouses = Upkeep(site.store, site.clock), archive_of(site).clubhouses
    upkeep.do_if_due(at_most=-1)
    assert clubhouses.get(*clubhouses.kept.every_key()).renewed_at
    upkeep.do_if_due(at_most=-1)
    assert not clubhouses.get(*clubhouses.kept.every_key()).renewed_at


def test_one_with_no_games_lapses_and_leaves_nothing(site):
    link = f"/clubhouse/{clubhouse_with(site, []).link}"
    for _ in range(2):
        site.clock.now += 89 * DAY
        assert site.browser().get(link).status == 200
    site.clock.now += 90 * DAY
    assert left_for_ever(site) == set()


def test_deleting_leaves_nothing_even_with_a_volume_lost_and_the_store_full(site, small_volumes):
    house, clubhouses = clubhouse_with(site, history(6, holes=1)), archive_of(site).clubhouses
    assert ladder_on(site.browser().get(f"/clubhouse/{house.link}"))
    left_for_ever(site)
    clubhouses.blocks.kept.delete([house.spines[0].key])
    add = site.store.items.add

    def add_once_there_is_room(*arguments, **more):
        if clubhouses.get(house.id):
            raise OutOfMemory
        return add(*arguments, **more)

    with patch.object(site.store.items, "add", add_once_there_is_room):
        archive_of(site).delete(house)
    assert left_for_ever(site) == set()


def count_a_game(archive, house):
    archive.games.put(game := list(history(5, holes=1))[-1])
    archive.counting.count(house.id, game.id)


def strike_the_first_game(archive, house):
    def revision(house, entries):
        return house, struck(entries, entries[0].game, is_out=True)

    archive.clubhouses.change(house.id, lambda house: archive.clubhouses.revised(house, revision))


def import_old_games(archive, house):
    games = [
        replace(made_game(f"old {year}", {"Ann": [1], "Zed": [2]}, at=year * YEAR), home=house.id)
        for year in range(5)
    ]

    def with_games(house, entries):
        new = past.listed(games, roll := MemberFinder(house), "batch")
        return replace(roll.house, batches=(Batch("batch", 0, 5),)), [*new, *entries]

    try:
        archive.add_games(house.id, games, with_games)
    finally:
        assert archive.clubhouses.get(house.id).size in (house.size, house.size + 5)


JOBS = {
    "count": count_a_game,
    "strike": strike_the_first_game,
    "relink": lambda archive, house: archive.clubhouses.relink(house, moving.new_address(), bool),
    "delete": lambda archive, house: archive.delete(house),
    "restore": lambda archive, house: moving.restore(archive, moving.file_of(archive, house), "a", "k", 1),
    "import": import_old_games,
    "import and undo": lambda archive, house: (
        import_old_games(archive, house),
        archive.remove_batch(house.id, "batch", bool),
    ),
}


@pytest.mark.sweep
@pytest.mark.parametrize("job", JOBS)
def test_a_job_cut_short_at_any_write_loses_nothing_and_leaves_nothing(tmp_path, small_volumes, job):
    for writes in count(1):
        site, made = Site(tmp_path / str(writes)), count(1)
        house = clubhouse_with(site, history(4, holes=1))
        left_for_ever(site)

        def failing(write, made=made, writes=writes):
            def wrapped(*arguments, **more):
                if next(made) >= writes:
                    raise StoreDown
                return write(*arguments, **more)

            return wrapped

        with ExitStack() as stack, suppress(StoreDown):
            for name in ("add", "replace", "delete", "renew"):
                items = site.store.items
                stack.enter_context(patch.object(items, name, failing(getattr(items, name))))
            JOBS[job](archive_of(site), house)
        assert left_for_ever(site) - {"a"} == parts_of_every_clubhouse(site), writes
        if next(made) <= writes:
            break
    assert writes > 3
