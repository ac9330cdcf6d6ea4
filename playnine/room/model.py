"""A room, as it is stored. A field keeps its name; after adding one, run `./scripts/write-shapes`."""

from dataclasses import dataclass, field, fields, replace
from datetime import date
from enum import StrEnum
from functools import cached_property
from operator import attrgetter
from typing import Any

from playnine.moments import Story
from playnine.rules import Card, Game, Happened, Options, Step
from playnine.rules.tally import Tally

from .modes import MODES, ORDINARY, Mode


class Phase(StrEnum):
    LOBBY = "lobby"
    OPENING = "opening"
    PLAYING = "playing"
    SCORED = "scored"
    FINISHED = "finished"


class Cover(StrEnum):
    """Why the caddie is playing for a person."""

    STEPPED_AWAY = "stepped_away"
    BY_HOST = "by_host"


class Speed(StrEnum):
    """How long computer players pause: see `due`."""

    RELAXED = "relaxed"
    QUICK = "quick"
    INSTANT = "instant"


class Farewell(StrEnum):
    """Why a browser has no place here, though it did not leave by choice."""

    REMOVED = "removed"
    SEAT_MOVED = "seat_moved"
    CLAIM_REFUSED = "claim_refused"
    CLAIM_LAPSED = "claim_lapsed"
    # The seat that it asked for went to a rival claim, or its player left.
    SEAT_GIVEN = "seat_given"
    SEAT_GONE = "seat_gone"


@dataclass(frozen=True, slots=True)
class Player:
    # Never given to anybody else in a room, unlike a seat's position.
    id: int
    name: str
    colour: int
    # The hash of a browser's cookie. Several players may share one; a computer player has a level instead.
    device: str | None = None
    level: str | None = None
    seated_at: float = 0
    away_since: float | None = None
    cover: Cover | None = None
    wins: int = 0
    # Kept a stalled table waiting, and has done nothing since.
    idle: bool = False
    # Browsers that lost this seat without anybody agreeing, oldest first. Each can take it back.
    taken_from: tuple[str, ...] = ()
    # For a mode that asks: the host has acted since this player sat down.
    seen_by_host: bool = False

    @property
    def is_present(self) -> bool:
        """A person who can be expected to answer."""
        return self.device is not None and self.away_since is None and self.cover is None


@dataclass(frozen=True, slots=True)
class Watcher:
    id: int
    name: str
    device: str


@dataclass(frozen=True, slots=True)
class Claim:
    """A browser asking for a seat that another browser holds."""

    id: int
    player: int
    device: str
    made_at: float


@dataclass(frozen=True, slots=True)
class Rescue:
    """What is kept of a rescue link: see `rescue`."""

    player: int
    made_at_revision: int
    digest: str


@dataclass(frozen=True, slots=True)
class Daily:
    """An attempt at a day's course."""

    day: date
    # For each hole.
    pars: tuple[int, ...]
    # The browser's first attempt that day. Later ones are practice.
    counts: bool
    streak_before: int = 0


@dataclass(frozen=True, slots=True)
class Timer:
    # For each turn; 0 is no timer.
    seconds: int = 0
    started_at: float = 0
    paused_at: float | None = None
    # Where several move at once, a shared phone shows its seats one after another. For each that it has
    # shown: the player, and the seconds that had passed by then, which they get on top.
    waited: tuple[tuple[int, float], ...] = ()

    def restarted(self, now: float) -> "Timer":
        return Timer(self.seconds, now, None if self.paused_at is None else now)

    def spent(self, now: float) -> float:
        return (now if self.paused_at is None else self.paused_at) - self.started_at

    def seconds_for(self, player: int | None) -> float:
        return self.seconds + next((seconds for each, seconds in self.waited if each == player), 0)

    def left(self, now: float, player: int | None = None) -> float:
        return min(self.seconds, max(0, self.seconds_for(player) - self.spent(now)))


