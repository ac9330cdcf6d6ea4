"""The three kinds of view-model. Each names its template, which knows it as `this` and knows nothing else.

A view-model holds what to show, already decided: words, figures, classes, addresses and other view-models.
"""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, ClassVar, Concatenate, ParamSpec, Protocol, TypeVar

from playnine.common.frozen import Frozen

P = ParamSpec("P")
T = TypeVar("T")
Memo = dict[Hashable, Any]

# Far more than a table's screens need. A request's `Host` is part of some keys, and anybody can vary that.
MOST_REMEMBERED = 1000


class Piece(Frozen):
    """Drawn wherever a template writes `{{ this.piece }}`, and drawn only once while it stays equal."""

    template: ClassVar[str]


class Part(Piece):
    """A piece that a live page can be sent by itself. Its template is one element, with an `id`.

    A template may write a part that its view-model holds, but cannot look inside it.
    """

    # It differs after nearly every move, so it is not worth remembering. The parts inside it still are.
    is_fleeting: ClassVar[bool] = False
    # Plain texts that its template only writes. They are filled in last, so that one run serves many screens.
    late_fields: ClassVar[tuple[str, ...]] = ()


class Page(Frozen):
    """A whole document. It is drawn afresh each time."""

    template: ClassVar[str]


class _HasMemo(Protocol):
    @property
    def worked_out(self) -> Memo: ...


Owner = TypeVar("Owner", bound=_HasMemo)


def once_a_table(function: Callable[Concatenate[Owner, P], T]) -> Callable[Concatenate[Owner, P], T]:
    """For a function of a table and some small values. Callers share its result, so none may change it."""

    @wraps(function)
    def remembered(table: Owner, /, *args: P.args, **named: P.kwargs) -> T:
        key, memo = (function, args, *named.items()), table.worked_out
        known: T = memo.get(key, memo)
        if known is memo:
            known = function(table, *args, **named)
            if len(memo) < MOST_REMEMBERED:
                memo[key] = known
        return known

    return remembered
