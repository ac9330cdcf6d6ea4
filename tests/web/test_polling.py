import gzip

import pytest

from harness.servers import RedisServer, wait_until
from playnine.room import due
from playnine.room.modes import Mode
from playnine.store import wakeups
from playnine.store.formats.room import ROOM
from playnine.store.redis import RedisStore
from playnine.web.live import holding as holding_polls
from playnine.web.live import pacing
from tests.support.held import holding
from tests.support.party import Party
from tests.support.scenes import Site, computer_to_move

HTMX = {"HX-Request": "true"}


def pause_after(screen, query=""):
    told = screen.request("GET", screen.page.poll + query, headers=HTMX).headers["Poll-After"]
    return told if told == "stop" else int(told) / 1000


def test_a_poll_is_204_until_something_changes(party):
    assert [screen.poll().status for screen in (party.bo, party.tv)] == [204, 204]
    party.ann.act("rename", 1, name="Robert")
    for screen in (party.bo, party.tv):
        screen.page = screen.poll()
        assert (screen.page.status, "Robert" in screen.page.seats) == (200, True)
        assert screen.poll().status == 204


def test_each_phone_gets_its_own_fragment(site):
    party = Party(site, "opening")
    party.ann.move("flip:0")
    fragments = [phone.poll() for phone in (party.bo, party.carmen, party.bo)]
    assert [page.you for page in fragments] == ["Bo", "Carmen", "Bo"]
    assert len({page.form("move", "flip:0")[1]["csrf"] for page in fragments}) == 2


def test_a_fragment_is_compressed_only_for_a_browser_that_asks(site):
    party = Party(site, "playing")
    party.ann.move("draw")
    plain, packed, refused = (
        party.tv.request("GET", party.tv.page.poll, headers=HTMX | {"Accept-Encoding": offer})
        for offer in ("", "gzip, br", "gzip;q=0")
    )
    assert gzip.decompress(packed.body) == plain.body == refused.body
    for offer in ("GZIP", "*"):
        answer = party.tv.request("GET", party.tv.page.poll, headers=HTMX | {"Accept-Encoding": offer})
        assert gzip.decompress(answer.body) == plain.body


def test_an_unchanged_poll_decodes_nothing(site, monkeypatch):
    party = Party(site, "playing")
    monkeypatch.setattr(type(ROOM), "decode", None)
    monkeypatch.setattr(site.store, "load", None)
    assert party.bo.poll().status == 204


@pytest.mark.parametrize("gone", ["release", "room", "seat"])
def test_a_page_that_is_out_of_date_is_sent_to_load_afresh(site, gone):
    party = Party(site, "playing")
    address = party.bo.page.poll
    party.ann.act("remove", 1 if gone == "seat" else 2)
    if gone == "room":
        site.clock.now += Mode.lives + 1
    reply = party.bo.request(
        "GET", address.replace("&v=", "&v=old") if gone == "release" else address, None, HTMX
    )
    assert reply.headers["HX-Redirect"] == "/play/KRTV"


def test_plain_polls_slow_down_and_at_last_stop(site):
    tv = Party(site, "playing").tv
    pauses = [pause_after(tv, f"&idle={idle}") for idle in (0, 300, 1500)]
    assert pauses[0] < 1 < pauses[1] < pauses[2] <= pacing.SLOWEST
    assert pause_after(tv, "&hidden=1") == pacing.HIDDEN
    assert pause_after(tv, f"&idle={pacing.FORGOTTEN_AFTER}") == "stop"


def test_an_idle_lobby_is_polled_more_slowly_than_a_game(site):
    in_play = pause_after(Party(site, "playing").tv, "&idle=60")
    assert pause_after(Party(site, "lobby").tv, "&idle=60") > 2 * in_play


def test_a_plain_poll_comes_back_when_a_computers_move_is_due(tmp_path):
    site = Site(tmp_path, pace=1)
    tv = Party(site, room=computer_to_move()).tv
    site.clock.now += due.PAUSE - 0.2
    assert pause_after(tv) == pytest.approx(0.25, abs=0.01)


@pytest.fixture(params=["sqlite", "redis"])
def two_servers(request, tmp_path, monkeypatch):
    """The first holds up to three polls, for longer than any test lasts."""
    monkeypatch.setattr(holding_polls, "LONGEST_HOLD", 60)
    if request.param == "sqlite":
        yield Site(tmp_path, hold_capacity=3), Site(tmp_path)
        return
    with RedisServer(tmp_path) as redis:
        sites = [Site(tmp_path, RedisStore(redis.url), hold_capacity=capacity) for capacity in (3, 0)]
        yield sites
        for site in sites:
            site.store.close()


def test_held_polls_are_woken_by_a_move_on_another_server(two_servers):
    here, there = two_servers
    party = Party(here, "playing")
    with holding(here, party.bo, party.carmen, party.tv) as replies:
        held = there.browser(0, "/play/KRTV").move("draw").pile("held")
        pages = [reply.result(30) for reply in replies]
    assert [(page.pile("held"), page.headers["Poll-After"]) for page in pages] == [(held, "0")] * 3


def test_when_connections_run_short_a_poll_is_answered_at_once(two_servers):
    here, _ = two_servers
    party = Party(here, "playing")
    with holding(here, party.bo, party.carmen, party.tv):
        assert pause_after(party.ann) > 0


def test_a_missed_wake_up_costs_a_delay_and_never_a_move(two_servers, monkeypatch):
    here, there = two_servers
    monkeypatch.setattr(holding_polls, "LONGEST_HOLD", 0.05)
    monkeypatch.setattr(wakeups, "BELIEVED_FOR", 0.2)
    monkeypatch.setattr(wakeups.Wakeups, "wake", lambda self, code, head=None: None)
    party = Party(here, "playing")
    assert party.tv.poll().status == 204
    ann = there.browser(0, "/play/KRTV")
    party.ann.page = ann.move("draw")
    assert party.ann.poll().status == 204, "a phone is never shown what came before its own move"
    wait_until(lambda: party.tv.poll().status == 200)


def test_a_held_poll_ends_when_a_move_falls_due(tmp_path, monkeypatch):
    monkeypatch.setattr(holding_polls, "LONGEST_HOLD", 60)
    site = Site(tmp_path, pace=0.01, hold_capacity=1)
    party = Party(site, room=computer_to_move())
    with holding(site, party.tv) as (reply,):
        site.clock.now += 0.02
        assert reply.result(30).pile("held") is not None


def test_holding_can_be_turned_off(tmp_path):
    assert pause_after(Party(Site(tmp_path, hold_capacity=3, held_polls=False)).tv) > 0


def test_an_unchanged_poll_is_one_redis_command_and_a_rooms_held_polls_share_theirs(tmp_path, monkeypatch):
    monkeypatch.setattr(holding_polls, "LONGEST_HOLD", 0)
    monkeypatch.setattr(wakeups, "BELIEVED_FOR", 60)
    with RedisServer(tmp_path) as redis, redis.client() as client:

        def commands(screens):
            client.config_resetstat()
            assert {screen.poll().status for screen in screens} == {204}
            calls = {name: stat["calls"] for name, stat in client.info("commandstats").items()}
            return sum(
                calls[name] for name in calls if not name.startswith(("cmdstat_info", "cmdstat_config"))
            )

        plain, held = (Site(tmp_path, RedisStore(redis.url), hold_capacity=capacity) for capacity in (0, 9))
        assert commands(Party(plain).phones) == 3
        phones = [held.browser(number, "/play/KRTV") for number in range(3)]
        wait_until(lambda: commands(phones) == 0, "the head to be shared")
        held.store.close()
