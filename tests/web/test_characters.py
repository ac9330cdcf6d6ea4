"""Picking a character, and a phone that remembers it."""

import pytest

from playnine.room.people import seating
from playnine.web.http import golfer
from tests.support.party import Party
from tests.support.scenes import NOW, device, lobby, scene


def pick(phone, character, seat=None):
    return phone.post(*phone.reload().form("character", character, seat))


def colours(room):
    return [player.colour for player in room.players]


def test_of_two_phones_that_want_one_character_the_first_has_it(site):
    party = Party(site)
    slower = party.carmen.page.form("character", 6)
    pick(party.bo, 6)
    assert party.carmen.post(*slower).alert == "Bo has that character. Pick another."
    assert colours(party.room) == [0, 6, 2]
    assert [int(each["value"]) for each in party.carmen.page.buttons("character")] == [1, 2, 3, 4, 5, 7]
    assert {party.send(0, action="character", character=bad).status for bad in ("", "8", "x")} == {400}


def test_a_computer_and_a_seat_on_the_same_phone_give_way(site):
    party = Party(
        site, room=seating.add_computer(seating.add_person(lobby(1), device(0), "Kid", NOW), "club", NOW)
    )
    pick(party.ann, 2, seat=0)
    pick(party.ann, 2, seat=1)
    assert colours(party.room) == [1, 2, 0]
    assert party.ann.client.get_cookie(golfer.COOKIE).value.startswith("2.")


@pytest.mark.usefixtures("quick_par")
def test_a_phone_brings_its_name_and_character_to_the_next_table_and_to_solo_games(site):
    site.put(lobby(1))
    phone = site.browser()
    phone.join("KRTV", "Zoë ⛳")
    pick(phone, 1)
    pick(phone, 2)
    site.put(seating.add_computer(lobby(2, code="BBBB"), "club", NOW))
    site.put(lobby(3, code="CCCC"))
    site.put(scene("playing", 2, code="DDDD"))
    for code, expected in ("BBBB", [0, 1, 3, 2]), ("CCCC", [0, 1, 2, 3]), ("DDDD", [0, 1, 2]):
        phone.post(*phone.get(f"/join/{code}").form_to("/join"))
        assert (site.room(code).players[-1].name, colours(site.room(code))) == ("Zoë ⛳", expected)
    for mode in "solo", "daily":
        you = site.room(phone.open_table(mode=mode)).players[0]
        assert (you.name, you.colour) == ("Zoë ⛳", 2)


@pytest.mark.parametrize("cookie", ["9.", "x.%%%", "1.gA", "1.A", "." + "QUFB" * 40])
def test_a_cookie_that_cannot_be_read_is_passed_over(site, cookie):
    site.put(lobby(1))
    phone = site.browser()
    phone.client.set_cookie(golfer.COOKIE, cookie)
    assert phone.get("/join/KRTV").form_to("/join")[1]["name"] == ""
    assert phone.join("KRTV", "Bo").you == "Bo"
