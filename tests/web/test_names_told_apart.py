"""However short a name is cut, it keeps the letter that tells it from the others at its table."""

import pytest

from playnine.room.people import seating
from playnine.web.screens.table import table_of
from tests.support.scenes import NOW, device, lobby, scene

TWINS = ("Christopher Williams", "Christopher Anderson", "Bo")


def kept(page):
    """For each name that the page may cut, the letter that it will not."""
    names = page.soup.select("bdi.name")
    return {(name.get_text(), name.span and name.select("span")[1].get_text()) for name in names}


@pytest.mark.sweep
@pytest.mark.parametrize("moment", ["lobby", "holding", "last_turns", "scored", "finished"])
def test_every_screen_keeps_the_telling_letter(site, moment):
    site.put(scene(moment, 3, TWINS, holes=3))
    pages = [(0, "/play/KRTV"), (2, "/play/KRTV"), ("tv", "/tv/KRTV"), (None, "/join/KRTV")]
    for who, address in [*pages, *([(0, "/scorecard/KRTV")] if moment != "lobby" else [])]:
        found = kept(site.browser(who, address).page)
        assert found == {(TWINS[0], "W"), (TWINS[1], "A"), ("Bo", None)}, address


@pytest.mark.parametrize(
    ("names", "letters"),
    [
        (("Christopher Adams", "Christopher Anderson", "christopher Wu"), ["d", "n", "W"]),
        (("Christopher", "Christopher Anderson"), [None, "A"]),
        (("Grandma", "Grandpa", "Gil"), ["m", "p", None]),
        (("Team 👨‍👩‍👧‍👦", "Team 👨‍👩‍👦"), ["👨‍👩‍👧‍👦", "👨‍👩‍👦"]),
    ],
)
def test_the_letter_is_the_first_that_no_other_name_shares(names, letters):
    seats = table_of(lobby(len(names), names)).seats
    told = [seat.name[slice(*seat.name.telling)] if hasattr(seat.name, "telling") else None for seat in seats]
    assert told == letters


def test_a_name_is_drawn_again_when_its_namesake_comes(site):
    room = site.put(lobby(1, TWINS))
    tv = site.browser("tv", "/tv/KRTV")
    assert kept(tv.page) == {(TWINS[0], None)}
    site.put(seating.join(room, device(1), TWINS[1], NOW))
    assert kept(tv.reload()) == {(TWINS[0], "W"), (TWINS[1], "A")}


def test_the_pieces_of_a_name_stay_text(site):
    site.put(lobby(2, ("<i>x</i><b>", "<i>x</i>&b>")))
    assert kept(site.browser("tv", "/tv/KRTV").page) == {("<i>x</i><b>", "<"), ("<i>x</i>&b>", "&")}


def test_a_phones_scorecard_marks_its_own_row_in_words(site):
    site.put(scene("scored", 3, TWINS))
    for player, name in enumerate(TWINS):
        rows = site.browser(player, "/play/KRTV").page.soup.select(".scorecard .yours .who")
        assert [row.get_text().strip() for row in rows] == [f"{name} you"]
    assert not site.browser("tv", "/tv/KRTV").page.soup.select(".yours")
