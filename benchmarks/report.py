"""Rewrite the docs' tables and plot from the result files: python -m benchmarks.report"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce
from operator import getitem
from statistics import mean
from typing import Any

from benchmarks.ablation import PARTS
from benchmarks.common import NOISY_SETS, ROOT, recorded

PAGES = ("README.md", "docs/benchmarks.md")
PLOT = ROOT / "docs" / "tau.svg"

# Overall accuracy in BMLM's tables, with Mistral-7B.
BMLM = {"mixatis": 57.3, "mixsnips": 83.9, "atis": 88.6, "snips": 91.7}
# Slot F1 in Fong and Ong's table, without delay, in the order of NOISY_SETS.
TAPIR = (95.34, 77.94, 86.09, 82.45, 60.43, 71.72)
DEMONSF = (95.72, 82.37, 89.98, 89.49, 76.63, 87.55)
TITLES = {
    "mixatis": "MixATIS",
    "mixsnips": "MixSNIPS",
    "atis": "ATIS",
    "snips": "SNIPS",
    "noisy": "`noisy`, all six sets",
    "home": "The demo",
    "snips10": "SNIPS, 10 an intent",
    "snips70": "SNIPS, 70 an intent",
    "clinc10": "CLINC150, 10 an intent",
    "clinc": "CLINC150",
    "nlupp": "NLU++ banking",
    "snips70-smollm2": "SNIPS, 70 an intent, SmolLM2",
    "xsid-de": "xSID German",
    "xsid-zh": "xSID Chinese",
    "xsid-ja": "xSID Japanese",
    "xsid-ar": "xSID Arabic",
    "noisy-tapir": "`noisy`, short `tapir`",
}

Table = Iterator[Sequence[Any]]


def percent(value: float | None) -> str:
    return "-" if value is None else f"{100 * value:.1f}"


def _runs(names: Iterable[str] = TITLES) -> Iterator[tuple[str, Any]]:
    return ((name, run) for name in names if (run := recorded(f"accuracy-{name}")))


def headline() -> Table:
    yield "Overall accuracy", *(TITLES[name] for name, _ in _runs(BMLM))
    yield (
        "midword, 23M parameters",
        *(percent(r["test"]["overall_accuracy"]) for _, r in _runs(BMLM)),
    )
    yield "BMLM as published, 7B", *(BMLM[name] for name, _ in _runs(BMLM))


def accuracy() -> Table:
    yield "Test set", "Slot F1", "Intent accuracy", "Overall", "Overall, fp32", "BMLM's overall"
    for name, _ in _runs(
        name for name in TITLES if not name.startswith(("noisy", "clinc", "nlupp"))
    ):
        keys = ("slot_f1", "intent_accuracy", "overall_accuracy")
        scores = *(_mean(name, "test", key) for key in keys), _mean(name, "test_fp32", keys[-1])
        yield TITLES[name], *scores, BMLM.get(name, "-")


def noise() -> Table:
    yield "Slot F1", *NOISY_SETS
    for name, key, title in (
        ("noisy", "slot_f1", "`default`"),
        ("noisy", "pairs_f1", "`default`, over sets of pairs"),
        ("noisy-tapir", "slot_f1", "short `tapir`, reviser alone"),
    ):
        yield title, *(_mean(name, "sets", each, key) for each in NOISY_SETS)
    run = recorded("streaming-noisy-tapir")
    scores = (run["sets"][key]["tapir"]["slot_f1"] for key in NOISY_SETS)
    yield "short `tapir`, streamed", *map(percent, scores)
    yield "TAPIR as published", *(f"{score:.1f}" for score in TAPIR)
    yield "DemoNSF as published, over sets of pairs", *(f"{score:.1f}" for score in DEMONSF)


def _seeds(name: str) -> list[Any]:
    runs = (recorded(f"accuracy-{name}{end}") for end in ("", "-seed1", "-seed2"))
    return [run for run in runs if run]


def _mean(name: str, *path: str) -> str:
    values = [reduce(getitem, path, run) for run in _seeds(name)]
    return percent(None if None in values else mean(values))


def scope() -> Table:
    columns = {
        "slot_f1": "Slot F1",
        "in_scope_accuracy": "Intent accuracy",
        "intent_f1": "Intent F1",
        "in_scope_rejected": "Commands rejected",
        "out_of_scope_rejected": "Out of scope rejected",
        "calibration_error": "Calibration error",
    }
    yield "Training data", "Seeds", *columns.values()
    for name in ("snips10", "snips70", "snips", "clinc10", "clinc", "nlupp"):
        if seeds := len(_seeds(name)):
            yield TITLES[name], seeds, *(_mean(name, "test", key) for key in columns)


def noisy_dev() -> Table:
    keys = ("slot_f1", "in_scope_accuracy", "in_scope_rejected")
    yield "Training data", "Recogniser", "Slot F1", "Intent accuracy", "Commands rejected"
    for name in ("snips10", "snips70", "snips"):
        for ear in ("pocketsphinx", "whisper"):
            yield TITLES[name], ear, *(_mean(name, "noisy_dev", ear, key) for key in keys)


def ablation() -> Table:
    columns = {
        "Clean F1": ("clean", "slot_f1"),
        "Intents": ("clean", "intent_accuracy"),
        "Typos F1": ("typos", "slot_f1"),
        "Numbers F1": ("digits and number words", "slot_f1"),
        "pocketsphinx F1": ("pocketsphinx", "slot_f1"),
        "Repairs F1": ("self-repair", "slot_f1"),
        "Intents in chatter": ("chatter", "intent_accuracy"),
        "Out of scope rejected": ("out of scope", "out_of_scope_rejected"),
        "Negated rejected": ("negated", "out_of_scope_rejected"),
    }
    yield "Without", *columns
    for part in (*PARTS, "threshold"):
        if run := recorded(f"ablation-{part}"):
            title = part if part == "nothing" else f"`{part.replace('-', '`, `')}`"
            yield title, *(percent(run["sets"][name][key]) for name, key in columns.values())


def server() -> Table:
    run = recorded("load")
    rates, times = run["parses_a_second"], run["stream_ms"]
    yield "Measure", "Result"
    yield (
        "Parses a second: HTTP, and the library on two threads",
        "{http:.0f} and {library:.0f}".format(**rates),
    )
    yield "Ratio", f"{rates['http'] / rates['library']:.2f}"
    yield (
        "200 streams at 3 words a second: median and p99",
        "{p50:.1f} and {p99:.1f} ms".format(**times),
    )
    for name, sizes in run["memory_mb"].items():
        yield f"Resident MB after each fifth of {name}", ", ".join(f"{size:.0f}" for size in sizes)


def audio() -> Table:
    run = recorded("audio")
    keys = ("word_error_rate", "exact_frames", "stable_early", "stood")
    yield (
        "Input",
        "Word errors",
        "Exact frames",
        "Without noise training",
        "First command stable early",
        "Stood",
        "Median seconds early",
    )
    for ear, ours in run["home"].items():
        errors, exact, early, stood = (percent(ours.get(key)) for key in keys)
        without, seconds = run["home-no-noise"][ear]["exact_frames"], ours.get("seconds_early")
        yield (
            ear,
            errors,
            exact,
            percent(without),
            early,
            stood,
            f"{seconds:.2f}" if seconds else "-",
        )


def pairs() -> Table:
    kinds = ("nothing", "unseen phrases", "unseen words", "exact")
    yield "Joined by", *kinds[:-1], "all"
    yield "Exactly the two frames", *(percent(recorded("pairs")[kind]) for kind in kinds)


def cost() -> Table:
    yield "Run", "Threads", "Training, minutes", "Training, GB", "Folder, MB", "Export"
    for name, run in _runs():
        minutes, memory = run["training_seconds"] / 60, run["training_peak_mb"] / 1024
        figures = (f"{value:.1f}" for value in (minutes, memory, run["folder_mb"]))
        yield TITLES[name], run["threads"], *figures, run["precision"]


def speed() -> Table:
    run = recorded("speed")
    yield "Measure", "Result"
    yield "A whole `parse`, mean and p99", "{parse_ms:.2f} and {parse_p99_ms:.2f} ms".format(**run)
    yield "The bare forward pass in transformers", f"{run['forward_ms']:.2f} ms"
    yield "Ratio", f"{run['ratio']:.1f}"
    yield "A parsing process, peak", f"{run['process_peak_mb']:.0f} MB"
    yield (
        f"An open stream of {run['open_stream_words']:.0f} words",
        f"{run['open_stream_kb']:.0f} KB",
    )


def streams() -> Table:
    keys = ("edit_overhead", "prefix_accuracy", "relative_correctness")
    yield "Test set", "Slot F1", "Call rate", *(key.replace("_", " ").capitalize() for key in keys)
    for run in ("mixsnips", "noisy"):
        for name, scores in recorded(f"streaming-{run}")["sets"].items():
            ours, restart = scores["tapir"], scores["restart"]
            both = (f"{percent(ours[key])} ({percent(restart[key])})" for key in keys)
            yield (
                TITLES.get(name, name),
                percent(ours["slot_f1"]),
                percent(ours["call_rate"]),
                *both,
            )


def stream_times() -> Table:
    yield "Data", "τ", "ms an utterance", "Restarting", "Ratio"
    for name in ("mixsnips", "noisy"):
        run = recorded(f"streaming-{name}")
        ours, restart = (run["ms_per_utterance"][policy] for policy in ("tapir", "restart"))
        yield TITLES[name], run["tau"], *(f"{x:.1f}" for x in (ours, restart, restart / ours))


def stability() -> Table:
    run = recorded("streaming-mixsnips")["sets"]["mixsnips"]["tapir"]["stability"]
    yield "Marked stable early", "Stood", "Followed commands that were stable early", "Words early"
    shares = (percent(run[key]) for key in ("stood", "early_share"))
    yield run["marked"], *shares, f"{run['words_early']:.1f}"


def values() -> Table:
    yield "Type", "Spans", "Right", "Null", "Wrong"
    for kind, counts in sorted(recorded("values")["counts"].items()):
        total = sum(counts.values())
        yield (
            kind,
            total,
            *(percent(counts.get(key, 0) / total) for key in ("right", "null", "wrong")),
        )


def scale() -> Table:
    run = recorded("scale")
    yield "Measure", "Result"
    yield "Loading a list of 100,000 entries", f"{run['list_seconds']:.1f} s"
    yield "A parse with it, against one without", f"{run['list_parse_ratio']:.2f} times"
    for rows, seconds in run["check_seconds"].items():
        yield f"Reading and checking {int(rows):,} examples", f"{seconds:.1f} s"


TABLES: dict[str, Callable[[], Table]] = {
    table.__name__: table
    for table in (
        headline,
        accuracy,
        noise,
        scope,
        noisy_dev,
        ablation,
        server,
        audio,
        pairs,
        cost,
        speed,
        streams,
        stream_times,
        stability,
        values,
        scale,
    )
}


def with_tables(page: str) -> str:
    """The page with a fresh table under each `<!-- table: NAME -->`."""

    def fill(match: re.Match[str]) -> str:
        head, *rows = TABLES[match[2]]()
        lines = (head, ["---"] * len(head), *rows)
        return match[1] + "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)

    return re.sub(r"(<!-- table: (\w+) -->\n)(?:\|.*\n)*", fill, page)


def plot() -> None:
    from matplotlib import pyplot

    pyplot.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "midword"})
    figure, grid = pyplot.subplots(2, 2, figsize=(9, 6), sharex="col", layout="constrained")
    for column, name in zip(grid.T, ("mixsnips", "noisy"), strict=True):
        run = recorded(f"streaming-{name}")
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
    figure.savefig(PLOT, metadata={"Date": None})


if __name__ == "__main__":
    for name in PAGES:
        (ROOT / name).write_text(with_tables((ROOT / name).read_text("utf-8")), "utf-8")
    plot()
