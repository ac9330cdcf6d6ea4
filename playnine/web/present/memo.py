"""Working something out once: for all of a table's screens, or for one phone until more than play changes."""

from collections.abc import Callable, Hashable
from dataclasses import fields
from functools import wraps
from operator import attrgetter
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar, cast

from playnine.room.model import Room

P = ParamSpec("P")
T = TypeVar("T")
Memo = dict[Hashable, Any]

# Far more than a table's screens need. A request's `Host` is part of some keys, and anybody can vary that.
MOST_REMEMBERED = 1000
# Any other field, and so any new one, belongs to the setting.
_CHANGED_BY_A_MOVE = (
    *("revision", "active_at", "moved_at"),
    *("game", "news", "story", "timer", "hinted", "timed_out", "paperwork"),
)
_rest_of_room = attrgetter(*(each.name for each in fields(Room) if each.name not in _CHANGED_BY_A_MOVE))
_rest_of_game = attrgetter("number", "rows", "dealt", "seated")


class _HasMemo(Protocol):
    @property
    def worked_out(self) -> Memo: ...


Owner = TypeVar("Owner", bound=_HasMemo)


def once_a_table(function: Callable[Concatenate[Owner, P], T]) -> Callable[Concatenate[Owner, P], T]:
    """For a function of a table and some small values. Callers share its result, so none may change it."""

    @wraps(function)
    def remembered(table: Owner, /, *args: P.args, **named: P.kwargs) -> T:
        key, memo = (function, args, *named.items()), table.worked_out
        if key not in memo:
            memo[key] = function(table, *args, **named)
        return cast(T, memo[key])

    return remembered


def setting_of(room: Room) -> tuple[object, ...]:
    """All of a room but the play of its hole. An ordinary move leaves it equal."""
    timer = room.timer.seconds, room.timer.paused_at is None
    return room.phase, timer, _rest_of_room(room), room.game and _rest_of_game(room.game)
