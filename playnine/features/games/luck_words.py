"""Luck or skill, in plain words. A player's figures are whole strokes, since they are estimates."""

from playnine.i18n import Listed, Message, Name, Rounded, _, ngettext
from playnine.rules import Move, Verb, View
from playnine.web.words.cards import a_card, a_number, an_action, slot_place

from .model import TurningPoint

CADDIE_MOVED = _("The caddie made some of the moves.")


def luck_line(strokes: int) -> Message:
    if strokes > 0:
        return ngettext(
            "Good cards saved <b>{n}</b> stroke.", "Good cards saved <b>{n}</b> strokes.", strokes
        )
    if strokes < 0:
        return ngettext("Bad cards cost <b>{n}</b> stroke.", "Bad cards cost <b>{n}</b> strokes.", -strokes)
    return _("The cards evened out.")


def skill_line(given_away: int) -> Message:
    if not given_away:
        return _("Choices were as good as the caddie’s.")
    return ngettext(
        "Choices gave away <b>{n}</b> stroke.", "Choices gave away <b>{n}</b> strokes.", given_away
    )


def why_they_won(name: Name, by_luck: float, by_skill: float) -> Message:
    """Each figure is what the winner gained that way on the average of the others."""
    if by_luck > 0 and by_skill > 0:
        if by_luck >= 2 * by_skill:
            return _("{name} won mostly by luck, with a little skill.", name=name)
        if by_skill >= 2 * by_luck:
            return _("{name} won mostly by skill, with a little luck.", name=name)
        return _("{name} won by luck and skill together.", name=name)
    if by_luck > 0:
        return _("{name} won by luck: better cards, and no better choices.", name=name)
    if by_skill > 0:
        return _("{name} won by skill: better choices, and no better cards.", name=name)
    return _("{name} won, and neither luck nor skill explains it.", name=name)


def gained_line(rivals: tuple[Name, ...], by_luck: float, by_skill: float) -> Message:
    if len(rivals) == 1:
        # Translators: by the winner. Either figure may be negative.
        words = _("Strokes gained on {names}: {luck} by luck, and {skill} by skill.")
        return words.filled(names=rivals[0], luck=round(by_luck), skill=round(by_skill))
    words = _("Strokes gained on the average of {names}: {luck} by luck, and {skill} by skill.")
    return words.filled(names=Listed(rivals), luck=Rounded(by_luck), skill=Rounded(by_skill))


def no_verdict_line(name: Name) -> Message:
    return _("The caddie made some of the moves for {name}, so skill cannot be compared.", name=name)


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
