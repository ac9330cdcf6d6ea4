"""A run's loads as a picture."""

from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import ScalarFormatter

from .run import Results

STYLES = {
    "held": {"label": "Play Nine, held polls", "color": "#14603a", "marker": "o"},
    "plain": {"label": "Play Nine, plain polls", "color": "#1d4f86", "marker": "s"},
    "boardgame.io": {"label": "boardgame.io, WebSocket", "color": "#e2614b", "marker": "^"},
}


def plot(results: Results, path: Path) -> None:
    figure = Figure(figsize=(10, 3.8), layout="constrained")
    cpu, delay = figure.subplots(1, 2)
    for mode in STYLES:
        loads = results.loads(mode)
        rooms = [load.rooms for load in loads]
        cpu.plot(rooms, [load.cpu * 1e3 for load in loads], **STYLES[mode])
        delay.plot(rooms, [load.p95 * 1e3 for load in loads], **STYLES[mode])
    cpu.set(title="Server CPU for one room for one second", ylabel="ms", ylim=(0, None))
    delay.set(title="Tap to every screen, 95th percentile", ylabel="ms", yscale="log")
    delay.yaxis.set_major_formatter(ScalarFormatter())
    for axes in (cpu, delay):
        axes.set(
            xlabel="Rooms on one server process",
            xscale="log",
            xticks=[load.rooms for load in results.loads("held")],
        )
        axes.xaxis.set_major_formatter(ScalarFormatter())
        axes.minorticks_off()
        axes.grid(alpha=0.3)
        axes.spines[["top", "right"]].set_visible(False)
    figure.legend(*cpu.get_legend_handles_labels(), loc="outside lower center", ncols=3, frameon=False)
    figure.savefig(path, dpi=100)
