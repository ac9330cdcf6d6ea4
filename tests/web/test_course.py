"""The holes' names, scenery and titles."""

from dataclasses import replace

import pytest

from playnine.i18n.language import ENGLISH
from playnine.rules.options import MAX_HOLES
from playnine.rules.ranking import Result
from playnine.web.render.assets import Assets
from playnine.web.screens.course import spot_of, state_of_play
from playnine.web.screens.table import table_of
from tests.support.scenes import scene


@pytest.mark.parametrize("holes", range(1, MAX_HOLES + 1))
def test_every_hole_of_a_game_is_somewhere_new_and_the_day_only_goes_forward(holes):
    spots = [spot_of(hole, holes) for hole in range(1, holes + 2)]
    assert len({spot.art for spot in spots}) == len({spot.name for spot in spots}) == holes + 1
    day = [spot_of(hole, 9).light for hole in range(1, 11)]
    hours = [day.index(spot.light) for spot in spots]
    assert hours == sorted(hours)
    assert [spot.light for spot in spots[-2:]] == ["dusk", "night"]
    assert holes == 1 or spots[0].light == "dawn"


def test_every_place_has_a_drawing_and_every_hour_a_sky():
    assets = Assets()
    styles = assets.get("css/tv-page.css").body.decode()
    for spot in (spot_of(hole, MAX_HOLES) for hole in range(1, MAX_HOLES + 2)):
        drawing = assets.get(f"art/holes/{spot.art}.svg").path
        assert f".land.{spot.art}{{background-image:url(../{drawing})}}" in styles
        assert f".{spot.light} .world:before{{" in styles


@pytest.mark.parametrize(
    ("first_hole", "options", "words"),
    [
        ([9, 4, 20], {"holes": 9}, "Bo leads by 5"),
        ([9, 4, 20], {"holes": 2}, "Final hole: Ann trails by 5"),
        ([9, 4, 9], {"holes": 2}, "Final hole: Bo leads by 5"),
        ([4, 4, 9], {"holes": 2}, "Final hole: level at the top"),
        ([4, 4, 9], {"holes": 9}, "Level at the top"),
        ([3, 5, 1], {"holes": 2, "match_points": True}, "Final hole: Ann trails by 2 points"),
        ([4, 5, 1], {"holes": 9, "match_points": True}, "Bo leads by 1 point"),
        ([4, 4, 9], {"holes": 1, "sudden_death": True}, "The lowest score wins the game"),
        (None, {"holes": 9}, "All to play for"),
        (None, {"holes": 1}, "One hole decides it"),
    ],
)
def test_a_title_says_how_the_game_stands(first_hole, options, words):
    room = scene("opening", 3, hole=1, **options)
    if first_hole:
        scores = zip(room.game.rows, first_hole, strict=True)
        rows = tuple(replace(row, results=(Result(figure, points=figure),)) for row, figure in scores)
        room = replace(room, game=replace(room.game, rows=rows, number=2))
    table = table_of(room)
    assert ENGLISH.text(state_of_play(table.hole, table.scorecard, table.options)) == words
