"""Every reading of one seed's game."""

from collections.abc import Iterator

from . import at_the_end, in_play
from .games import states
from .reading import Reading


def readings(seed: int) -> Iterator[Reading]:
    for state in states(seed):
        yield from in_play.readings(state)
    yield from at_the_end.readings(state)
    yield from at_the_end.luck(state)
    yield from at_the_end.scorepad(seed)
