from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from playnine.i18n.language import ENGLISH
from playnine.moments.awards import Award, AwardKind, awards
from playnine.rules import Options, places
from playnine.rules.ranking import Result, Row
from playnine.web.words.awards import award_reason, award_title


def card(*players):
    """A scorecard from each player's holes: strokes, a `Result`, or None for a hole not played."""
    return [
        Row(player, tuple(Result(hole) if isinstance(hole, int) else hole for hole in holes))
        for player, holes in enumerate(players)
    ]


def awarded(rows, tips=None, **options):
    return awards(Options(**{"holes": len(rows[0].results)} | options), rows, tips)


def is_true(award, options, rows):
    """What the award's reason says, read off the scorecard."""
    kind, player, n = award
    played = {
        (row.player, hole): result
        for row in rows
        for hole, result in enumerate(row.results[: options.holes], 1)
        if result and not result.missed
    }
    results = [result for (who, _), result in played.items() if who == player]
    own = {hole: result.strokes for (who, hole), result in played.items() if who == player}
    strokes, last = list(own.values()), min(options.holes, len(rows[0].results))
    final = places(options, rows)

    def rivals(hole):
        return {who: each.strokes for (who, at), each in played.items() if at == hole and who != player}

    def place_after(hole):
        then = [replace(row, left=row.left and not row.results[hole - 1]) for row in rows]
        return places(options, [row for row in then if row.first_hole <= hole], hole).get(player)

    lowest = {hole for hole in own if all(own[hole] <= other for other in rivals(hole).values())}
    winners, half = [who for who in final if final[who] == 1], len(strokes) // 2
    return {
        "best_hole": lambda: n == min(strokes) == min(each.strokes for each in played.values()),
        "comeback": lambda: n > 0 and final[player] + n in map(place_after, range(1, last)),
        "streak": lambda: any(lowest >= set(range(hole, hole + n)) for hole in own),
        "aces": lambda: 0 < n == sum(each.holes_in_one for each in results),
        "bonus": lambda: 0 < n == -sum(each.bonus for each in results),
        "pairs": lambda: 0 < n == sum(each.pairs for each in results),
        "went_out": lambda: 0 < n == sum(each.went_out for each in results),
        "holes_taken": lambda: 0 < n == len(lowest),
        "bounce_back": lambda: n > 0 and any(own.get(hole + 1) == own[hole] - n for hole in own),
        "strong_finish": lambda: last in lowest and own[last] == n,
        "fast_start": lambda: 1 in lowest and own[1] == n,
        "front_runner": lambda: 0 < n == [*map(place_after, range(1, last)), final[player]].count(1),
        "steady": lambda: len(strokes) > 2 and n == max(strokes) - min(strokes),
        "below_zero": lambda: 0 < n == sum(each < 0 for each in strokes),
        "champion": lambda: final[player] == 1,
        "giant_killer": lambda: 0 < n == sum(own[hole] < rivals(hole).get(winners[0], -99) for hole in own),
        "warming_up": lambda: 0 < n == sum(strokes[:half]) - sum(strokes[-half:]),
        "runner_up": lambda: final[player] == 2 < max(final.values()),
        "same_again": lambda: strokes.count(n) > 1,
        "good_company": lambda: 0 < n == sum(own[hole] in rivals(hole).values() for hole in own),
        "late_arrival": lambda: 1 < n == next(row.first_hole for row in rows if row.player == player),
        "personal_best": lambda: n == min(strokes),
        "good_sport": lambda: player in final,
    }[kind]()


def check(options, rows):
    found = awards(options, rows)
    assert sorted(award.player for award in found) == sorted(row.player for row in rows if not row.left)
    for award in found:
        assert is_true(award, options, rows), (award, rows)
    return found


@pytest.mark.slow
def test_everybody_in_a_played_game_gets_one_true_award(steps):
    games = [step.after.game for step in steps if step.after.game.is_over and step.after.game.holes_scored]
    kinds = {award.kind for game in games for award in check(game.options, game.rows)}
    assert len(games) > 30 and kinds >= {"aces", "bonus", "pairs", "went_out"}


@pytest.mark.parametrize("players", range(2, 9))
def test_a_card_of_strokes_alone_gives_true_awards_and_over_nine_holes_different_ones(players):
    rng = Random(players)
    for holes in (1, 2, 3, 18, *[9] * 12):
        rows = card(*([rng.randint(-8, 35) for _ in range(holes)] for _ in range(players)))
        found = check(Options(holes), rows)
        assert holes < 9 or max(Counter(award.kind for award in found).values()) == 1


def test_the_most_notable_comes_first():
    assert awarded(card([4, 9], [20, -3]))[0] == Award("best_hole", 1, -3)


def test_a_comeback_is_counted_from_the_worst_place():
    assert Award("comeback", 2, 2) in awarded(card([0, 25], [5, 25], [12, 1]))


@pytest.mark.parametrize(
    ("kind", "hole", "figure"),
    [
        ("pairs", Result(9, pairs=2), 4),
        ("aces", Result(9, holes_in_one=1), 2),
        ("went_out", Result(9, went_out=True), 2),
        ("bonus", Result(9, bonus=-10), 20),
    ],
)
def test_feats_are_counted_over_the_game(kind, hole, figure):
    assert awarded(card([0, 0], [hole, hole])) == [Award("best_hole", 0, 0), Award(kind, 1, figure)]


def test_the_best_tipster_is_the_one_with_most_right():
    rows = card([0, 0], [9, 9], [12, 12])
    assert [each for each in awarded(rows, {1: 1, 2: 2}) if each.kind == "tipster"] == [
        Award("tipster", 2, 2)
    ]
    assert "tipster" not in [each.kind for each in awarded(rows, {1: 0, 2: 0})]


def test_extra_holes_missed_holes_and_players_who_left_earn_nothing():
    rows = card([5, -20], [6, 3], [2, None], [9, None], [Result(9, missed=True), None])
    rows[3] = replace(rows[3], left=True)
    found = awarded(rows, holes=1)
    assert (found[0], found[-1]) == (Award("best_hole", 2, 2), Award("good_sport", 4, 0))
    assert {award.player for award in found} == {0, 1, 2, 4}


def test_a_game_with_no_score_has_no_awards():
    assert awards(Options(), card([], [])) == []


def test_every_award_has_its_own_title_and_a_short_reason():
    found = [Award(kind, 0, figure) for kind in AwardKind for figure in (0, 1, 12)]
    assert len({ENGLISH.text(award_title(award)) for award in found}) == len(AwardKind)
    assert all(
        len(reason) <= 36 and "{" not in reason for reason in map(ENGLISH.text, map(award_reason, found))
    )


def test_a_lead_that_a_leaver_held_is_nobody_elses():
    rows = [
        Row(0, (Result(20), Result(40), Result(50))),
        Row(1, (Result(21), Result(41), Result(30))),
        Row(2, (Result(0), Result(0), None), left=True),
    ]
    assert (AwardKind.FRONT_RUNNER, 0, 2) not in awarded(rows)
    assert all(is_true(award, Options(holes=3), rows) for award in awarded(rows))


@pytest.mark.parametrize("together", [True, False])
def test_nobody_is_first_to_the_clubhouse_when_the_whole_table_goes_out_together(together):
    rows = card([Result(3, went_out=True)], [Result(9, went_out=True)], [Result(20, went_out=together)])
    assert any(award.kind is AwardKind.WENT_OUT for award in awarded(rows)) is not together
