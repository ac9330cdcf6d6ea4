"""How much of a game against the computer is spent waiting, on a clock that the simulation moves.

The person plays as `club` does, and taps 1.5 seconds after each screen that has something to tap. All other
time is waiting: the computers' pauses, the gaps between polls, every round trip, and the whole of each count.
"""

from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playnine import bots
from playnine.room import play
from playnine.room.model import Phase, Room, Speed
from playnine.room.people import seating
from playnine.rules import Options
from playnine.service.rooms import Change, Loaded, Service
from playnine.store.sqlite import SqliteStore
from playnine.web.live.pacing import poll_after
from playnine.web.screens.reveal import timetable_of
from playnine.web.screens.table import table_of

# In seconds.
TAP = 1.5
ROUND_TRIP = 0.1
DEVICE = "the person"
GAMES = 20


class _Sitting:
    def __init__(self, folder: Path, *, held: bool) -> None:
        self.now = self.began = 1_800_000_000.0
        self.taps = 0
        self.held = held
        self.store = SqliteStore(folder / "rooms.sqlite3", clock=lambda: self.now)
        self.service = Service(self.store, lambda: self.now, pace=1)

    def play_game(self, speed: Speed, computers: int, seed: str) -> None:
        def dealt(room: Room, now: float) -> Room:
            room = seating.join(replace(room, speed=speed, options=Options(holes=3)), DEVICE, "Ann", now)
            for _ in range(computers):
                room = seating.add_computer(room, "club", now)
            return play.start(room, seed, now)

        room, rng = self.service.open_room(DEVICE, dealt).room, Random(seed)
        while True:
            assert room.game is not None
            if room.phase in (Phase.SCORED, Phase.FINISHED):
                self.now += timetable_of(table_of(room)).result_at
                if room.phase is Phase.FINISHED:
                    return
                room = self._tap(room, play.deal_next)
            elif 0 in play.to_move(room):
                move = bots.choose("club", room.game.view(), 0, rng)
                room = self._tap(room, lambda room, now, move=move: play.move(room, 0, move, now))  # type: ignore[misc]
            else:
                room = self._poll_until_called(room.code)

    def _tap(self, room: Room, change: Change) -> Room:
        self.taps += 1
        self.now += TAP + ROUND_TRIP / 2
        room = self.service.change(room.code, DEVICE, change).room
        self.now += ROUND_TRIP / 2
        return room

    def _poll_until_called(self, code: str) -> Room:
        """Each answer, to a POST or to a poll, tells the page when to poll next."""
        head = self.store.head(code)
        while True:
            assert head is not None
            wait = poll_after(head, self.now - ROUND_TRIP / 2, idle=0, hidden=False, held=self.held)
            self.now += (wait or 0) + ROUND_TRIP / 2
            loaded = self._answer(code)
            self.now += ROUND_TRIP / 2
            if play.to_move(loaded.room)[:1] in ([], [0]):
                return loaded.room
            head = loaded.head

    def _answer(self, code: str) -> Loaded:
        head = self.store.head(code)
        if self.held and head and head.due_at:
            self.now = max(self.now, head.due_at)
        return self.service.look(code, DEVICE)


def share_spent_waiting(speed: Speed, computers: int, *, held: bool, games: int = GAMES) -> float:
    with TemporaryDirectory() as folder:
        sitting = _Sitting(Path(folder), held=held)
        for game in range(games):
            sitting.play_game(speed, computers, f"waiting-{game}")
        sitting.store.close()
    return 1 - sitting.taps * TAP / (sitting.now - sitting.began)


if __name__ == "__main__":
    for each in Speed:
        for rivals in (2, 3):
            shares = [share_spent_waiting(each, rivals, held=held) for held in (True, False)]
            print(f"{each}, {rivals} computers: {shares[0]:.1%} with held polls, {shares[1]:.1%} with plain")
