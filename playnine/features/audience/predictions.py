"""Saying who will take a hole. A prediction is made in the crowd, copied into the room, and settled there."""

from collections.abc import Mapping
from dataclasses import replace

from playnine.common.frozen import Frozen
from playnine.common.refusals import Refusal, Refused
from playnine.i18n import Joined, Listed, Message, Name, Words, _, ngettext
from playnine.room.crowd import Crowd
from playnine.room.model import Phase, Room
from playnine.rules import Game
from playnine.web.phone.controls import Form, those_there
from playnine.web.phone.viewpoint import Viewpoint
from playnine.web.screens.cards import Avatar
from playnine.web.screens.parts import Part, once_a_table
from playnine.web.screens.table import Predictors, Table

from . import predictions

# Predictions close once everybody has had this many turns.
OPEN_FOR_TURNS = 2
_NAMED = 3


def are_open(room: Room) -> bool:
    if room.game is None or room.phase not in (Phase.OPENING, Phase.PLAYING):
        return False
    hole = room.game.hole
    return hole.went_out is None and min(hole.turns_taken) < OPEN_FOR_TURNS


def made(room: Room, crowd: Crowd) -> dict[int, int]:
    """This hole's, whether or not the room has copied them yet."""
    is_in_play = room.phase in (Phase.OPENING, Phase.PLAYING)
    return crowd.predictions | room.predictions if is_in_play and _is_about(crowd, room) else room.predictions


def predict(room: Room, crowd: Crowd, voter: int, player: int, now: float) -> Crowd:
    """A prediction stands, so a second changes nothing. Nor does one that comes too late."""
    so_far = made(room, crowd)
    if room.game is None or not are_open(room) or voter in so_far:
        return crowd
    if player not in room.game.seated:
        raise Refused(Refusal.NO_SUCH_SEAT)
    return replace(
        crowd,
        mark=crowd.next_mark(now),
        game_number=room.game_number,
        hole=room.game.number,
        predictions=_of_those_here(room, so_far | {voter: player}),
    )


def copied(room: Room, crowd: Crowd) -> Room:
    so_far = made(room, crowd)
    return room if so_far == room.predictions else replace(room, predictions=_of_those_here(room, so_far))


def following(room: Room, before: Game | None, now: float) -> Room:
    """For a room whose game has just moved on from `before`."""
    game = room.game
    if game is None or before is None:
        return replace(room, predictions={}, tips={})
    if game.number != before.number:
        return replace(room, predictions={})
    if game.holes_scored == before.holes_scored:
        return room
    on_card = {row.player for row in game.rows}
    kept = {each: count for each, count in room.tips.items() if each in on_card or each in room.ids}
    return replace(room, tips=kept | {voter: kept.get(voter, 0) + 1 for voter in right(room)})


def right(room: Room) -> list[int]:
    """Who called the hole that has just been scored. In a shared hole, any of its takers is right."""
    game = room.game
    if game is None or game.holes_scored < game.number:
        return []
    results = {row.player: row.results[game.number - 1] for row in game.rows}
    strokes = {player: result.strokes for player, result in results.items() if result and not result.missed}
    takers = {player for player in strokes if strokes[player] == min(strokes.values())}
    return [voter for voter in room.ids if room.predictions.get(voter) in takers]


def _is_about(crowd: Crowd, room: Room) -> bool:
    return room.game is not None and (crowd.game_number, crowd.hole) == (room.game_number, room.game.number)


def _of_those_here(room: Room, predictions: dict[int, int]) -> dict[int, int]:
    """So that people who come and go cannot make the list grow."""
    here = set(room.ids)
    return {voter: player for voter, player in predictions.items() if voter in here}


class Candidate(Frozen):
    position: int
    avatar: Avatar
    name: Name


class Ballot(Part):
    template = "features/audience/ballot.html"
    form: Form
    question: Message
    # The id of the player in each seat.
    seats: str
    candidates: tuple[Candidate, ...]


class Pick(Part):
    """It takes the ballot's place, under the same id."""

    template = "features/audience/pick.html"
    words: Words
    is_right: bool = False


def prediction_of(phone: Viewpoint) -> Ballot | Pick | None:
    room, visit = phone.visit.room, phone.visit
    if phone.table.phase in (Phase.SCORED, Phase.FINISHED):
        return _outcome(phone, room.ids_on(visit.device))
    if not predictions.are_open(room):
        return None
    own, made = room.ids_on(visit.device), predictions.made(room, visit.crowd)
    # A shared phone asks each of its players in turn.
    if (voter := next((each for each in own if each not in made), None)) is not None:
        player = room.player(voter) if phone.is_shared else None
        return _ballot(visit.table_without_play, visit.here, voter, player.name if player else None)
    lines = those_there(*(_pick(phone, each, made[each]) for each in own))
    return Pick(Joined(lines)) if lines else None


@once_a_table
def _ballot(table: Table, here: str, voter: int, name: str | None) -> Ballot:
    seats = table.seats
    if name:
        question = _("{name}, just for fun, guess who wins this hole:", name=Name(name))
    else:
        # Translators: over a button for each player. Guessing is optional, and changes no score.
        question = _("Just for fun, guess who wins this hole:")
    return Ballot(
        Form("predict", here, voter),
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


def _outcome(phone: Viewpoint, own: list[int]) -> Pick | None:
    predictors = phone.table.predictors
    is_right = not set(own).isdisjoint(predictions.right(phone.visit.room))
    lines = those_there(predictors.verdict, predictors.best)
    return Pick(Joined(lines, " · "), is_right) if lines else None


def predictors_of(room: Room) -> Predictors:
    if predictions.are_open(room):
        return Predictors(invitation=_("Who takes this hole? Predict on your phone."), times_right=room.tips)
    if room.phase not in (Phase.SCORED, Phase.FINISHED):
        return Predictors(times_right=room.tips)
    names = {each.id: each.name for each in room.players} | {each.id: each.name for each in room.watchers}
    best = _best(room, names) if room.phase is Phase.FINISHED else None
    return Predictors(verdict=_verdict(room, names), best=best, times_right=room.tips)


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
