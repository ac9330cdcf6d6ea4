"""The costliest decision of the hole just played, for each of a browser's seats."""

from playnine.bots import caddie
from playnine.common.frozen import Frozen
from playnine.i18n import Message, Name, Words, _, pgettext
from playnine.rules import Grid, Options, Step, price
from playnine.rules.record import DamagedRecord, record_of, replay
from playnine.web.screens import slots
from playnine.web.screens.cards import Avatar, Face, face_of, in_rows
from playnine.web.words.caddie import UNREADABLE, move_words, verdict_words
from playnine.web.words.cards import OFFER, slot_place

from .controls import those_there
from .own_grid import ADVISED, CardTag
from .page import PlainPage
from .prompt import advice_words
from .viewpoint import Viewpoint

_CHOSEN = CardTag("plain", pgettext("on the card that the player chose", "You"))


class TaggedCard(Frozen):
    face: Face
    tags: tuple[CardTag, ...]


class ShownRegret(Frozen):
    # The position at the time.
    rows: tuple[tuple[TaggedCard, ...], ...]
    card: Face | None
    card_was: Message
    played: Message
    better: Words


class SeatReview(Frozen):
    avatar: Avatar
    heading: Message
    verdict: Message
    # None for a hole with nothing worth mentioning.
    regret: ShownRegret | None


class ClearedGrid(Frozen):
    heading: Message
    rows: tuple[tuple[Face, ...], ...]


class ReviewPage(PlainPage):
    template = "phone/review.html"
    reviews: tuple[SeatReview, ...]
    grids: tuple[ClearedGrid, ...]


def reviews_of(phone: Viewpoint) -> tuple[SeatReview, ...]:
    """Of the last hole to be scored. It weighs every decision again, so keep the answer."""
    room, game = phone.visit.room, phone.visit.room.game
    before = slots.HOLE_BEFORE.first(room)
    if game is None or not (before or game.hole.step is Step.OVER):
        return ()
    record = None if game.hole.step is Step.OVER else before
    names = {player.id: player.name for player in (*room.departed, *room.players)}
    try:
        frames = replay(record or record_of(game))
    except DamagedRecord:
        frames = ()
    reviews = []
    for seat in phone.seats:
        if seat.id in (record.players if record else game.seated):
            review = caddie.review(frames, seat.id)
            heading = _("{name}, hole {hole}", name=Name(seat.name), hole=game.holes_scored)
            verdict = verdict_words(review) if frames else UNREADABLE
            regret = review.regret and _regret(review.regret, [names[player] for player in review.seated])
            reviews.append(SeatReview(Avatar(seat.colour), heading, verdict, regret))
    return tuple(reviews)


def cleared_grids(phone: Viewpoint) -> tuple[ClearedGrid, ...]:
    """How the hole before ended, for somebody who came back to find the next one dealt."""
    room = phone.visit.room
    if not phone.table.is_in_play or not (record := slots.HOLE_BEFORE.first(room)):
        return ()
    try:
        end = replay(record)[-1]
    except DamagedRecord:
        return ()
    names = {player.id: Name(player.name) for player in (*room.departed, *room.players)}
    return tuple(
        ClearedGrid(
            _("{name} <b>{strokes}</b>", name=names[player], strokes=price(grid).total),
            in_rows(_faces(grid, record.options)),
        )
        for player, grid in zip(end.seated, end.view.grids, strict=True)
    )


def _regret(worst: caddie.Regret, names: list[str]) -> ShownRegret:
    view, options = worst.view, worst.view.options
    grid, turn = view.grids[worst.seat], view.turn_of(worst.seat)
    about, pile = turn.held or turn.offer, OFFER if options.ready_golf else pgettext("the pile", "Discard")
    cards = [
        TaggedCard(
            face,
            those_there(
                ADVISED if slot == worst.better.move.slot else None,
                _CHOSEN if slot == worst.played.slot else None,
            ),
        )
        for slot, face in enumerate(_faces(grid, options))
    ]
    return ShownRegret(
        in_rows(cards),
        face_of(about, options) if about else None,
        _("In hand") if turn.held else pile,
        move_words(worst.played, grid, options),
        advice_words(worst.better, grid, names, options),
    )


def _faces(grid: Grid, options: Options) -> list[Face]:
    return [face_of(card, options, place=slot_place(slot, options)) for slot, card in enumerate(grid)]
