"""The drawings of How to play, and the paragraphs between them."""

from collections.abc import Container, Iterable

from playnine.common.frozen import Frozen
from playnine.i18n import Words, pgettext
from playnine.rules import COLUMNS, Card, Grid, Options, Pricing
from playnine.web.screens.cards import Avatar, Face, face_of
from playnine.web.screens.parts import Piece

from .examples import ChoiceExample, Examples, TurnExample

# Translators: the players in the examples. Use short names that are common in your language.
_CAST = (
    pgettext("example player", "Ann"),
    pgettext("example player", "Bo"),
    pgettext("example player", "Carmen"),
    pgettext("example player", "Dev"),
)
IN_HAND = pgettext("under a card", "In hand")


class Paragraph(Piece):
    template = "howto/pictures/paragraph.html"
    words: Words


class ExamplePlayer(Piece):
    template = "howto/pictures/player.html"
    avatar: Avatar
    name: Words


class PictureSpot(Frozen):
    face: Face
    is_ringed: bool


class PricePicture(Frozen):
    strokes: int
    is_matched: bool


class GridPicture(Piece):
    template = "howto/pictures/grid.html"
    rows: tuple[tuple[PictureSpot, ...], ...]
    # Under each column.
    prices: tuple[PricePicture, ...]
    notes: tuple[Words, ...]


class ScoredPicture(Piece):
    template = "howto/pictures/scored.html"
    grid: GridPicture
    bonuses: tuple[int, ...]
    total: int


class PilePicture(Piece):
    template = "howto/pictures/pile.html"
    face: Face
    label: Words


class TurnPicture(Piece):
    """The card in hand, the grid with the slot that it is about, and what comes of it."""

    template = "howto/pictures/turn.html"
    held: PilePicture
    before: GridPicture
    thrown: PilePicture
    after: GridPicture


class ChoicePicture(Piece):
    """Where a card may go."""

    template = "howto/pictures/choice.html"
    held: PilePicture
    grid: GridPicture
    allowed: tuple[int, ...]


class DeckPicture(Piece):
    """Each sort of card, with how many the deck has."""

    template = "howto/pictures/deck.html"
    copies: tuple[tuple[Face, int], ...]


class FinishPicture(Piece):
    """Three players' grids near the end of a hole, each with a tag."""

    template = "howto/pictures/finish.html"
    players: tuple[tuple[ExamplePlayer, Words, GridPicture], ...]


def player(index: int) -> ExamplePlayer:
    return ExamplePlayer(Avatar(index), _CAST[index])


def grid_picture(
    grid: Grid,
    options: Options,
    *,
    pricing: Pricing | None = None,
    ringed: Container[int] = (),
    why: Words | None = None,
    notes: tuple[Words, ...] = (),
) -> GridPicture:
    """`why` tells a screen reader what the rings mean."""
    columns = pricing.columns if pricing else ()
    prices = tuple(PricePicture(column.strokes, column.matched is not None) for column in columns)

    def spot(slot: int) -> PictureSpot:
        if slot in ringed:
            return PictureSpot(face_of(grid[slot], options, place=why, look="ringed"), True)
        paired = bool(prices) and prices[slot % COLUMNS].is_matched
        return PictureSpot(face_of(grid[slot], options, paired=paired), False)

    rows = (range(first, first + COLUMNS) for first in range(0, len(grid), COLUMNS))
    return GridPicture(tuple(tuple(map(spot, row)) for row in rows), prices, notes)


def scored_picture(examples: Examples, name: str, notes: tuple[Words, ...] = ()) -> ScoredPicture:
    grid, pricing = examples.priced(name)
    return ScoredPicture(
        grid_picture(grid, examples.options, pricing=pricing, notes=notes),
        tuple(bonus.strokes for bonus in pricing.bonuses),
        pricing.total,
    )


def pile_picture(card: Card | None, options: Options, label: Words, look: str = "") -> PilePicture:
    return PilePicture(face_of(card, options, look=look), label)


def turn_picture(turn: TurnExample, options: Options, why: Words) -> TurnPicture:
    return TurnPicture(
        pile_picture(turn.held, options, IN_HAND),
        grid_picture(turn.before, options, ringed=[turn.slot], why=why),
        pile_picture(turn.thrown, options, pgettext("under a card", "Thrown")),
        grid_picture(turn.after, options, ringed=[turn.slot], why=pgettext("why a card is ringed", "now")),
    )


def choice_picture(choice: ChoiceExample, options: Options, label: Words = IN_HAND) -> ChoicePicture:
    why = pgettext("why a card is ringed", "allowed")
    grid = grid_picture(choice.grid, options, ringed=choice.allowed, why=why)
    return ChoicePicture(pile_picture(choice.held, options, label), grid, choice.allowed)


def deck_picture(copies: Iterable[tuple[Card, int]], options: Options) -> DeckPicture:
    return DeckPicture(tuple((face_of(card, options), count) for card, count in copies))


def finish_picture(examples: Examples) -> FinishPicture:
    options = examples.options
    if options.play_out:
        first = others = pgettext("beside a player's name", "plays on")
    else:
        first = pgettext("beside a player's name", "went out")
        others = pgettext("beside a player's name", "last turn")
    return FinishPicture(
        tuple(
            (player(index), others if index else first, grid_picture(examples.grid(name), options))
            for index, name in enumerate(("out", "behind", "further_behind"))
        )
    )
