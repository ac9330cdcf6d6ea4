from random import Random

import pytest

from playnine.rules import HOUSE_RULES
from tests.support.told_games import told_game


@pytest.fixture(scope="session")
def steps():
    """Of games under random house rules, in both orders of play, half with people coming and going."""
    return steps_of(range(66))


@pytest.fixture(scope="session", params=["few", pytest.param("all", marks=pytest.mark.slow)])
def some_steps(request):
    return request.getfixturevalue("steps") if request.param == "all" else steps_of((0, 1, 48, 49))


def steps_of(seeds):
    found = []
    for seed in seeds:
        rng = Random(seed)
        rules = {rule: rng.random() < (0.12 if rule == "play_out" else 0.35) for rule in HOUSE_RULES}
        players, holes = rng.choice((2, 2, 3, 4, 6)), rng.choice((1, 2, 4, 6))
        found += told_game(
            players, seed, comings_and_goings=seed % 2, holes=holes, ready_golf=seed >= 48, **rules
        )
    return found
