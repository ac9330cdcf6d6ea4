"""Each moment is checked against the cards, by other means than those that found it."""

from collections import Counter
from dataclasses import replace

import pytest

from playnine import rules
from playnine.moments import MomentKind, Size, When
from playnine.room import play
from playnine.room.people import seating
from playnine.rules import Move, places, price
from playnine.store.formats.room import ROOM
from playnine.web.screens.table import table_of
from tests.support.big_moments import BIG_MOMENTS, arranged
from tests.support.scenes import NOW
from tests.support.told_games import Told


class Scene:
    def __init__(self, step, moment):
        self.step, self.moment, self.figure = step, moment, moment.figure
        self.was, self.game = step.before.game, step.after.game
        self.player, self.others = moment.subject, set(moment.others)
        self.grids = dict(zip(self.game.seated, self.game.hole.grids, strict=True))
        self.scores = {player: price(grid).total for player, grid in self.grids.items()}
        self.places = places(self.game.options, self.game.rows)
        self.seat = self.was.seated.index(self.player) if self.player in self.was.seated else None
        self.out = {self.game.seated[seat] for seat in self.game.view().all_out}
        self.first = {player for player, place in self.places.items() if place == 1}

    def held_in(self, game):
        return game.view().turn_of(self.seat).held

    def column(self):
        return list(price(self.grids[self.player]).values[self.moment.slot % 4 :: 4])

    def was_hidden(self):
        return self.was.hole.hidden[self.was.seated.index(self.player)][self.moment.slot]

    def standing(self, holes):
        rows = [row for row in self.game.rows if not row.left and row.first_hole <= holes]
        by_points = self.game.options.match_points
        return {row.player: -row.points(holes) if by_points else row.strokes(holes) for row in rows}

    def behind(self, holes):
        standing = self.standing(holes)
        own = standing.pop(self.player)
        return own - min(standing.values(), default=own)

    def has_unnamed_wild(self):
        """Its value can change as the rest of the grid is turned up, and the columns with it."""
        return any(each and each.unnamed for each in self.grids[self.player])

    def pair(self):
        return self.step.mover == self.player and (
            self.has_unnamed_wild() or set(self.column()) == {self.figure}
        )

    def gift(self):
        log = [entry.split() for entry in self.was.log.split(",")[:-1]]
        if self.was.hole.lap:
            *_, last = (move for player, move in log if int(player) == self.player)
            neighbour = self.was.dealt[self.was.dealt.index(self.player) - 1]
            return self.pair() and last == "take" and self.was.hole.lap > 1 and self.others == {neighbour}
        return self.pair() and log[-1][1] == "take" and self.others == {int(log[-2][0])}

    def hole_in_one(self):
        if self.moment.slot is None:
            return self.step.move.verb == "draw" and self.held_in(self.game).text == "-5"
        return self.was_hidden().text == self.grids[self.player][self.moment.slot].text == "-5"

    def blind_swap(self):
        return self.step.move == Move("swap", self.moment.slot) and self.was_hidden().value == self.figure

    def dodged(self):
        return self.blind_swap() and self.figure == 12 and self.held_in(self.was).value <= 2

    def threw_ace(self):
        following, hole = set(play.to_move(self.step.after)), self.was.hole
        if hole.lap:
            after = (self.seat + 1) % len(hole.grids)
            is_out = hole.grids[after].count(None) == (hole.turns[after].step == "flip")
            plays_on = following and not hole.last_turns and (hole.options.play_out or not is_out)
            following = {self.was.seated[after]} if plays_on else set()
        return (
            self.blind_swap()
            and self.figure == -5 != self.held_in(self.was).value
            and self.others == following
        )

    def threw_match(self):
        column = self.was.hole.grids[self.seat][self.moment.slot % 4 :: 4]
        showing = {each.value for each in column if each and not each.unnamed}
        return self.blind_swap() and column.count(None) == 1 and showing <= {self.figure}

    def columns_alike(self):
        values = price(self.grids[self.player]).values
        return sum(list(values[at::4]) == self.column() for at in range(4)) * (len(set(self.column())) == 1)

    def bonus(self):
        # The rest of the grid may have been turned up since, and have added a column.
        return self.figure == -10 and self.columns_alike() >= 2

    def big_bonus(self):
        return self.columns_alike() >= {-15: 3, -20: 4}[self.figure]

    def matched_aces(self):
        return set(self.column()) == {-5} and self.figure == sum(self.column())

    def went_out(self):
        just_now = self.was.hole.went_out is None and self.player in self.out
        to_beat = min(self.scores[player] for player in self.out)
        return just_now and self.figure == self.scores[self.player] == to_beat and not self.out & self.others

    def bold_out(self):
        down = sum(self.grids[other].count(None) for other in self.others)
        return self.went_out() and down > 2 * len(self.others)

    def rash_out(self):
        return self.went_out() and self.scores[self.moment.others[0]] < self.figure

    def lowest(self):
        return {player for player, score in self.scores.items() if score == min(self.scores.values())}

    def took_hole(self):
        return self.lowest() == {self.player} and self.figure == self.scores[self.player]

    def shared_hole(self):
        return (
            self.others
            and self.lowest() == {self.player, *self.others}
            and self.figure == self.scores[self.player]
        )

    def pipped(self):
        return self.took_hole() and self.others == self.out != set() and self.player not in self.out

    def great_hole(self):
        return self.took_hole() and self.figure < 0

    def streak(self):
        cards = [
            sorted((each.strokes, row.player) for row in self.game.rows if (each := row.results[hole]))
            for hole in range(self.game.number)[-self.figure :]
        ]
        return len(cards) == self.figure >= 3 and all(
            card[0][1] == self.player and [strokes for strokes, _ in card].count(card[0][0]) == 1
            for card in cards
        )

    def could_have_gone_otherwise(self, has_won):
        """Whether some other last move, or some other face-down card, would not have done it."""
        hole = self.was.hole
        hidden = [
            tuple(
                tuple(each and rules.card(face) for each in grid) if seat == self.seat else grid
                for seat, grid in enumerate(hole.hidden)
            )
            for face in (6, 12)
        ]
        games = [self.was, *(replace(self.was, hole=replace(hole, hidden=each)) for each in hidden)]
        ends = (
            rules.play(game, self.player, move)[0]
            for game in games
            for move in rules.legal_moves(hole, self.seat)
        )
        return self.step.mover == self.player and any(
            end.hole.step != "over" or not has_won(end) for end in ends
        )

    def last_card_hole(self):
        def has_won(game):
            return (
                sum(price(grid).total <= price(game.hole.grids[self.seat]).total for grid in game.hole.grids)
                == 1
            )

        return self.took_hole() and self.could_have_gone_otherwise(has_won)

    def took_the_lead(self):
        before = places(self.game.options, self.game.rows, self.game.number - 1)
        return (
            self.first == {self.player}
            and before[self.player] > 1
            and {before[other] for other in self.others} == {1}
        )

    def new_leader(self):
        return (
            self.took_the_lead() and not self.game.is_over and self.figure == -self.behind(self.game.number)
        )

    def comeback(self):
        joined = next(row.first_hole for row in self.game.rows if row.player == self.player)
        return self.took_the_lead() and self.figure in map(self.behind, range(joined, self.game.number))

    def play_off(self):
        return (
            self.others
            and set(rules.next_hole(self.game).seated) == {self.player, *self.others} == self.first
        )

    def won_game(self):
        return self.game.is_over and self.first == {self.player}

    def shared_game(self):
        return self.game.is_over and self.others and self.first == {self.player, *self.others}

    def last_card_game(self):
        return self.won_game() and self.could_have_gone_otherwise(
            lambda game: (
                game.is_over
                and [player for player, place in places(game.options, game.rows).items() if place == 1]
                == [self.player]
            )
        )


