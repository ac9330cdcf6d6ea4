"""The caddie's words: a move as an order, the reason for it, and its review of a hole."""

from collections.abc import Sequence

from playnine.bots.caddie import Advice, Reason, Regret, Review
from playnine.i18n import Message, Name, Percent, Rounded, _, pgettext
from playnine.rules import Grid, Move, Options, Verb

from .cards import an_action, slot_place

# Translators: why the caddie advises a move. {value} is a card's number, and {rival} is another player.
_REASONS = {
    Reason.OPENING: _("That column shows nothing yet."),
    Reason.GAMBLE: _("A gamble, to try for the win."),
    Reason.PLAY_SAFE: _("Play safe, for the win."),
    Reason.ONLY_DRAW: _("There is no discard you can use."),
    Reason.DRAW_BETTER: _("It is a better bet than the discard."),
    Reason.TAKE_WILD: _("A wild is whatever you need."),
    Reason.TAKE_ACTION: _("You can play that {value} as an action card."),
    Reason.TAKE_LOW: _("That {value} can replace a higher card."),
    Reason.TAKE_BEAT_HIDDEN: _("That {value} beats most face-down cards."),
    Reason.BONUS: _("Those {value}s earn a bonus."),
    Reason.MATCH: _("That pairs your {value}."),
    Reason.MATCH_WILD: _("That matches your wild."),
    Reason.GO_OUT: _("Go out while your grid looks best."),
    Reason.CATCH_OUT: _("Go out before {rival} can."),
    Reason.END_HOLE: _("Go out, so nobody gets two more turns."),
    # Translators: in ready golf, a lap is one turn for everybody, all taken at once.
    Reason.LAST_LAP: _("Go out, so at most one lap follows."),
    Reason.ACTION: _("That lowers your {value}."),
    Reason.WILD: _("Then name its value."),
    Reason.NAME_LOW: _("Nothing is lower than {value}."),
    Reason.CHASE: _("Another {value} is a step towards a bonus."),
    Reason.BUILD: _("Two {value}s are one short of a match."),
    Reason.REPLACE_HIGH: _("The card in hand is lower."),
    Reason.BEAT_HIDDEN: _("It is likely to be over {value}."),
    Reason.START_COLUMN: _("That {value} starts a column to match."),
    Reason.MORE_TWINS: _("That {value} has more twins still unseen."),
    Reason.SAME_NUMBER: _("Your numbers stay as they are."),
    Reason.KEEP_FROM_RIVAL: _("{rival} needs that {value}."),
    Reason.RIVAL_NEEDS: _("Keep your {value}: {rival} needs it."),
    Reason.STAY_IN: _("Stay in: {rival} has the better grid."),
    Reason.WAIT: _("Wait for a better card."),
    Reason.NO_USE: _("That {value} completes no column of yours."),
    Reason.NO_GAIN: _("No swap looks like saving a stroke."),
    Reason.FLIP_TWIN: _("Another {value} may be there."),
    Reason.FLIP_FRESH: _("That column shows nothing yet."),
    Reason.FLIP_ONLY: _("It is your last face-down card."),
    Reason.FLIP_ANY: _("Any will do: they all turn up now."),
    Reason.FLIP_FINISH: _("Then that whole column shows."),
    Reason.NOT_OUT: _("That way you do not go out yet."),
    Reason.MAY_MATCH: _("Keep your {value}: it may yet match."),
    Reason.HIDDEN_TWIN: _("Your {value} may have a hidden twin."),
    Reason.TURNS_CARD: _("It is worse now, but turns a card up."),
    Reason.NO_GIFT: _("Your {value} would help {rival}."),
    Reason.PAYS_LATER: _("It is worse now, but should pay later."),
    Reason.UNSEEN: _("The cards still unseen favour it."),
    Reason.BEST_ODDS: _("That has the best odds."),
}
_WITH_THREE_ROWS = {Reason.MATCH: _("That completes your {value}s.")}
# Here the caddie mostly plays for the hole, so "win" could mislead.
_WITH_MATCH_POINTS = {
    Reason.GAMBLE: _("A gamble, for more points."),
    Reason.PLAY_SAFE: _("It is less of a risk."),
}
_IN_READY_GOLF = {
    # Translators: in ready golf, a player's offer is the one face-up card that they may take.
    Reason.ONLY_DRAW: _("You have no offer that you can use."),
    Reason.DRAW_BETTER: _("It is a better bet than your offer."),
}
_OFF_THE_GRID = {
    Verb.DRAW: _("Draw from the deck."),
    Verb.TAKE: _("Take the discard."),
    Verb.DISCARD: _("Throw it away."),
    Verb.SKIP: _("Skip."),
}
UNREADABLE = _("The moves of this hole could not be read, so there is no review.")


