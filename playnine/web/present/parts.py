"""The three kinds of view-model. Each names its template, which knows it as `this` and knows nothing else.

A view-model holds what to show, already decided: words, figures, classes, addresses and other view-models.
"""

from typing import ClassVar

from playnine.frozen import Frozen


class Piece(Frozen):
    """Drawn wherever a template writes `{{ this.piece }}`, and drawn only once while it stays equal."""

    template: ClassVar[str]


class Part(Piece):
    """A piece that a live page can be sent by itself. Its template is one element, with an `id`.

    A template may write a part that its view-model holds, but cannot look inside it.
    """

    # It differs with every write, so it is not worth remembering.
    is_fleeting: ClassVar[bool] = False


class Page(Frozen):
    """A whole document. It is drawn afresh each time."""

    template: ClassVar[str]
