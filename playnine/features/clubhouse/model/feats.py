"""What in a game can be set beside another game's, like with like."""

from enum import StrEnum

from playnine.features.games.model import Entrant, FinishedGame
from playnine.rules import Options, places
from playnine.rules.options import VARIATIONS
from playnine.rules.ranking import Result, Row

WITH_COMPUTERS = "computers"
# These change who opens and how a tie is broken, and nobody's strokes.
_HARMLESS_RULES = ("rotate", "sudden_death")


class Feat(StrEnum):
    BEST_GAME = "best_game"
    BEST_HOLE = "best_hole"
    BIGGEST_WIN = "biggest_win"
    MOST_PAIRS = "most_pairs"
    WORST_HOLE = "worst_hole"

    @property
    def is_of_one_hole(self) -> bool:
        """Any other is compared only among games of one length."""
        return self in (Feat.BEST_HOLE, Feat.WORST_HOLE)

    def beats(self, figure: int, record: int) -> bool:
        """Equalling a record does not take it."""
        return figure < record if self in (Feat.BEST_GAME, Feat.BEST_HOLE) else figure > record


def league_of(options: Options, *, has_computers: bool) -> str:
    """Equal for games whose scores can be compared: their rules, and whether a computer played."""
    rules = [rule for rule in options.variations if rule not in _HARMLESS_RULES]
    return " ".join([*rules, WITH_COMPUTERS] if has_computers else rules)


def is_league(text: str) -> bool:
    return all(word in (*VARIATIONS, WITH_COMPUTERS) for word in text.split())


def is_played_out(game: FinishedGame) -> bool:
    return game.holes_scored >= game.options.holes


def own_holes(game: FinishedGame, entrant: Entrant, row: Row) -> dict[int, Result]:
    """By number, those that a person played: no extra hole, none missed, and none left to the caddie."""
    if game.totals_of is not None:
        return {}
    return {
        hole: result
        for hole, result in enumerate(row.results[: game.options.holes], 1)
        if result and not (result.missed or entrant.level or hole in entrant.caddie_holes)
    }


def feats_of(game: FinishedGame, entrant: Entrant, row: Row) -> dict[Feat, int]:
    """Nothing for a computer, for somebody who left, or in a game that was cut short."""
    own = own_holes(game, entrant, row).values()
    if not own or row.left or not is_played_out(game):
        return {}
    strokes, holes = [result.strokes for result in own], game.options.holes
    feats = {Feat.BEST_HOLE: min(strokes), Feat.WORST_HOLE: max(strokes)}
    if len(own) < holes:
        return feats
    feats[Feat.BEST_GAME] = sum(strokes)
    if not game.is_scorepad and (pairs := sum(result.pairs for result in own)):
        feats[Feat.MOST_PAIRS] = pairs
    rivals = [other.strokes(holes) for other in game.rows if other is not row and not other.left]
    has_won = places(game.options, game.rows).get(row.player) == 1
    if has_won and rivals and not game.options.match_points and min(rivals) > sum(strokes):
        feats[Feat.BIGGEST_WIN] = min(rivals) - sum(strokes)
    return feats