@dataclass(frozen=True, slots=True)
class News:
    """Something to tell the table: a rules `Happened`, or a `Notice`."""

    kind: str
    player: int | None = None
    slot: int | None = None
    card: Card | None = None
    other: Card | None = None
    # Shared by what happened together, and rising, so that a screen can announce each thing once.
    beat: int = 0
    # The caddie did this for a person who was covered or out of time.
    by_caddie: bool = False


class Notice(StrEnum):
    JOINED = "joined"
    LEFT = "left"
    DEALT = "dealt"
    NEW_HOST = "new_host"
    COVERED = "covered"
    BACK = "back"
    HINT = "hint"
    TIMED_OUT = "timed_out"
    PAUSED = "paused"
    RESUMED = "resumed"
    TIMER_OFF = "timer_off"
    CLAIMED = "claimed"
    GAME_OVER = "game_over"
    COUNT_SKIPPED = "count_skipped"


NEWS_KEPT = 12
TURN_ENDINGS = (Happened.SWAPPED, Happened.PLAYED, Happened.DISCARDED, Happened.SKIPPED, Happened.FLIPPED)


def _worth_keeping(news: tuple[News, ...]) -> tuple[News, ...]:
    """The latest few and, from before those, what each player took, threw and placed in their last turn."""
    turns: dict[int | None, set[int]] = {}
    begun: dict[int | None, int] = {}
    for index, item in enumerate(news):
        if item.kind == Notice.DEALT:
            turns.clear()
            begun.clear()
        elif item.kind in TURN_ENDINGS:
            turns[item.player] = {begun.pop(item.player, index), index}
        if item.kind in (Happened.TOOK, Happened.DISCARDED):
            begun[item.player] = index
    # In a lap, the others may make many moves in the middle of one player's turn.
    steps = set(begun.values()).union(*turns.values())
    older = sorted(index for index in steps if index < len(news) - NEWS_KEPT)
    return (*(news[index] for index in older), *news[-NEWS_KEPT:])


@dataclass(frozen=True, slots=True)
class Pending:
    """An event that features have still to hear of: see `store.formats.in_room.EventKind`."""

    kind: str
    event: Any
    # After a failure: how many in a row, and when to try again.
    failures: int = 0
    retry_at: float = 0


