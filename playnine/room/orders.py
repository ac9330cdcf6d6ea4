"""What a browser asks of a room, already parsed."""

from dataclasses import dataclass
from hashlib import blake2b

from playnine.rules import Options

from .tokens import Token

TIMER_CHOICES = (0, 15, 30, 60, 120)


@dataclass(frozen=True, slots=True)
class Order:
    action: str
    device: str
    token: Token
    # The id of the player, watcher or claim that it is about.
    target: int | None = None
    name: str = ""
    level: str = "club"
    # None leaves a setting as it is.
    holes: int | None = None
    house_rules: tuple[str, ...] = ()
    timer: int | None = None
    hints: bool | None = None
    confirmed: bool = False
    # Fresh secret randomness, for an order that starts a game.
    seed: str = ""

    def options(self, current: Options) -> Options:
        return Options(self.holes or current.holes, **dict.fromkeys(self.house_rules, True))

    @property
    def deed(self) -> str:
        """The same for the same thing asked twice by one browser."""
        asked = (self.device, self.action, self.target, self.name, self.level)
        settings = (self.holes, self.house_rules, self.timer, self.hints)
        return blake2b(repr(asked + settings).encode(), digest_size=5).hexdigest()
