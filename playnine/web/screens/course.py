"""The course: each hole's name, scenery and time of day, and how the game stands on its tee."""

from typing import NamedTuple

from playnine.i18n import Message, Name, _, ngettext, pgettext
from playnine.rules import Options

from .scorecard import Scorecard

# In order of play, by the name of each one's drawing in static/art/holes/.
_ROUTE = {
    # Translators: the holes of a golf course have names. Each has a drawing of what it is named after.
    "early-bird": pgettext("name of a hole", "Cockcrow"),
    "duck-pond": pgettext("name of a hole", "Duck Pond"),
    "windmill": pgettext("name of a hole", "Windmill Hill"),
    "big-bunker": pgettext("name of a hole", "The Big Bunker"),
    "lighthouse": pgettext("name of a hole", "Lighthouse Point"),
    "sheep-meadow": pgettext("name of a hole", "Sheep Meadow"),
    "castle": pgettext("name of a hole", "Castle Corner"),
    "pines": pgettext("name of a hole", "Whispering Pines"),
    "balloons": pgettext("name of a hole", "Up and Away"),
    "orchard": pgettext("name of a hole", "The Orchard"),
    "viaduct": pgettext("name of a hole", "Whistle Stop"),
    "waterfall": pgettext("name of a hole", "Rainbow Falls"),
    "stones": pgettext("name of a hole", "Standing Stones"),
    "snowcap": pgettext("name of a hole", "Snowman’s Peak"),
    "lagoon": pgettext("name of a hole", "Volcano Bay"),
    "launch-pad": pgettext("name of a hole", "The Long Shot"),
    "fairground": pgettext("name of a hole", "The Fairground"),
}
_HOME = "clubhouse", pgettext("name of a hole", "The Clubhouse")
_AFTER_DARK = "moonlight", pgettext("name of a hole", "Night Owl")
_DAY = ("dawn", "early", "morning", "noon", "afternoon", "teatime", "golden", "sunset", "dusk")


class Spot(NamedTuple):
    art: str
    name: Message
    light: str

    @property
    def is_dark(self) -> bool:
        return self.light in ("dusk", "night")


def spot_of(hole: int, holes: int) -> Spot:
    """A game of any length takes one day, and ends at the clubhouse. Extra holes are played at night."""
    if hole > holes:
        return Spot(*_AFTER_DARK, "night")
    if hole == holes:
        return Spot(*_HOME, _DAY[-1])
    art, name = list(_ROUTE.items())[hole - 1]
    return Spot(art, name, _DAY[(hole - 1) * (len(_DAY) - 1) // (holes - 1)])


def state_of_play(hole: int, card: Scorecard, options: Options) -> Message:
    """For the title of a hole that has just been dealt."""
    if hole > options.holes:
        return _("The lowest score wins the game")
    placed = [line for line in card.lines if line.place]
    if not card.played or len(placed) < 2:
        return _("One hole decides it") if hole == options.holes else _("All to play for")
    first, second = placed[:2]
    is_final = hole == options.holes
    if second.place == 1:
        return _("Final hole: level at the top") if is_final else _("Level at the top")
    gap = first.points - second.points if options.match_points else second.total - first.total
    if is_final and [line.place for line in placed].count(second.place) == 1:
        return _trails(gap, options).filled(name=Name(second.name))
    return _leads(gap, options, is_final).filled(name=Name(first.name))


def _trails(gap: int, options: Options) -> Message:
    if options.match_points:
        return ngettext(
            "Final hole: {name} trails by {n} point", "Final hole: {name} trails by {n} points", gap
        )
    # Translators: by that many strokes.
    return ngettext("Final hole: {name} trails by {n}", "Final hole: {name} trails by {n}", gap)


def _leads(gap: int, options: Options, is_final: bool) -> Message:
    if options.match_points and is_final:
        return ngettext(
            "Final hole: {name} leads by {n} point", "Final hole: {name} leads by {n} points", gap
        )
    if options.match_points:
        return ngettext("{name} leads by {n} point", "{name} leads by {n} points", gap)
    if is_final:
        # Translators: by that many strokes.
        return ngettext("Final hole: {name} leads by {n}", "Final hole: {name} leads by {n}", gap)
    # Translators: by that many strokes.
    return ngettext("{name} leads by {n}", "{name} leads by {n}", gap)