@dataclass(frozen=True)
class Room:
    code: str
    # Given to every screen that has been let in, so that its polls are not taken for guesses at the code.
    key: str
    # The browser that opened the room.
    opener: str
    # When somebody last moved or acted. The room's life is counted from here.
    active_at: float
    revision: int = 0
    next_id: int = 0
    # In seat order.
    players: tuple[Player, ...] = ()
    # Those who left since the game began, for the scorecard.
    departed: tuple[Player, ...] = ()
    watchers: tuple[Watcher, ...] = ()
    claims: tuple[Claim, ...] = ()
    # By browser, for the last few.
    farewells: dict[str, Farewell] = field(default_factory=dict)
    host: int | None = None
    options: Options = field(default_factory=Options)
    timer: Timer = field(default_factory=Timer)
    hints: bool = True
    locked: bool = False
    code_hidden: bool = False
    # Nothing has happened for a while, so anybody may take over as host.
    stalled: bool = False
    game_number: int = 1
    game: Game | None = None
    # Kept through the lobby after a rematch, for whoever still wants its scorecard.
    previous_game: Game | None = None
    moved_at: float = 0
    # The end of the last outage that was given back to the room's clocks.
    resumed_at: float = 0
    # Who has asked the caddie this turn, and who has run out of time.
    hinted: tuple[int, ...] = ()
    timed_out: tuple[int, ...] = ()
    news: tuple[News, ...] = ()
    # The revision that each recent action made, and the newest that was forgotten: see `tokens`.
    done: dict[str, int] = field(default_factory=dict)
    forgotten: int = 0
    # The host who lost the role only by being away, and gets it back.
    napping_host: int | None = None
    # The browser that opened the room has had a place in it, so it is a phone and not a TV.
    opener_sat: bool = False
    rescue: Rescue | None = None
    # A hash of the address that the room was opened from.
    network: str = ""
    story: Story = field(default_factory=Story)
    speed: Speed = Speed.RELAXED
    # Each of these three is read only by the feature whose mode it stands for.
    daily: Daily | None = None
    pad: Tally | None = None
    unhurried: bool = False
    reactions: bool = True
    # By the id of a player or watcher: whom they pick for this hole, and how many holes they have called.
    predictions: dict[int, int] = field(default_factory=dict)
    tips: dict[int, int] = field(default_factory=dict)
    # The secret part of the watch-only link, while there is one.
    watch_link: str = ""
    # The host's choice for the TV, if any, and when it was made.
    tv_language: str = ""
    tv_language_at: float = 0
    # What features keep in the room, by name: see `store.formats.in_room.Attachment`.
    attached: dict[str, Any] = field(default_factory=dict)
    outbox: tuple[Pending, ...] = ()

    @cached_property
    def mode(self) -> Mode:
        for mode in MODES:
            if mode.applies_to(self):
                return mode
        return ORDINARY

    @property
    def tally(self) -> Tally | None:
        return self.mode.tally(self)

    @cached_property
    def phase(self) -> Phase:
        if self.game is None:
            if (tally := self.tally) and tally.rows:
                return Phase.FINISHED if tally.is_over else Phase.PLAYING
            return self.mode.phase(self) or Phase.LOBBY
        if self.game.is_over:
            return Phase.FINISHED
        if self.game.hole.step is Step.OVER:
            return Phase.SCORED
        return Phase.OPENING if self.game.hole.step is Step.OPENING else Phase.PLAYING

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if player.device]

    @property
    def ids(self) -> list[int]:
        """Of the players, and then the watchers."""
        return [player.id for player in self.players] + [watcher.id for watcher in self.watchers]

    @property
    def beat(self) -> int:
        """Of the latest news."""
        return self.news[-1].beat if self.news else 0

    @property
    def is_seen_by_link(self) -> bool:
        """This is the view that `watch_link.public_view` makes."""
        return self.code == self.watch_link

    def ids_on(self, device: str | None) -> list[int]:
        """This browser's players, or else its watcher."""
        if own := self.players_on(device):
            return [player.id for player in own]
        return [watcher.id] if (watcher := self.watcher_on(device)) else []

    def player(self, player_id: int | None) -> Player | None:
        return next((player for player in self.players if player.id == player_id), None)

    def players_on(self, device: str | None) -> list[Player]:
        return [*self._by_device.get(device, ())]

    @cached_property
    def _by_device(self) -> dict[str | None, list[Player]]:
        found: dict[str | None, list[Player]] = {}
        for person in self.people:
            found.setdefault(person.device, []).append(person)
        return found

    def watcher_on(self, device: str | None) -> Watcher | None:
        return next((watcher for watcher in self.watchers if watcher.device == device), None)

    def claim_by(self, device: str | None) -> Claim | None:
        return next((claim for claim in self.claims if claim.device == device), None)

    def is_host(self, device: str | None) -> bool:
        return any(player.id == self.host for player in self.players_on(device))

    def admits(self, device: str | None) -> bool:
        """Whether this browser has a page here: a seat, a place to watch from, or a claim waiting."""
        has_place = bool(self.players_on(device) or self.watcher_on(device) or self.claim_by(device))
        return has_place or self.mode.admits(self, device)

    def with_fields(self, **changes: Any) -> "Room":
        """For the copies that every move makes: `replace` takes three times as long over so many fields."""
        return Room(**dict(zip(_FIELDS, _values_of(self), strict=True)) | changes)

    def with_player(self, player_id: int, **changes: Any) -> "Room":
        players = (replace(each, **changes) if each.id == player_id else each for each in self.players)
        return replace(self, players=tuple(players))

    def with_activity(self, now: float) -> "Room":
        return self.with_fields(active_at=now, stalled=False)

    def telling(self, *news: News) -> "Room":
        return replace(self, news=self.news_with(*news))

    def news_with(self, *news: News) -> tuple[News, ...]:
        told = [replace(item, beat=self.beat + 1) for item in news]
        return _worth_keeping((*self.news, *told)) if told else self.news


_FIELDS = [each.name for each in fields(Room)]
_values_of = attrgetter(*_FIELDS)
