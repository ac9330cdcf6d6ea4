"""The way in that a phone shows: the QR code and the address for a friend."""

from playnine.i18n import Message, Styled, Verbatim, _
from playnine.web.screens.parts import Piece
from playnine.web.screens.sharing import Invitation, Share
from playnine.web.screens.slots import screens_of

from .viewpoint import Viewpoint


class Invite(Piece):
    template = "phone/invite.html"
    invitation: Invitation | None
    heading: Message | None
    words: Message
    share: Share | None = None
    # For the host of a table whose code is hidden. It is folded away, in case this phone is on camera too.
    secret: Message | None = None


def invite_of(phone: Viewpoint, heading: Message | None = None, *, shares: bool = True) -> Invite:
    invitation = phone.visit.invitation
    if invitation is None and phone.is_host:
        visit = phone.visit
        hidden = _("The code is hidden from everybody else.")
        return Invite(None, heading, hidden, secret=_way_in(Invitation(visit.base, visit.room.code), phone))
    if invitation is None:
        return Invite(None, heading, _("The code is hidden. Ask the host for it."))
    return Invite(invitation, heading, _way_in(invitation, phone), share_of(phone) if shares else None)


def _way_in(invitation: Invitation, phone: Viewpoint) -> Message:
    address, code = Styled(Verbatim(invitation.address), "address"), Styled(Verbatim(invitation.code), "code")
    if phone.table.locked:
        return _("Locked. Players go to {address} and type {code}", address=address, code=code)
    if phone.table.code_hidden:
        return _("Friends go to {address} and type {code}", address=address, code=code)
    return _("Friends scan, or go to {address} and type {code}", address=address, code=code)


def share_of(phone: Viewpoint) -> Share | None:
    """The QR code's address, for a friend who is elsewhere."""
    if (invitation := phone.visit.invitation) is None or phone.table.locked:
        return None
    return Share(invitation.url, (screens_of(phone.visit.room).invitation,), button=_("Share the link"))
