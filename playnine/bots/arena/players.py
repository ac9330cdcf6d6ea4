"""Finding a player by its name on the command line."""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import partial
from importlib import import_module
from random import Random

from playnine.bots import LEVELS, choose
from playnine.rules import View

Player = Callable[[View, int, Random], object]


class UnknownPlayer(Exception):
    pass


def find_player(name: str) -> Player:
    if name in LEVELS:
        return partial(choose, name)
    module_name, _, function_name = name.partition(":")
    if not module_name or not function_name:
        raise UnknownPlayer(f"{name!r} is not a player: use {', '.join(LEVELS)} or module:function")
    try:
        # Standard output is kept for the result.
        with redirect_stdout(sys.stderr):
            module = import_module(module_name)
    except (Exception, SystemExit) as error:
        missing = isinstance(error, ModuleNotFoundError) and f"{module_name}.".startswith(f"{error.name}.")
        why = "is it on PYTHONPATH?" if missing else f"{type(error).__name__}: {error}"
        raise UnknownPlayer(f"cannot import {module_name!r} for {name}: {why}") from error
    function: Player | None = getattr(module, function_name, None)
    if not callable(function):
        raise UnknownPlayer(f"{module_name!r} has no function {function_name!r} for {name}")
    return function