def move_words(move: Move, grid: Grid, options: Options) -> Message:
    """As an order: "Swap your 10." The grid marks the card, and a screen reader is told its place."""
    if move.verb is Verb.TAKE and options.ready_golf:
        return _("Take your offer.")
    if move.slot is None:
        return _OFF_THE_GRID[move.verb] if move.value is None else _("Name it {value}.", value=move.value)
    card = _card_at(grid, move.slot, options)
    if move.verb is Verb.SWAP:
        # Translators: {card} is one of the player's own, such as "your 10" or "the marked card".
        return _("Swap {card}.", card=card)
    if move.verb is Verb.FLIP:
        return _("Turn up {card}.", card=card)
    if move.value is None:
        return _("Play it on {card}.", card=card)
    return _("Play {action} on {card}.", action=an_action(move.value), card=card)


def reason_words(advice: Advice, names: Sequence[str], options: Options) -> Message:
    """`names` are those of the seats of the view that the advice is about."""
    sentence = (
        (options.three_rows and _WITH_THREE_ROWS.get(advice.reason))
        or (options.match_points and _WITH_MATCH_POINTS.get(advice.reason))
        or (options.ready_golf and _IN_READY_GOLF.get(advice.reason))
        or _REASONS[advice.reason]
    )
    if advice.card is not None:
        sentence = sentence.filled(value=advice.card)
    return sentence if advice.rival is None else sentence.filled(rival=Name(names[advice.rival]))


def _card_at(grid: Grid, slot: int, options: Options) -> Message:
    card, place = grid[slot], slot_place(slot, options)
    if card is None:
        return pgettext("card, as an object", "the marked card<unseen>, {place}</unseen>", place=place)
    if card.unnamed:
        return pgettext("card, as an object", "your wild<unseen>, {place}</unseen>", place=place)
    return pgettext(
        "card, as an object", "your {value}<unseen>, {place}</unseen>", value=card.value, place=place
    )


def verdict_words(review: Review) -> Message:
    if review.regret:
        return _cost(review.regret)
    if not review.choices:
        return _("You made no choice of your own in this hole’s turns, so there is nothing to review.")
    if review.stood_in:
        return _("The caddie made some of your moves. None of your own was much worse than its choice.")
    return _("<b>Well played.</b> No choice of yours was much worse than the caddie’s.")


def _cost(regret: Regret) -> Message:
    if regret.chances is None:
        # Translators: the figure always has one decimal place: "1.0", "2.5".
        return _(
            "Your costliest choice gave away about <b>{figure} strokes</b>, "
            "judged on what you could see then.",
            figure=Rounded(regret.strokes),
        )
    advised, played, of_the_hole = regret.chances
    if of_the_hole:
        sentence = _(
            "Your costliest choice cut your chance of winning the hole from about <b>{advised}</b> "
            "to <b>{played}</b>, judged on what you could see then."
        )
    else:
        sentence = _(
            "Your costliest choice cut your chance of winning the game from about <b>{advised}</b> "
            "to <b>{played}</b>, judged on what you could see then."
        )
    return sentence.filled(advised=Percent(abs(advised)), played=Percent(abs(played)))
