"""The table during the opening and the turns."""

from collections.abc import Container

from playnine.i18n import Message, Name, _, ngettext, npgettext, pgettext
from playnine.moments import Mood
from playnine.room.model import TURN_ENDINGS, Phase
from playnine.rules import Step, price
from playnine.web.screens.board import Countdown, SeatData, seat_data
from playnine.web.screens.cards import Avatar, Face, card_data, classes, face_of
from playnine.web.screens.parts import Part, Piece
from playnine.web.screens.table import Seat, Table
from playnine.web.words.cards import OFFER

from .middle import Middle, middle_of
from .seats import Tag, TvGrid, cards_of, is_absent, presence_tag, seating, went_out_tag


class Nameplate(Part):
    """Who sits here, what they are doing, and their scores."""

    template = "tv/nameplate.html"
    player: int
    avatar: Avatar
    name: Name
    presence: Piece | None
    doing: Tag | None
    showing: int
    # Of the game so far, once a hole has been scored.
    total: Message | None
    leads: bool


class Tray(Part):
    """In ready golf, the cards beside a grid: the offer, and under it the card in hand or the one thrown."""

    template = "tv/tray.html"
    player: int
    offer: Face | None
    offer_data: str | None
    # Its turn in this lap can no longer take it.
    is_passed: bool
    hand: Face | None
    held_data: str | None


class PlayingSeat(Part):
    template = "tv/seat.html"
    player: int
    classes: str
    data: SeatData
    nameplate: Nameplate
    grid: TvGrid
    tray: Tray | None


class TvPlay(Part):
    template = "tv/play.html"
    is_fleeting = True
    classes: str
    ranks: tuple[tuple[PlayingSeat, ...], ...]
    middle: Middle


def play_of(table: Table, countdown: Countdown | None = None, timed_out: Container[int] = ()) -> TvPlay:
    moods = table.moods()
    seats = seating(
        [_seat(seat, table, moods.get(seat.id)) for seat in table.seats if seat.grid], table.options.rows
    )
    look = classes(seats.classes, table.options.ready_golf and "laps")
    return TvPlay(look, tuple(map(tuple, seats.ranks)), middle_of(table, countdown, timed_out))


def _seat(seat: Seat, table: Table, mood: Mood | None) -> PlayingSeat:
    assert seat.grid
    data = seat_data(seat, table)
    return PlayingSeat(
        seat.id,
        classes(
            "seat",
            seat.has_turn and "turn",
            (seat.went_out or seat.is_going_out) and "out",
            is_absent(seat) and "absent",
        ),
        data,
        Nameplate(
            seat.id,
            Avatar(seat.colour, mood),
            Name(seat.name),
            presence_tag(seat),
            _doing(seat, table),
            showing=price(seat.grid).total,
            total=_total(seat, table) if table.scorecard.played else None,
            leads=data.is_leader,
        ),
        TvGrid(seat.id, cards_of(seat.grid, table.options, latest=_latest_slot(seat, table))),
        _tray(seat, table) if table.options.ready_golf else None,
    )


def _tray(seat: Seat, table: Table) -> Tray:
    turn, options = seat.turn, table.options
    hand, place = turn.held or turn.thrown, _("In hand") if turn.held else _("Thrown")
    return Tray(
        seat.id,
        face_of(turn.offer, options, place=OFFER) if turn.offer else None,
        card_data(turn.offer) if turn.offer else None,
        turn.step not in (Step.OPENING, Step.CHOOSE),
        face_of(hand, options, place=place) if hand else None,
        card_data(turn.held) if turn.held else None,
    )


def _doing(seat: Seat, table: Table) -> Tag | None:
    if seat.is_going_out:
        return Tag(pgettext("a player whose last card is up before the lap ends", "going out"), "flag")
    if seat.has_turn and seat.hinted:
        return Tag(_("used a hint"))
    if seat.has_last_turn:
        return Tag(_("last turn"))
    if seat.has_turn:
        return Tag(pgettext("the player whose turn it is", "to play"))
    if seat.flips_left and seat.hinted:
        # Translators: the player used a hint, and has {n} cards still to turn up.
        return Tag(ngettext("hint: flip {n}", "hint: flip {n}", seat.flips_left), "gold")
    if seat.flips_left:
        # Translators: how many cards a player has still to turn up.
        return Tag(ngettext("flip {n}", "flip {n}", seat.flips_left), "gold")
    if table.phase is Phase.OPENING:
        return Tag(pgettext("a player who has turned their cards up", "ready"), "pair")
    return went_out_tag() if seat.went_out else None


def _total(seat: Seat, table: Table) -> Message:
    if table.options.match_points:
        # Translators: "points", in five letters or fewer, under the figure.
        return npgettext(
            "on a nameplate", "<b>{n}</b> <small>pt</small>", "<b>{n}</b> <small>pts</small>", seat.points
        )
    # Translators: the word stands under the figure, and has room for six letters.
    return pgettext("on a nameplate", "<b>{strokes}</b> <small>total</small>", strokes=seat.total)


def _latest_slot(seat: Seat, table: Table) -> int | None:
    if table.lap:
        # Everybody who has played this lap has one, unless they skipped.
        own = (item for item in reversed(table.news) if item.id == seat.id and item.kind in TURN_ENDINGS)
        return None if seat.has_turn or seat.went_out else next((item.slot for item in own), None)
    placed = next((item for item in reversed(table.news) if item.slot is not None), None)
    return placed.slot if placed and placed.id == seat.id and table.phase is Phase.PLAYING else None
