"""Polls that are not held: a room's screens come into step, and all of them give way under load."""

from heapq import heappop, heappush
from types import SimpleNamespace

import pytest

from playnine.web.live import in_step, overload, pacing, polling
from playnine.web.live.overload import Overload
from tests.support.party import Party
from tests.support.patched import HTMX
from tests.support.scenes import Clock, Site


def ask(screen, query="&paced=1"):
    answer = screen.request("GET", screen.page.poll + query, headers=HTMX)
    if answer.status == 200:
        screen.page = answer
    return answer.status, int(answer.headers["Poll-After"]) / 1000


@pytest.fixture
def party(site, monkeypatch):
    """Its `reads` are the times at which the head was read."""
    party = Party(site, "playing", players=4)
    party.reads, read = [], site.store.head
    for module in in_step, polling:
        monkeypatch.setattr(module, "time", SimpleNamespace(time=site.clock))
    monkeypatch.setattr(site.store, "head", lambda code: party.reads.append(site.clock.now) or read(code))
    return party


@pytest.mark.parametrize("starts", [(0, 0.18, 0.36, 0.54, 0.72), (0, 0.46, 0.47, 0.89, 0.01), (0,) * 5])
def test_screens_come_into_step_so_that_one_read_serves_all_and_none_is_later_for_it(party, starts):
    clock, screens, began = party.site.clock, [*party.phones, party.tv], party.site.clock.now
    due = sorted((began + start, number) for number, start in enumerate(starts))
    while due[0][0] < began + 12:
        clock.now, number = heappop(due)
        _, wait = ask(screens[number])
        heappush(due, (clock.now + wait, number))
        steps = 3 if screens[number] is party.ann else 1
        assert clock.now + wait - party.reads[-1] == pytest.approx(steps * pacing.IN_PLAY, abs=0.002)
    assert len([at for at in party.reads if began + 2.8 < at <= began + 2.8 + 10 * pacing.IN_PLAY]) == 10


def test_a_poll_that_did_not_wait_as_told_is_never_given_an_earlier_read(party):
    assert ask(party.tv)[0] == 204
    party.ann.move("draw")
    assert (ask(party.bo)[0], ask(party.carmen, "")[0]) == (204, 200)


def test_a_phone_is_never_given_a_read_from_before_its_own_move(party):
    ask(party.tv)
    party.ann.move("draw")
    assert ask(party.ann)[0] == 204


def test_only_the_phone_whose_turn_it_is_asks_slowly(party):
    assert [ask(screen, "")[1] for screen in (party.ann, party.bo, party.tv)] == [2.7, 0.9, 0.9]
    party.send(0, move="take")
    party.send(0, move="swap:0")
    assert [ask(screen, "") for screen in (party.ann, party.bo)] == [(200, 0.9), (200, 2.7)]


class Loaded:
    """A overload gauge whose naps last as long as the test says."""

    def __init__(self):
        self.clock, self.queue, self.store_queue, self.naps = Clock(), 0, 0, 0
        self.meanwhile = []
        self.overload = Overload(lambda: self.store_queue, self.clock, self._nap)

    def _nap(self, seconds):
        self.naps += 1
        self.clock.now += self.queue
        while self.meanwhile:
            self.meanwhile.pop()()

    def serve(self, polls, queue, apart=0.005):
        self.queue = queue
        for _ in range(polls):
            self.clock.now += apart
            assert self.overload.give_way()
        self.queue = 0
        return self.overload.pause


def test_a_long_queue_slows_polls_more_and_more_and_is_logged(caplog):
    server = Loaded()
    assert (server.serve(1000, 0.03), server.naps) == (0, 1000 / overload.FEEL_EVERY)
    assert (
        0 < server.serve(100, 0.3) < server.serve(10, 0.3) < server.serve(100, 0.3) == overload.LONGEST_PAUSE
    )
    assert caplog.text.count("event=overloaded") == 1


def test_a_queue_for_the_store_counts_too():
    server = Loaded()
    server.store_queue = 0.3
    assert server.serve(500, 0) > 1


def test_one_hiccup_slows_nothing():
    server = Loaded()
    assert [server.serve(overload.FEEL_EVERY, queue) for queue in (5, 0, 5)] == [0, 0, 0]


def test_the_pace_comes_back_even_if_few_screens_are_left():
    server = Loaded()
    assert server.serve(200, 0.3) == overload.LONGEST_PAUSE
    assert server.serve(8, 0, apart=8) == 0


def test_polls_that_queue_hold_up_no_move_and_are_sent_away_with_no_error(site, monkeypatch):
    party, server = Party(site, "playing"), Loaded()
    server.serve(200, 0.3)
    site.app.extensions["playnine.polls"].overload = server.overload
    monkeypatch.setattr(overload, "LONGEST_QUEUE", 0.01)

    def while_another_poll_has_its_turn():
        address, form = party.ann.page.form("move", "draw")
        assert "discard" in party.ann.request("POST", address, form, HTMX).moves
        assert ask(party.tv) == (204, overload.LONGEST_PAUSE + pacing.IN_PLAY)

    server.store_queue = 0.3
    server.meanwhile.append(while_another_poll_has_its_turn)
    server.serve(1, 0.3)
    assert (server.meanwhile, ask(party.tv)[0]) == ([], 200)


@pytest.mark.parametrize(("capacity", "usual"), [(0, 0.9), (5, 0)])
def test_an_overloaded_server_adds_its_pause_to_every_poll(tmp_path, capacity, usual):
    site, server = Site(tmp_path, hold_capacity=capacity), Loaded()
    party, pause = Party(site, "playing"), server.serve(120, 0.3)
    site.app.extensions["playnine.polls"].overload = server.overload
    address, form = party.ann.page.form("move", "draw")
    assert "discard" in party.ann.request("POST", address, form, HTMX).moves
    assert ask(party.tv, "") == (200, pytest.approx(usual + pause, abs=0.001))
    assert pause > 1


def test_an_overloaded_server_invites_no_move_to_wait_for_a_poll(tmp_path):
    site, server = Site(tmp_path, hold_capacity=5), Loaded()
    party = Party(site, "playing")
    server.serve(120, 0.3)
    site.app.extensions["playnine.polls"].overload = server.overload
    answers = [party.ann.request("POST", *party.ann.page.form("move", "draw"), HTMX), party.bo.poll()]
    assert [(each.status, each.headers.get("Poll-Held")) for each in answers] == [(200, None)] * 2
