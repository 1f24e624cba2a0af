"""The tables of the product's accuracy, streams and values."""

from benchmarks.accuracy.ablation import PARTS
from benchmarks.common import NOISY_SETS
from benchmarks.report.cells import HEADLINES, TITLES, Table, cell, percent, result, seeds


def headline() -> Table:
    titles = {"snips70": "70 examples an intent", "snips": "All 13,084"}
    yield "SNIPS, trained on", "Overall accuracy", "Slot F1", "Intent accuracy"
    keys = ("overall_accuracy", "slot_f1", "intent_accuracy")
    for name, title in titles.items():
        yield title, *(cell(name, "test", key) for key in keys)


def accuracy() -> Table:
    yield "Test set", "Seeds", "Slot F1", "Intent accuracy", "Overall", "Overall, fp32"
    for name, title in TITLES.items():
        if not name.startswith(("noisy", "clinc", "nlupp")):
            scores = (cell(name, "test", key) for key in HEADLINES)
            yield title, len(seeds(name)), *scores, cell(name, "test_fp32", "overall_accuracy")


def noise() -> Table:
    yield "", "Seeds", *NOISY_SETS
    yield (
        "Slot F1",
        len(seeds("noisy")),
        *(cell("noisy", "sets", each, "slot_f1") for each in NOISY_SETS),
    )


def _figures(names: tuple[str, ...], columns: dict[str, str]) -> Table:
    """A row for each run in `names`, and a column for each key and title in `columns`."""
    yield "Training data", "Seeds", *columns.values()
    for name in names:
        if count := len(seeds(name)):
            yield TITLES[name], count, *(cell(name, "test", key) for key in columns)


def many_intents() -> Table:
    columns = {
        "slot_f1": "Slot F1",
        "in_scope_accuracy": "Intent accuracy",
        "intent_f1": "Intent F1",
    }
    return _figures(("clinc", "nlupp"), columns)


def scope() -> Table:
    columns = {
        "in_scope_rejected": "Commands rejected",
        "out_of_scope_rejected": "Out of scope rejected",
        "calibration_error": "Calibration error",
    }
    return _figures(("snips70", "snips", "clinc", "nlupp"), columns)


def noisy_dev() -> Table:
    keys = ("slot_f1", "in_scope_accuracy", "in_scope_rejected")
    yield "Training data", "Recogniser", "Slot F1", "Intent accuracy", "Commands rejected"
    for name in ("snips70", "snips"):
        for ear in ("pocketsphinx", "whisper"):
            yield TITLES[name], ear, *(cell(name, "noisy_dev", ear, key) for key in keys)


def ablation() -> Table:
    columns = {
        "Clean": ("clean", "slot_f1"),
        "Typos": ("typos", "slot_f1"),
        "Numbers": ("digits and number words", "slot_f1"),
        "Chatter": ("chatter", "slot_f1"),
        "Repairs": ("self-repair", "slot_f1"),
        "pocketsphinx": ("pocketsphinx", "slot_f1"),
        "Commands rejected": ("clean", "in_scope_rejected"),
        "Out of scope rejected": ("out of scope", "out_of_scope_rejected"),
    }
    yield "Without", "Seeds", *columns
    for part in (*PARTS, "respell", "threshold"):
        title = part if part == "nothing" else ", ".join(f"`{name}`" for name in part.split("-"))
        cells = (cell(part, "sets", *path, kind="ablation") for path in columns.values())
        yield title, len(seeds(part, "ablation")), *cells


def audio() -> Table:
    run = result("audio")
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
    yield "Exactly the two frames", *(percent(result("pairs")[kind]) for kind in kinds)


def streams() -> Table:
    keys = ("edit_overhead", "prefix_accuracy", "relative_correctness")
    yield "Test set", "Call rate", *(key.replace("_", " ").capitalize() for key in keys)
    for run in ("mixsnips", "noisy"):
        for name, scores in result(f"streaming-{run}")["sets"].items():
            ours, restart = scores["tapir"], scores["restart"]
            both = (f"{percent(ours[key])} ({percent(restart[key])})" for key in keys)
            yield TITLES.get(name, name), percent(ours["call_rate"]), *both


def stability() -> Table:
    run = result("streaming-mixsnips")["sets"]["mixsnips"]["tapir"]["stability"]
    yield "Marked stable early", "Stood", "Followed commands that were stable early", "Words early"
    shares = (percent(run[key]) for key in ("stood", "early_share"))
    yield run["marked"], *shares, f"{run['words_early']:.1f}"


def values() -> Table:
    yield "Type", "Spans", "Right", "Null", "Wrong"
    for kind, counts in sorted(result("values")["counts"].items()):
        total = sum(counts.values())
        yield (
            kind,
            total,
            *(percent(counts.get(key, 0) / total) for key in ("right", "null", "wrong")),
        )
