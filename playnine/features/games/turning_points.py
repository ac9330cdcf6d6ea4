"""A hole's turning point in words. Only its step and size are stored, so the rest is read from the replay."""

from functools import lru_cache

from playnine.bots.caddie import advise
from playnine.bots.caddie.luck import cards_turned
from playnine.i18n import Joined, Message, Name, Words, _, ngettext
from playnine.rules import Event, Grid, Happened, Move, Verb, View, record_text
from playnine.rules.record import DamagedRecord, replay
from playnine.web.screens.table import NewsItem
from playnine.web.words.cards import a_card, a_number, an_action, slot_place
from playnine.web.words.news import news_line

from .model import Entrant, FinishedGame, TurningPoint


def turning_words(game: FinishedGame, hole: int, turn: TurningPoint) -> Words:
    """What happened, what it was worth and, after a choice, what the caddie would have done."""
    player = next(each for each in game.entrants if each.id == turn.player)
    return _told(game.replay_of(hole) or "", turn, player)


@lru_cache(maxsize=256)
def _told(text: str, turn: TurningPoint, player: Entrant) -> Words:
    worth = turning_line(turn, Name(player.name))
    try:
        record = record_text.decode(text)
        before, after = replay(record)[turn.step - 1 : turn.step + 1]
        seat = before.seated.index(player.id)
    except (DamagedRecord, ValueError):
        return worth
    if not (round(turn.gained / 10) and after.entry):
        return worth
    is_own = after.entry.player == player.id and after.entry.move is not None
    move = after.events[0] if is_own else None

    def said(event: Event) -> Words:
        by_caddie = is_own and after.entry is not None and after.entry.stand_in and not player.level
        item = NewsItem(event.kind, 0, player.id, player.name, event.slot, event.card, event.other, by_caddie)
        return news_line(item, record.options)

    if turn.by_choice:
        better = advise(before.view, seat).move if move else None
        # An earlier release's caddie may have judged it otherwise.
        if move is None or better is None or better == after.entry.move:
            return worth
        return Joined((said(move), worth, instead_line(better, before.view, seat)))
    own = [each for each in cards_turned(record, before, after) if each.player == player.id]
    if not own:
        return worth
    found = min(own, key=lambda each: abs(each.worth - turn.gained / 10))
    # The move's own card comes first, if it has one. The rest were turned up after it.
    if move and found is own[0] and _shows_a_card(move, before.view.grids[seat]):
        return Joined((said(move), worth))
    return Joined((said(Event(Happened.FLIPPED, seat, card=found.card)), worth))


def _shows_a_card(move: Event, grid: Grid) -> bool:
    return move.kind is Happened.DREW or (move.slot is not None and grid[move.slot] is None)


def instead_line(move: Move, view: View, seat: int) -> Message:
    """What the caddie would have done in that position."""
    options = view.options
    place = slot_place(move.slot or 0, options)
    if move.verb is Verb.DRAW:
        return _("The caddie would have drawn from the deck.")
    if move.verb is Verb.FLIP:
        # Translators: {place} is a place in the grid, such as "top 3".
        return _("The caddie would have turned up another card ({place}).", place=place)
    if move.verb is Verb.NAME:
        return _("The caddie would have named the wild {card}.", card=a_number(move.value or 0))
    turn = view.turn_of(seat)
    held = turn.held or turn.offer
    assert held
    card = a_card(held, options)
    if move.verb is Verb.TAKE:
        return _("The caddie would have taken {card}.", card=card)
    if move.verb is Verb.SWAP:
        return _("The caddie would have swapped in {card} ({place}).", card=card, place=place)
    if move.verb is Verb.PLAY:
        action = an_action(held.value if move.value is None else move.value)
        return _("The caddie would have played {card} ({place}).", card=action, place=place)
    if move.verb is Verb.SKIP:
        return _("The caddie would have thrown away {card} and skipped.", card=card)
    if None in view.grids[seat]:
        return _("The caddie would have thrown away {card} and turned a card up.", card=card)
    return _("The caddie would have thrown away {card}.", card=card)


def turning_line(turn: TurningPoint, name: Name) -> Message:
    strokes = round(abs(turn.gained) / 10)
    if not strokes:
        return _("No one card or choice was worth a whole stroke.")
    if turn.by_choice:
        words = ngettext(
            "A choice cost {name} about {n} stroke.", "A choice cost {name} about {n} strokes.", strokes
        )
    elif turn.gained > 0:
        words = ngettext(
            "A lucky card saved {name} about {n} stroke.",
            "A lucky card saved {name} about {n} strokes.",
            strokes,
        )
    else:
        words = ngettext(
            "An unlucky card cost {name} about {n} stroke.",
            "An unlucky card cost {name} about {n} strokes.",
            strokes,
        )
    return words.filled(name=name)
