"""Doing a room's paperwork. Any request may begin it, die halfway, or do it alongside another.

A filing is dropped for good once it is dealt with, so nothing here goes by a read that could be stale.
"""

import logging
from contextlib import suppress

from playnine.clubhouse.ladder import ladder_of
from playnine.clubhouse.members import member_named
from playnine.clubhouse.model import Clubhouse, Keeper
from playnine.clubhouse.tally import League
from playnine.records.feats import Feat, league_of
from playnine.records.game import FinishedGame
from playnine.refusals import Refused
from playnine.room import filing, hands
from playnine.room.model import Room
from playnine.room.paperwork import Filing, Founder, Guest, Rung, Tie
from playnine.store.base import StoreDown
from playnine.store.shelf import DamagedItem, NewerItem

from . import Archive

log = logging.getLogger("playnine")


def filed(archive: Archive, room: Room, now: float) -> Room:
    """The room once its paperwork is done. What cannot be done yet stays in it, and the game goes on."""
    room = filing.with_older_game(room)
    try:
        if (tie := room.paperwork.tie) and tie.founder:
            _found(archive, tie, tie.founder, now)
        for each in room.paperwork.unfiled:
            guests, papers = _file(archive, each), room.paperwork
            room = filing.with_paperwork(room, unfiled=papers.unfiled[1:])
            if guests is not None and each.game_id == papers.last_game and not papers.is_counted:
                room = filing.with_paperwork(room, is_counted=True)
                if tie and tie.link == each.link:
                    company = tuple(device for device, hand in each.hands.items() if hand.is_regular)
                    room = filing.with_paperwork(room, company=company, guests=guests)
        return filing.with_paperwork(room, tie=tie and _copied(archive, room, tie), failures=0, retry_at=0)
    except (StoreDown, NewerItem, DamagedItem, Refused) as trouble:
        log.warning("room=%s event=filing_postponed cause=%s", room.code, type(trouble).__name__)
        return filing.postponed(room, now)


def may_correct(archive: Archive, game_id: str, device: str | None) -> bool:
    """A game that counts in a clubhouse is changed only by a browser that has its link."""
    game = archive.games.kept.latest(game_id)
    house = archive.clubhouses.latest(game.home) if game and game.home else None
    return house is None or bool(archive.lockers.holders(house, [device]))


def _found(archive: Archive, tie: Tie, founder: Founder, now: float) -> None:
    keeper = Keeper(0, founder.device, now, founder.digest)
    house = archive.clubhouses.found(Clubhouse(tie.house, tie.link, tie.name, now, now, now, (keeper,)))
    archive.lockers.give(founder.device, house)


def _file(archive: Archive, each: Filing) -> tuple[Guest, ...] | None:
    """None unless the game counts in a clubhouse. If it does, those of its players who lack the link."""
    try:
        if each.game:
            _put(archive, each.game, each.by)
        house = archive.clubhouses.latest_at(each.link) if each.link else None
        return _count(archive, house, each) if house else None
    except DamagedItem:
        # Waiting would not mend it, and would hold up the games behind this one.
        log.warning("event=game_not_counted cause=DamagedItem")
        return None


def _put(archive: Archive, game: FinishedGame, by: str | None) -> None:
    if not game.is_scorepad:
        archive.games.put(game)
    elif may_correct(archive, game.id, by):
        archive.games.put(game)
        archive.clubhouses.amend(game.id, lambda game: game)


def _count(archive: Archive, house: Clubhouse, each: Filing) -> tuple[Guest, ...] | None:
    there = [*(device for device, hand in each.hands.items() if hand.last_move), *each.screens]
    holders = archive.lockers.holders(house, [each.by, *there, *each.phones])
    was_seen = any(device in holders for device in there) and hands.is_as_they_left_it(each.hands, holders)
    if not (was_seen or each.by in holders):
        return None
    if (entry := archive.clubhouses.count(house.id, each.game_id, house.link)) is None:
        return None
    guests = []
    for device, player in each.phones.items():
        is_founder = each.is_founding and device in each.hands and each.hands[device].is_regular
        if device in holders or is_founder:
            with suppress(DamagedItem):
                archive.lockers.give(device, house, entry.members.get(player))
        else:
            guests.append(Guest(device, player, entry.members.get(player)))
    return tuple(sorted(guests, key=lambda guest: guest.player))


def _copied(archive: Archive, room: Room, tie: Tie) -> Tie | None:
    """None if the clubhouse has gone, or has another link."""
    if (house := archive.clubhouses.latest_at(tie.link)) is None:
        return None
    # A phone that opened the table is no TV, once it has sat down.
    screens = (*room.paperwork.screens, None if room.opener_sat else room.opener)
    holders = archive.lockers.holders(house, [*(player.device for player in room.people), *screens])
    ranks, rungs = {rank.member.id: rank for rank in ladder_of(house)}, []
    for player in room.people:
        member, held = member_named(house, player.name), holders.get(player.device or "")
        if (rank := ranks.pop(member.id, None) if member else None) and rank.place:
            is_own = held is not None and held.member == rank.member.id
            rungs.append(Rung(player.id, rank.place, rank.standing.games, rank.standing.wins, is_own))
    options = room.game.options if room.game else room.options
    name = league_of(options, has_computers=any(player.level for player in room.players))
    league = house.tally.leagues.get(name, League())
    best_hole, best_game = (league.record(feat, options.holes) for feat in (Feat.BEST_HOLE, Feat.BEST_GAME))
    return Tie(
        house.id,
        house.link,
        house.name,
        copied_for=filing.mark_of(room),
        holders=tuple(holders),
        rungs=tuple(rungs),
        is_full=house.is_full,
        best_hole=best_hole.figure if best_hole else None,
        best_game=best_game.figure if best_game else None,
    )
