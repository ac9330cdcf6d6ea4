"""What each feature adds to the tests that cover everything. See "Adding a mode" in CONTRIBUTING.md."""

from importlib import import_module
from pathlib import Path
from typing import NamedTuple

_FOLDER = Path(__file__).parents[1] / "features"


class Stop(NamedTuple):
    """A request for tests/i18n/tour.py to make."""

    # Or a function that gives it from the room.
    path: object
    # Of the gallery.
    scene: str = "lobby"
    # A player's number, "tv", or any other word for another browser.
    who: int | str = 0
    # Posted, if there is one.
    form: dict | None = None
    # Makes another room of the scene's.
    change: object = None
    store_is_down: bool = False


def from_features(name):
    """The value of that name in each tests/features/*/scenes.py that has one."""
    paths = sorted(_FOLDER.glob("*/scenes.py"))
    modules = (import_module(f"tests.features.{path.parent.name}.scenes") for path in paths)
    return [getattr(module, name) for module in modules if hasattr(module, name)]


def joined(name):
    return {key: value for each in from_features(name) for key, value in each.items()}
