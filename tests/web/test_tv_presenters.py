"""The end of a game, the seating, and what the TV says, without a browser."""

import gzip
from dataclasses import replace
from itertools import pairwise

import pytest

from playnine.room.people import claims
from playnine.rules import Options
from playnine.rules.ranking import Result, Row
from playnine.web.screens.table import table_of
from playnine.web.tv.chart import BOTTOM, LEFT, MARKER, RIGHT, TOP, race_chart
from playnine.web.tv.finale import finale_of, podium_of
from playnine.web.tv.seats import seating
from tests.support.gallery import GALLERY, all_square, busy
from tests.support.scenes import LONG_NAMES, NAMES, NOW, Site, device, scene


def card(*players):
    """A scorecard from each player's holes: strokes, a `Result`, or None for a hole missed."""
    return [
        Row(player, tuple(Result(hole) if isinstance(hole, int) else hole for hole in holes))
        for player, holes in enumerate(players)
    ]


def gaps(chart):
    """Each line read back off the chart's own axis."""
    per_unit = (BOTTOM - TOP) / chart.gaps[-1].value
    return {line.player: [round((y - TOP) / per_unit) for _, y in line.points] for line in chart.lines}


def test_the_chart_shows_strokes_behind_the_leader_with_the_winner_on_top():
    chart = race_chart(Options(holes=3), card([10, 0, 0], [2, 3, 20]))
    assert gaps(chart) == {0: [0, 8, 5, 0], 1: [0, 0, 0, 15]}
    assert chart.lines[-1].player == 0


def test_under_match_points_most_points_leads():
    rows = card([Result(0, 3), Result(0, 3)], [Result(50, 5), Result(50, 5)])
    assert gaps(race_chart(Options(holes=2, match_points=True), rows)) == {0: [0, 2, 4], 1: [0, 0, 0]}


def test_a_latecomers_line_starts_late_and_a_leaver_has_none():
    stayer, late, leaver = card([4, 4, 4], [None, None, 1], [0, None, None])
    rows = [stayer, replace(late, first_hole=3, starting_strokes=10), replace(leaver, left=True)]
    assert gaps(race_chart(Options(holes=3), rows)) == {0: [0, 0, 0, 1], 1: [2, 0]}


def test_extra_holes_are_noted_and_not_drawn():
    chart = race_chart(Options(holes=1, sudden_death=True), card([5, 30], [5, 0]))
    assert (gaps(chart), chart.had_extra_holes, chart.lines[-1].player) == ({0: [0, 0], 1: [0, 0]}, True, 1)


def test_there_is_no_chart_of_no_holes():
    assert race_chart(Options(), card([], [])) is None


@pytest.mark.parametrize("holes", [1, 7, 18])
@pytest.mark.parametrize("strokes", [[0] * 8, [0] + [90] * 7, range(-20, 60, 10)])
def test_lines_stay_in_the_plot_and_shapes_stay_apart(holes, strokes):
    chart = race_chart(Options(holes=holes), card(*([each] * holes for each in strokes)))
    assert all(LEFT <= x <= RIGHT and TOP <= y <= BOTTOM for line in chart.lines for x, y in line.points)
    shapes = sorted(line.marker_y for line in chart.lines)
    assert TOP <= shapes[0] <= shapes[-1] <= BOTTOM
    assert all(below - above >= MARKER for above, below in pairwise(shapes))


def test_a_lines_path_is_its_points_in_steps():
    line = race_chart(Options(holes=2), card([0, 0], [4, -2])).lines[0]
    assert line.points == ((64, 22), (262, 252), (460, 137))
    assert line.path == "m64 22 198 230 198 -115"


@pytest.mark.parametrize(
    ("behind", "steps", "rest"),
    [
        ([3, 2, 1, 0, 4], [1, 2, 3], [4, 5]),
        ([0, 0, 1, 2, 2], [1, 1, 3], [4, 4]),
        ([0, 1, 1, 1, 2], [1, 2, 2, 2], [5]),
        ([0, 1, 2, 2, 2], [1, 2, 3, 3, 3], []),
        ([0, 0, 0, 0, 1], [1, 1, 1, 1], [5]),
    ],
)
def test_the_podium_honours_ties(behind, steps, rest):
    room = all_square(5)
    rows = tuple(replace(row, starting_strokes=by) for row, by in zip(room.game.rows, behind, strict=True))
    table = table_of(replace(room, game=replace(room.game, rows=rows)))
    podium = podium_of(table.scorecard, table.options)
    assert [[each.place.place for each in group] for group in (podium.steps, podium.rest)] == [steps, rest]
    assert podium.steps[0].name.text == NAMES[behind.index(0)]


