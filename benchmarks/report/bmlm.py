"""BMLM's tables, with its published figures beside ours."""

from typing import Any

from scipy.stats import binomtest

from benchmarks.accuracy.candidates import CANDIDATES, SPARED
from benchmarks.common import recorded
from benchmarks.report.cells import (
    HEADLINES,
    NOT_RUN,
    TITLES,
    Table,
    cell,
    percent,
    result,
    seeds,
    triple,
)
from benchmarks.runs import CORPORA, GENERATIVE_SHARES, SHARES

OVERALL = {"mixatis": 57.3, "mixsnips": 83.9, "atis": 88.6, "snips": 91.7}
_BEST = (59.1, 86.5, 88.7, 93.6)  # overall accuracy, in the order of CORPORA
_BMLM = ("87.4 / 90.5 / 57.3", "97.2 / 96.1 / 83.9", "95.9 / 95.7 / 88.6", "98.6 / 98.7 / 91.7")
_EN_MISTRAL = ("88.7 / 80.6 / 53.4", "95.6 / 97.6 / 79.8", "- / - / 86.9", "- / - / 89.6")
# BMLM's overall accuracy, and En-Mistral's.
_BY_SHARE = {
    "mixatis": {20: (46.3, 30.3), 50: (51.1, 46.7), 100: (57.3, 53.4)},
    "mixsnips": {20: (77.3, 51.3), 50: (81.9, 77.4), 100: (83.9, 79.8)},
}
_BY_INTENTS = {
    "mixatis": ((79.0, 57.9, 40.0), (77.6, 55.2, 31.5)),
    "mixsnips": ((90.4, 83.6, 76.2), (90.4, 81.4, 66.0)),
}
_METHODS = {
    "`default`": "{}",
    "`accurate`": "{}-accurate",
    "`accurate` on RoBERTa-large": "{}-roberta-large",
    "BMLM, SmolLM2": "bmlm-{}-100",
    "Generative, SmolLM2": "generative-{}-100",
}
_SWEPT = {
    "": ("As it is: rank 16, rate 1e-3, α 0.5", "57.3, and 56.0 in the α table"),
    "-rank8": ("Rank 8", 56.5),
    "-rank32": ("Rank 32", 53.6),
    "-rate0.0002": ("Rate 2e-4", "-"),
    "-rate0.003": ("Rate 3e-3", "-"),
    "-alpha0.1": ("α 0.1", 50.1),
    "-alpha0.3": ("α 0.3", 50.7),
    "-alpha0.7": ("α 0.7", 52.4),
    "-alpha0.9": ("α 0.9", 54.0),
}


def _overall(name: str) -> str:
    return cell(name, "test", "overall_accuracy")


def headline() -> Table:
    yield "Overall accuracy", *(TITLES[name] for name in CORPORA)
    yield "midword, 23M parameters", *map(_overall, CORPORA)
    yield "`--config accurate`, 110M", *(_overall(f"{name}-accurate") for name in CORPORA)
    yield "BMLM as published, 7B", *OVERALL.values()
    yield "Best published that we found", *_BEST


def corpora() -> Table:
    yield "Slot F1 / intents / overall", *(TITLES[name] for name in CORPORA)
    for title, pattern in (_METHODS | {"BMLM, Mistral-7B": "mistral-{}"}).items():
        yield title, *(triple(pattern.format(name)) for name in CORPORA)
    yield "BMLM as published", *_BMLM
    yield "En-Mistral as published", *_EN_MISTRAL
    yield "Best published: MISCA, ECLM, JointBERT", *(f"- / - / {x}" for x in _BEST)


def candidates() -> Table:
    yield "Dev slot F1 / intents / overall", *(TITLES[name] for name in SPARED)
    for name in CANDIDATES:
        runs = (recorded(f"candidate-{each}-{name}") for each in SPARED)
        figures = (r and " / ".join(percent(r["dev"][key]) for key in HEADLINES) for r in runs)
        yield f"`{name}`", *(each or NOT_RUN for each in figures)


def by_seed() -> Table:
    yield "Overall, by seed", *(TITLES[name] for name in CORPORA)
    for title, pattern in _METHODS.items():
        found = [seeds(pattern.format(name)) for name in CORPORA]
        if any(len(runs) > 1 for runs in found):
            figures = ([percent(r["test"]["overall_accuracy"]) for r in runs] for runs in found)
            yield title, *(", ".join(each) or NOT_RUN for each in figures)


