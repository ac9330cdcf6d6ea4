"""A run's results as Markdown tables."""

from collections.abc import Iterable

from .figures import Load
from .party import MOVE_EVERY
from .run import FEW, MANY, Results


def report(results: Results) -> str:
    return "\n\n".join([_targets(results), _loads(results), _others(results)])


def _targets(results: Results) -> str:
    at = {mode: {load.rooms: load for load in loads} for mode, loads in results.loads.items()}
    held, plain, peer = (at[mode][MANY] for mode in ("held", "plain", "boardgame.io"))
    empty, poll = results.empty_flat_out, results.unchanged_poll
    game = results.moves_in_a_game * MOVE_EVERY
    phone, tv = results.fragments[4]["phone"], results.fragments[8]["tv"]
    rows = [
        ("An unchanged poll, in empty requests", "1.5", f"{poll.cpu / empty:.2f}"),
        ("An unchanged poll, in Redis commands", "1", f"{poll.commands:.2f}"),
        ("A room for a second, in empty requests sent flat out", "12", f"{held.cpu / empty:.1f}"),
        ("… in empty requests sent at the same rate", "12", f"{held.cpu / results.empty_paced:.1f}"),
        ("… as a multiple of boardgame.io", "", f"{held.cpu / peer.cpu:.1f}"),
        (
            "Tap to every screen, p95, held",
            f"150 ms, or 2 × {peer.p95 * 1e3:.0f} ms",
            f"{held.p95 * 1e3:.0f} ms",
        ),
        ("Tap to every screen, p95, plain", "1,000 ms", f"{plain.p95 * 1e3:,.0f} ms"),
        ("CPU per room, 100 rooms against 10", "+20%", f"{held.cpu / at['held'][FEW].cpu - 1:+.0%}"),
        ("A phone's fragment, four players: median, largest", "2,048 B", f"{phone[0]:,.0f}, {phone[1]:,} B"),
        ("A TV's fragment, eight players: median, largest", "4,096 B", f"{tv[0]:,.0f}, {tv[1]:,} B"),
        ("Redis commands in a game, held", "10,000", f"{held.commands * game:,.0f}"),
        ("Redis commands in a game, plain", "10,000", f"{plain.commands * game:,.0f}"),
    ]
    return _table(("Measure", "Target", "Result"), rows)


def _loads(results: Results) -> str:
    heading = (
        "Server",
        "Rooms",
        "CPU ms",
        "Moves",
        "Requests",
        "kB sent",
        "Commands",
        "p50 ms",
        "p95 ms",
        "MB",
    )
    rows = [_load_row(mode, load) for mode, loads in results.loads.items() for load in loads]
    return _table(heading, rows)


def _load_row(mode: str, load: Load) -> tuple[str, ...]:
    return (
        mode,
        f"{load.rooms:,}" + ("" if load.keeps_up else " (saturated)"),
        f"{load.cpu * 1e3:.2f}",
        f"{load.moves:.2f}",
        f"{load.requests:.1f}" if load.requests else "",
        f"{load.sent_bytes / 1e3:.1f}",
        f"{load.commands:.1f}" if load.commands else "",
        f"{load.median * 1e3:,.0f}",
        f"{load.p95 * 1e3:,.0f}",
        f"{load.megabytes:.0f}",
    )


def _others(results: Results) -> str:
    crowded, (empty, ours) = results.fragments[8]["phone"], results.cold_start
    memory = ", ".join(f"{megabytes:.0f}" for _, megabytes in results.memory)
    rows = [
        ("An empty request, flat out", f"{results.empty_flat_out * 1e6:.0f} µs"),
        ("An empty request, at the rate of 100 rooms", f"{results.empty_paced * 1e6:.0f} µs"),
        ("Memory at 100 rooms, minute by minute", f"{memory} MB"),
        ("A phone's fragment, eight players: median, largest", f"{crowded[0]:,.0f}, {crowded[1]:,} B"),
        ("A snapshot, on average", f"{results.snapshot_bytes:,} B"),
        ("Moves in a nine-hole game for four", f"{results.moves_in_a_game:,.0f}"),
        ("Cold start to a TV's page", f"{ours * 1e3:.0f} ms, {ours / empty:.1f} × an empty Flask app"),
    ]
    return _table(("Also", "Result"), rows)


def _table(heading: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in (heading, *rows)]
    return "\n".join([lines[0], "|---" * len(heading) + "|", *lines[1:]])
