"""The records of a table's clubhouse that fall during a game, as moments."""

from dataclasses import replace

from playnine.features.clubhouse.model.feats import Feat, feats_of, own_holes
from playnine.features.games import at_table
from playnine.moments import Moment, MomentKind, When
from playnine.room.model import Room
from playnine.rules import Game

from . import choosing, hands
from .model import chosen_club, club_at


def staged(room: Room, before: Game | None, now: float) -> Room:
    if (game := room.game) is None or before is None or game.holes_scored <= before.holes_scored:
        return room
    return replace(room, story=room.story.led_by(new_records(room, game, now), room.beat, game.number))


def new_records(room: Room, game: Game, now: float) -> list[Moment]:
    """Those that fell with the hole that has just been scored."""
    club, chosen = club_at(room), chosen_club(room)
    played = {device for device, hand in club.hands.items() if hand.last_move}
    there = played.union(club.screens if choosing.is_same_company(room, played) else ())
    if chosen is None or chosen.is_full or there.isdisjoint(chosen.holders):
        return []
    if not hands.is_as_they_left_it(club.hands, chosen.holders):
        return []
    so_far, found = at_table.finished_game(room, game, now), []
    cards = list(zip(so_far.entrants, so_far.rows, strict=True))
    holes = [
        (hole, entrant.id, result.strokes)
        for entrant, row in cards
        for hole, result in own_holes(so_far, entrant, row).items()
    ]
    if chosen.best_hole is not None:
        to_beat = min([chosen.best_hole, *(strokes for hole, _, strokes in holes if hole < game.number)])
        scores = {player: strokes for hole, player, strokes in holes if hole == game.number}
        found += _beating(to_beat, scores, MomentKind.RECORD_HOLE, When.HOLE)
    if chosen.best_game is not None and game.is_over:
        feats = {entrant.id: feats_of(so_far, entrant, row) for entrant, row in cards}
        totals = {player: each[Feat.BEST_GAME] for player, each in feats.items() if Feat.BEST_GAME in each}
        found += _beating(chosen.best_game, totals, MomentKind.RECORD_GAME, When.STANDINGS)
    return found


def _beating(record: int, scores: dict[int, int], kind: MomentKind, when: When) -> list[Moment]:
    if (best := min(scores.values(), default=record)) >= record:
        return []
    first, *others = (player for player, score in scores.items() if score == best)
    return [Moment(kind, first, best, tuple(others), when=when)]
