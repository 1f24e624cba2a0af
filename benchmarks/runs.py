"""Every training run behind a published figure, and the runs that each table needs."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from benchmarks.common import DATA, ROOT

SMOLLM2 = "HuggingFaceTB/SmolLM2-135M-Instruct"
CORPORA = ("mixatis", "mixsnips", "atis", "snips")
SEED_ENDINGS = ("", "-seed1", "-seed2")
# Percentages of the training rows. Sweeps run on MixATIS's smallest.
SHARES = {"mixatis": (10, 20, 40, 50, 60, 80, 100), "mixsnips": (20, 50, 100)}
GENERATIVE_SHARES = (20, 50, 100)
SWEEPS: dict[str, dict[str, Any]] = {
    **{f"rank{r}": {"lora": {"rank": r}} for r in (8, 32)},
    **{f"rate{r}": {"reviser": {"rate": r}} for r in (2e-4, 3e-3)},
    **{f"alpha{a}": {"alpha": a} for a in (0.1, 0.3, 0.7, 0.9)},
}
BACKBONES: dict[str, dict[str, Any]] = {
    "minilm": {"backbone": "sentence-transformers/all-MiniLM-L6-v2", "reviser": {"rate": 3e-4}},
    "roberta": {"backbone": "FacebookAI/roberta-base", "reviser": {"rate": 1e-4}},
}
# These need a GPU, and keep the paper's own schedule.
LARGE = {
    "mistral": "mistralai/Mistral-7B-Instruct-v0.1",
    "llama": "meta-llama/Llama-3.1-8B-Instruct",
}

REVISER = {"first_pass": False}  # where only finished results are measured
# BMLM at a batch size that a CPU can afford. Its baseline gets the same.
BMLM = {"extends": "bmlm", "export": "torch", "reviser": {"batch": 8, "rate": 1e-3}}
MIXSNIPS_BATCH = 32  # it has three times MixATIS's rows
# `accurate` for a GPU.
ROBERTA_LARGE = {
    "backbone": "FacebookAI/roberta-large",
    "dropout": True,
    "export": "torch",
    "reviser": {"steps": 2000, "batch": 48, "rate": 4e-5},
}


def _short(steps: int, rate: float) -> dict[str, Any]:
    return {"steps": steps, "batch": 32, "rate": rate, "decay": "linear", "patience": False}


# TAPIR's networks on a schedule that two cores finish in minutes: fewer steps at higher rates.
TAPIR = {
    "extends": "tapir",
    "reviser": _short(1200, 4e-4),
    "first_pass": {
        "schedule": _short(800, 2e-3),
        "generator": {"layers": 2, "feed_forward": 1024, "schedule": _short(500, 4e-4)},
    },
}
DEMONSF = {"backbone": "google-t5/t5-small", "reviser": {"epochs": 1, "batch": 16, "rate": 7e-4}}


@dataclass(frozen=True)
class Run:
    data: list[Path]
    settings: dict[str, Any] = field(default_factory=dict)  # a config file's content
    method: Literal["midword", "generative", "demonsf"] = "midword"
    seed: int = 0
    per_intent: int | None = None  # train on a seeded draw of this many, with no dev split
    share: int | None = None  # or on this percentage of the rows, with a small dev split
    language: str | None = None
    test: list[Path] | None = None  # where it is not a split of the data
    teacher: str | None = None  # a run whose model stands in for the one that `tiny` would train
    streams: bool = False

    def changed(self, settings: dict[str, Any], **fields: Any) -> "Run":
        return replace(self, settings=_merged(self.settings, settings), **fields)


def _merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    both = {
        k: _merged(base[k], v) for k, v in changes.items() if type(v) is type(base.get(k)) is dict
    }
    return base | changes | both


def _more_seeds(runs: dict[str, Run]) -> dict[str, Run]:
    seeds = enumerate(SEED_ENDINGS[1:], 1)
    return {name + end: replace(runs[name], seed=seed) for seed, end in seeds for name in runs}


def _product() -> dict[str, Run]:
    home, snips = [ROOT / "src" / "midword" / "examples" / "home"], [DATA / "snips"]
    banking = [DATA / "nlupp" / "banking" / f"fold{number}.json" for number in range(20)]
    runs = {
        "home": Run(home),
        "home-no-noise": Run(home, {"augment": {"noise": 0, "digits": 0}}),
        **{name: Run([DATA / name], streams=True) for name in ("mixsnips", "noisy")},
        **{name: Run([DATA / name], REVISER) for name in ("atis", "snips", "mixatis")},
        "snips70": Run(snips, per_intent=70),
        "snips70-smollm2": Run(snips, REVISER | {"backbone": SMOLLM2}, per_intent=70),
        "clinc": Run([DATA / "clinc150"], REVISER, per_intent=100),
        "nlupp": Run(banking[2:], REVISER, test=banking[:2]),
    }
    for code in ("de", "zh", "ja", "ar"):
        valid, test = ([DATA / "xsid" / f"{code}.{split}.conll"] for split in ("valid", "test"))
        runs[f"xsid-{code}"] = Run(valid, REVISER, language=code, test=test)
    for name in ("snips70", "noisy", *CORPORA):
        runs |= _more_seeds({name: runs[name].changed(REVISER, streams=False)})
    for name in ("snips70", "snips"):
        runs[f"{name}-tiny"] = runs[name].changed({"extends": "tiny"}, teacher=name)
    return runs


def _papers() -> dict[str, dict[str, Run]]:
    def bmlm(corpus: str, share: int = 100) -> Run:
        run = Run([DATA / corpus], BMLM, share=share)
        return run.changed({"reviser": {"batch": MIXSNIPS_BATCH}}) if corpus == "mixsnips" else run

    def generative(corpus: str, share: int = 100) -> Run:
        return replace(bmlm(corpus, share), method="generative")

    accurate = {
        f"{c}-accurate": Run([DATA / c], REVISER | {"extends": "accurate"}) for c in CORPORA
    }
    whole = {f"bmlm-{c}-100": bmlm(c) for c in CORPORA}
    tapir = Run([DATA / "noisy"], TAPIR, streams=True)
    return {
        "accurate": accurate | _more_seeds(accurate),
        "roberta-large": {
            f"{c}-roberta-large": accurate[f"{c}-accurate"].changed(ROBERTA_LARGE) for c in CORPORA
        },
        "bmlm": whole | _more_seeds(whole),
        "shares": {f"bmlm-{c}-{s}": bmlm(c, s) for c in SHARES for s in SHARES[c]},
        "backbones": {
            f"bmlm-{c}-100-{name}": bmlm(c).changed(settings)
            for c in SHARES
            for name, settings in (BACKBONES | {"causal": {"causal": True}}).items()
        },
        "sweeps": {
            f"bmlm-mixatis-10-{name}": bmlm("mixatis", 10).changed(settings)
            for name, settings in SWEEPS.items()
        },
        "generative": {
            f"generative-{c}-{s}": generative(c, s)
            for c in CORPORA
            for s in (GENERATIVE_SHARES if c in SHARES else (100,))
        },
        "tapir": {
            f"tapir-delay{d}": tapir.changed({"first_pass": {"delay": d}}) for d in (0, 1, 2)
        },
        "demonsf": {"demonsf": Run([DATA / "noisy"], DEMONSF, "demonsf", share=10)},
        "large": {
            f"{name}-{c}": Run([DATA / c], {"extends": "bmlm", "backbone": backbone}, share=100)
            for name, backbone in LARGE.items()
            for c in CORPORA
        }
        | {
            f"generative-mistral-{c}": Run(
                [DATA / c],
                {"extends": "bmlm", "backbone": LARGE["mistral"], "reviser": {"rate": 1e-4}},
                "generative",
                share=100,
            )
            for c in CORPORA
        }
        | {"tapir-full": Run([DATA / "noisy"], {"extends": "tapir"}, streams=True)},
    }


GROUPS = {"product": _product(), **_papers()}
RUNS = {name: run for group in GROUPS.values() for name, run in group.items()}
