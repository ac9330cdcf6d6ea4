"""A run's results as Markdown tables."""

from collections.abc import Callable, Iterable
from statistics import median

from .figures import Load
from .party import MOVE_EVERY
from .run import MANY, PEER, Results, Round


def report(results: Results) -> str:
    return "\n\n".join(table(results) for table in (_rounds, _sizes, _overloaded, _bills, _game))


def _rounds(results: Results) -> str:
    game = results.moves_in_a_game * MOVE_EVERY
    measures: list[tuple[str, str, Callable[[Round], float]]] = [
        ("CPU for a room-second, held", "{:.1f} ms", lambda r: 1e3 * r.held.cpu),
        ("… against boardgame.io", "{:.1f}×", lambda r: r.held.cpu / r.peer.cpu),
        ("CPU for a room-second, plain", "{:.1f} ms", lambda r: 1e3 * r.plain.cpu),
        ("Tap to every screen, p95, held", "{:.0f} ms", lambda r: 1e3 * r.held.p95),
        ("… against boardgame.io", "{:.1f}×", lambda r: r.held.p95 / r.peer.p95),
        ("Tap to every screen, p95, plain", "{:,.0f} ms", lambda r: 1e3 * r.plain.p95),
        ("Redis commands in a game, held", "{:,.0f}", lambda r: game * r.held.commands),
        ("Redis commands in a game, plain", "{:,.0f}", lambda r: game * r.plain.commands),
        ("Bytes sent for a room-second, held", "{:,.0f}", lambda r: r.held.sent_bytes),
        ("Bytes sent for a room-second, plain", "{:,.0f}", lambda r: r.plain.sent_bytes),
        (
            "An unchanged poll, against an empty Flask route",
            "{:.2f}×",
            lambda r: r.unchanged_poll.cpu / r.empty.cpu,
        ),
        ("An unchanged poll's Redis commands", "{:.2f}", lambda r: r.unchanged_poll.commands),
        ("Cold start to a TV's page", "{:.0f} ms", lambda r: 1e3 * r.cold_start[1]),
        ("… against an empty Flask app", "{:.2f}×", lambda r: r.cold_start[1] / r.cold_start[0]),
        (
            "A room with 100 watchers, against 21 rooms with none",
            "{:.2f}×",
            lambda r: r.watched.cpu / (r.unwatched.cpu * r.unwatched.rooms),
        ),
    ]
    if results.rounds[0].release:
        measures += [
            (
                "The other release's CPU, held, against boardgame.io",
                "{:.1f}×",
                lambda r: r.release.cpu / r.peer.cpu,
            ),
            ("CPU, held, against the other release", "{:.2f}×", lambda r: r.held.cpu / r.release.cpu),
            (
                "Tap to every screen, against the other release",
                "{:.2f}×",
                lambda r: r.held.p95 / r.release.p95,
            ),
            (
                "Redis commands, against the other release",
                "{:.2f}×",
                lambda r: r.held.commands / r.release.commands,
            ),
            (
                "Bytes, against the other release",
                "{:.2f}×",
                lambda r: r.held.sent_bytes / r.release.sent_bytes,
            ),
        ]
    rows = []
    for name, shown, measure in measures:
        figures = sorted(map(measure, results.rounds))
        rows.append(
            (name, shown.format(median(figures)), " to ".join(map(shown.format, (figures[0], figures[-1]))))
        )
    return _table(("Measure", "Median", "Range"), rows)


def _sizes(results: Results) -> str:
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
    return _table(
        heading, [_size_row(mode, load) for mode in ("held", "plain", PEER) for load in results.loads(mode)]
    )


def _size_row(mode: str, load: Load) -> tuple[str, ...]:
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


def _overloaded(results: Results) -> str:
    heading = ("Polls", "Rooms", "Share of a core", "Moves", "Requests", "503s", "Own phone, p95")
    rows = [
        (
            mode,
            f"{load.rooms}",
            f"{load.cpu * load.rooms:.0%}",
            f"{load.moves:.2f}",
            f"{load.requests:.1f}",
            f"{load.failures}",
            f"{load.answered_in * 1e3:,.0f} ms",
        )
        for mode in ("held", "plain")
        for load in results.loads(mode)
        if load.rooms >= MANY
    ]
    return _table(heading, rows)


def _bills(results: Results) -> str:
    game = results.moves_in_a_game * MOVE_EVERY
    rows = [
        (
            host.name,
            "held" if held else "plain",
            *(
                f"{round(game * rate, -1):,.0f}"
                for rate in (bill.load.requests, bill.billed, bill.load.commands)
            ),
            f"{bill.load.median * 1e3:,.0f} ms",
        )
        for (host, held), bill in results.bills.items()
    ]
    return _table(("Host", "Polls", "Requests", "Billed seconds", "Redis commands", "Tap to screens"), rows)


def _game(results: Results) -> str:
    moves = results.moves_in_a_game
    length = f"A game is {moves:,.0f} moves in {moves * MOVE_EVERY:,.0f} s."
    return f"{length} A snapshot is {results.snapshot_bytes:,} bytes on average."


def _table(heading: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in (heading, *rows)]
    return "\n".join([lines[0], "|---" * len(heading) + "|", *lines[1:]])
