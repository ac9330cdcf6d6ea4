"""The player's own grid during a hole, where a card that can be tapped is a button."""

from playnine.bots.caddie.tags import tag
from playnine.common.frozen import Frozen
from playnine.i18n import Message, _, pgettext
from playnine.rules import Move, Verb
from playnine.rules.placement import BIRDIE, EAGLE, MULLIGAN
from playnine.web.screens.board import SeatData, seat_data
from playnine.web.screens.cards import Face, Slot, card_data, rows_of
from playnine.web.screens.parts import Part, Piece
from playnine.web.screens.table import Seat

from .controls import those_there
from .grids import OWN_GRID, FixedGrid, PairScores, fixed_grid, pair_scores
from .viewpoint import LegalMove, Viewpoint

# Translators: for a screen reader, what a tap does to the card that is read out next.
_VERBS = {
    Verb.SWAP: pgettext("before a card", "Swap"),
    Verb.FLIP: pgettext("before a card", "Flip"),
    Verb.PLAY: pgettext("before a card", "Play on"),
}
# None swaps the card in; the others play it as that action card.
_USES = {
    None: _("Swap <small>it in</small>"),
    MULLIGAN: _("Mulligan <small>makes 0</small>"),
    EAGLE: _("Eagle <small>takes 1 off</small>"),
    BIRDIE: _("Birdie <small>takes 2 off</small>"),
}


class CardTag(Piece):
    """A word or two stuck on a card."""

    template = "phone/play/card_tag.html"
    look: str
    words: Message


ADVISED = CardTag("caddie", pgettext("on the card that the caddie advises", "Caddie"))


class CardButton(Piece):
    template = "phone/play/card_button.html"
    id: str
    move: str
    look: str
    verb: Message
    face: Face
    tags: tuple[CardTag, ...]


class LiveSlot(Frozen):
    number: int
    data: str
    # One for each use of the card in hand.
    layers: tuple[CardButton | Face, ...]


class LiveGrid(Part):
    template = "phone/play/live_grid.html"
    id: str
    is_layered: bool
    rows: tuple[tuple[LiveSlot, ...], ...]
    pairs: PairScores | None


class Use(Frozen):
    """One way to use an action card. CSS shows the layer of buttons of the one that is chosen."""

    id: str
    is_chosen: bool
    words: Message


class OwnSeat(Part):
    template = "phone/play/own_seat.html"
    data: SeatData
    uses: tuple[Use, ...]
    grid: LiveGrid | FixedGrid | None
    # In ready golf, each `data-pile` of the seat with its `data-card`. The cards are drawn elsewhere.
    piles: tuple[tuple[str, str], ...]


def own_seat_of(phone: Viewpoint, you: Seat, advised: Move | None) -> OwnSeat:
    data, options = seat_data(you, phone.table), phone.options
    own = (("offer", you.turn.offer), ("held", you.turn.held)) if options.ready_golf and you.grid else ()
    piles = tuple((name, card_data(card) if card else "") for name, card in own)
    plain, plays = phone.legal(Verb.SWAP) or phone.legal(Verb.FLIP), phone.legal(Verb.PLAY)
    if not (you.grid and (plain or plays)):
        return OwnSeat(data, (), fixed_grid(OWN_GRID, you, options), piles)
    # None plays the card as itself; a wild can be played as each action card.
    values = list(dict.fromkeys(legal.move.value for legal in plays))
    layers = [plain, *([legal for legal in plays if legal.move.value == value] for value in values)]
    by_slot = [{legal.move.slot: legal for legal in layer} for layer in layers]

    def live(slot: Slot) -> LiveSlot:
        choices = (layer.get(slot.number) for layer in by_slot)
        shown = (_button(phone, legal, slot.face, advised) if legal else slot.face for legal in choices)
        return LiveSlot(slot.number, slot.data, tuple(shown))

    rows = tuple(tuple(map(live, row)) for row in rows_of(you.grid, options))
    return OwnSeat(
        data,
        _uses(phone, values, advised),
        LiveGrid(OWN_GRID, bool(plays), rows, pair_scores(you.grid)),
        piles,
    )


def _uses(phone: Viewpoint, values: list[int | None], advised: Move | None) -> tuple[Use, ...]:
    held = phone.turn.held
    if not (values and held):
        return ()
    chosen = values.index(advised.value) + 1 if advised and advised.verb is Verb.PLAY else 0
    actions = [None, *(held.value if value is None else value for value in values)]
    # New ids for a new card or new advice, so that a page does not keep the earlier choice.
    return tuple(
        Use(f"use-{phone.token.decision}-{chosen}-{index}", index == chosen, _USES[action])
        for index, action in enumerate(actions)
    )


def _button(phone: Viewpoint, legal: LegalMove, face: Face, advised: Move | None) -> CardButton:
    move, is_advised = str(legal.move), legal.move == advised
    return CardButton(
        id=move.replace(":", "-"),
        move=move,
        look="advised" if is_advised else "pairs" if legal.pairs else "",
        verb=_VERBS[legal.move.verb],
        face=face,
        tags=those_there(
            ADVISED if is_advised else None,
            _outcome(legal, phone.options.three_rows),
            _change_from(phone, legal.move),
        ),
    )


def _outcome(legal: LegalMove, three_rows: bool) -> CardTag | None:
    if legal.goes_out:
        both = _("Match, goes out") if three_rows else _("Pair, goes out")
        return CardTag("out", both if legal.pairs else _("Goes out"))
    if legal.makes is not None and legal.pairs:
        return CardTag(
            "", (_("Match: {value}") if three_rows else _("Pair: {value}")).filled(value=legal.makes)
        )
    if legal.makes is not None:
        # Translators: on a card, the number that an action card would change it to.
        return CardTag("plain", _("Makes {value}", value=legal.makes))
    return CardTag("", _("Match!") if three_rows else _("Pair!")) if legal.pairs else None


def _change_from(phone: Viewpoint, move: Move) -> CardTag | None:
    """For somebody who is learning: what a swap would do to the score."""
    grid, held = phone.you.grid if phone.you else None, phone.turn.held
    if not (phone.is_learning and grid and held) or move.slot is None:
        return None
    change = tag(grid, held, move)
    look = "change better" if change < 0 else "change worse" if change else "change unknown"
    if grid[move.slot] is None:
        # Translators: on a face-down card, a guess at what a swap does to the score. "?" marks the guess.
        adds = _("+{strokes}?<unseen> to your score, as a guess</unseen>", strokes=change)
        saves = _("{strokes}?<unseen> on your score, as a guess</unseen>", strokes=change)
        return CardTag(look, saves if change < 0 else adds)
    if change < 0:
        # Translators: on a card, what a swap does to the score. {strokes} is negative, and has its sign.
        return CardTag(look, _("{strokes}<unseen> on your score</unseen>", strokes=change))
    return CardTag(look, _("+{strokes}<unseen> to your score</unseen>", strokes=change))
