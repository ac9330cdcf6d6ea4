"""A hole scored, or the game over."""

from functools import lru_cache

from playnine.common.frozen import Frozen
from playnine.i18n import Joined, Message, Name, Ordinal, Words, _, ngettext
from playnine.moments import MomentKind, Mood, Size
from playnine.moments.awards import awards
from playnine.room.model import Phase
from playnine.rules import Options
from playnine.rules.scoring import Column
from playnine.web.screens import slots
from playnine.web.screens.board import SeatData, seat_data
from playnine.web.screens.cards import Avatar
from playnine.web.screens.parts import Part
from playnine.web.screens.reveal import timetable_of
from playnine.web.screens.scorecard import Line, Scorecard, ScoreTable, score_key, score_table
from playnine.web.screens.slots import screens_of
from playnine.web.screens.table import Seat, Table
from playnine.web.words.awards import award_reason, award_title
from playnine.web.words.places import leader_line, no_winner_line, place_line

from .controls import GOLD, ActionButton, button
from .cues import cue_of
from .grids import OWN_GRID, FixedGrid, fixed_grid
from .viewpoint import Viewpoint

_BIG = f"{GOLD} button-wide button-big"
# The verdict has said these already.
_WINS = (MomentKind.WON_GAME, MomentKind.SHARED_GAME)


class VerdictLine(Part):
    template = "phone/result/verdict.html"
    look: str
    cue: str
    winner: Avatar | None
    strokes: int | None
    heading: Message
    line: Message


class Onward(Part):
    """The button that goes on, or who has it."""

    template = "phone/result/onward.html"
    button: ActionButton | None
    line: Message | None


class Placing(Frozen):
    is_first: bool
    place: Ordinal
    avatar: Avatar
    name: Name
    wins: Message | None
    figure: int


class PricedSeat(Part):
    template = "phone/result/priced_seat.html"
    data: SeatData
    grid: FixedGrid | None
    columns: tuple[Column, ...] = ()
    bonuses: tuple[Message, ...] = ()
    points: Message | None = None


class Honour(Frozen):
    avatar: Avatar
    name: Words
    title: Message
    line: Message | None


class Honours(Part):
    template = "phone/result/honours.html"
    id: str
    honours: tuple[Honour, ...]


class Standings(Part):
    template = "phone/standings.html"
    table: ScoreTable
    key: Joined


class HoleResult(Part):
    template = "phone/result/result.html"
    awards: Honours | None
    moments: Honours | None
    places: tuple[Placing, ...]
    own: PricedSeat | None
    standings: Standings | None
    # Addresses, where there is something at them.
    review: str | None
    scorecard: str | None
    csv: str
    keeping: Part | None


def result_of(phone: Viewpoint) -> tuple[VerdictLine, HoleResult]:
    table, you = phone.table, phone.you
    is_won = table.phase is Phase.FINISHED and bool(table.scorecard.leaders)
    return _verdict(phone, is_won), HoleResult(
        own_awards(phone),
        moments_told(phone),
        tuple(_placing(line, line.place, phone) for line in table.scorecard.lines if is_won and line.place),
        _priced(you, table) if you else None,
        standings_of(phone),
        review=f"{phone.visit.here}/review"
        if table.view and any(seat.result for seat in phone.seats)
        else None,
        scorecard=phone.address_of("scorecard") if is_won else None,
        csv=_csv_address(phone),
        keeping=slots.KEEPING.first(phone) if table.phase is Phase.FINISHED else None,
    )


def _verdict(phone: Viewpoint, is_won: bool) -> VerdictLine:
    table, you = phone.table, phone.you
    is_final, result = table.phase is Phase.FINISHED, you.result if you else None
    is_best = not is_final and result is not None and result.strokes == table.scorecard.best[-1]
    own_win = you if is_won and you and you.place == 1 else None
    leaders = table.scorecard.leaders
    crowned = own_win or (leaders[0] if is_won and len(leaders) == 1 else None)
    return VerdictLine(
        look="won" if own_win else "best" if is_best else "",
        cue=cue_of(phone),
        winner=Avatar(crowned.colour, Mood.WINNING) if crowned else None,
        strokes=result.strokes if result and not is_won else None,
        heading=_game_over(phone, own_win is not None) if is_final else _hole_over(table, is_best),
        line=_where_you_stand(phone),
    )


def _hole_over(table: Table, is_best: bool) -> Message:
    if is_best:
        return _("Best of the hole!")
    return _("Extra hole over") if table.is_extra_hole else _("Hole {hole} is over", hole=table.hole)


def _game_over(phone: Viewpoint, has_won: bool) -> Message:
    if heading := screens_of(phone.visit.room).game_over(has_won=has_won and not phone.is_shared):
        return heading
    winners = phone.table.scorecard.leaders
    if not winners:
        # Translators: as a golf match is called off. The game was ended before any hole was scored.
        return _("Rained off")
    if len(winners) > 1:
        shared = ngettext("{n} shares the win", "{n} share the win", len(winners))
        return _("You share the win!") if has_won and not phone.is_shared else shared
    return _("You win!") if has_won and not phone.is_shared else _("{name} wins!", name=Name(winners[0].name))


