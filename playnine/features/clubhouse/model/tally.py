"""Running totals over a clubhouse's games, so that its page never reads them all."""

from dataclasses import dataclass, field
from datetime import date

from .entries import Entry, Score
from .feats import WITH_COMPUTERS, Feat

FORM_GAMES = 12


@dataclass(slots=True)
class Rivalry:
    """The games that two members both finished, from one's side."""

    ahead: int = 0
    behind: int = 0
    level: int = 0

    @property
    def games(self) -> int:
        return self.ahead + self.behind + self.level


@dataclass(slots=True)
class Standing:
    games: int = 0
    wins: int = 0
    # Wins in a row, in games against another person that were played out: at present, and at best.
    streak: int = 0
    best_streak: int = 0
    rivals: dict[int, Rivalry] = field(default_factory=dict)

    @property
    def share_won(self) -> float:
        return self.wins / self.games if self.games else 0


@dataclass(slots=True)
class Scoring:
    strokes: int = 0
    holes: int = 0
    # The strokes and the holes of each of the latest games, oldest first.
    form: tuple[tuple[int, int], ...] = ()


@dataclass(frozen=True, slots=True)
class Record:
    feat: Feat
    # The length of the games that it is among, or 0 for a feat of one hole.
    holes: int
    figure: int
    member: int
    game: str
    at: float
    day: date | None = None


@dataclass(slots=True)
class League:
    """The games that were played out under one set of rules."""

    # How many there were of each length.
    lengths: dict[int, int] = field(default_factory=dict)
    scoring: dict[int, Scoring] = field(default_factory=dict)
    records: list[Record] = field(default_factory=list)

    @property
    def games(self) -> int:
        return sum(self.lengths.values())

    def record(self, feat: Feat, holes: int) -> Record | None:
        return next(iter(self.holders(feat, holes)), None)

    def holders(self, feat: Feat, holes: int) -> list[Record]:
        """One for each member who shares the record, from whoever set it."""
        length = 0 if feat.is_of_one_hole else holes
        return [each for each in self.records if each.feat is feat and each.holes == length]

    def add(self, entry: Entry, member: int, score: Score) -> None:
        if score.holes:
            scoring = self.scoring.setdefault(member, Scoring())
            scoring.strokes += score.strokes
            scoring.holes += score.holes
            scoring.form = (*scoring.form, (score.strokes, score.holes))[-FORM_GAMES:]
        for feat, figure in score.feats.items():
            held = self.holders(feat, entry.holes)
            length = 0 if feat.is_of_one_hole else entry.holes
            new = Record(feat, length, figure, member, entry.game, entry.at, entry.day)
            if not held or feat.beats(figure, held[0].figure):
                self.records = [*(each for each in self.records if each not in held), new]
            elif figure == held[0].figure and all(each.member != member for each in held):
                self.records.append(new)


@dataclass(slots=True)
class Tally:
    games: int = 0
    standings: dict[int, Standing] = field(default_factory=dict)
    leagues: dict[str, League] = field(default_factory=dict)

    def leagues_in_order(self) -> list[str]:
        """The group's usual game first: the most played, among people alone if there are any such."""
        return sorted(
            self.leagues, key=lambda each: (WITH_COMPUTERS in each, -self.leagues[each].games, each)
        )

    def add(self, entry: Entry) -> None:
        if entry.is_struck_out:
            return
        self.games += 1
        scores = {score.member: score for score in entry.scores if score.member is not None}
        is_contest = entry.is_played_out and sum(not score.level for score in entry.scores) > 1
        for member, score in scores.items():
            standing = self.standings.setdefault(member, Standing())
            standing.games += 1
            standing.wins += score.place == 1
            if is_contest:
                standing.streak = standing.streak + 1 if score.place == 1 else 0
                standing.best_streak = max(standing.best_streak, standing.streak)
            for rival, theirs in scores.items():
                if rival != member and score.place and theirs.place:
                    rivalry = standing.rivals.setdefault(rival, Rivalry())
                    rivalry.ahead += score.place < theirs.place
                    rivalry.behind += score.place > theirs.place
                    rivalry.level += score.place == theirs.place
        if entry.is_played_out and not entry.has_only_totals:
            league = self.leagues.setdefault(entry.league, League())
            league.lengths[entry.holes] = league.lengths.get(entry.holes, 0) + 1
            for member, score in scores.items():
                league.add(entry, member, score)
