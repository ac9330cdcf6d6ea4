"""A game's line in a clubhouse: all that the ladder, the records and the list of games need of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date

from playnine.features.games.model import FinishedGame, PartOf, Split
from playnine.rules import places

from .feats import Feat, feats_of, is_played_out, league_of, own_holes


@dataclass(frozen=True, slots=True)
class Score:
    player: int
    name: str
    colour: int
    # None for a computer, a member who was removed, or somebody who came when the clubhouse was full.
    member: int | None
    # None for somebody who left.
    place: int | None
    # Strokes, or match points.
    total: int
    # Over the holes that this person played in person.
    strokes: int
    holes: int
    level: str | None = None
    feats: dict[Feat, int] = field(default_factory=dict)
    split: Split | None = None


@dataclass(frozen=True, slots=True)
class Entry:
    game: str
    at: float
    league: str
    holes: int
    played: int
    # Best first.
    scores: tuple[Score, ...]
    is_scorepad: bool = False
    # It has replays, and nobody has worked its luck and skill out.
    awaits_splits: bool = False
    is_struck_out: bool = False
    # As in `FinishedGame`. With only totals, `holes` is 0 if nobody said.
    day: date | None = None
    has_only_totals: bool = False
    is_corrected: bool = False
    origin: str = ""
    # The id of the import that brought it.
    batch: str = ""
    part_of: PartOf | None = None

    @property
    def is_played_out(self) -> bool:
        return self.played >= self.holes

    @property
    def members(self) -> dict[int, int | None]:
        """By player."""
        return {score.player: score.member for score in self.scores}

    def score_of(self, member: int) -> Score | None:
        return next((score for score in self.scores if score.member == member), None)


@dataclass(frozen=True, slots=True)
class Block:
    """Older entries, stored apart and never changed: an edit makes a new block."""

    entries: tuple[Entry, ...]


def entry_of(
    game: FinishedGame, members: Mapping[int, int | None], *, is_struck_out: bool = False, batch: str = ""
) -> Entry:
    options, scores = game.options, []
    placed = places(options, game.rows)
    splits = {split.player: split for split in game.splits or ()}
    for entrant, row in zip(game.entrants, game.rows, strict=True):
        if any(row.results):
            own = own_holes(game, entrant, row).values() if is_played_out(game) else ()
            scores.append(
                Score(
                    entrant.id,
                    entrant.name,
                    entrant.colour,
                    members.get(entrant.id),
                    placed.get(entrant.id),
                    total=row.points(options.holes) if options.match_points else row.strokes(options.holes),
                    strokes=sum(result.strokes for result in own),
                    holes=len(own),
                    level=entrant.level,
                    feats=feats_of(game, entrant, row),
                    split=splits.get(entrant.id),
                )
            )
    return Entry(
        game.id,
        game.finished_at,
        league_of(options, has_computers=any(entrant.level for entrant in game.entrants)),
        options.holes if game.totals_of is None else game.totals_of,
        min(game.holes_scored, options.holes) if game.totals_of is None else game.totals_of,
        tuple(sorted(scores, key=lambda score: (score.place is None, score.place or 0))),
        game.is_scorepad,
        awaits_splits=game.splits is None and any(game.replays),
        is_struck_out=is_struck_out,
        day=game.day,
        has_only_totals=game.totals_of is not None,
        is_corrected=game.is_corrected,
        origin=game.origin,
        batch=batch,
        part_of=game.part_of,
    )