def arranged_steps(monkeypatch):
    steps, move = [], play.move

    def recorded(room, player, made, now):
        steps.append(Told(room, move(room, player, made, now), player, made))
        return steps[-1].after

    monkeypatch.setattr(play, "move", recorded)
    for scene in BIG_MOMENTS.values():
        scene(3)
    return steps


@pytest.mark.slow
def test_every_moment_is_true_of_its_position(steps, monkeypatch):
    checked = Counter()
    for step in (*steps, *arranged_steps(monkeypatch)):
        for moment in step.moments:
            assert getattr(Scene(step, moment), moment.kind)(), (moment, step.move, step.after.game.view())
            assert moment.is_scoring <= (step.after.phase in ("scored", "finished"))
            checked[moment.kind] += 1
    # A record needs a clubhouse: tests/clubhouse/test_records.py checks those.
    assert set(checked) == set(MomentKind) - {MomentKind.RECORD_HOLE, MomentKind.RECORD_GAME}


def test_no_hole_in_one_going_out_or_result_is_missed(some_steps):
    for step in filter(lambda step: step.move, some_steps):
        was, game = step.before.game, step.after.game
        kinds, whens = ({getattr(moment, field) for moment in step.moments} for field in ("kind", "when"))
        if step.move.verb == "draw" and not was.hole.lap:
            assert kinds == ({"hole_in_one"} if game.hole.held.text == "-5" else set())
        if len(game.seated) > 1:
            went_out = was.hole.went_out != game.hole.went_out and game.hole.step != "over"
            assert went_out == bool(kinds & {"went_out", "bold_out", "rash_out"})
            assert (When.HOLE in whens) == (game.hole.step == "over")
        assert game.is_over == bool(kinds & {"won_game", "shared_game", "last_card_game"})


