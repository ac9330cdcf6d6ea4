"""House rules, levels and scores, in words."""

from playnine.i18n import Message, _, ngettext, pgettext
from playnine.rules import Options

LEVEL_NAMES = {
    "rookie": pgettext("computer player", "Rookie"),
    "club": pgettext("computer player", "Club"),
    "pro": pgettext("computer player", "Pro"),
}
# Translators: what it is, and then its name, which other screens use.
ALL_AT_ONCE = pgettext("an order of play", "All at once <small>(ready golf)</small>")
RULE_NAMES = {
    "rotate": _("Take turns to tee off"),
    "big_deck": _("Big deck"),
    "match_points": _("Match points"),
    "strict_discard": _("Strict discard"),
    "play_out": _("Play it out"),
    "action_cards": _("Action cards"),
    "wilds": _("Wild cards"),
    "old_edition": _("Old edition"),
    "three_rows": _("Three-card columns"),
    "sudden_death": _("Sudden death"),
    # Translators: everybody takes their turn at the same time. Many golfers keep the English name.
    "ready_golf": _("Ready golf"),
}
RULE_LINES = {
    "rotate": _(
        "The first turn moves round each hole. In simulation a fixed opener wins 63% of two-player "
        "games and 40% of four-player games; this evens that out."
    ),
    "big_deck": _("162 cards at any table, with six holes-in-one."),
    "match_points": _(
        "Each hole pays 5 points for lowest, 3 for second and 1 for highest. Most points wins."
    ),
    "strict_discard": _("A card from the discard pile may only replace a face-up card."),
    "play_out": _("No going out and no Skip: play until every grid is up or the deck runs out."),
    "action_cards": _("Play a 0, 1 or 2 on a face-up card to lower it. A 12 may only join a 12."),
    "wilds": _("Four wild cards, each worth whatever you name."),
    "old_edition": _("Adds Jokers (−3), Aces and Kings (0), and Jacks and Queens (10)."),
    "three_rows": _("Three rows, and a column cancels only when all three match. Six players at most."),
    "sudden_death": _("Players tied for the win play on until one takes a hole."),
}


def length(holes: int, *, ended_early: bool = False) -> Message:
    """As a label by itself. A sentence with a count in it is a plural message of its own."""
    if ended_early:
        return ngettext("{n} hole, ended early", "{n} holes, ended early", holes)
    return ngettext("{n} hole", "{n} holes", holes)


def about_minutes(count: int) -> Message:
    # Translators: how long a game will take. "min" is short for minutes.
    return ngettext("about {n} min", "about {n} min", count)


def standing(figure: int, options: Options) -> Message:
    """As a label by itself: "31 strokes", or under match points "12 points"."""
    if options.match_points:
        return ngettext("{n} point", "{n} points", figure)
    return ngettext("{n} stroke", "{n} strokes", figure)
