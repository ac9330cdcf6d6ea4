"""A hole priced, with every seat where it was in play, and the scorecard."""

from collections.abc import Sequence

from playnine.i18n import Message, Name, _, ngettext, pgettext
from playnine.moments import Mood, When
from playnine.room.model import Phase
from playnine.rules import Happened, Options, price
from playnine.rules.scoring import Bonus
from playnine.web.screens.board import SeatData, seat_data
from playnine.web.screens.cards import Avatar, Face, classes, face_of
from playnine.web.screens.parts import Part, Piece
from playnine.web.screens.scorecard import Line, ScoreTable, score_table
from playnine.web.screens.table import Seat, Table
from playnine.web.words.news import turn_line
from playnine.web.words.places import leader_line

from .seats import Cards, Tag, cards_of, is_absent, presence_tag, seating, went_out_tag
from .staging import Commentary, commentary_on

_FEW_LINES = 4
_MOVES = (
    Happened.SWAPPED,
    Happened.FLIPPED,
    Happened.DISCARDED,
    Happened.SKIPPED,
    Happened.PLAYED,
    Happened.NAMED,
)
# By the number of cards.
_BONUSES = {
    # Translators: "Four 2s: −10 bonus". A narrow seat leaves out what is in the span.
    4: _("<span>Four {value}s: </span>{strokes} bonus"),
    6: _("<span>Six {value}s: </span>{strokes} bonus"),
    8: _("<span>Eight {value}s: </span>{strokes} bonus"),
    9: _("<span>Nine {value}s: </span>{strokes} bonus"),
    12: _("<span>Twelve {value}s: </span>{strokes} bonus"),
}


class ScoredSeat(Piece):
    template = "tv/scored_seat.html"
    player: int
    classes: str
    data: SeatData
    avatar: Avatar
    name: Name
    tag: Piece | None
    ribbon: tuple[Tag, ...]
    # None in a hole that was cut short.
    strokes: int | None
    cards: Cards


class CountingMiddle(Piece):
    """Seen only during the count, where the piles were."""

    template = "tv/counting_middle.html"
    deck: Face | None
    discard: Face | None
    last_move: Message | None
    winner: Avatar | None
    verdict: Message | None
    commentary: Commentary | None


class ScoredTable(Part):
    template = "tv/scoring.html"
    classes: str
    ranks: tuple[tuple[ScoredSeat, ...], ...]
    middle: CountingMiddle | None
    # Who took the hole, who leads, and who deals.
    sentences: tuple[Message, ...]
    commentary: Commentary | None
    standings: ScoreTable
    has_podium: bool


def scoring_of(table: Table) -> ScoredTable:
    options, card, is_over = table.options, table.scorecard, table.phase is Phase.FINISHED
    moods = table.moods()
    seats = seating(
        [_seat(seat, table, moods.get(seat.id)) for seat in table.seats if seat.grid], options.rows
    )
    best = [seat for seat in table.seats if _is_best(seat, table)]
    lines = len(card.lines)
    has_room = seats.arrangement == "line" and lines == len(seats.ranks[0]) and card.holes <= 12
    sentences = (_verdict(best),) if is_over else (_verdict(best), _lead(table), _dealer(table))
    look = classes(seats.classes, "roomy" if has_room else "packed", lines <= _FEW_LINES and "few")
    return ScoredTable(
        classes(look, is_over and not table.has_podium and "stays"),
        tuple(map(tuple, seats.ranks)),
        None if table.ended_early else _middle(table, best),
        tuple(filter(None, sentences)),
        commentary_on([each for each in table.moments if not (is_over and each.when is When.STANDINGS)]),
        # This many lines stay readable, and only players who left can fall off the end.
        score_table(card, options, just_scored=not is_over, most=8 if options.three_rows else 9),
        has_podium=table.has_podium,
    )


def _is_best(seat: Seat, table: Table) -> bool:
    return seat.result is not None and seat.result.strokes == table.scorecard.best[-1]


def _middle(table: Table, best: list[Seat]) -> CountingMiddle:
    options = table.options
    move = next((item for item in reversed(table.news) if item.kind in _MOVES), None)
    return CountingMiddle(
        deck=face_of(None, options) if table.deck_size else None,
        discard=face_of(table.discard, options) if table.discard else None,
        last_move=turn_line(move, table.news, options) if move else None,
        winner=Avatar(best[0].colour, Mood.WINNING) if len(best) == 1 else None,
        verdict=_verdict(best),
        commentary=commentary_on([moment for moment in table.moments if moment.when is When.HOLE]),
    )


def _verdict(best: list[Seat]) -> Message | None:
    if len(best) == 1:
        return _("{name} takes the hole!", name=Name(best[0].name))
    return ngettext("{n} shares the hole!", "{n} share the hole!", len(best)) if best else None


def _seat(seat: Seat, table: Table, mood: Mood | None) -> ScoredSeat:
    assert seat.grid
    result, is_best = seat.result, _is_best(seat, table)
    points = result.points if result and not table.is_extra_hole else 0
    ribbon = (
        went_out_tag() if seat.went_out else None,
        _bonus(price(seat.grid).bonuses, table.options) if result else None,
        # Translators: short for "points".
        Tag(ngettext("+{n} pt", "+{n} pts", points), "gold") if points else None,
    )
    best = Tag(pgettext("the lowest score of a hole", "best"), "gold")
    return ScoredSeat(
        player=seat.id,
        classes=classes("seat", is_best and "best", is_absent(seat) and "absent"),
        data=seat_data(seat, table),
        avatar=Avatar(seat.colour, mood),
        name=Name(seat.name),
        # There is room for one, and the verdict names the best anyway.
        tag=best if is_best and not is_absent(seat) else presence_tag(seat),
        ribbon=tuple(filter(None, ribbon)),
        strokes=result.strokes if result else None,
        cards=cards_of(seat.grid, table.options, scored=result is not None),
    )


def _bonus(bonuses: tuple[Bonus, ...], options: Options) -> Tag | None:
    if not bonuses:
        return None
    strokes = sum(bonus.strokes for bonus in bonuses)
    if len(bonuses) > 1:
        return Tag(_("<span>Two sets: </span>{strokes} bonus", strokes=strokes), "pair")
    words = _BONUSES[bonuses[0].columns * options.rows]
    return Tag(words.filled(value=bonuses[0].value, strokes=strokes), "pair")


def _lead(table: Table) -> Message | None:
    if table.hole >= table.options.holes:
        return _("A tie! On to sudden death.")
    leaders = table.scorecard.leaders
    return who_leads(leaders, in_points=table.options.match_points) if leaders else None


def _dealer(table: Table) -> Message | None:
    if table.host is None:
        return None
    if table.hole >= table.options.holes:
        return _("{name} deals an extra hole.", name=Name(table.host.name))
    return _("{name} deals hole {hole}.", name=Name(table.host.name), hole=table.hole + 1)


def who_leads(leaders: Sequence[Line], *, in_points: bool = False) -> Message:
    """There is room to count those who share the lead, but not to name them."""
    best = leaders[0]
    figure = best.points if in_points else best.total
    if len(leaders) == 1:
        return leader_line((Name(best.name),), figure, is_final=False, in_points=in_points)
    # Translators: {players} is a number, from 2 to 8.
    points = ngettext(
        "{players} share the lead on {n} point.", "{players} share the lead on {n} points.", figure
    )
    # Translators: {players} is a number, from 2 to 8.
    strokes = ngettext(
        "{players} share the lead on {n} stroke.", "{players} share the lead on {n} strokes.", figure
    )
    return (points if in_points else strokes).filled(players=len(leaders))
