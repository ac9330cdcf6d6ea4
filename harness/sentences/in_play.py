"""Whom a headline is credited to, and whether a recap tells the whole turn.

That each moment really happened is held to the cards in tests/moments/test_claims.py.
"""

import re
from collections.abc import Iterator

from playnine.i18n.language import ENGLISH
from playnine.moments import MomentKind
from playnine.room.model import Phase, Room
from playnine.web.phone.prompt import prompt_of
from playnine.web.phone.recap import recap_of
from playnine.web.screens.table import table_of
from playnine.web.tv.finale import finale_of
from playnine.web.tv.middle import middle_of
from playnine.web.tv.scoring import scoring_of
from playnine.web.words.cards import a_card
from playnine.web.words.commentary import LINES, headline

from .games import WATCHER, State, in_mid_turn
from .reading import NAME, Reading, lines, names_in, phone_of

_REMARKS = [
    (
        kind,
        re.compile(
            re.sub(r"\\{\w+\\}", ".+", re.escape(line.text).replace(r"\{name\}", f"(?P<name>{NAME})"))
        ),
    )
    for kind in MomentKind
    for line in LINES[kind]
]


def readings(state: State) -> Iterator[Reading]:
    room = state.room
    assert room.game
    is_between_turns = room.phase is Phase.PLAYING and not in_mid_turn(room)
    if not (room.story.moments or is_between_turns):
        return
    table = table_of(room)
    if room.phase in (Phase.SCORED, Phase.FINISHED):
        scoring = scoring_of(table)
        finale = finale_of(table).commentary if room.phase is Phase.FINISHED else None
        shown = [
            *lines(scoring.commentary),
            *lines(scoring.middle and scoring.middle.commentary),
            *lines(finale),
        ]
    else:
        shown = lines(middle_of(table, None, ()).recap)
        watching = phone_of(room, table, WATCHER)
        shown += lines(prompt_of(watching, None))
        if is_between_turns:
            recap = lines(recap_of(phone_of(room, table, table.movers[0].name)), "li")
            yield from (Reading("recap", line, _tells_the_turn(line, state)) for line in recap)
            shown += recap
    for line in shown:
        yield from _headlines_in(line, room)


def _headlines_in(line: str, room: Room) -> Iterator[Reading]:
    names = {player.id: player.name for player in (*room.players, *room.departed)}
    said = {moment: ENGLISH.text(headline(moment, room.options)) for moment in room.story.moments}
    for words in set(said.values()):
        before, found, after = line.partition(words)
        if not found:
            continue
        moments = [moment for moment in said if said[moment] == words]
        owners = {names[moment.subject] for moment in moments}
        remarks = [(kind, match) for kind, pattern in _REMARKS if (match := pattern.fullmatch(after.strip()))]
        if before.endswith(": "):
            is_true = names_in(before)[0] in owners
        elif remarks:
            is_true = any(
                kind is moments[0].kind and match.groupdict().get("name") in (None, *owners)
                for kind, match in remarks
            )
        else:
            # The nearest name gets the credit. With none, whoever is named elsewhere on the screen would.
            nearest = names_in(before)[-1:] or names_in(after)[:1]
            is_true = bool(owners.intersection(nearest)) or moments[0].kind is MomentKind.PLAY_OFF
        yield Reading("headline", line, is_true)


def _tells_the_turn(line: str, state: State) -> bool:
    turn = state.turns[names_in(line)[0]]
    told = {"took": turn.took, "threw(?: away)?": turn.threw, "turned up": turn.turned}
    return line.startswith("The caddie") == turn.by_caddie and all(
        re.search(rf"{verb} {ENGLISH.text(a_card(card, state.room.options))}\b", line)
        if card
        else not re.search(verb, line)
        for verb, card in told.items()
    )
