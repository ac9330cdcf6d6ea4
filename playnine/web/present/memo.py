"""Working something out once for all of a table's screens."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")
Memo = dict[Hashable, Any]

# Far more than a table's screens need. A request's `Host` is part of some keys, and anybody can vary that.
MOST_REMEMBERED = 1000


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
