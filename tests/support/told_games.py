"""Whole games in a room, step by step, for the tests and the figures of docs/moments.md.

python -m tests.support.told_games [GAMES]
"""

import sys
from collections import Counter
from random import Random
from typing import NamedTuple

from playnine import bots
from playnine.moments import Size
from playnine.room import play
from playnine.room.model import Room
from playnine.room.people import seating
from playnine.rules import Move
from playnine.web.screens.table import table_of
from playnine.web.words.commentary import remark
from tests.support.scenes import NOW, device, lobby


class Told(NamedTuple):
    before: Room
    after: Room
    # None for a deal, or for somebody's coming or going.
    mover: int | None = None
    move: Move | None = None

    @property
    def moments(self):
        """Those that this step made."""
        return [moment for moment in self.after.story.moments if moment not in self.before.story.moments]


def told_game(players, seed, *, comings_and_goings=False, **options):
    """`club` plays every seat, but one move in ten is any legal move, as a person's might be."""
    rng = Random(seed)
    room = play.start(lobby(players, **options), f"told-{seed}", NOW + seed)
    while room.phase != "finished":
        if comings_and_goings and rng.random() < (0.3 if room.phase == "scored" else 0.006):
            step = Told(room, _come_or_go(room, rng))
        elif room.phase == "scored":
            step = Told(room, play.deal_next(room, NOW))
        else:
            view, movers = room.game.view(), play.to_move(room)
            player = rng.choice(movers) if view.lap else movers[0]
            seat = room.game.seated.index(player)
            move = (
                rng.choice(view.moves(seat)) if rng.random() < 0.1 else bots.choose("club", view, seat, rng)
            )
            step = Told(room, play.move(room, player, move, NOW), player, move)
        yield step
        room = step.after


def _come_or_go(room, rng):
    if seating.why_no_seat(room) or rng.random() < 0.5:
        return seating.leave(room, rng.choice(room.players), NOW)
    name = rng.choice([f"Late {room.next_id}", *(gone.name for gone in room.departed)])
    return seating.join(room, device(f"late-{room.revision}-{rng.random()}"), name, NOW)


def figures(players, games):
    counts = Counter()
    for seed in range(games):
        for step in told_game(players, seed):
            counts["moves"] += step.move is not None
            counts[max((moment.size for moment in step.moments), default=None)] += step.move is not None
            for moment in step.moments:
                if moment.remark is not None:
                    said = remark(moment, 0, dict.fromkeys(range(players), ""))
                    counts["remarks" if said else "ran out"] += 1
                    counts[f"ran out: {moment.kind}"] += not said
                elif moment.size > Size.SMALL:
                    counts["passed over"] += 1
            view = step.after.game.view()
            if view.last_turns and view.step == "choose":
                counts["last turns"] += 1
                counts["stakes"] += bool(table_of(step.after).stakes)
    return counts


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 20
    for players in (2, 4, 8):
        counts = figures(players, games)
        shares = {size: counts.pop(size) / counts["moves"] for size in (None, *Size)}
        print(
            players,
            "players:",
            *(f"{size.name if size else 'QUIET'} {share:.1%}" for size, share in shares.items()),
        )
        print("  a game:", ", ".join(f"{name} {count / games:.1f}" for name, count in (+counts).items()))