def reachable() -> Table:
    yield "MixATIS", "All 828 rows", "The 720 whose intents training has"
    for title, pattern in _METHODS.items():
        yield title, *(triple(pattern.format("mixatis"), part) for part in ("test", "reachable"))


def _paired(one: Any, other: Any) -> str:
    """McNemar's exact test over the rows that only one of them has right."""
    if not one or not other:
        return "-"
    left, right = (int(each["right_rows"], 16) for each in (one, other))
    wins, losses = (left & ~right).bit_count(), (right & ~left).bit_count()
    return f"{wins} to {losses}, p = {binomtest(wins, max(1, wins + losses)).pvalue:.1g}"


def shares() -> Table:
    yield "Overall", "Share", "BMLM", "Generative", "Rows that only one has right", "Published"
    for name, parts in SHARES.items():
        for share in parts:
            runs = seeds(f"bmlm-{name}-{share}") or [None]
            baseline = recorded(f"accuracy-generative-{name}-{share}")
            published = _BY_SHARE[name].get(share)
            # The test compares two single models, so each seed has a row and there is no mean.
            for run in runs:
                ours, theirs = (
                    percent(each["test"]["overall_accuracy"]) if each else NOT_RUN
                    for each in (run, baseline)
                )
                yield (
                    TITLES[name],
                    f"{share}%, BMLM's seed {run['seed']}" if len(runs) > 1 else f"{share}%",
                    ours,
                    theirs if share in GENERATIVE_SHARES else "-",
                    _paired(run, baseline),
                    "{} and {}".format(*published) if published else "-",
                )


def by_intents() -> Table:
    yield "Overall", "Method", "1 intent", "2 intents", "3 intents"
    for name, published in _BY_INTENTS.items():
        for title, pattern in _METHODS.items():
            path = pattern.format(name), "test", "overall_by_intent_count"
            yield TITLES[name], title, *(cell(*path, count) for count in "123")
        for title, figures in zip(("BMLM", "En-Mistral"), published, strict=True):
            yield TITLES[name], f"{title} as published", *figures


def backbones() -> Table:
    yield "Slot F1 / intents / overall", *(TITLES[name] for name in SHARES), "Published overall"
    for title, ending, published in (
        ("MiniLM-L6, 23M", "-minilm", "-"),
        ("RoBERTa-base, 125M", "-roberta", "48.4 and 82.1"),
        ("SmolLM2, 135M", "", "Mistral 57.3 and 83.9, Llama-3.1 58.7 and 84.4"),
        ("SmolLM2 with its causal mask", "-causal", "-"),
    ):
        yield title, *(_each_seed(f"bmlm-{name}-100{ending}") for name in SHARES), published


def _each_seed(name: str) -> str:
    """Slot F1, intents and overall of every seed, where a mean would hide a reversed order."""
    runs = seeds(name)
    figures = (" / ".join(percent(run["test"][key]) for key in HEADLINES) for run in runs)
    return " and ".join(figures) or NOT_RUN


def sweeps() -> Table:
    yield "MixATIS, 10%", "Slot F1 / intents / overall", "Published overall, on all the data"
    for ending, (title, published) in _SWEPT.items():
        yield title, triple(f"bmlm-mixatis-10{ending}"), published


def speed_up() -> Table:
    yield "Seconds a row", "BMLM", "Generative", "Ratio", "Published ratio"
    for name, published in (("mixatis", 123), ("mixsnips", 189)):
        cells = [NOT_RUN] * 3
        if run := recorded(f"generation-{name}"):
            ours, theirs = run["seconds"].values()
            cells = [f"{ours:.3f}", f"{theirs:.2f}", f"{theirs / ours:.0f}"]
        yield TITLES[name], *cells, published


def cases(name: str) -> Table:
    yield "Right", "Text", "BMLM", "Generative"
    for case in result(f"generation-{name}")["cases"]:
        if case["bmlm"] == case["generative"]:
            continue  # a near tie, which bf16 breaks one way in a batch and the other way alone
        answers = (f"`{case[key].replace(chr(10), ' ')}`" for key in ("bmlm", "generative"))
        yield "BMLM" if case["right"] == "bmlm" else "Generative", case["text"], *answers
