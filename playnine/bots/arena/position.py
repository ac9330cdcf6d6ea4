"""A position drawn as text, for the author of a player that failed."""

from collections.abc import Sequence

from playnine.rules import COLUMNS, View


def draw_position(view: View, seat: int, names: Sequence[str]) -> str:
    lines, turn = [], view.turn_of(seat)
    for index, (name, grid) in enumerate(zip(names, view.grids, strict=True)):
        lines.append(f"seat {index}: {name}{' (went out)' * (index in view.all_out)}")
        faces = [f"{card.text if card else '?':>5}" for card in grid]
        lines += ["".join(faces[start : start + COLUMNS]) for start in range(0, len(grid), COLUMNS)]
    lines += [
        f"{'offer' if view.turns else 'discard'}: {turn.offer or 'none'}",
        f"held: {turn.held or 'none'}",
        f"legal moves: {' '.join(map(str, view.moves(seat)))}",
    ]
    return "\n".join(lines)
