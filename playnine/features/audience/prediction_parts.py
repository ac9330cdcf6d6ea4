"""Predicting who takes the hole, and hearing how that went."""

from playnine.frozen import Frozen
from playnine.i18n import Joined, Message, Name, Words, _
from playnine.room.model import Phase
from playnine.web.present.cards import Avatar
from playnine.web.present.parts import Part
from playnine.web.present.phone.controls import Form, those_there
from playnine.web.present.phone.viewpoint import Viewpoint

from . import predictions


class Candidate(Frozen):
    position: int
    avatar: Avatar
    name: Name


class Ballot(Part):
    template = "phone/audience/ballot.html"
    form: Form
    question: Message
    # The id of the player in each seat.
    seats: str
    candidates: tuple[Candidate, ...]


class Tip(Part):
    """It takes the ballot's place, under the same id."""

    template = "phone/audience/tip.html"
    words: Words
    is_right: bool = False


def prediction_of(phone: Viewpoint) -> Ballot | Tip | None:
    room, visit = phone.visit.room, phone.visit
    own, made = room.ids_on(visit.device), predictions.made(room, visit.crowd)
    if phone.table.phase in (Phase.SCORED, Phase.FINISHED):
        return _outcome(phone, own)
    if not predictions.are_open(room):
        return None
    # A shared phone asks each of its players in turn.
    if (voter := next((each for each in own if each not in made), None)) is not None:
        return _ballot(phone, voter)
    lines = those_there(*(_pick(phone, each, made[each]) for each in own))
    return Tip(Joined(lines)) if lines else None


def _ballot(phone: Viewpoint, voter: int) -> Ballot:
    seats, player = phone.table.seats, phone.visit.room.player(voter)
    if player and phone.is_shared:
        question = _("{name}, just for fun, guess who wins this hole:", name=Name(player.name))
    else:
        # Translators: over a button for each player. Guessing is optional, and changes no score.
        question = _("Just for fun, guess who wins this hole:")
    return Ballot(
        Form("predict", phone.visit.here, voter),
        question,
        ".".join(str(seat.id) for seat in seats),
        tuple(Candidate(seat.position, Avatar(seat.colour), Name(seat.name)) for seat in seats if seat.grid),
    )


def _pick(phone: Viewpoint, voter: int, pick: int) -> Message | None:
    player, picked = phone.visit.room.player(voter), phone.visit.room.player(pick)
    if picked is None:
        return None
    if player and phone.is_shared:
        return _("{voter} picks {name}.", voter=Name(player.name), name=Name(picked.name))
    return _("You pick {name} to take this hole.", name=Name(picked.name))


def _outcome(phone: Viewpoint, own: list[int]) -> Tip | None:
    tipsters = phone.table.tipsters
    is_right = not set(own).isdisjoint(predictions.right(phone.visit.room))
    lines = those_there(tipsters.verdict, tipsters.best)
    return Tip(Joined(lines, " · "), is_right) if lines else None
