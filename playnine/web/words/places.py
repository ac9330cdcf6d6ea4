"""Where somebody stands in the game, as a sentence. A figure is in strokes, or in match points."""

from playnine.i18n import Listed, Message, Name, Ordinal, _, ngettext


def place_line(
    name: Name | None, place: int, figure: int, *, is_joint: bool, is_final: bool, in_points: bool
) -> Message:
    """With no name, it is told to the player whom it is about."""
    tell = (_you_came if is_final else _you_are) if name is None else (_they_came if is_final else _they_are)
    return tell(figure)[in_points][is_joint].filled(place=Ordinal(place), name=name or "")


def no_winner_line(holes_played: int) -> Message:
    if holes_played:
        return _("Everybody who finished a hole had left by the end.")
    return _("The game ended before a hole was finished.")


def leader_line(names: tuple[Name, ...], figure: int, *, is_final: bool, in_points: bool) -> Message:
    if len(names) > 1:
        # Translators: {names} share first place.
        strokes = ngettext("Level on {n} stroke: {names}.", "Level on {n} strokes: {names}.", figure)
        points = ngettext("Level on {n} point: {names}.", "Level on {n} points: {names}.", figure)
        return (points if in_points else strokes).filled(names=Listed(names))
    if is_final:
        strokes = ngettext("{name} finished on {n} stroke.", "{name} finished on {n} strokes.", figure)
        points = ngettext("{name} finished on {n} point.", "{name} finished on {n} points.", figure)
    else:
        strokes = ngettext("{name} leads on {n} stroke.", "{name} leads on {n} strokes.", figure)
        points = ngettext("{name} leads on {n} point.", "{name} leads on {n} points.", figure)
    return (points if in_points else strokes).filled(name=names[0])


# In strokes and then in points; in each, alone and then sharing the place.
_Sentences = tuple[tuple[Message, Message], tuple[Message, Message]]


def _you_are(n: int) -> _Sentences:
    return (
        (
            ngettext("You are {place}, on {n} stroke.", "You are {place}, on {n} strokes.", n),
            ngettext("You are joint {place}, on {n} stroke.", "You are joint {place}, on {n} strokes.", n),
        ),
        (
            ngettext("You are {place}, on {n} point.", "You are {place}, on {n} points.", n),
            ngettext("You are joint {place}, on {n} point.", "You are joint {place}, on {n} points.", n),
        ),
    )


def _you_came(n: int) -> _Sentences:
    return (
        (
            ngettext("You came {place}, on {n} stroke.", "You came {place}, on {n} strokes.", n),
            ngettext("You came joint {place}, on {n} stroke.", "You came joint {place}, on {n} strokes.", n),
        ),
        (
            ngettext("You came {place}, on {n} point.", "You came {place}, on {n} points.", n),
            ngettext("You came joint {place}, on {n} point.", "You came joint {place}, on {n} points.", n),
        ),
    )


def _they_are(n: int) -> _Sentences:
    return (
        (
            ngettext("{name} is {place}, on {n} stroke.", "{name} is {place}, on {n} strokes.", n),
            ngettext(
                "{name} is joint {place}, on {n} stroke.", "{name} is joint {place}, on {n} strokes.", n
            ),
        ),
        (
            ngettext("{name} is {place}, on {n} point.", "{name} is {place}, on {n} points.", n),
            ngettext("{name} is joint {place}, on {n} point.", "{name} is joint {place}, on {n} points.", n),
        ),
    )


def _they_came(n: int) -> _Sentences:
    return (
        (
            ngettext("{name} came {place}, on {n} stroke.", "{name} came {place}, on {n} strokes.", n),
            ngettext(
                "{name} came joint {place}, on {n} stroke.", "{name} came joint {place}, on {n} strokes.", n
            ),
        ),
        (
            ngettext("{name} came {place}, on {n} point.", "{name} came {place}, on {n} points.", n),
            ngettext(
                "{name} came joint {place}, on {n} point.", "{name} came joint {place}, on {n} points.", n
            ),
        ),
    )
