"""A record as one short line of ASCII that JSON need not escape. Stored games hold these, so it only grows.

Its fields, with ";" between them:

    1               the version
    9               the holes in the game
    aw              a letter for each house rule, and for ready golf
    4,7             the players, in seat order
    0               the seat that opens
    12,-3/0,0/6     strokes and points before the hole, and the holes left after it
    83H0TD.../...   a letter a card: the grids, the deck and the first discard; then each reshuffled deck
    0f0f5 1*ds3 0l  runs of moves: the seat as dealt, a star if the computer chose them, then the moves
"""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from .cards import Card, card
from .log import Entry
from .moves import Move, Verb
from .options import MAX_HOLES, Options
from .record import DamagedRecord, Record
from .view import Race

VERSION = "1"
# Eight players who reach the turn limit fill under half of this.
LONGEST = 16_000

_RULES = {
    "r": "rotate",
    "b": "big_deck",
    "m": "match_points",
    "s": "strict_discard",
    "p": "play_out",
    "a": "action_cards",
    "w": "wilds",
    "o": "old_edition",
    "t": "three_rows",
    "d": "sudden_death",
    "g": "ready_golf",
}
# Ten, eleven, a dozen and a hole in one.
_CARDS = {
    letter: card({"T": "10", "E": "11", "D": "12", "H": "-5"}.get(letter, letter))
    for letter in "0123456789TEDHW*AKJQ"
}
_VERBS = {
    "f": Verb.FLIP,
    "d": Verb.DRAW,
    "t": Verb.TAKE,
    "s": Verb.SWAP,
    "x": Verb.DISCARD,
    "k": Verb.SKIP,
    "p": Verb.PLAY,
    "n": Verb.NAME,
}
_LEAVES = "l"
_RULE_LETTERS = {rule: letter for letter, rule in _RULES.items()}
_CARD_LETTERS = {each: letter for letter, each in _CARDS.items()}
_VERB_LETTERS = {verb: letter for letter, verb in _VERBS.items()}

_MOVE = r"[dtxkl]|[fs]\d\d?|p\d\d?(?::\d)?|n-?\d\d?"
_NUMBERS = r"-?\d{1,9}(?:,-?\d{1,9})*"
_RUN = rf"\d\*?(?:{_MOVE})+"
_PILE = f"[{''.join(_CARDS)}]+"
_FIELDS = {
    "version": VERSION,
    "number of holes": r"[1-9]\d?",
    "house rules": f"[{''.join(_RULES)}]*",
    "players": _NUMBERS,
    "opener": r"\d",
    "standings": rf"{_NUMBERS}/{_NUMBERS}/\d\d?",
    "cards": f"{_PILE}(?:/{_PILE})*",
    "moves": f"{_RUN}(?: {_RUN})*",
}


def encode(record: Record) -> str:
    dealt = [*(each for grid in record.grids for each in grid), *record.deck, record.first_discard]
    runs = groupby(
        record.entries, lambda entry: f"{record.players.index(entry.player)}{'*' * entry.stand_in}"
    )
    fields = (
        VERSION,
        record.options.holes,
        "".join(_RULE_LETTERS[rule] for rule in record.options.variations),
        _joined(record.players),
        record.players.index(record.opener),
        f"{_joined(record.race.strokes)}/{_joined(record.race.points)}/{record.race.holes_left}",
        "/".join("".join(_CARD_LETTERS[each] for each in pile) for pile in (dealt, *record.reshuffles)),
        " ".join(mover + "".join(_move_text(entry.move) for entry in run) for mover, run in runs),
    )
    return ";".join(map(str, fields))


def decode(text: str) -> Record:
    """Raises DamagedRecord. This checks the form, which is quick; `replay` checks the moves."""
    _, holes, rules, who, opener, standings, piles, moves = _fields_of(text)
    options = Options(int(holes), **{_RULES[letter]: True for letter in rules})
    players = _numbers(who)
    strokes, points, (holes_left,) = map(_numbers, standings.split("/"))
    dealt, *reshuffles = (tuple(_CARDS[letter] for letter in pile) for pile in piles.split("/"))
    seats, slots = len(players), options.slots
    if not holes_left < options.holes <= MAX_HOLES:
        raise DamagedRecord("the number of holes is out of range")
    if not int(opener) < seats == len(set(players)) == len(strokes) == len(points) <= options.max_players:
        raise DamagedRecord("the players do not fit the seats")
    if len(dealt) <= seats * slots + (seats if options.ready_golf else 1):
        raise DamagedRecord("there are too few cards to deal")
    return Record(
        options=options,
        players=players,
        opener=players[int(opener)],
        race=Race(strokes, points, holes_left),
        grids=_grids(dealt, seats, slots),
        first_discard=dealt[-1],
        deck=dealt[seats * slots : -1],
        reshuffles=tuple(reshuffles),
        entries=tuple(_entries(moves, players)),
    )


def _fields_of(text: str) -> list[str]:
    if len(text) > LONGEST:
        raise DamagedRecord(f"it is longer than {LONGEST:,} characters")
    fields = text.split(";")
    for (name, form), field in zip(_FIELDS.items(), fields, strict=False):
        if not re.fullmatch(form, field, re.ASCII):
            raise DamagedRecord(f"its {name} cannot be read")
    if len(fields) != len(_FIELDS):
        raise DamagedRecord(f"it has {len(fields)} fields, not {len(_FIELDS)}")
    return fields


def _grids(dealt: tuple[Card, ...], seats: int, slots: int) -> tuple[tuple[Card, ...], ...]:
    return tuple(dealt[seat * slots : (seat + 1) * slots] for seat in range(seats))


def _entries(moves: str, players: tuple[int, ...]) -> Iterator[Entry]:
    for run in moves.split():
        if int(run[0]) >= len(players):
            raise DamagedRecord("a move is by a seat that was not dealt in")
        for text in re.findall(_MOVE, run):
            yield Entry(players[int(run[0])], _move_from(text), run[1] == "*")


def _move_text(move: Move | None) -> str:
    return _VERB_LETTERS[move.verb] + str(move).partition(":")[2] if move else _LEAVES


def _move_from(text: str) -> Move | None:
    return None if text == _LEAVES else Move.parse(f"{_VERBS[text[0]]}:{text[1:]}".rstrip(":"))


def _joined(numbers: Iterable[int]) -> str:
    return ",".join(map(str, numbers))


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split(",")))
