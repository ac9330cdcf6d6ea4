"""The timetable of the count, and the host's skipping it."""

import pytest

from playnine.room import play
from playnine.room.model import News, Notice
from playnine.web.screens.reveal import TV_LAG, Timetable, timetable_of
from playnine.web.screens.table import table_of
from tests.support.films import FILMS
from tests.support.scenes import NAMES, NOW, Site, advance, scene


def ending(film, players):
    """With cards to turn up and a bonus among them, which is the most that a count has to fit in."""
    return FILMS[film](players, NAMES)[1][-1][0]


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize(("film", "last"), [("count", ["winner"]), ("finale", ["winner", "podium"])])
def test_a_count_goes_from_highest_to_lowest_and_every_screen_has_it_within_12_seconds(film, last, players):
    table = table_of(ending(film, players))
    steps, result_at = timetable_of(table)
    assert [step.act for step in steps] == ["move", "turn", "cheer", *["seat"] * players, *last]
    strokes = [table.seats[step.player].result.strokes for step in steps if step.act == "seat"]
    assert strokes == sorted((seat.result.strokes for seat in table.seats), reverse=True)
    assert sum(step.seconds for step in steps) < result_at <= 12


def test_the_pace_scales_the_count_and_can_turn_it_off():
    room = ending("count", 3)
    whole, half, none = (timetable_of(table_of(room, pace)) for pace in (1, 0.5, 0))
    assert half.result_at - TV_LAG == pytest.approx((whole.result_at - TV_LAG) / 2, abs=0.01)
    assert none == Timetable()


def test_a_game_ended_early_has_only_its_podium_to_raise():
    def acts(hole):
        room = play.end_early(scene("playing", 2, hole=hole), NOW)
        return [step.act for step in timetable_of(table_of(room)).steps]

    assert (acts(1), acts(2)) == ([], ["podium"])


def test_a_skip_is_for_one_hole_only():
    room = scene("scored", 2, hole=1).telling(News(Notice.COUNT_SKIPPED))
    assert timetable_of(table_of(room.telling(News(Notice.BACK, 1)))) == Timetable()
    room = advance(play.deal_next(room, NOW), lambda room: room.phase == "scored")
    assert timetable_of(table_of(room)).result_at


@pytest.mark.parametrize("film", ["count", "finale"])
def test_the_host_skips_the_count_on_the_tv(tmp_path, film):
    site = Site(tmp_path, pace=1)
    site.put(ending(film, 2))
    tv, host = site.browser("tv"), site.browser(0)
    assert tv.get("/tv/KRTV").soup.select("[data-count]")
    form = {
        field["name"]: field["value"]
        for field in host.get("/play/KRTV").soup.select("[name=csrf], [name=token]")
    }
    assert host.request("POST", "/play/KRTV", form | {"action": "skip_count"}).status < 400
    assert not tv.get("/tv/KRTV").soup.select("[data-count]")
