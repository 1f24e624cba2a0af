"""The docs' plots."""

from contextlib import suppress
from typing import Any

from matplotlib import pyplot, ticker

from benchmarks.common import ROOT
from benchmarks.report.cells import TITLES, NotRunError, result
from benchmarks.report.speed import PARSERS


def tau() -> Any:
    figure, grid = pyplot.subplots(2, 2, figsize=(9, 6), sharex="col", layout="constrained")
    for column, name in zip(grid.T, ("mixsnips", "noisy"), strict=True):
        run = result(f"streaming-{name}")
        column[0].set_title(TITLES[name].replace("`", ""))
        column[1].set_xlabel("reviser calls, % of words")
        for axes, key in zip(column, ("prefix_accuracy", "edit_overhead"), strict=True):
            points = {tau: (100 * s["call_rate"], 100 * s[key]) for tau, s in run["curve"].items()}
            axes.plot(*zip(*points.values(), strict=True), "o-", label="learned policy, by τ")
            for tau, point in points.items():
                axes.annotate(tau, point, xytext=(5, -10), textcoords="offset points", fontsize=8)
            axes.axhline(100 * run["curve_restart"][key], c="grey", ls="--", label="restarting")
            axes.set_ylabel(f"{key.replace('_', ' ')}, %")
            axes.margins(0.12)
    grid[0, 0].legend(loc="lower right")
    return figure


def peers() -> Any:
    figure, pair = pyplot.subplots(1, 2, figsize=(9, 3.6), layout="constrained")
    times = result("peers-snips")["parsers"]  # for both panels, so that a parser has one time
    for axes, name in zip(pair, ("snips70", "snips"), strict=True):
        for parser, own in result(f"peers-{name}")["parsers"].items():
            title, point = PARSERS[parser], (times[parser]["p50_ms"], 100 * own["overall_accuracy"])
            axes.plot(*point, "o", c="tab:blue" if "midword" in title else "grey")
            place = {"xytext": (0, 6), "textcoords": "offset points", "ha": "center"}
            axes.annotate(title.replace("`", ""), point, fontsize=9, **place)
        axes.set(title=TITLES[name], xscale="log", xlabel="median ms a parse, one thread")
        axes.set_ylabel("overall accuracy, %")
        axes.xaxis.set_major_formatter(ticker.FormatStrFormatter("%g"))
        axes.margins(0.2, 0.15)
    return figure


def revisions() -> Any:
    charts = result("streaming-tapir-delay0").get("charts")
    if not charts:
        raise NotRunError
    figure, column = pyplot.subplots(len(charts), figsize=(8, 4), layout="constrained")
    for axes, (text, chart) in zip(column, charts.items(), strict=True):
        rows = [row.split() for row in chart["rows"]]
        actions = ["REVISE" if revised else "WRITE" for revised in chart["revised"]]
        cells = [row + [""] * (len(rows) - len(row)) for row in rows]
        table = axes.table(cells, colLabels=text.split(), rowLabels=actions, loc="center")
        for step, (before, row) in enumerate(zip([[], *rows], rows, strict=False), 1):
            for word, tag in enumerate(row):
                if before[word : word + 1] != [tag]:
                    table[step, word].set_facecolor("gold" if word < len(before) else "lightblue")
        axes.axis("off")
    return figure


def replay() -> Any:
    points = result("logs-replay")["points"]
    sizes = [point["turns"] for point in points]
    figure, pair = pyplot.subplots(1, 2, figsize=(9, 3.4), layout="constrained")
    titles = {"taken_over": "turns taken over, %", "error_rate": "wrong among those, %"}
    for axes, (key, title) in zip(pair, titles.items(), strict=True):
        axes.plot(sizes, [100 * (point[key] or 0) for point in points], "o-")
        axes.set(xscale="log", xlabel="turns in the log", ylabel=title, ylim=(0, None))
        axes.set_xticks(sizes, map(str, sizes))
        axes.minorticks_off()
    wanted = 100 * result("logs-replay")["wanted_error_rate"]
    pair[1].axhline(wanted, c="grey", ls="--", label="wanted")
    pair[1].legend()
    return figure


def draw_all() -> None:
    pyplot.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "midword"})
    for plot in (tau, peers, revisions, replay):
        with suppress(NotRunError):
            plot().savefig(ROOT / "docs" / f"{plot.__name__}.svg", metadata={"Date": None})
