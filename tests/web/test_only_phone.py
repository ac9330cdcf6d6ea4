"""A seat whose phone is lost, when there may be nobody to ask."""

from dataclasses import replace

import pytest

from playnine.room import play
from playnine.room.modes import Mode
from playnine.room.people import seating
from playnine.room.people.claims import GRANTED_AFTER
from tests.features.me.scenes import move, move_link
from tests.support.party import Party
from tests.support.released import with_rescue_link
from tests.support.scenes import NOW, device, lobby


def alone(site, opener=0, guests=()):
    """Ann against the computer, at a table opened by this browser."""
    room = seating.join(replace(lobby(0), opener=device(opener)), device(0), "Ann", NOW)
    for name in guests:
        room = seating.add_person(room, device(0), name, NOW)
    return Party(site, room=play.start(seating.add_computer(room, "club", NOW), "seed", NOW))


def ask_for(party, seat=0, browser=None):
    browser = browser or party.stranger()
    browser.post(*browser.get("/join/KRTV").form("claim", seat))
    return browser


def test_the_seats_own_phone_confirms(site):
    party = Party(site, "playing")
    new = ask_for(party, 1)
    assert party.bo.act("confirm_claim").path == "/join/KRTV"
    assert new.reload().you == "Bo"
    assert ask_for(party, 1, party.bo).page.you is None


def test_with_no_screen_to_ask_a_claim_is_granted_after_two_minutes(site):
    party = alone(site)
    new = ask_for(party)
    party.wait(GRANTED_AFTER - 1, [new])
    assert new.reload().you is None
    site.clock.now += 1
    assert new.poll().you == "Ann"
    assert new.reload().moves


def test_the_old_browser_takes_it_straight_back_whatever_the_new_one_does(site):
    party = alone(site)
    new = ask_for(party)
    party.wait(GRANTED_AFTER, [new])
    new.act("lock")
    accomplice = ask_for(party)
    new.act("confirm_claim")
    assert "yours again at once" in party.ann.reload().text
    assert ask_for(party, 0, party.ann).page.you == "Ann"
    assert [ask_for(party, 0, each).page.you for each in (new, accomplice)] == [None, None]


def test_a_claim_ends_with_its_reason_when_a_rival_is_granted_or_the_seat_is_removed(site):
    party = Party(site, "playing")
    first, rival, late = ask_for(party, 1), ask_for(party, 1), ask_for(party, 2)
    party.ann.act("confirm_claim", party.room.claims[0].id)
    party.ann.act("remove", 2)
    assert (first.reload().you, "confirm_claim" in party.ann.page.actions) == ("Bo", False)
    assert "That seat went to another device" in rival.reload().text
    assert "has left the table or been removed" in late.reload().text


@pytest.mark.parametrize(
    ("locked", "told"), [(False, "two minutes at most"), (True, "open the link that you saved")]
)
def test_the_new_device_is_told_how_it_gets_the_seat(site, locked, told):
    party = alone(site)
    if locked:
        party.ann.act("lock")
    assert told in ask_for(party).page.text
    assert ("With no answer, the seat moves" in party.ann.reload().text) != locked


def rescue_link(party):
    room, link = with_rescue_link(party.room)
    party.site.put(room)
    return link


def press(browser, link):
    return browser.post(*browser.get(link).form_to(link.rpartition("/")[2]))


def test_a_rescue_link_moves_every_seat_of_the_lost_phone_and_goes_on_working(site):
    party = alone(site, guests=["Kid"])
    link, before = rescue_link(party), party.room
    preview = site.browser().get(link)
    assert (preview.status, preview.headers["X-Robots-Tag"], party.room) == (200, "noindex", before)
    for _ in range(2):
        new = site.browser()
        assert press(new, link).you == "Ann"
        assert len({person.device for person in party.room.people} - {device(0)}) == 1
    assert new.get(f"{link.upper()}).").path == "/play/KRTV"
    assert ask_for(party, 0, party.ann).page.you == "Ann"
    assert [player.name for player in party.room.players_on(device(0))] == ["Ann", "Kid"]


