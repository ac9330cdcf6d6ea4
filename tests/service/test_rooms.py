"""What the service does when the store, or another server, gets in its way."""

import json
from dataclasses import replace

import pytest

from playnine.room.model import Timer
from playnine.room.people import seating
from playnine.room.people.presence import AWAY_AFTER, CHECK_IN_EVERY
from playnine.service import rooms
from playnine.service.roll_calls import JUST_NOW
from playnine.store.base import Stored, StoreDown
from tests.support.party import Party
from tests.support.scenes import NOW, Site, device, lobby, scene


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path)


def once(monkeypatch, store, method, replacement):
    """The next call goes to `replacement`, which is given the real call to make."""
    real = getattr(store, method)

    def intercepted(*arguments, **keywords):
        monkeypatch.setattr(store, method, real)
        return replacement(lambda: real(*arguments, **keywords))

    monkeypatch.setattr(store, method, intercepted)


def test_a_write_whose_reply_was_lost_is_found_to_have_landed(site, monkeypatch):
    def lose_the_reply(save):
        save()
        raise StoreDown

    party = Party(site, "playing")
    deck = party.room.game.hole.deck
    once(monkeypatch, site.store, "save", lose_the_reply)
    assert party.ann.move("draw").status == 200
    assert len(party.room.game.hole.deck) == len(deck) - 1


def test_a_write_that_did_not_land_is_a_503_and_can_be_sent_again(site, monkeypatch):
    def fail(save):
        raise StoreDown

    party = Party(site, "playing")
    before, form = party.room, party.ann.page.form("move", "draw")
    once(monkeypatch, site.store, "save", fail)
    page = party.ann.post(*form)
    assert (page.status, party.room) == (503, before)
    assert "Reconnecting" in page.alert
    assert party.ann.post(*form).pile("held") is not None


def test_after_a_conflict_the_request_is_checked_again(site, monkeypatch):
    def somebody_else_first(save):
        site.put(seating.join(site.room(), device("rival"), "Zed", NOW))
        return save()

    party = Party(site)
    once(monkeypatch, site.store, "save", somebody_else_first)
    assert "name is taken" in party.stranger().join("KRTV", "Zed").alert
    assert len(party.room.players) == 4


def test_a_read_from_a_lagging_replica_does_not_lose_a_move(site, monkeypatch):
    party = Party(site, "playing")
    behind = site.store.load("KRTV")
    form = party.ann.move("draw").form("move", "swap:0")
    once(monkeypatch, site.store, "load", lambda load: behind)
    assert party.ann.post(*form).pile("held") is None


def test_a_crowded_server_gives_five_letter_codes(site, monkeypatch):
    Party(site)
    monkeypatch.setattr(rooms, "new_code", lambda rng, length: "KRTVX"[:length])
    assert site.browser().open_table() == "KRTVX"
    assert len(site.room().players) == 3


UNREADABLE = {
    "cut short": (lambda good: good[:200], 410, "damaged"),
    "not text": (lambda good: b"\xff\x00", 410, "damaged"),
    "wrong fields": (lambda good: b'{"format": 1, "room": {"code": 7}}', 410, "damaged"),
    "no such card": (lambda good: good.replace(b'"deck":["', b'"deck":["zz'), 410, "damaged"),
    "no such host": (lambda good: good.replace(b'"host":0', b'"host":77'), 410, "damaged"),
    "no such turn": (lambda good: good.replace(b'"turn":0', b'"turn":77'), 410, "damaged"),
    "newer": (lambda good: json.dumps(json.loads(good) | {"format": 99}).encode(), 409, "newer version"),
}


@pytest.mark.parametrize("case", UNREADABLE)
def test_an_unreadable_room_is_never_overwritten_and_troubles_no_other(site, case):
    spoil, status, cause = UNREADABLE[case]
    party = Party(site, "playing")
    site.put(replace(lobby(), code="BBBB"))
    form, good = party.ann.page.form("move", "draw"), site.store.load("KRTV")
    spoilt = Stored(good.head, spoil(good.snapshot))
    assert site.store.save("KRTV", spoilt, replacing=good.head, lifetime=1000)
    # A roll call that finds somebody away would write, from a copy that is still in memory.
    party.wait(2 * AWAY_AFTER, awake=[party.bo])
    for page in (party.ann.post(*form), party.tv.reload(), party.bo.get("/play/KRTV")):
        assert (page.status, cause in page.alert) == (status, True)
    assert site.store.load("KRTV") == spoilt
    assert (party.ann.get("/").status, party.ann.get("/play/BBBB").status) == (200, 200)


def check_ins_at(site, monkeypatch):
    made, check_in = [], site.store.check_in
    monkeypatch.setattr(
        site.store, "check_in", lambda code, ids, now: made.append(ids) or check_in(code, ids, now)
    )
    return made


def test_one_check_in_serves_every_phone_that_has_just_asked_and_no_other(site, monkeypatch):
    party = Party(site, "playing")
    made = check_ins_at(site, monkeypatch)
    site.clock.now += CHECK_IN_EVERY - 1
    party.bo.poll()
    site.clock.now += 1
    for phone in party.ann, party.bo:
        phone.poll()
    assert made == [[0, 1]]
    party.carmen.poll()
    assert made == [[0, 1], [1, 2]]


def test_while_a_turn_is_timed_each_phone_checks_in_for_itself(site, monkeypatch):
    party = Party(site, room=replace(scene("playing"), timer=Timer(120, NOW)))
    made = check_ins_at(site, monkeypatch)
    site.clock.now += CHECK_IN_EVERY - 1
    party.bo.poll()
    site.clock.now += 1
    for phone in party.ann, party.bo:
        phone.poll()
    assert made == [[0], [1]]


def test_a_poll_that_comes_during_a_check_in_makes_none_unless_that_one_fails(site, monkeypatch):
    def fail_after_bo_asks(check_in):
        party.bo.poll()
        assert made == []
        raise StoreDown

    party = Party(site, "playing")
    site.clock.now += CHECK_IN_EVERY - 1
    party.bo.poll()
    site.clock.now += 1
    made = check_ins_at(site, monkeypatch)
    once(monkeypatch, site.store, "check_in", fail_after_bo_asks)
    assert party.ann.poll().status == 503
    site.clock.now += JUST_NOW + 1
    for phone in party.carmen, party.bo:
        phone.poll()
    assert made == [[2], [1]]


@pytest.mark.parametrize(("overdue_by", "check_ins"), [(0, []), (JUST_NOW, [[0]])])
def test_a_tap_waits_for_a_check_in_only_if_that_is_well_overdue(site, monkeypatch, overdue_by, check_ins):
    party = Party(site, "playing")
    party.ann.move("draw")
    made = check_ins_at(site, monkeypatch)
    site.clock.now += CHECK_IN_EVERY + overdue_by
    address, form = party.ann.page.form("move", "discard")
    answer = party.ann.request("POST", address, form, {"HX-Request": "true", "Answer-By-Poll": "1"})
    assert (answer.status, made) == (204, check_ins)
