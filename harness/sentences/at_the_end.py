"""What is said of a finished game: who won, the podium, the best tipster, and luck or skill."""

import re
from collections.abc import Iterator
from random import Random
from statistics import fmean

from playnine.bots.caddie import Cause, Swing, summed_up, swings
from playnine.features.games.at_table import FINISHED
from playnine.features.games.luck_page import luck_or_skill
from playnine.features.games.model import FinishedGame, HoleLuck, TurningPoint
from playnine.features.games.page import card_of, game_page
from playnine.features.games.replays import replayable, replayed, with_luck
from playnine.features.scorepad import scores as pad
from playnine.i18n.language import ENGLISH
from playnine.room.model import Room
from playnine.room.people import seating
from playnine.rules import Options, Verb
from playnine.web.phone.result import result_of
from playnine.web.screens.table import table_of
from playnine.web.tv.finale import finale_of
from playnine.web.words.cards import a_card

from .games import NAMES, NOW, WATCHER, State
from .reading import Reading, figures_in, lines, names_in, phone_of

_INSTEAD = {
    Verb.DRAW: "drawn",
    Verb.TAKE: "taken",
    Verb.SWAP: "swapped in",
    Verb.DISCARD: "thrown away",
    Verb.SKIP: "thrown away .* and skipped",
    Verb.FLIP: "turned up",
    Verb.PLAY: "played",
    Verb.NAME: "named",
}


def readings(state: State) -> Iterator[Reading]:
    room, table = state.room, table_of(state.room)
    assert room.game
    names = {each.id: each.name for each in (*room.players, *room.departed)} | {
        each.id: each.name for each in room.watchers
    }
    finale, game = finale_of(table), _filed(room)
    page = game_page(game, "", NOW) if game else None
    played = {names[row.player] for row in room.game.rows if any(row.results)}
    for podium in (finale.podium, page and page.podium):
        yield from (Reading("podium", line, names_in(line)[0] in played) for line in lines(podium, "li"))
    most = max(room.tips.values(), default=0)
    best = {names[voter] for voter in room.tips if voter in names and room.tips[voter] == most}
    for line in (*lines(finale.honours, "li"), *lines(page and page.honours, "li")):
        if "Best tipster" in line:
            yield Reading("tipster", line, bool(best & set(re.findall("|".join(NAMES), line))))
    if table.predictors.best and names_in(line := ENGLISH.text(table.predictors.best)):
        yield Reading("tipster", line, set(names_in(line)) <= best and figures_in(line) == [most])
    yield from _winners(room, [line.name for line in table.scorecard.leaders])


def scorepad(seed: int) -> Iterator[Reading]:
    """Its scores are so alike that many games are tied."""
    rng, room = Random(seed), pad.opened(Room("KRTV", key="key", opener="keeper", active_at=NOW))
    scores = {name: rng.randrange(3) for name in NAMES[: rng.randint(2, 4)]}
    for name in scores:
        room = seating.add_person(room, "keeper", name, NOW)
    room = pad.score(seating.watch(pad.start(room, 1), WATCHER, WATCHER), 1, list(map(str, scores.values())))
    yield from _winners(room, [name for name in scores if scores[name] == min(scores.values())])


def luck(state: State) -> Iterator[Reading]:
    if (game := _filed(state.room)) is None:
        return
    causes = {}
    for hole in replayable(game):
        record, moments = replayed(game, hole)
        every = list(swings(record, moments))
        shares, swing = summed_up(moments, every)
        assert swing
        turn = TurningPoint(swing.frame, swing.player, round(10 * swing.strokes), swing.cause is Cause.CHOICE)
        luck, given_away = (tuple(round(10 * share[part]) for share in shares.values()) for part in (0, 1))
        game = with_luck(game, hole, HoleLuck(tuple(shares), luck, given_away, turn))
        # Of two cards that turned up together and were worth the same, either is a true answer.
        causes[hole] = [
            each for each in every if each[:3] == swing[:3] and abs(each.strokes - swing.strokes) < 0.5
        ]
    if (answer := luck_or_skill(game, card_of(game))) is None:
        return
    shown = {
        each.name.text: [ENGLISH.text(each.luck.words), ENGLISH.text(each.skill.words)]
        for each in answer.players
    }
    for name, (_, skill) in shown.items():
        yield Reading("skill", f"{name}: {skill}", ("caddie made" in skill) == (name in state.helped))
    if answer.verdict:
        line = lines(answer)[0]
        yield Reading("verdict", line, _follows(line, shown, state.helped))
    for point in answer.turning_points:
        line = ENGLISH.text(point.words)
        is_true = any(_names_the_cause(line, each, game.options) for each in causes[point.hole])
        yield Reading("turning point", line, is_true)


def _filed(room: Room) -> FinishedGame | None:
    return next((event.game for event in FINISHED.waiting(room)), None)


def _winners(room: Room, winners: list[str]) -> Iterator[Reading]:
    verdict, _ = result_of(phone_of(room, table_of(room), WATCHER))
    line = f"{ENGLISH.text(verdict.heading)} {ENGLISH.text(verdict.line)}"
    yield Reading("tie" if winners[1:] else "winner", line, set(names_in(line)) == set(winners))


def _follows(verdict: str, shown: dict[str, list[str]], helped: set[str]) -> bool:
    """Whether a reader who works it out from the players' own lines comes to the same verdict."""
    winner, *rivals = names_in(verdict)
    if "cannot be compared" in verdict:
        return winner in helped
    if not rivals or helped & {winner, *rivals}:
        return False

    def gained(name: str, part: int) -> float:
        return sum(figures_in(shown[name][part])) * (1 if "saved" in shown[name][part] else -1)

    luck, skill = (
        round(gained(winner, part) - fmean(gained(each, part) for each in rivals), 1) for part in (0, 1)
    )
    claims = {
        "mostly by luck": luck > skill > 0,
        "mostly by skill": skill > luck > 0,
        "together": luck > 0 and skill > 0,
        "won by luck:": luck > 0 >= skill,
        "won by skill:": skill > 0 >= luck,
        "neither": luck <= 0 and skill <= 0,
    }
    return figures_in(verdict) == [luck, skill] and any(
        holds and words in verdict for words, holds in claims.items()
    )


def _names_the_cause(line: str, swing: Swing, options: Options) -> bool:
    if "No one card or choice" in line:
        return abs(swing.strokes) < 0.6
    if swing.advised:
        return bool(re.search(f"A choice cost .* would have {_INSTEAD[swing.advised.verb]}", line))
    assert swing.card
    is_named = re.search(rf"(drew|turned up|threw) {ENGLISH.text(a_card(swing.card, options))}\b", line)
    return bool(is_named) and ("A lucky card" in line) == (swing.strokes > 0)
