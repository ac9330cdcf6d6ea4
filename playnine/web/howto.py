"""How to play: the standard game, or the rules in force in one room."""

from flask import Blueprint, Response

from playnine.rules import Options

from .doors import find_room
from .rendering import render

blueprint = Blueprint("howto", __name__)


@blueprint.get("/rules")
def standard() -> Response:
    return render("rules.html", options=Options(), code=None)


@blueprint.get("/rules/<code>")
def in_force(code: str) -> Response:
    room = find_room(code).room
    return render("rules.html", options=room.options, code=room.code)
