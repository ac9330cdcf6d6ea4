"""Hearing of a table: founding its clubhouse, counting its games, and renewing its copy.

A filing is dropped for good once it is dealt with, so nothing here goes by a read that could be stale.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from playnine.features.clubhouse.model.feats import Feat, league_of
from playnine.features.clubhouse.model.house import Clubhouse, Keeper
from playnine.features.clubhouse.model.ladder import ladder_of
from playnine.features.clubhouse.model.members import member_named
from playnine.features.clubhouse.model.seasons import season_of
from playnine.features.clubhouse.model.tally import League
from playnine.features.clubhouse.storage.archive import Archive
from playnine.features.games.at_table import FINISHED, Finished, played_at
from playnine.features.games.model import FinishedGame, day_at
from playnine.room.model import Room
from playnine.service.outbox import NotYet
from playnine.service.rooms import Service
from playnine.store.base import Store
from playnine.store.items import DamagedItem

from . import hands
from .choosing import state_of
from .model import (
    FILING,
    RACERS_SHOWN,
    ChosenClub,
    Filing,
    Guest,
    LadderPlace,
    Racer,
    TableChanged,
    chosen_club,
    club_at,
    with_club,
)

log = logging.getLogger("playnine")

NAMES_OFFERED = 12


def count(service: Service, room: Room, filing: Filing) -> Room:
    if any(each.game.id == filing.game_id for each in FINISHED.waiting(room)):
        raise NotYet
    archive, club = Archive(service.store, service.clock), club_at(room)
    _found(archive, club.tie, service.clock())
    guests = _file(archive, filing, club.tie)
    if guests is not None and filing.game_id == played_at(room).last_game and not club.is_counted:
        room = with_club(room, is_counted=True)
        if club.tie and club.tie.link == filing.link:
            company = tuple(device for device, hand in filing.hands.items() if hand.is_regular)
            room = with_club(room, company=company, guests=guests)
    return with_club(room, tie=club.tie and _copied(archive, room, club.tie, service.clock()))


def count_with_game(service: Service, room: Room, finished: Finished) -> Room:
    """The room keeps its copy until the game counts, since until then Redis may evict the stored one."""
    if any(each.game.id == finished.game.id for each in FINISHED.waiting(room)):
        return room
    for filing in FILING.waiting(room):
        if filing.game_id == finished.game.id:
            rest = tuple(each for each in room.outbox if each.event is not filing)
            room = count(service, replace(room, outbox=rest), filing)
    return room


def renew_copy(service: Service, room: Room, event: TableChanged) -> Room:
    archive, chosen = Archive(service.store, service.clock), chosen_club(room)
    if chosen is None or chosen.copied_for == state_of(room):
        return room
    _found(archive, chosen, service.clock())
    return with_club(room, tie=_copied(archive, room, chosen, service.clock()))


def may_replace(service: Service, finished: Finished) -> bool:
    return may_correct(Archive(service.store, service.clock), finished.game.id, finished.by)


def recount(store: Store, clock: Callable[[], float], game: FinishedGame) -> None:
    Archive(store, clock).counting.count(game.home or "", game.id)


def may_correct(archive: Archive, game_id: str, device: str | None) -> bool:
    """A game that counts in a clubhouse is changed only by a browser that has its link."""
    game = archive.games.kept.latest(game_id)
    house = archive.clubhouses.latest(game.home) if game and game.home else None
    return house is None or bool(archive.known_links.holders(house, [device]))


def _found(archive: Archive, chosen: ChosenClub | None, now: float) -> None:
    if chosen is None or (founder := chosen.founder) is None:
        return
    keeper = Keeper(0, founder.device, now, founder.digest)
    house = archive.found(Clubhouse(chosen.house, chosen.link, chosen.name, now, now, now, (keeper,)))
    archive.known_links.give(founder.device, house)


def _file(archive: Archive, each: Filing, chosen: ChosenClub | None) -> tuple[Guest, ...] | None:
    """None unless the game counts in a clubhouse. If it does, those of its players who lack the link."""
    try:
        house_id = chosen.house if chosen and chosen.link == each.link else None
        house = archive.clubhouses.latest_at(each.link, house_id) if each.link else None
        return _count(archive, house, each) if house else None
    except DamagedItem:
        # Waiting would not mend it, and would hold up the games behind this one.
        log.warning("event=game_not_counted cause=DamagedItem")
        return None


def _count(archive: Archive, house: Clubhouse, each: Filing) -> tuple[Guest, ...] | None:
    there = [*(device for device, hand in each.hands.items() if hand.last_move), *each.screens]
    holders = archive.known_links.holders(house, [each.by, *there, *each.phones])
    was_seen = any(device in holders for device in there) and hands.is_as_they_left_it(each.hands, holders)
    if not (was_seen or each.by in holders):
        return None
    if (entry := archive.counting.count(house.id, each.game_id, house.link)) is None:
        return None
    guests = []
    for device, player in each.phones.items():
        member = None if device in each.scorers else entry.members.get(player)
        is_founder = each.is_founding and device in each.hands and each.hands[device].is_regular
        if device in holders or is_founder:
            with suppress(DamagedItem):
                archive.known_links.give(device, house, member)
        else:
            guests.append(Guest(device, player, member))
    return tuple(sorted(guests, key=lambda guest: guest.player))


def _copied(archive: Archive, room: Room, chosen: ChosenClub, now: float) -> ChosenClub | None:
    """None if the clubhouse has gone, or has another link."""
    if (house := archive.clubhouses.latest_at(chosen.link, chosen.house)) is None:
        return None
    # A phone that opened the table is no TV, once it has sat down.
    screens = (
        *club_at(room).screens,
        room.opener if room.admits(room.opener) or not room.opener_sat else None,
    )
    holders = archive.known_links.holders(house, [*(player.device for player in room.people), *screens])
    ranks, rungs = {rank.member.id: rank for rank in ladder_of(house)}, []
    for player in room.people:
        member, held = member_named(house, player.name), holders.get(player.device or "")
        if (rank := ranks.pop(member.id, None) if member else None) and rank.place:
            is_own = held is not None and held.member == rank.member.id
            rungs.append(LadderPlace(player.id, rank.place, rank.standing.games, rank.standing.wins, is_own))
    options = room.game.options if room.game else room.options
    name = league_of(options, has_computers=any(player.level for player in room.players))
    league = house.tally.leagues.get(name, League())
    best_hole, best_game = (league.record(feat, options.holes) for feat in (Feat.BEST_HOLE, Feat.BEST_GAME))
    regulars = sorted(ladder_of(house), key=lambda rank: -rank.standing.games)
    offset = played_at(room).utc_offset
    year = day_at(now, house.utc_offset if offset is None else offset).year
    own = {held.member for player in room.people if (held := holders.get(player.device or ""))}
    race = (
        Racer(rank.member.name, rank.place or 0, rank.standing.wins, rank.member.id in own)
        for index, rank in enumerate(ladder_of(season_of(house, year)))
        if index < RACERS_SHOWN or rank.member.id in own
    )
    return ChosenClub(
        house.id,
        house.link,
        house.name,
        copied_for=state_of(room),
        holders=tuple(holders),
        rungs=tuple(rungs),
        is_full=house.is_full,
        best_hole=best_hole.figure if best_hole else None,
        best_game=best_game.figure if best_game else None,
        names=tuple(rank.member.name for rank in regulars[:NAMES_OFFERED]),
        year=year,
        race=tuple(race),
    )
