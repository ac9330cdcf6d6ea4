"""Keepers, and the two links that make one: an invitation, and release 1.1.0's rescue link.

Each is derived from a secret of a keeper's browser, and the clubhouse holds only its hash. So no page but
that browser's can show it, and a copy of the store makes nobody a keeper.
"""

from dataclasses import replace
from secrets import compare_digest

from playnine.common.refusals import Refusal, Refused
from playnine.features.clubhouse.refusals import ClubRefusal
from playnine.features.games.model import address_from, digest_of
from playnine.room.people.names import tidy_name

from .house import Clubhouse, Keeper

MAX_KEEPERS = 24
INVITATION_DAYS = 7
MAX_NAME_LENGTH = 40


def keeper(house: Clubhouse, device: str) -> Keeper:
    if found := house.keeper_on(device):
        return found
    raise Refused(ClubRefusal.KEEPERS_ONLY)


def invite(house: Clubhouse, device: str, rescue_key: str, now: float) -> Clubhouse:
    inviter = keeper(house, device)
    _check_for_room(house)
    return with_invitation(house, inviter, rescue_key, now)


def with_invitation(house: Clubhouse, inviter: Keeper, rescue_key: str, now: float) -> Clubhouse:
    """It takes the place of any that this keeper has out."""
    # Never the same twice, or a link that has been used would work again.
    at = max(now, inviter.invited_at + 1)
    digest = digest_of(_invitation_secret(house, rescue_key, at))
    return _with_keeper(house, replace(inviter, invitation=digest, invited_at=at))


def invitation_of(house: Clubhouse, inviter: Keeper, rescue_key: str, now: float) -> str | None:
    """The end of the link that this keeper has out."""
    secret = _invitation_secret(house, rescue_key, inviter.invited_at)
    return secret if invited_by(house, secret, now) else None


def rescued_by(house: Clubhouse, secret: str) -> Keeper | None:
    return next((each for each in house.keepers if compare_digest(each.digest, digest_of(secret))), None)


def invited_by(house: Clubhouse, secret: str, now: float) -> Keeper | None:
    current = (each for each in house.keepers if now < each.invited_at + INVITATION_DAYS * 24 * 3600)
    return next((each for each in current if compare_digest(each.invitation or "", digest_of(secret))), None)


def admit(house: Clubhouse, secret: str, device: str, now: float) -> Clubhouse:
    """Use either kind of link, once. A rescue takes the role away from the lost browser."""
    if house.keeper_on(device):
        return house
    if lost := rescued_by(house, secret):
        return _with_keeper(house, replace(lost, device=device, digest="", invitation=None))
    if (inviter := invited_by(house, secret, now)) is None:
        raise Refused(ClubRefusal.BAD_KEEPER_LINK)
    _check_for_room(house)
    return with_new_keeper(_with_keeper(house, replace(inviter, invitation=None)), device, now)


def with_new_keeper(house: Clubhouse, device: str, now: float) -> Clubhouse:
    new = Keeper(house.next_id, device, now, "")
    return replace(house, keepers=(*house.keepers, new), next_id=house.next_id + 1)


def dismiss(house: Clubhouse, keeper_id: int | None) -> Clubhouse:
    staying = tuple(each for each in house.keepers if each.id != keeper_id)
    if len(staying) == len(house.keepers):
        raise Refused(ClubRefusal.NO_SUCH_KEEPER)
    if not staying:
        raise Refused(ClubRefusal.LAST_KEEPER)
    return replace(house, keepers=staying)


def _check_for_room(house: Clubhouse) -> None:
    if len(house.keepers) >= MAX_KEEPERS:
        raise Refused(ClubRefusal.TOO_MANY_KEEPERS, limit=MAX_KEEPERS)


def _invitation_secret(house: Clubhouse, rescue_key: str, at: float) -> str:
    return address_from(rescue_key, f"invitation {house.id} {float(at)}")


def _with_keeper(house: Clubhouse, changed: Keeper) -> Clubhouse:
    return replace(house, keepers=tuple(changed if each.id == changed.id else each for each in house.keepers))


def tidy_clubhouse_name(typed: str) -> str:
    try:
        return tidy_name(typed, MAX_NAME_LENGTH)
    except Refused as refused:
        if refused.reason is Refusal.NAME_EMPTY:
            raise Refused(ClubRefusal.CLUBHOUSE_UNNAMED) from None
        raise
