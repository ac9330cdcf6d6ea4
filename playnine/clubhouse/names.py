"""A clubhouse's name, and its keepers' secrets."""

from playnine.records.game import address_from
from playnine.refusals import Refusal, Refused
from playnine.room.names import tidy_name

MAX_NAME_LENGTH = 40


def tidy_clubhouse_name(typed: str) -> str:
    try:
        return tidy_name(typed, MAX_NAME_LENGTH)
    except Refused as refused:
        raise (
            Refused(Refusal.CLUBHOUSE_UNNAMED) if refused.reason is Refusal.NAME_EMPTY else refused
        ) from None


def rescue_secret(rescue_key: str, house: str) -> str:
    """The end of a keeper's rescue link, which only that keeper's browser can give."""
    return address_from(rescue_key, f"keeper {house}")


def digest_of(secret: str) -> str:
    return address_from(secret, "digest")
