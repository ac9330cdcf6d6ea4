"""What every screen may say about predictions."""

from collections.abc import Mapping

from playnine.features.audience import predictions
from playnine.i18n import Listed, Message, Name, _, ngettext
from playnine.room.model import Phase, Room
from playnine.web.present.table import Tipsters

_NAMED = 3


def tipsters_of(room: Room) -> Tipsters:
    if predictions.are_open(room):
        return Tipsters(invitation=_("Who takes this hole? Predict on your phone."), tips=room.tips)
    if room.phase not in (Phase.SCORED, Phase.FINISHED):
        return Tipsters(tips=room.tips)
    names = {each.id: each.name for each in room.players} | {each.id: each.name for each in room.watchers}
    best = _best(room, names) if room.phase is Phase.FINISHED else None
    return Tipsters(verdict=_verdict(room, names), best=best, tips=room.tips)


def _verdict(room: Room, names: Mapping[int, str]) -> Message | None:
    if not room.predictions or room.game is None or room.game.holes_scored < room.game.number:
        return None
    right = [Name(names[voter]) for voter in predictions.right(room)]
    if not right:
        # A right prediction may have come from somebody who has since left.
        return _("Nobody here predicted that.")
    if len(right) <= _NAMED:
        # Translators: {names} predicted who would take the hole, and were right.
        return _("Called it: {names}", names=Listed(tuple(right)))
    first, second, *others = right
    return ngettext(
        "Called it: {first}, {second} and {n} other",
        "Called it: {first}, {second} and {n} others",
        len(others),
        first=first,
        second=second,
    )


def _best(room: Room, names: Mapping[int, str]) -> Message | None:
    most = max(room.tips.values(), default=0)
    best = tuple(Name(name) for voter, name in names.items() if room.tips.get(voter) == most)
    # Whoever had the most may have left.
    if not (most and best):
        return None
    if len(best) > _NAMED:
        return ngettext(
            "{n} person shares the most right predictions.",
            "{n} people share the most right predictions.",
            len(best),
        )
    return ngettext(
        "Most right predictions: {names}, with {n}",
        "Most right predictions: {names}, with {n}",
        most,
        names=Listed(best),
    )
