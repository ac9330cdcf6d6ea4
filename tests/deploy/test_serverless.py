"""Held polls on hosts whose instances are frozen between requests, and come and go."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from unittest.mock import Mock

import pytest

from harness.instances import Instances
from harness.refereed.party import Party
from harness.servers import RedisServer, wait_until
from playnine.config import Settings
from playnine.store.redis import CHANNEL, RedisStore, listener
from playnine.web.live.holding import default_hold_capacity

HOSTS = {
    "Cloud Run": ({"K_SERVICE": "golf"}, 80),
    "Lambda": ({"AWS_LAMBDA_FUNCTION_NAME": "golf", "PLAYNINE_HELD_POLLS": "on"}, 1),
}


def is_in_a_turn(referee):
    return referee.phase == "playing"


@pytest.mark.parametrize("host", HOSTS)
def test_a_game_with_held_polls_outlasts_freezes_and_instances_that_go(tmp_path, wire, host):
    env, at_once = HOSTS[host]
    with (
        RedisServer(tmp_path) as redis,
        redis.client() as client,
        Instances(tmp_path, env | {"REDIS_URL": redis.url}, at_once=at_once) as instances,
        ThreadPoolExecutor(1) as pool,
    ):
        party = Party(wire, instances.url).play(until=is_in_a_turn)

        def held_poll():
            party.check(party.tv)
            wait_until(lambda: not instances.in_progress, "every instance to be frozen")
            poll = pool.submit(party.tv.poll)
            wait_until(lambda: instances.in_progress, "the poll to arrive")
            wait_until(lambda: client.pubsub_numsub(CHANNEL + party.code)[0][1], "the poll to be held")
            return poll

        def a_move_ends_a_held_poll():
            poll = held_poll()
            assert not poll.done()
            party.go_on()
            assert poll.result() == 200
            party.referee.check(party.tv.page)

        a_move_ends_a_held_poll()
        # Redis drops the connections of instances that are frozen, and cannot notice.
        wait_until(lambda: not instances.in_progress, "every instance to be frozen")
        for kind in ("pubsub", "normal"):
            client.client_kill_filter(_type=kind, skipme=True)
        a_move_ends_a_held_poll()

        poll = held_poll()
        instances.retire()
        assert poll.result() == 502
        wait_until(lambda: not client.pubsub_numsub(CHANNEL + party.code)[0][1], "Redis to notice")
        a_move_ends_a_held_poll()
        assert party.finish().referee.phase == "finished"
    assert len(instances.started) >= 2
    assert not any("Traceback" in each.log() or "store_down" in each.log() for each in instances.started)


def test_after_a_long_freeze_the_listener_dials_again_without_waiting_to_miss_a_move(tmp_path, monkeypatch):
    frozen_for = [0]
    monkeypatch.setattr(listener, "time", Mock(wraps=time, time=lambda: frozen_for[0]))
    with RedisServer(tmp_path) as redis, redis.client() as client, closing(RedisStore(redis.url)) as store:

        def listening():
            return {each["id"] for each in client.client_list("pubsub")}

        with store.watch("KRTV"):
            before = wait_until(listening, "the subscription")

            def has_dialled_again():
                frozen_for[0] += 10 * 60
                return not listening() & before

            wait_until(has_dialled_again, "the old connection to be dropped")
            assert wait_until(listening, "a new subscription") != before


@pytest.mark.parametrize(
    ("marker", "can_hold"), [("VERCEL", True), ("AWS_LAMBDA_FUNCTION_NAME", True), ("K_SERVICE", False)]
)
def test_without_gevent_polls_are_held_only_where_each_request_has_a_thread_or_an_instance(marker, can_hold):
    settings = Settings.from_env({marker: "1", "REDIS_URL": "redis://localhost"})
    assert bool(default_hold_capacity(settings.platform)) == can_hold
