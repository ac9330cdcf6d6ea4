"""A clubhouse, as it is stored. A field keeps its name; after adding one, run `./scripts/write-shapes`."""

from dataclasses import dataclass, field
from datetime import date

from playnine.features.games.model import day_at

from .entries import Entry
from .tally import Tally

# A game a day for eighty years is 29,220.
MAX_GAMES = 30_000
MAX_MEMBERS = 1000
GAMES_WITH_REPLAYS = 300


@dataclass(frozen=True, slots=True)
class Member:
    id: int
    name: str
    colour: int
    # Names from before a rename or a merge. A game played under one of them is still this member's.
    other_names: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Keeper:
    """A browser that may change the clubhouse."""

    id: int
    device: str
    since: float
    # Hashes of its rescue link, if release 1.1.0 gave it one, and of the invitation that it has out.
    digest: str
    invitation: str | None = None
    invited_at: float = 0


@dataclass(frozen=True, slots=True)
class BlockInfo:
    """What is known of a block without reading it."""

    key: str
    games: int
    earliest: float
    latest: float
    # Of those of its games whose day is known.
    years: tuple[int, ...] = ()

    def may_hold(self, year: int, utc_offset: int | None) -> bool:
        first, last = (day_at(at, utc_offset).year for at in (self.earliest, self.latest))
        return year in self.years or first <= year <= last


@dataclass(frozen=True, slots=True)
class Batch:
    """An import, which can be undone as a whole."""

    id: str
    at: float
    games: int
    # Names in the file that the keeper pointed at a member, for the next import to offer.
    pointed: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Clubhouse:
    # It never changes, and opens nothing. The link is the key, and can be replaced.
    id: str
    link: str
    name: str
    founded_at: float
    visited_at: float
    # When 1.1.0 last renewed the lifetimes of its parts, or 0 once they have none.
    renewed_at: float
    keepers: tuple[Keeper, ...]
    # For the next member or keeper.
    next_id: int = 1
    members: tuple[Member, ...] = ()
    # Oldest first: what is known of each block of entries, and then the entries that are in none yet.
    spines: tuple[BlockInfo, ...] = ()
    recent: tuple[Entry, ...] = ()
    tally: Tally = field(default_factory=Tally)
    # The tally may lack something, such as a block that could not be read, so each day's visit tries again.
    needs_recount: bool = False
    # Its last download found games missing.
    has_lost_games: bool = False
    # Each calendar year's own tally. None until the games of an earlier release have been added up.
    seasons: dict[int, Tally] | None = None
    # Of the first keeper whose browser said, in minutes. It dates any game whose players' browsers did not.
    utc_offset: int | None = None
    batches: tuple[Batch, ...] = ()

    @property
    def size(self) -> int:
        """How many games it lists, with those that are struck out."""
        return sum(info.games for info in self.spines) + len(self.recent)

    @property
    def is_full(self) -> bool:
        return self.size >= MAX_GAMES

    def day_of(self, entry: Entry) -> date:
        return entry.day or day_at(entry.at, self.utc_offset)

    def member(self, member_id: int | None) -> Member | None:
        return next((member for member in self.members if member.id == member_id), None)

    def keeper_on(self, device: str) -> Keeper | None:
        return next((keeper for keeper in self.keepers if keeper.device == device), None)


@dataclass(frozen=True, slots=True)
class LinkTarget:
    """Stored under a link."""

    house: str


@dataclass(frozen=True, slots=True)
class KnownLink:
    """A browser has had this link. `member` is who last played on it."""

    house: str
    link: str
    member: int | None = None


@dataclass(frozen=True, slots=True)
class KnownLinks:
    """Stored under a browser. The latest comes first."""

    passes: tuple[KnownLink, ...] = ()
    # When it was last written.
    used_at: float = 0

    def link_to(self, house: Clubhouse) -> KnownLink | None:
        return next((each for each in self.passes if each.link == house.link), None)


@dataclass(frozen=True, slots=True)
class Doubt:
    """Parts that a job may have left with no clubhouse."""

    house: str
    # These go unless the clubhouse names them.
    links: tuple[str, ...] = ()
    blocks: tuple[str, ...] = ()
    game: str | None = None
    # These go only with the clubhouse. Each has the time from which its own 90 days count.
    games: dict[str, float] = field(default_factory=dict)
    # It has games besides, which were listed in a block that is lost.
    has_unlisted_games: bool = False
    noted_at: float = 0
