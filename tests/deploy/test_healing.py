"""Real servers that meet a fault, and carry on with nobody's help."""

import shutil
import signal
import time
from contextlib import closing
from dataclasses import replace

import pytest

from harness.failover import PrimaryAndReplica
from harness.refereed.party import Party
from harness.servers import AppServer, RedisServer, wait_until
from playnine.app import create_app
from playnine.room.model import Timer
from playnine.service import outages
from playnine.store.redis import RedisStore
from tests.support.browser import Browser
from tests.support.scenes import Site, scene


def holding(referee):
    return referee.held is not None


def timed_room(seconds, spent=0):
    """As of the real clock."""
    now, room = time.time(), scene("playing", 2)
    players = tuple(replace(player, seated_at=now) for player in room.players)
    return replace(room, players=players, active_at=now, moved_at=now, timer=Timer(seconds, now - spent))


def test_a_game_is_refused_no_move_over_a_failover(tmp_path, wire):
    with PrimaryAndReplica(tmp_path) as redis, AppServer(tmp_path, env={"REDIS_URL": redis.url}) as server:
        party = Party(wire, server.url).play(until=holding)
        redis.fail_over()
        party.finish()
        assert Browser(server.url).get("/ready").status == 200
    assert "WARNING" not in server.log().replace("WARNING event=wakeups", "")


def test_a_game_waits_while_redis_is_out_of_memory(tmp_path, wire):
    with (
        RedisServer(tmp_path) as redis,
        redis.client() as client,
        AppServer(tmp_path, env={"REDIS_URL": redis.url}) as server,
    ):
        party, visitor = Party(wire, server.url).play(until=holding), Browser(server.url)
        client.config_set("maxmemory", 1)
        assert (visitor.get("/ready").status, visitor.page.text) == (503, "the store is out of memory")
        assert "out of memory" in visitor.post(*visitor.get("/").form_to("/rooms")).alert
        client.config_set("maxmemory", 0)
        assert visitor.get("/ready").status == 200
        party.finish()


def test_games_outlast_the_data_folder_being_deleted_under_a_laptop_server(tmp_path, wire):
    with AppServer(tmp_path, env={"PLAYNINE_DATA_DIR": str(tmp_path / "data")}, kind="playnine") as server:
        earlier = Party(wire, server.url).play(until=holding)
        shutil.rmtree(tmp_path / "data")
        later = Party(wire, server.url).play(until=holding)
        server.restart()
        for party in earlier, later:
            party.check(party.phones[0])


@pytest.mark.parametrize("fault", ["killed", "frozen"])
def test_a_turn_is_given_back_the_time_for_which_the_server_was_stopped(tmp_path, redis_url, fault):
    code, stop = {"killed": "KLLD", "frozen": "FRZN"}[fault], outages.SHORTEST_FREEZE + 0.5
    with closing(RedisStore(redis_url)) as store, AppServer(tmp_path, env={"REDIS_URL": redis_url}) as server:
        site = Site(tmp_path, store)
        before = site.put(replace(timed_room(120), code=code))
        assert Browser(server.url).get(f"/tv/{code}").status == 200
        server.kill() if fault == "killed" else server.send_signal(signal.SIGSTOP)
        # A real process measures its own stop, by the real clock.
        stopped_at = time.time()
        wait_until(lambda: time.time() >= stopped_at + stop, "a stop that counts as an outage")
        server.start() if fault == "killed" else server.send_signal(signal.SIGCONT)
        assert Browser(server.url).get(f"/tv/{code}").status == 200
        assert site.room(code).timer.started_at >= before.timer.started_at + stop


@pytest.mark.parametrize("has_restarted", [True, False])
def test_a_server_that_never_saw_redis_fail_learns_that_it_restarted_during_a_turn(tmp_path, has_restarted):
    with RedisServer(tmp_path) as redis, closing(RedisStore(redis.url)) as store:
        site = Site(tmp_path, store)
        tv = Browser(create_app(site.settings, store=store))
        if not has_restarted:
            wait_until(lambda: store.uptime("KRTV") >= 3)
        # Either the turn began long before Redis did, or just after.
        before = site.put(timed_room(600, spent=600) if has_restarted else timed_room(1, spent=1))
        tv.get("/tv/KRTV")
        assert (site.room().game == before.game) is has_restarted
