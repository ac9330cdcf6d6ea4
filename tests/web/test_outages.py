"""Time in which the game could not be reached never counts against a player, and other time does."""

from contextlib import closing, contextmanager
from dataclasses import replace

import pytest

from harness.servers import RedisServer
from playnine.app import create_app
from playnine.room.model import Timer
from playnine.room.modes import Mode
from playnine.room.people import claims
from playnine.room.people.claims import GRANTED_AFTER
from playnine.room.people.presence import AWAY_AFTER, CHECK_IN_EVERY, HOST_PASSES_AFTER, STALLED_AFTER
from playnine.store.base import DiskFull, NewerStore, OutOfMemory, ReadOnlyStore, StoreDown
from playnine.store.redis import RedisStore
from tests.support.party import Party
from tests.support.scenes import NOW, Site, computer_to_move, device, scene

READS_AND_WRITES = ("head", "load", "save", "check_in", "ping")


def timed(site, moment="playing"):
    return Party(site, room=replace(scene(moment, 3), timer=Timer(15, NOW)))


def another_server(site):
    """Browsers that are opened from here on reach a process that has just started."""
    site.app = create_app(site.settings, store=site.store, clock=site.clock, hold_capacity=0)


def tick(party, seconds, *screens):
    """A second at a time, as screens with a script do. Returns the statuses that they got."""
    statuses = set()
    for _ in range(seconds):
        party.site.clock.now += 1
        statuses |= {screen.poll().status for screen in screens or [party.tv]}
    return statuses


@contextmanager
def failing(store, trouble=StoreDown, methods=READS_AND_WRITES):
    def fail(*arguments, **keywords):
        raise trouble("at secret.internal")

    with pytest.MonkeyPatch.context() as patch:
        for method in methods:
            patch.setattr(store, method, fail)
        yield


def stopped_server(party, seconds):
    party.site.clock.now += seconds
    another_server(party.site)


def store_down(party, seconds):
    with failing(party.site.store):
        assert tick(party, seconds) == {503}


def store_read_only(party, seconds):
    with failing(party.site.store, ReadOnlyStore, ("save", "check_in")):
        assert party.ann.post(*party.ann.page.form("move", party.ann.page.moves[0])).status == 503
        assert tick(party, seconds) == {503}


def network_cut(party, seconds):
    party.site.clock.now += seconds


def seconds_left(party):
    return party.room.timer.left(party.site.clock.now)


@pytest.mark.sweep
@pytest.mark.parametrize("first_back", ["tv", 0, 1])
@pytest.mark.parametrize("outage", [stopped_server, store_down, store_read_only, network_cut])
def test_a_turn_keeps_its_time_through_an_outage_and_then_runs_out(site, outage, first_back):
    party = timed(site)
    before = party.room.game
    tick(party, 10)
    outage(party, 23)
    screen = site.browser(first_back, "/tv/KRTV" if first_back == "tv" else "/play/KRTV")
    assert party.room.game == before
    assert 5 <= seconds_left(party) <= 15
    tick(party, 15, screen)
    assert party.room.game.hole.turn == 1


@pytest.mark.parametrize("outage", [stopped_server, store_down, network_cut])
def test_a_move_that_is_the_first_request_after_an_outage_is_not_finished_by_the_caddie(site, outage):
    party = timed(site)
    form = party.ann.page.form("move", "draw")
    tick(party, 10)
    outage(party, 23)
    assert site.browser(0).post(*form).pile("held") is not None
    assert seconds_left(party) >= 5


def test_everybody_keeps_their_opening_flips(site):
    party = timed(site, "opening")
    before = party.room.game
    stopped_server(party, 23)
    assert Party(site, None).room.game == before


def test_several_servers_give_an_outage_back_once(site):
    one = timed(site)
    another_server(site)
    two = Party(site, None)
    tick(one, 10, one.tv, two.tv)
    with failing(site.store):
        tick(one, 23, one.tv, two.tv)
    one.tv.poll()
    left = seconds_left(one)
    two.tv.poll()
    assert 5 <= seconds_left(one) == left < 15


def test_a_server_that_joins_healthy_ones_changes_nothing(site):
    party = timed(site)
    tick(party, 8)
    party.bo.act("rename", name="Bob")
    before = party.room
    another_server(site)
    site.clock.now += 1
    assert Party(site, None).room == before


def test_a_restart_that_cost_nobody_anything_is_no_write(site):
    party = Party(site, "playing")
    before = party.room
    stopped_server(party, 20)
    assert Party(site, None).room == before


def test_one_failed_request_does_not_start_the_turn_again(site):
    party = timed(site)
    tick(party, 12)
    store_down(party, 1)
    party.tv.poll()
    assert 3 <= seconds_left(party) <= 7


def test_a_paused_timer_gains_nothing(site):
    party = timed(site)
    tick(party, 10)
    party.ann.act("pause")
    stopped_server(party, 23)
    Party(site, None).ann.act("resume")
    assert seconds_left(party) == 5


