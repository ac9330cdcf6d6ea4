"""A process remembers nothing that matters. The referee checks the table after every move."""

import itertools
import threading
from contextlib import closing

import pytest

from harness.refereed.party import Party
from harness.refereed.ready_golf import ReadyParty
from harness.refereed.screen import Screen
from harness.refereed.wire import in_process, round_robin
from harness.servers import AppServer, wait_until
from playnine.app import create_app
from playnine.config import Settings
from playnine.store import open_store


def test_two_processes_are_interchangeable_request_by_request(tmp_path, env, wire):
    with AppServer(tmp_path, env=env) as one, AppServer(tmp_path, env=env, kind="playnine") as other:
        party = Party(round_robin(wire, [one, other]), one.url, players=3, holes=2).finish()
    assert (party.referee.phase, party.referee.hole) == ("finished", 2)


def test_eight_phones_that_tap_in_the_same_instant_on_two_servers_all_land_once(tmp_path, env, wire):
    with AppServer(tmp_path, env=env) as one, AppServer(tmp_path, env=env) as other:
        party = ReadyParty(round_robin(wire, [one, other]), one.url, players=8, rules=("ready_golf",))
        party.finish()
    assert (party.referee.phase, party.moves_made > 100) == ("finished", True)


@pytest.mark.parametrize("kind", ["gunicorn", "playnine"])
def test_a_kill_in_the_opening_or_in_a_turn_loses_nothing(tmp_path, env, wire, kind):
    with AppServer(tmp_path, env=env, kind=kind) as server:
        party = Party(wire, server.url)
        party.flip_together()
        assert party.referee.phase == "opening"
        server.restart()
        # No page is reloaded: the next move comes from a form that the dead process drew.
        party.play(until=lambda referee: referee.held is not None)
        server.restart()
        party.check(party.tv)
        assert party.finish().referee.phase == "finished"


@pytest.mark.parametrize("store", ["cluster_url", "tls_redis_url"])
def test_games_on_redis_cluster_and_on_redis_with_tls_and_a_password(tmp_path, wire, request, store):
    env = {"REDIS_URL": request.getfixturevalue(store), "PLAYNINE_RATE_LIMITS": "off"}
    with AppServer(tmp_path, env=env) as one, AppServer(tmp_path, env=env) as other:
        parties = [Party(round_robin(wire, [one, other]), one.url, seed=seed).finish() for seed in range(3)]
    assert [party.referee.phase for party in parties] == ["finished"] * 3
    assert "bunker-sand" not in one.log() + other.log()


def test_a_new_app_instance_for_every_request(redis_url):
    settings = Settings.from_env({"VERCEL": "1", "REDIS_URL": redis_url, "PLAYNINE_RATE_LIMITS": "off"})

    one_at_a_time = threading.Lock()

    def new_instance(store):
        # Werkzeug builds routes with `ast`, which in Python 3.11 is not safe across threads.
        with one_at_a_time:
            return create_app(settings, store=store)

    def send_to_a_new_instance(request):
        with closing(open_store(settings.redis_url, settings.data_dir)) as store:
            return in_process(lambda: new_instance(store))(request)

    assert Party(send_to_a_new_instance, "https://golf.example").finish().referee.phase == "finished"


@pytest.fixture
def skewed(tmp_path, env):
    """Three apps on one store whose clocks are seconds apart, and the true time in a list."""
    settings = Settings.from_env({**env, "PLAYNINE_DATA_DIR": str(tmp_path), "PLAYNINE_HELD_POLLS": "off"})
    now = [1_800_000_000.0]
    with closing(open_store(settings.redis_url, settings.data_dir)) as store:
        clocks = [lambda skew=skew: now[0] + skew for skew in (-4, 0, 4)]
        apps = itertools.cycle([create_app(settings, store=store, clock=clock) for clock in clocks])
        yield in_process(lambda: next(apps)), now


def test_people_play_on_servers_whose_clocks_are_seconds_apart(skewed):
    send, now = skewed

    def send_as_time_passes(request):
        now[0] += 0.2
        return send(request)

    assert Party(send_as_time_passes, "http://golf.example").finish().referee.phase == "finished"


def test_a_computer_plays_on_servers_whose_clocks_are_seconds_apart(skewed):
    send, now = skewed
    phone = Screen(send)
    phone.open("http://golf.example/")
    code = phone.post(phone.fill("/rooms")).rpartition("/")[2]
    phone.open(f"http://golf.example/join/{code}")
    phone.open(phone.post(phone.fill("/join", name="Ann")))
    phone.open(phone.post(phone.press("action", "add_bot", level="rookie")))
    phone.open(phone.post(phone.press("action", "start", holes=1)))

    def play_on():
        now[0] += 1
        if moves := phone.moves():
            wanted = next(move for verb in ("flip", "draw", "discard") for move in moves if verb in move)
            phone.post(phone.press("move", wanted))
        return phone.open(phone.url).xpath("//*[@id='board'][@data-phase='finished']")

    wait_until(play_on, "the game to end")
    assert len(phone.page.xpath("//*[@data-place]")) == 2
