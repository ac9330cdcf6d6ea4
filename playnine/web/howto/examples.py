"""The examples of How to play. Only their cards are written here: the rules package works out the rest."""

from collections import Counter
from dataclasses import dataclass, replace
from statistics import mean
from typing import NamedTuple

from playnine.rules import COLUMNS, HOUSE_RULES, Card, Grid, Options, Pricing, card, places, price
from playnine.rules.deck import full_deck
from playnine.rules.options import MIN_PLAYERS
from playnine.rules.placement import BIRDIE, EAGLE, MULLIGAN, after_action, why_not_swap
from playnine.rules.ranking import Result, Row, match_points
from playnine.rules.scoring import names_best_first, placed

USUAL_LENGTHS = (3, 6, 9)

# Top, middle and bottom rows, "?" for face down. A game of two rows drops the middle one.
_GRIDS = {
    "dealt": "9 ? ? ? / ? ? 4 ? / ? 3 ? ?",
    "early": "9 3 ? ? / 9 ? 4 ? / 11 ? ? ?",
    "finished": "9 3 -5 6 / 9 1 4 3 / 9 4 3 8",
    "midway": "7 3 10 ? / 7 ? ? 5 / 7 ? ? ?",
    "one_down": "7 3 8 4 / 7 3 5 3 / 7 3 10 ?",
    "out": "7 3 4 5 / 7 3 4 3 / 7 3 4 -5",
    "behind": "8 ? 11 4 / 6 ? 3 4 / 5 3 ? 4",
    "further_behind": "? 10 6 ? / 5 ? 6 3 / 9 ? 6 8",
    "columns": "-5 9 7 3 / -5 9 7 4 / -5 9 4 11",
    "side_by_side": "7 7 4 4 / 3 5 6 3 / 5 3 6 8",
    "bonus": "8 8 3 11 / 8 8 3 5 / 8 8 3 4",
    "two_bonuses": "5 3 3 5 / 5 3 3 5 / 5 3 3 5",
    "quiz": "7 7 3 7 / 7 7 4 7 / 7 7 5 7",
    "with_twelve": "12 3 ? 8 / ? 5 ? ? / 7 ? ? 4",
    "with_wild": "8 8 3 5 / 8 8 3 4 / 8 W 3 4",
    "with_courts": "* J A K / * 10 K 4 / * Q 0 6",
    "with_queen": "5 Q ? 8 / ? 4 ? ? / 7 ? ? 3",
}


class Priced(NamedTuple):
    grid: Grid
    pricing: Pricing


class TurnExample(NamedTuple):
    held: Card
    slot: int
    before: Grid
    after: Grid
    thrown: Card | None


class ChoiceExample(NamedTuple):
    held: Card
    grid: Grid
    allowed: tuple[int, ...]


class ActionExample(NamedTuple):
    played: Card
    before: Card
    after: Card


class DeckExample(NamedTuple):
    size: int
    copies: dict[Card, int]
    # Of the cards that have a number.
    average: float


class PlayOff(NamedTuple):
    place_before: int
    strokes: int | None
    place: int


@dataclass(frozen=True)
class Examples:
    options: Options

    def grid(self, name: str) -> Grid:
        top, middle, bottom = _GRIDS[name].split("/")
        faces = (top + middle + bottom if self.options.three_rows else top + bottom).split()
        return tuple(None if face == "?" else card(face) for face in faces)

    def priced(self, name: str) -> Priced:
        """An unnamed wild shows the value that scoring found for it."""
        grid = self.grid(name)
        pricing = price(grid)
        shown = (
            each.counting_as(value) if each and value is not None else each
            for each, value in zip(grid, pricing.values, strict=True)
        )
        return Priced(tuple(shown), pricing)

    def deck(self, players: int = MIN_PLAYERS) -> DeckExample:
        cards = full_deck(self.options, players)
        in_order = sorted(cards, key=lambda each: (each.kind != "number", each.unnamed, each.value))
        return DeckExample(
            len(cards), Counter(in_order), mean(each.value for each in cards if not each.unnamed)
        )

    @property
    def pairing_swap(self) -> TurnExample:
        return self._swap("early", card(9), self.options.slots - COLUMNS)

    @property
    def lowering_swap(self) -> TurnExample:
        return self._swap("midway", card(4), 2)

    @property
    def flip(self) -> TurnExample:
        before, slot, drawn = self.grid("midway"), 3, card(11)
        return TurnExample(drawn, slot, before, placed(before, slot, card(6)), drawn)

    @property
    def skip(self) -> TurnExample:
        grid, drawn = self.grid("one_down"), card(11)
        return TurnExample(drawn, grid.index(None), grid, grid, drawn)

    def choice(self, name: str, face: str, *, taken: bool = False) -> ChoiceExample:
        grid, held = self.grid(name), card(face)
        allowed = (
            slot for slot in range(len(grid)) if not why_not_swap(self.options, grid, held, slot, taken=taken)
        )
        return ChoiceExample(held, grid, tuple(allowed))

    @property
    def actions(self) -> list[ActionExample]:
        targets = {MULLIGAN: card(11), EAGLE: card(8), BIRDIE: card(5)}
        return [ActionExample(card(action), on, after_action(on, action)) for action, on in targets.items()]

    @property
    def best_name(self) -> int:
        grid = self.grid("with_wild")
        return names_best_first(grid, grid.index(card("W")))[0]

    @property
    def awards(self) -> list[tuple[int, int]]:
        """Four players' strokes on a hole, each with its match points."""
        strokes = (-2, 7, 15, 28)
        return list(zip(strokes, match_points(strokes), strict=True))

    @property
    def play_off(self) -> list[PlayOff]:
        options = Options(holes=1, sudden_death=True)
        rows = [
            Row(0, (Result(12), Result(9))),
            Row(1, (Result(12), Result(4))),
            Row(2, (Result(20), None)),
        ]
        before, after = places(options, rows, options.holes), places(options, rows)
        return [
            PlayOff(
                before[row.player], extra.strokes if (extra := row.results[-1]) else None, after[row.player]
            )
            for row in rows
        ]

    def _swap(self, name: str, held: Card, slot: int) -> TurnExample:
        before = self.grid(name)
        return TurnExample(held, slot, before, placed(before, slot, held), before[slot])


def rules_in_force(options: Options) -> dict[str, Examples]:
    """By form field. An unusual length is a house rule too."""
    length = () if options.holes in USUAL_LENGTHS else ("holes",)
    return dict.fromkeys((*length, *options.rules_that_matter), Examples(options))


def rules_on_offer() -> dict[str, Examples]:
    """Each by itself, on top of the standard game."""
    alone = {rule: Examples(replace(Options(), **{rule: True})) for rule in HOUSE_RULES}
    return {"holes": Examples(Options(holes=18)), **alone}
