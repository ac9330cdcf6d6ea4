"""Holes drawn as text. `?4` is a 4 face down, `|` parts the players, and cards are written as in `Card`."""

from playnine.rules import Hole, Move, Options, Step, Turn, apply, card, legal_moves

DECK, PILE = Step.DRAWN, Step.TAKEN


def cards(text):
    return tuple(card(face) for face in text.split())


def table(drawing, *, held=None, source=DECK, deck="3 3 3 3", discards="7", rules=None, **state):
    """Piles are written top last. A lone grid is given a rival who has two cards up."""
    rows = [line.split("|") for line in drawing.strip().splitlines()]
    seats = [" ".join(parts).split() for parts in zip(*rows, strict=True)]
    if len(seats) == 1:
        seats.append(["5", "6"] + ["?4"] * (len(seats[0]) - 2))
    defaults = {"step": Step.CHOOSE if held is None else source, "turns_taken": (0,) * len(seats)}
    return Hole(
        options=Options(three_rows=len(rows) == 3, **dict.fromkeys((rules or "").split(), True)),
        seed="test",
        deck=cards(deck),
        discards=cards(discards),
        grids=tuple(tuple(None if face[0] == "?" else card(face) for face in seat) for seat in seats),
        hidden=tuple(tuple(card(face[1:]) if face[0] == "?" else None for face in seat) for seat in seats),
        held=None if held is None else card(held),
        **(defaults | state),
    )


def lap(drawing, offers, *, rules="", discards="", **state):
    """Ready golf, as a lap begins. `offers` has a card for each seat, or `-` for none."""
    turns = tuple(Turn(Step.CHOOSE, None if face == "-" else card(face)) for face in offers.split())
    return table(drawing, rules=f"{rules} ready_golf", discards=discards, turns=turns, **({"lap": 1} | state))


def moves(hole, seat=None):
    return [str(move) for move in legal_moves(hole, hole.turn if seat is None else seat)]


def after(hole, played, seat=None):
    """The hole after these moves, each made by whoever's turn it is."""
    for move in played.split():
        hole, _ = apply(hole, hole.turn if seat is None else seat, Move.parse(move))
    return hole


def happened(hole, move):
    return [event.kind for event in apply(hole, hole.turn, Move.parse(move))[1]]


def drawn(hole, seat=0):
    """A grid as it would be written here, its rows parted by slashes."""
    faces = [
        up.text if up else f"?{down.text}"
        for up, down in zip(hole.grids[seat], hole.hidden[seat], strict=True)
    ]
    return " / ".join(" ".join(faces[start : start + 4]) for start in range(0, len(faces), 4))