def test_a_game_ended_before_any_score_has_no_honours():
    finale = finale_of(table_of(GALLERY["abandoned"](3, NAMES)))
    assert (finale.podium, finale.chart, finale.honours.honours) == (None, None, ())


@pytest.mark.parametrize(("players", "rows"), [(n, 2) for n in range(2, 9)] + [(n, 3) for n in range(2, 7)])
def test_everybody_is_seated_in_order_with_four_to_a_rank_at_most(players, rows):
    ranks = seating(range(players), rows).ranks
    assert [seat for rank in ranks for seat in rank] == list(range(players))
    assert max(map(len, ranks)) <= 4


@pytest.fixture(scope="module")
def tv(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("tv"), public_url="https://golf.example")

    def tv(room, browser="tv"):
        site.put(room)
        return site.browser(browser).get("/tv/KRTV")

    tv.site = site
    return tv


@pytest.mark.parametrize(
    ("name", "players", "words"),
    [
        ("empty", 0, ["First to join is the host", "golf.example"]),
        ("hidden", 3, ["The code is hidden", "Locked"]),
        ("busy-lobby", 4, ["caddie", "away", "Rookie", "120 seconds a turn", "is watching"]),
        ("busy-opening", 4, ["hint: flip 2", "caddie", "away", "120 paused", "1 watching"]),
        ("house-holding", 3, ["House rules:", "Three-card columns", "Wild cards", "pts"]),
        ("naming", 2, ["names the wild"]),
        ("late-holding", 4, ["Joining next hole:", "Ever So Much Later"]),
        ("late-scored", 4, ["late", "left", "a late start"]),
        ("extra-scored", 3, ["On to sudden death"]),
        ("extra-holding", 3, ["Sudden death", "Looking on:", "Carmen"]),
        ("extra-finished", 3, ["then sudden death"]),
        ("house-finished", 3, ["points over 3 holes", "Points behind the leader"]),
        ("tied", 2, ["Ann and Bo win!"]),
        ("abandoned", 2, ["Rained off"]),
    ],
)
def test_the_tv_says_what_is_going_on(tv, name, players, words):
    text = tv(GALLERY[name](players, NAMES)).text
    assert [each for each in words if each not in text] == []


@pytest.mark.sweep
@pytest.mark.parametrize("players", [2, 5, 8])
def test_the_finale_has_everybodys_line_in_the_race_and_everybodys_award(tv, players):
    page = tv(GALLERY["finished"](players, NAMES)).soup
    assert len(page.select(".chart image")) == len(page.select(".awards li")) == players


def test_a_hint_on_a_turn_is_shown(tv):
    assert "used a hint" in tv(busy(scene("playing"))).text


def test_a_hidden_code_is_not_drawn_during_a_game(tv):
    room = scene("playing")
    assert "KRTV" in tv(room).text
    assert "KRTV" not in tv(replace(room, code_hidden=True)).text


def test_only_the_tv_that_opened_the_room_is_asked_about_the_hosts_seat(tv):
    room = scene("playing")
    room = claims.claim(room, device("claimant"), room.host, NOW)
    assert "confirm_claim" in tv(room).actions
    elsewhere = tv(room, browser="other")
    assert not elsewhere.actions
    assert "is asking to be Ann" in elsewhere.text


@pytest.mark.slow
@pytest.mark.parametrize("name", GALLERY)
def test_a_changed_fragment_is_at_most_4_kb_and_the_finale_5(tv, name):
    room = GALLERY[name](8, LONG_NAMES)
    poll = tv(room).poll
    tv.site.put(room)
    answer = tv.site.browser("tv").client.get(poll, headers={"HX-Request": "true"})
    assert answer.status_code == 200
    assert len(gzip.compress(answer.data, 6)) <= (5000 if room.phase == "finished" else 4000)
