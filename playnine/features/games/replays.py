"""A finished game's holes, played again."""

from dataclasses import replace

from playnine.rules import record_text
from playnine.rules.record import DamagedRecord, Frame, Record, replay

from .model import FinishedGame, HoleLuck, Split


def replayable(game: FinishedGame) -> list[int]:
    """The numbers of the holes that have a record."""
    return [hole for hole, text in enumerate(game.replays, 1) if text]


def replayed(game: FinishedGame, hole: int) -> tuple[Record, tuple[Frame, ...]]:
    """Raises DamagedRecord."""
    record = record_text.decode(game.replay_of(hole) or "")
    if record.options != game.options or not set(record.players) <= {each.id for each in game.entrants}:
        raise DamagedRecord("it is of another game")
    return record, replay(record)


def luck_in(game: FinishedGame, hole: int) -> HoleLuck | None:
    """None until it has been worked out."""
    return game.analysed[hole - 1] if hole <= len(game.analysed) else None


def still_to_analyse(game: FinishedGame) -> list[int]:
    return [hole for hole in replayable(game) if luck_in(game, hole) is None]


def with_luck(game: FinishedGame, hole: int, luck: HoleLuck) -> FinishedGame:
    """With the last hole, the game gets its `splits`."""
    holes = range(1, max(len(game.replays), len(game.analysed)) + 1)
    game = replace(game, analysed=tuple(luck if each == hole else luck_in(game, each) for each in holes))
    return game if still_to_analyse(game) else replace(game, splits=_splits(game))


def _splits(game: FinishedGame) -> tuple[Split, ...]:
    splits = []
    for entrant in game.entrants:
        seats = [
            (hole, hole.players.index(entrant.id))
            for hole in game.analysed
            if hole and entrant.id in hole.players
        ]
        luck = sum(hole.luck[seat] for hole, seat in seats)
        given_away = sum(hole.given_away[seat] for hole, seat in seats)
        splits.append(Split(entrant.id, luck, given_away, len(seats)))
    return tuple(split for split in splits if split.holes)