def _where_you_stand(phone: Viewpoint) -> Message:
    table, you, card = phone.table, phone.you, phone.table.scorecard
    is_final, in_points = table.phase is Phase.FINISHED, table.options.match_points
    if not card.leaders:
        return no_winner_line(card.played)
    if you and you.place:
        name = Name(you.name) if phone.is_shared else None
        is_joint = sum(line.place == you.place for line in card.lines) > 1
        figure = _figure(you, table)
        return place_line(name, you.place, figure, is_joint=is_joint, is_final=is_final, in_points=in_points)
    if you and not is_final and table.hole < table.options.holes:
        return _("You are dealt in next, on the table’s average.")
    names = tuple(Name(line.name) for line in card.leaders)
    return leader_line(names, _figure(card.leaders[0], table), is_final=is_final, in_points=in_points)


def onward_of(phone: Viewpoint) -> Onward:
    table = phone.table
    if table.phase is Phase.FINISHED:
        action, words, line = "rematch", _("Play again"), _("{name} can start another game.")
    elif table.hole >= table.options.holes:
        action, words, line = "next", _("Deal an extra hole"), _("{name} deals an extra hole.")
    else:
        action, hole = "next", table.hole + 1
        words, line = _("Deal hole {hole}", hole=hole), _("{name} deals hole {hole}.", hole=hole)
    go_on = button(phone, action, words, look=_BIG)
    if action == "next":
        line = screens_of(phone.visit.room).who_deals or line
    return Onward(go_on, line.filled(name=Name(table.host.name)) if table.host and not go_on else None)


def _placing(line: Line, place: int, phone: Viewpoint) -> Placing:
    table = phone.table
    wins = sum(seat.wins for seat in table.seats if seat.id == line.id)
    tonight = ngettext("{n} win tonight", "{n} wins tonight", wins) if wins and table.has_podium else None
    return Placing(
        place == 1,
        Ordinal(place),
        Avatar(line.colour, Mood.WINNING if place == 1 else None),
        Name(line.name),
        tonight,
        _figure(line, table),
    )


def _priced(you: Seat, table: Table) -> PricedSeat:
    data, grid = seat_data(you, table), fixed_grid(OWN_GRID, you, table.options)
    if not (you.result and you.pricing):
        return PricedSeat(data, grid)
    bonuses = tuple(
        # Translators: a bonus, and the strokes that it takes off: "2 columns of 7s: −10".
        ngettext(
            "{n} column of {value}s: {strokes}",
            "{n} columns of {value}s: {strokes}",
            bonus.columns,
            value=bonus.value,
            strokes=bonus.strokes,
        )
        for bonus in you.pricing.bonuses
    )
    points = 0 if table.is_extra_hole else you.result.points
    won = ngettext("+{n} point", "+{n} points", points) if points else None
    return PricedSeat(data, grid, you.pricing.columns, bonuses, won)


def _figure(whose: Seat | Line, table: Table) -> int:
    return whose.points if table.options.match_points else whose.total


def _csv_address(phone: Viewpoint) -> str:
    """Either way it names this game, so it never gives the next one's card."""
    number, path = slots.LAST_GAME.first(phone.visit.room) or (0, "")
    if number == phone.table.game_number:
        return f"{phone.visit.root}{path}.csv"
    return f"{phone.address_of('scorecard')}.csv?game={phone.table.game_number}"


class Count(Part):
    template = "phone/result/count.html"
    milliseconds: int
    skip: ActionButton | None


def seconds_of_count_left(phone: Viewpoint) -> float:
    whole, spent = timetable_of(phone.table).result_at, phone.visit.now - phone.visit.room.moved_at
    return whole - spent if 0 <= spent < whole else 0


def count_of(phone: Viewpoint) -> Count | None:
    if not (left := seconds_of_count_left(phone)):
        return None
    # Translators: the count is the adding up of a hole's scores.
    return Count(round(1000 * left), button(phone, "skip_count", _("Skip the count"), look="button"))


def own_awards(phone: Viewpoint) -> Honours | None:
    card, own = phone.table.scorecard, {seat.id: seat for seat in phone.seats}
    if not (phone.table.has_podium and card.leaders):
        return None
    won = tuple(
        Honour(Avatar(seat.colour, Mood.DELIGHT), Name(seat.name), award_title(award), award_reason(award))
        for award in awards(
            phone.options, [line.row for line in card.lines], phone.table.predictors.times_right
        )
        if (seat := own.get(award.player))
    )
    return Honours("awards", won) if won else None


def moments_told(phone: Viewpoint) -> Honours | None:
    seats = {seat.id: seat for seat in phone.table.seats}
    untold = _WINS if phone.table.has_podium else (*_WINS, MomentKind.LAST_CARD_GAME)
    told = tuple(
        Honour(
            Avatar(seat.colour, dict(moment.moods).get(seat.id)),
            moment.whose or "",
            moment.headline,
            moment.line,
        )
        for moment in phone.table.moments
        if moment.size > Size.SMALL and moment.kind not in untold and (seat := seats.get(moment.id))
    )
    return Honours("moments", told) if told else None


def standings_of(phone: Viewpoint) -> Standings | None:
    table = phone.table
    # A mark on every row would tell nobody anything.
    is_marked = len(phone.seats) < len(table.seats) and table.view is not None
    own = tuple(seat.id for seat in phone.seats if is_marked)
    if not table.scorecard.played:
        return None
    return _standings(table.scorecard, table.options, table.phase is Phase.SCORED, own)


@lru_cache(maxsize=2048)
def _standings(card: Scorecard, options: Options, just_scored: bool, own: tuple[int, ...]) -> Standings:
    """It stays the same for a whole hole."""
    return Standings(score_table(card, options, just_scored=just_scored, own=own), score_key(card, options))