def test_after_a_long_outage_a_turn_waits_for_a_phone_that_is_slow_to_return_but_not_for_ever(site):
    party = timed(site)
    before = party.room.game
    tick(party, 10)
    stopped_server(party, 600)
    tv, bo = site.browser("tv", "/tv/KRTV"), site.browser(1, "/play/KRTV")
    tick(party, 20, tv, bo)
    assert party.room.game == before
    assert all(person.is_present for person in party.room.people)
    tick(party, AWAY_AFTER, bo)
    assert party.room.game != before
    assert not party.player("Ann").is_present


@pytest.mark.parametrize("outage", [stopped_server, store_down])
def test_nobody_loses_the_host_s_role_or_a_claim_to_an_outage(site, outage):
    party = Party(site, "playing")
    party.wait(AWAY_AFTER + CHECK_IN_EVERY, [party.bo, party.carmen])
    site.put(claims.claim(party.room, device("new"), 2, site.clock.now - Mode.claim_lasts + 30))
    outage(party, STALLED_AFTER + 1)
    bo = site.browser(1, "/play/KRTV")
    room = party.room
    assert (party.host, len(room.claims), room.stalled) == ("Ann", 1, False)
    assert party.player("Carmen").is_present
    party.wait(HOST_PASSES_AFTER, [bo])
    assert (party.host, party.room.claims) == ("Bo", ())


@pytest.mark.parametrize("outage", [stopped_server, store_down])
def test_an_outage_does_not_use_up_the_time_to_answer_a_claim(site, outage):
    party = Party(site, room=computer_to_move())
    site.put(claims.claim(party.room, device("new"), 0, NOW))
    site.put(replace(party.room, opener_sat=True))
    outage(party, GRANTED_AFTER + 1)
    tv = site.browser("tv", "/tv/KRTV")
    assert party.player("Ann").device == device(0)
    party.wait(GRANTED_AFTER, [tv])
    assert party.player("Ann").device == device("new")


def test_an_unchanged_poll_of_a_timed_turn_is_one_redis_command_before_and_after_an_outage(tmp_path):
    with RedisServer(tmp_path) as server, server.client() as redis, closing(RedisStore(server.url)) as store:
        party = timed(Site(tmp_path, store))
        for _ in range(2):
            screens = party.tv, party.ann
            for screen in screens:
                screen.reload()
            redis.config_resetstat()
            assert tick(party, 3, *screens) == {204}
            calls = {name: each["calls"] for name, each in redis.info("commandstats").items()}
            assert calls == {"cmdstat_getrange": 6, "cmdstat_config|resetstat": 1}
            store_down(party, 23)


def test_computer_players_carry_on_when_the_clock_is_set_back(tmp_path):
    site = Site(tmp_path, pace=1)
    party = Party(site, room=computer_to_move())
    site.clock.now -= 3600
    tick(party, 8)
    assert party.room.game.hole.turn == 0


def test_a_turn_still_runs_out_when_the_clock_is_set_back(site):
    party = timed(site)
    site.clock.now -= 3600
    tick(party, 15, party.bo)
    assert party.room.game.hole.turn == 0
    tick(party, 1, party.bo)
    assert party.room.game.hole.turn == 1


def test_a_paused_timer_keeps_its_time_when_the_clock_is_set_back(site):
    party = timed(site)
    tick(party, 10)
    party.ann.act("pause")
    site.clock.now -= 3600
    party.ann.act("resume")
    assert seconds_left(party) == 5


@pytest.mark.parametrize("seconds", [100, 3600])
def test_people_go_away_and_tables_stall_as_ever_when_the_clock_is_set_back(site, seconds):
    party = Party(site, "playing")
    party.wait(2 * AWAY_AFTER, [party.ann, party.bo])
    party.wait(seconds=1, awake=[party.ann, party.bo])
    site.clock.now -= seconds
    party.bo.poll()
    assert [person.is_present for person in party.room.people] == [True, True, False]
    party.wait(AWAY_AFTER + CHECK_IN_EVERY + HOST_PASSES_AFTER, [party.bo])
    assert party.host == "Bo"
    party.wait(STALLED_AFTER, [party.bo])
    assert party.room.stalled


@pytest.mark.parametrize(
    ("trouble", "cause"),
    [
        (StoreDown, "not answering"),
        (DiskFull, "disk is full"),
        (OutOfMemory, "out of memory"),
        (ReadOnlyStore, "read-only"),
        (NewerStore, "newer version"),
    ],
)
def test_pages_and_readiness_name_the_cause_and_keep_trying(site, trouble, cause):
    party = Party(site, "playing")
    form = party.ann.page.form("move", "draw")
    with failing(site.store, trouble):
        for page in party.bo.poll(), party.ann.post(*form), party.tv.reload():
            assert (page.status, page.headers["Retry-After"], cause in page.alert) == (503, "3", True)
            assert "secret.internal" not in page.html
        assert party.tv.page.soup.find("meta", attrs={"http-equiv": "refresh"})
        for path in "/ready", "/readyz":
            page = party.bo.get(path)
            assert (page.status, cause in page.html, "secret" in page.html) == (503, True, False)
        assert [party.bo.get(path).status for path in ("/health", "/healthz")] == [200, 200]
    assert [party.bo.get(path).status for path in ("/ready", "/readyz")] == [200, 200]
    assert party.ann.post(*form).pile("held") is not None