def test_no_other_browser_and_no_copy_of_the_store_has_the_link(site):
    party = alone(site)
    watcher = party.stranger()
    watcher.join("KRTV", "Wil", mode="watch")
    secret, claimant = rescue_link(party).rpartition("/")[2], ask_for(party)
    pages = [screen.reload() for screen in (watcher, claimant, party.tv)]
    pages += [site.browser(0).get("/tv/KRTV"), party.stranger().get("/join/KRTV")]
    assert not any(secret in page.html for page in pages)
    assert secret.encode() not in site.store.load("KRTV").snapshot
    assert claimant.get(f"/rescue/KRTV/{party.room.rescue.digest}").status == 404


@pytest.mark.parametrize("how", ["locked again", "given away"])
def test_a_rescue_link_can_be_ended(site, how):
    party = alone(site)
    link, finder = rescue_link(party), site.browser()
    form = finder.get(link).form_to(link.rpartition("/")[2])
    if how == "given away":
        ask_for(party)
    for action in ["confirm_claim"] if how == "given away" else ["unlock", "lock"]:
        party.ann.act(action)
    page = finder.post(*form)
    assert (page.status, "rescue link does not work" in page.alert) == (404, True)


def test_a_host_left_alone_at_a_locked_table_is_offered_a_link(site):
    party = Party(site, room=seating.add_person(replace(lobby(0), opener=device(0)), device(0), "Ann", NOW))
    bo = party.stranger()
    bo.join("KRTV", "Bo")
    party.ann.act("lock")
    assert party.ann.reload().find("//*[@id='only-screen']") is None
    party.ann.act("leave")
    assert bo.reload().find("//*[@id='only-screen']/a/@href") == "/me#move"
    new = site.browser()
    move(move_link(bo), new)
    assert new.get("/play/KRTV").you == "Bo"


@pytest.mark.parametrize("change", ["leave", "unlock"])
def test_the_two_minutes_start_when_nobody_else_is_left_to_ask(site, change):
    party = Party(site, "lobby", 2) if change == "leave" else alone(site)
    owner, seat = (party.bo, 1) if change == "leave" else (party.ann, 0)
    if change == "leave":
        site.put(replace(party.room, opener_sat=True))
    else:
        party.ann.act("lock")
    new = ask_for(party, seat)
    party.wait(2 * GRANTED_AFTER)
    party.ann.act(change)
    party.wait(GRANTED_AFTER - 1, [owner])
    assert "With no answer, the seat moves" in owner.reload().text
    party.wait(1, [owner])
    assert new.reload().you == party.room.player(seat).name


@pytest.mark.sweep
@pytest.mark.parametrize("watching", [False, True])
@pytest.mark.parametrize(
    ("how", "told"),
    [
        ("refused", "Your request for that seat was refused."),
        ("lapsed", "Nobody answered your request"),
        ("given", "That seat went to another device."),
        ("gone", "has left the table or been removed"),
    ],
)
def test_a_claimant_with_a_place_is_told_why_the_claim_ended(site, watching, how, told):
    party = Party(site, "lobby")
    if watching:
        asker = party.stranger()
        _, form = asker.get("/join/KRTV").form("claim", 1)
        asker.join("KRTV", "Fan", mode="watch")
        asker.post("/join", form)
    else:
        asker = party.carmen
        asker.act("claim", 1)
    if how == "refused":
        party.ann.act("refuse_claim")
    elif how == "lapsed":
        party.wait(Mode.claim_lasts + 1, [party.ann])
    elif how == "given":
        ask_for(party, 1)
        party.ann.act("confirm_claim", party.room.claims[-1].id)
    else:
        party.bo.act("leave")
    assert told in asker.reload().text
    if how == "refused":
        assert told not in asker.act("cancel_claim").text
    assert told not in asker.act("leave").text
