"""The format of a browser's having given the server's password."""

from dataclasses import dataclass

from .stored_kind import StoredKind


@dataclass(frozen=True, slots=True)
class PasswordGiven:
    at: float


PASSWORD_GIVEN = StoredKind(
    "password_given",
    PasswordGiven,
    released=1,
)
