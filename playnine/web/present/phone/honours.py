"""What is worth telling about a hole's end, and the awards of a phone's own players."""

from playnine.frozen import Frozen
from playnine.i18n import Message, Name, Words
from playnine.moments import MomentKind, Mood, Size
from playnine.moments.awards import awards
from playnine.room.model import Phase
from playnine.web.present.cards import Avatar
from playnine.web.present.parts import Part
from playnine.web.words.awards import award_reason, award_title

from .viewpoint import Viewpoint

# The verdict has said these already.
_WINS = (MomentKind.WON_GAME, MomentKind.SHARED_GAME)


class Honour(Frozen):
    avatar: Avatar
    name: Words
    title: Message
    line: Message | None


class Honours(Part):
    template = "phone/result/honours.html"
    id: str
    honours: tuple[Honour, ...]


def own_awards(phone: Viewpoint) -> Honours | None:
    card, own = phone.table.scorecard, {seat.id: seat for seat in phone.seats}
    if phone.table.phase is not Phase.FINISHED or not card.leaders:
        return None
    won = tuple(
        Honour(Avatar(seat.colour, Mood.DELIGHT), Name(seat.name), award_title(award), award_reason(award))
        for award in awards(phone.options, [line.row for line in card.lines], phone.table.tipsters.tips)
        if (seat := own.get(award.player))
    )
    return Honours("awards", won) if won else None


def moments_told(phone: Viewpoint) -> Honours | None:
    seats = {seat.id: seat for seat in phone.table.seats}
    told = tuple(
        Honour(
            Avatar(seat.colour, dict(moment.moods).get(seat.id)),
            moment.whose or "",
            moment.headline,
            moment.line,
        )
        for moment in phone.table.moments
        if moment.size > Size.SMALL and moment.kind not in _WINS and (seat := seats.get(moment.id))
    )
    return Honours("moments", told) if told else None