@pytest.mark.slow
def test_in_a_lap_a_moment_is_told_only_if_it_outdoes_the_lap_so_far(steps):
    best, passed_over = 0, 0
    for step in steps:
        was, hole = step.before.game.hole, step.after.game.hole
        if was.lap and hole.step != "over" and step.move:
            sizes = [each.size for each in step.moments if not each.kind.endswith("_out")]
            assert len(sizes) <= 1 and all(size > best for size in sizes)
            turn = hole.turns[step.after.game.seated.index(step.mover)]
            if step.move.verb == "draw" and turn.held.text == "-5":
                assert bool(sizes) == (best < Size.MEDIUM)
                passed_over += not sizes
        best = max([best, *(each.size for each in step.moments)]) if hole.lap == was.lap > 0 else 0
    assert passed_over


@pytest.mark.slow
def test_ordinary_moves_stay_quiet(steps):
    sizes = Counter(max((each.size for each in step.moments), default=None) for step in steps if step.move)
    assert sizes[None] > 0.8 * sizes.total()
    assert sizes[Size.LARGE] < 0.025 * sizes.total()


@pytest.mark.parametrize("kind", BIG_MOMENTS)
@pytest.mark.parametrize("players", [2, 8])
def test_a_stored_room_has_the_moment_and_its_line(kind, players):
    table = table_of(ROOM.decode(ROOM.encode(BIG_MOMENTS[kind](players))))
    (moment,) = (moment for moment in table.moments if moment.kind == kind)
    assert (moment.name, moment.beat, bool(moment.line)) == ("Ann", table.news[-1].beat, True)


def test_a_moment_outlasts_the_next_move_but_not_the_next_turn():
    room, shown = BIG_MOMENTS["threw_ace"](3), []
    for player, move in ((1, "draw"), (1, "swap:1"), (2, "draw")):
        room = play.move(room, player, Move.parse(move), NOW)
        shown.append([moment.kind for moment in table_of(room).moments])
    assert shown == [["threw_ace"], ["threw_ace"], []]


def test_faces_keep_the_result_back_until_the_count():
    table = table_of(BIG_MOMENTS["last_card_hole"](3))
    assert (table.moods(counted=False), table.moods()) == ({}, {0: "winning", 1: "horror"})
    assert table_of(BIG_MOMENTS["bonus"](3)).moods() == {0: "delight", 1: "thinking"}


def test_a_hole_in_one_among_the_last_cards_waits_for_them_to_be_turned():
    room = arranged("7 8 4 1 7 8 ?-5 ?9", "swap:7", 2, down=0, held="0")
    first = room.story.moments[0]
    assert (first.kind, first.when, first.slot) == ("hole_in_one", When.REVEAL, 6)


def test_the_next_deal_and_the_lobby_clear_the_moments():
    assert play.deal_next(BIG_MOMENTS["comeback"](3), NOW).story.moments == ()
    assert play.back_to_lobby(BIG_MOMENTS["won_game"](3)).story.moments == ()


def test_a_lead_is_not_announced_once_a_leaver_has_changed_it():
    room = BIG_MOMENTS["new_leader"](4)
    assert [each.kind for each in table_of(seating.leave(room, room.players[2], NOW)).moments] == ["pipped"]


def test_a_play_off_that_the_other_player_leaves_is_won():
    room = BIG_MOMENTS["play_off"](4)
    assert [each.kind for each in table_of(seating.leave(room, room.players[1], NOW)).moments] == ["won_game"]


def test_a_card_that_a_leaver_drops_is_nobodys_gift():
    room = arranged("11 3 ?6 ?10 ?4 ?1 ?9 ?7", "", 3, held="11", turn=2)
    room = replace(room, story=replace(room.story, thrower=1))
    room = seating.leave(room, room.players[2], NOW)
    for move in ("take", "swap:4"):
        room = play.move(room, 0, Move.parse(move), NOW)
    assert [moment.kind for moment in room.story.moments] == ["pair"]
