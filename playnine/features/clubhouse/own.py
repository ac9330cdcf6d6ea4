"""A browser's clubhouses on /me, and moving them to another browser."""

from contextlib import suppress
from dataclasses import replace

from playnine.common.frozen import Frozen
from playnine.i18n import Name
from playnine.store.items import DamagedItem
from playnine.web.screens.parts import Piece

from .finding import archive, held_clubhouses
from .model.house import Clubhouse
from .pages.shared import path_of
from .storage.known_links import MOST_KNOWN


class HeldClubhouse(Frozen):
    name: Name
    path: str
    is_keeper: bool


class HeldClubhouses(Piece):
    template = "features/clubhouse/held.html"
    houses: tuple[HeldClubhouse, ...]


def section(device: str) -> HeldClubhouses | None:
    houses = tuple(
        HeldClubhouse(Name(house.name), path_of(house), house.keeper_on(device) is not None)
        for house, _ in held_clubhouses()
    )
    return HeldClubhouses(houses) if houses else None


def move(old: str, new: str) -> None:
    """Each is taken from the old browser last, so that a move which is cut short finds it again."""
    known_links, clubhouses = archive().known_links, archive().clubhouses
    for held in reversed(known_links.latest_of(old).passes):
        with suppress(DamagedItem):
            house = clubhouses.change(held.house, lambda house: _with_keeper_moved(house, old, new))
            if house and (house.link == held.link or house.keeper_on(new)):
                own = known_links.link_of(new, house)
                member = held.member if own is None or own.member is None else own.member
                known_links.give(new, house, member, most=2 * MOST_KNOWN)
            known_links.take_back(old, held.house)


def _with_keeper_moved(house: Clubhouse, old: str, new: str) -> Clubhouse:
    """The old browser's rescue link and invitation stop working, since a lost phone may show them."""
    if (going := house.keeper_on(old)) is None:
        return house
    moved = () if house.keeper_on(new) else (replace(going, device=new, digest="", invitation=None),)
    return replace(house, keepers=(*(each for each in house.keepers if each != going), *moved))
