"""A position drawn as text, for the author of a player that failed."""

from collections.abc import Sequence

from playnine.rules import COLUMNS, View


def draw_position(view: View, seat: int, names: Sequence[str]) -> str:
    lines = []
    for index, (name, grid) in enumerate(zip(names, view.grids, strict=True)):
        lines.append(f"seat {index}: {name}{' (went out)' * (index == view.went_out)}")
        faces = [f"{card.text if card else '?':>5}" for card in grid]
        lines += ["".join(faces[start : start + COLUMNS]) for start in range(0, len(grid), COLUMNS)]
    lines += [
        f"discard: {view.discards[-1] if view.discards else 'none'}",
        f"held: {view.held or 'none'}",
        f"legal moves: {' '.join(map(str, view.moves(seat)))}",
    ]
    return "\n".join(lines)
