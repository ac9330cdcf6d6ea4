"""The length of a game and its house rules."""

from dataclasses import dataclass, fields

COLUMNS = 4
MIN_PLAYERS = 2
MAX_PLAYERS = 8
MAX_HOLES = 18


@dataclass(frozen=True, slots=True)
class Options:
    """The defaults are the standard game. Each house rule is read in the module named beside it."""

    holes: int = 9
    rotate: bool = False  # game
    big_deck: bool = False  # deck
    match_points: bool = False  # ranking
    strict_discard: bool = False  # placement
    play_out: bool = False  # ending
    action_cards: bool = False  # placement
    wilds: bool = False  # deck
    old_edition: bool = False  # deck
    three_rows: bool = False  # deck, and the sizes below
    sudden_death: bool = False  # ranking
    # Everybody takes their turn at once. It is an order of play, and the lobby offers it apart.
    ready_golf: bool = False  # laps

    @property
    def rows(self) -> int:
        return 3 if self.three_rows else 2

    @property
    def slots(self) -> int:
        return self.rows * COLUMNS

    @property
    def opening_flips(self) -> int:
        return self.rows

    @property
    def max_players(self) -> int:
        return 6 if self.three_rows else MAX_PLAYERS

    @property
    def house_rules(self) -> tuple[str, ...]:
        """The names of those in force."""
        return tuple(name for name in HOUSE_RULES if getattr(self, name))

    @property
    def rules_that_matter(self) -> tuple[str, ...]:
        """The house rules to tell the players of. Nobody tees off first in ready golf."""
        return tuple(name for name in self.house_rules if not (name == "rotate" and self.ready_golf))

    @property
    def variations(self) -> tuple[str, ...]:
        """All that sets it apart from the standard game but its length: its house rules, and ready golf."""
        return tuple(name for name in VARIATIONS if getattr(self, name))


VARIATIONS = tuple(field.name for field in fields(Options) if field.name != "holes")
HOUSE_RULES = tuple(name for name in VARIATIONS if name != "ready_golf")
