from random import Random

import pytest

from playnine.rules import HOUSE_RULES, Options
from tests.support.browser import play_until
from tests.support.party import Party


def test_one_tap_starts_the_standard_game(site):
    party = Party(site, holes=Options().holes)
    party.ann.act("start")
    assert party.room.game.options == Options(holes=9)


@pytest.mark.parametrize(
    "rules",
    [
        *(pytest.param([rule], marks=() if rule == "wilds" else pytest.mark.slow) for rule in HOUSE_RULES),
        pytest.param(HOUSE_RULES, marks=pytest.mark.slow),
    ],
    ids="+".join,
)
def test_each_rule_is_chosen_in_the_start_form_and_played_to_the_end(site, rules):
    party, rng = Party(site, players=2), Random(0)
    form = party.ann.page.buttons("action")[party.ann.page.actions.index("start")].find_parent("form")
    assert all(form.find("input", type="checkbox", attrs={"name": rule}) for rule in rules)
    party.ann.act("start", holes="1", **dict.fromkeys(rules, "on"))
    assert party.room.game.options == Options(1, **dict.fromkeys(rules, True))

    def choose(page):
        room = party.room
        seat = room.game.seated.index(party.player(page.you).id)
        assert sorted(page.moves) == sorted(map(str, room.game.view().moves(seat)))
        return rng.choice(page.moves)

    play_until(party.phones, "finished", choose=choose)


def test_the_tv_names_the_rules_in_force_before_the_game_starts(site):
    party = Party(site)
    assert "wild" not in party.tv.page.text.lower()
    party.ann.act("options", wilds="on", holes="18")
    assert "wild" in party.tv.reload().text.lower()
    assert "18 holes" in party.tv.page.text


@pytest.mark.parametrize("holes", ["0", "19", "-1", "nine", "1.5"])
def test_a_length_out_of_range_is_refused(site, holes):
    party = Party(site)
    page = party.ann.act("start", holes=holes, wilds="on")
    assert (page.status, party.room.phase) == (400, "lobby")
    assert "1 to 18" in page.alert
    assert "wilds" in page.form("action", "start")[1]


@pytest.mark.parametrize("action", ["options", "start"])
def test_three_rows_are_refused_at_a_table_of_seven(site, action):
    party = Party(site, players=7)
    before = party.room
    assert "6 players at most, and 7 are seated" in party.ann.act(action, three_rows="on").alert
    assert party.room == before


@pytest.mark.parametrize("moment", ["lobby", "playing"])
def test_a_seventh_player_is_refused_with_three_rows(site, moment):
    party = Party(site, moment, players=6, three_rows=True)
    pages = [party.stranger().join("KRTV", "Zed"), party.send(1, action="add_seat", name="Zed")]
    pages += [party.send(0, action="add_bot")] if moment == "lobby" else []
    assert all("three-card columns allow 6 players" in page.alert for page in pages)


def test_under_match_points_most_points_wins(site):
    seats = Party(site, "finished", players=4, match_points=True).tv.page.seats.values()
    points = [int(seat["data-points"]) for seat in seats]
    assert [int(seat["data-place"]) for seat in seats] == [1 + sum(p > own for p in points) for own in points]
