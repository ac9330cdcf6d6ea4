"""The screens' own templates, drawn in English and read as text."""

import re
from functools import cache
from typing import NamedTuple

from markupsafe import Markup

from playnine.i18n.language import ENGLISH
from playnine.room.model import Room
from playnine.web.phone.viewpoint import Viewpoint, viewpoint_of
from playnine.web.render.assets import Assets
from playnine.web.render.renderer import Renderer
from playnine.web.screens.board import Visit
from playnine.web.screens.parts import Piece
from playnine.web.screens.table import Table

from .games import NAMES, NOW, WATCHER

NAME = "|".join((*NAMES, WATCHER))


class Reading(NamedTuple):
    kind: str
    line: str
    is_true: bool


@cache
def _renderer() -> Renderer:
    return Renderer(ENGLISH, Assets())


def lines(piece: Piece | None, tag: str = "p") -> list[str]:
    """The text of each element of that kind."""
    html = str(_renderer().piece(piece, "")) if piece else ""
    return [Markup(each).striptags() for each in re.findall(rf"<{tag}\b.*?</{tag}>", html, re.DOTALL)]


def names_in(line: str) -> list[str]:
    return re.findall(rf"\b(?:{NAME})\b", line)


def figures_in(line: str) -> list[float]:
    return [float(each.replace("−", "-")) for each in re.findall(r"−?\d+(?:\.\d)?", line)]


def phone_of(room: Room, table: Table, name: str) -> Viewpoint:
    """A player's device is named after them."""
    return viewpoint_of(Visit(room, table, name, NOW, "", "/play/KRTV", "/poll", "http://table.test"))
