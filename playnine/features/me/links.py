"""A browser's move link, as it is stored.

The link is derived from the browser's secret, and only its hash is kept, so a copy of the store moves nobody.
A lost phone takes its cookies with it, so they are copied here whenever they change.
"""

import secrets
from dataclasses import dataclass, field, replace
from hashlib import blake2b

from playnine.common.refusals import RefusalKind, Refused
from playnine.features.games.model import address_from, digest_of
from playnine.i18n import _
from playnine.room.modes import DAY
from playnine.store.formats.stored_kind import StoredKind
from playnine.store.items import FOREVER
from playnine.store.kept import Kept
from playnine.web.context import context
from playnine.web.http import identity
from playnine.web.http.limits import Limit

# Only a browser that has made a link has it. It is a hash of the cookies that were last copied.
COOKIE = "playnine_move"
# Its value once the browser has heard that its link was used.
TOLD = "told"
MOST_COOKIES, LONGEST_COOKIE = 16, 400
# In seconds. The old browser may not be opened for months, and must still say what happened.
USED_LIVES = identity.COOKIE_LIFE


class MoveRefusal(RefusalKind):
    NO_SUCH_MOVE_LINK = (
        404,
        _("That link does not work. Check that all of it was copied. A newer link may have replaced it."),
    )
    MOVE_LINK_USED = (
        410,
        _("That link has been used, and it works only once. Make a new one on the device that used it."),
    )
    TOO_MANY_MOVE_LINKS = 429, _("Too many links have been made from your network today. Try again tomorrow.")


# One address may be a whole hall's. Each link is kept for ever.
NEW_LINKS = Limit("moves", 1000, window=DAY, reason=MoveRefusal.TOO_MANY_MOVE_LINKS)


@dataclass(frozen=True, slots=True)
class MoveLink:
    """Stored under the browser that made it."""

    # Random, so that no two links of one browser are the same.
    salt: str = ""
    digest: str = ""
    cookies: dict[str, str] = field(default_factory=dict)
    # The browser that pressed its button. Until all is moved, that one may press again.
    used_by: str | None = None
    is_done: bool = False


MOVE_LINK = StoredKind("move_link", MoveLink, released=1)


def own() -> MoveLink | None:
    return _kept().latest(identity.device()) if identity.cookie(COOKIE) else None


def path_of(link: MoveLink) -> str:
    """For the browser that made it."""
    return f"/me/{identity.device()}/{_secret(link.salt)}"


def make() -> MoveLink:
    """It takes the place of any that this browser has."""
    NEW_LINKS.spend()
    salt, cookies = secrets.token_hex(8), _own_cookies()
    made = MoveLink(salt, digest_of(_secret(salt)), cookies)
    _kept().put(identity.device(), lambda before: made, made, lifetime=FOREVER)
    identity.set_cookie(COOKIE, _hash_of(cookies))
    return made


def copy_cookies() -> None:
    if (copied := identity.cookie(COOKIE)) not in ("", TOLD) and copied != _hash_of(
        cookies := _own_cookies()
    ):
        _kept().change(
            identity.device(),
            lambda link: link if link.used_by else replace(link, cookies=cookies),
            lifetime=FOREVER,
        )
        identity.set_cookie(COOKIE, _hash_of(cookies))


def find(maker: str, secret: str) -> MoveLink:
    return _checked(_kept().latest(maker), secret)


def use(maker: str, secret: str) -> MoveLink:
    """Of two browsers that press at once, one gets it."""

    def used(link: MoveLink) -> MoveLink:
        return link if _checked(link, secret).used_by else replace(link, used_by=identity.device())

    return _checked(_kept().change(maker, used, lifetime=FOREVER), secret)


def finish(maker: str, used: MoveLink) -> None:
    _kept().change(
        maker, lambda link: replace(link, is_done=True) if link == used else link, lifetime=USED_LIVES
    )


def _checked(link: MoveLink | None, secret: str) -> MoveLink:
    if link is None or not secrets.compare_digest(link.digest, digest_of(secret)):
        raise Refused(MoveRefusal.NO_SUCH_MOVE_LINK)
    if link.used_by not in (None, identity.device()):
        raise Refused(MoveRefusal.MOVE_LINK_USED)
    return link


def _own_cookies() -> dict[str, str]:
    lasting = identity.lasting_cookies().items()
    small = [
        (name, value) for name, value in lasting if name != COOKIE and len(name + value) <= LONGEST_COOKIE
    ]
    return dict(small[:MOST_COOKIES])


def _hash_of(cookies: dict[str, str]) -> str:
    return blake2b(repr(cookies).encode(), digest_size=6).hexdigest()


def _secret(salt: str) -> str:
    return address_from(identity.rescue_key_of(identity.secret()), f"move {salt}")


def _kept() -> Kept[MoveLink]:
    return Kept(context().service.store, MOVE_LINK)
