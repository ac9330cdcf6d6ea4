"""How many visits four friends need for a game at a "take your time" table. See docs/turn-alerts.md.

Each friend comes a random while after the table first needs them, two hours on average, and does all that
there is to do, choosing as the caddie would. The clock is simulated, so the figures are counts.
"""

import argparse
import random
from statistics import mean

from playnine.features.alerts.needs import awaited, needs_of
from playnine.features.slow import mode
from playnine.room import play
from playnine.room.model import Phase, Room
from playnine.room.modes import DAY
from playnine.room.people import seating
from playnine.rules import Options
from playnine.service.rooms import choose_move

FRIENDS = ("Ann", "Bo", "Carmen", "Dev")
COMES_AFTER = 2 * 3600


def visit(room: Room, friend: str, now: float) -> Room:
    while True:
        if room.phase is Phase.SCORED:
            room = play.deal_next(room, now)
        if not (players := awaited(room, friend)):
            return room
        assert room.game
        seat = room.game.seated.index(players[0].id)
        room = play.move(room, players[0].id, choose_move(players[0], room.game.view(), seat), now)


def game(options: Options, seed: int) -> tuple[int, float]:
    """The visits, and the days."""
    rng, now, visits, coming = random.Random(seed), 0.0, 0, dict[str, float]()
    room = mode.begin(Room("KRTV", "key", FRIENDS[0], now, options=options))
    for friend in FRIENDS:
        room = seating.join(room, friend, friend, now)
    room = play.start(room, f"seed {seed}", now)
    while room.phase is not Phase.FINISHED:
        for friend in FRIENDS:
            if friend not in coming and needs_of(room, friend):
                coming[friend] = now + rng.expovariate(1 / COMES_AFTER)
        now = coming.pop(friend := min(coming, key=coming.__getitem__))
        room, visits = visit(room, friend, now), visits + 1
    return visits, now / DAY


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    games = parser.parse_args().games
    print("| Game | Visits | Fewest to most | Days |\n|---|---|---|---|")
    for holes, ready_golf in (9, False), (9, True), (3, False), (3, True):
        visits, days = zip(
            *(game(Options(holes, ready_golf=ready_golf), seed) for seed in range(games)), strict=True
        )
        order = "all at once" if ready_golf else "in turn"
        spread = f"{min(visits)} to {max(visits)}"
        print(f"| {holes} holes, {order} | {mean(visits):.0f} | {spread} | {mean(days):.1f} |")


if __name__ == "__main__":
    main()
