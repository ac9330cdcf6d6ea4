"""`playnine tables` and `playnine close`."""

import re
import time
from contextlib import suppress
from dataclasses import replace

import playnine.features  # noqa: F401
from playnine.common.terminal import Failed, confirm, counted, say
from playnine.features.clubhouse.storage.archive import Archive
from playnine.features.games.model import ADDRESS_LENGTH
from playnine.features.tournament.model import RESULTS, TOURNAMENT, Results
from playnine.room.codes import main_code, tidy_code
from playnine.room.model import Phase
from playnine.rules.options import MAX_PLAYERS
from playnine.service import outbox
from playnine.service.rooms import NoSuchRoom, Service
from playnine.store.base import DamagedRoom, NewerRoom, Store
from playnine.store.formats.room import ROOM
from playnine.store.items import DamagedItem, NewerItem
from playnine.store.kept import Kept

_CLUBHOUSE_LINK = re.compile(rf"(?:^|/clubhouse/)([a-z2-7]{{{ADDRESS_LENGTH}}})\b")
_RESULTS_LINK = re.compile(rf"/tournament/([a-z2-7]{{{ADDRESS_LENGTH}}})\b")


def list_tables(store: Store) -> None:
    for code in store.codes():
        # A tournament leaves a table behind for every round.
        is_spent = code != main_code(code) and (head := store.head(code)) and head.phase == Phase.FINISHED
        if not is_spent and (about := _about(store, code)):
            say(f"{code}  {about}")


def close(store: Store, typed: str, *, is_sure: bool) -> None:
    if link := _CLUBHOUSE_LINK.search(typed.strip().lower()):
        _close_clubhouse(Archive(store, time.time), link[1], is_sure)
    elif link := _RESULTS_LINK.search(typed.strip().lower()):
        _close_results(Kept(store, RESULTS), link[1], is_sure)
    elif code := tidy_code(typed):
        _close_table(store, code, is_sure)
    else:
        raise Failed("That is neither a table's code nor a clubhouse's link.")


def _close_table(store: Store, code: str, is_sure: bool) -> None:
    if (about := _about(store, code)) is None:
        raise Failed(f"There is no table {code}. `playnine tables` lists them.")
    if not is_sure:
        confirm(f"Remove table {code} ({about})?")
    # A finished game may still be on its way to its clubhouse.
    with suppress(NoSuchRoom, DamagedRoom, NewerRoom):
        room = (service := Service(store, time.time, pace=1)).peek(code)
        due = tuple(replace(each, retry_at=0) for each in room.outbox)
        outbox.delivered(service, replace(room, outbox=due), time.time())
    # The hall goes first, or it could open its tables again.
    for each in (code, *(other for other in store.codes() if other.startswith(f"{code}-"))):
        store.delete(each)
    say(f"Removed table {code}.")


def _close_results(kept: Kept[Results], address: str, is_sure: bool) -> None:
    if kept.count_missing([address]):
        raise Failed("No tournament has that link.")
    if not is_sure:
        confirm("Remove that tournament's results?")
    kept.delete([address])
    say("Removed the tournament's results.")


def _close_clubhouse(archive: Archive, link: str, is_sure: bool) -> None:
    try:
        house = archive.clubhouses.at(link)
        if house and not is_sure:
            confirm(f"Remove the clubhouse {house.name}, with its {counted(house.size, 'game')}?")
            house = archive.clubhouses.get(house.id)
    except (DamagedItem, NewerItem) as error:
        cause = "was saved by a newer version" if isinstance(error, NewerItem) else "is damaged"
        raise Failed(f"That clubhouse {cause}, so it was left as it is.") from None
    if house is None:
        raise Failed("No clubhouse has that link. `playnine clubhouses` lists them.")
    archive.delete(house)
    say(f"Removed the clubhouse {house.name}.")


def _about(store: Store, code: str) -> str | None:
    try:
        if (stored := store.load(code)) is None:
            return None
        room = ROOM.decode(stored.snapshot)
    except DamagedRoom:
        return "damaged"
    except NewerRoom:
        return "saved by a newer version"
    names = ", ".join(player.name for player in room.players[:MAX_PLAYERS]) or "nobody"
    if len(room.players) > MAX_PLAYERS:
        names += f" and {len(room.players) - MAX_PLAYERS} more"
    minutes = max(0, int(time.time() - room.active_at)) // 60
    idle = counted(minutes, "minute") if minutes < 120 else counted(minutes // 60, "hour")
    kind = "tournament, " if TOURNAMENT.of(room) else ""
    return f"{kind}{stored.head.phase}, idle for {idle}: {names}"
