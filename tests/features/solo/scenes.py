"""Somebody who plays the computer."""

from playnine.features.solo import games
from tests.support.scenes import MOMENTS, NAMES, NOW, advance, device, lobby


def solo(moment, names=NAMES, seed="seed"):
    return advance(games.solo(lobby(0), device(0), names[0], seed, NOW), MOMENTS[moment])


SCENES = {"solo-finished": lambda players, names: solo("finished", names)}
