"""The form that asks a room for an action."""

import re
from collections.abc import Collection, Mapping
from hashlib import blake2b
from typing import NamedTuple

from playnine.common.refusals import RefusalKind, Refused

from .tokens import Token


class ActionForm(NamedTuple):
    action: str
    device: str
    token: Token
    # The id of the player, watcher or claim that it is about.
    target: int | None = None
    # As they were posted. An action is given only those that it declares.
    fields: Mapping[str, str] = {}
    # Fresh secret randomness, for an action that starts a game.
    seed: str = ""
    # What a feature looked up for its action before the room was asked: see `web.hooks.PREPARING`.
    found: object = None
    # Of the sender's clock, in minutes, if its browser has said.
    utc_offset: int | None = None

    def with_only(self, names: Collection[str]) -> "ActionForm":
        return self._replace(fields={name: self.fields.get(name, "") for name in names})

    def text(self, name: str) -> str:
        return self.fields[name]

    def number(self, name: str, reason: RefusalKind, among: Collection[int] | None = None) -> int | None:
        number = number_in(self.fields[name], reason)
        if not (number is None or among is None or number in among):
            raise Refused(reason)
        return number

    def is_on(self, name: str) -> bool:
        return is_on(self.fields[name])

    @property
    def fingerprint(self) -> str:
        """The same for the same thing asked twice by one browser."""
        asked = self.device, self.action, self.target, *self.fields.values()
        return blake2b(repr(asked).encode(), digest_size=5).hexdigest()


def number_in(text: str, reason: RefusalKind) -> int | None:
    """None for an empty field."""
    if not (text := text.strip()):
        return None
    if not re.fullmatch(r"\d{1,9}", text):
        raise Refused(reason)
    return int(text)


def is_on(text: str) -> bool:
    return text.lower() not in ("", "0", "off", "false", "no")
