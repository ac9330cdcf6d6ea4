"""The three ways in which a request changes nothing."""


class Refusal(Exception):
    """`reason` is a code, and `details` what its sentence needs. The sentences are in templates."""

    def __init__(self, reason: str, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


class Stale(Exception):
    """The form answers a question that is no longer open. The sender just gets the current screen."""


class Unconfirmed(Exception):
    """The action cannot be undone, and the sender has not been asked yet."""
