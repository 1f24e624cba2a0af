"""Train and score the agent: python -m benchmarks.accuracy.home_assistant LANGUAGE

A model that is up to date is not trained again, and keeps the time that was recorded for it.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from random import Random

from benchmarks.accuracy.home_assistant import cases, noise, systems
from benchmarks.accuracy.home_assistant.cases import Case
from benchmarks.common import MODELS, record, recorded
from midword.home_assistant.home import Home
from midword.home_assistant.understanding import Recogniser, ensure_model

SPOKEN = 120  # how many of the English tests each recogniser hears
_ANSWERED = ("HassGetState", "HassRespond")  # "are any on" and "which are on" differ only in reply
_SERVING = """
import sys, time
from pathlib import Path
from midword.home_assistant.home import Area, Entity, Home
from midword.home_assistant.understanding import Recogniser
areas = tuple(Area(f"a{n}", f"Room {n}") for n in range(30))
lamps = tuple(Entity(f"light.l{n}", f"Lamp {n}", "light") for n in range(500))
recogniser = Recogniser.open(Path(sys.argv[1]), Home((), areas, lamps))
texts = sys.stdin.read().splitlines()
began = time.process_time()
for text in texts:
    recogniser.recognise(text, area=areas[0])
peak = next(line for line in open("/proc/self/status") if line.startswith("VmHWM"))
print(int(peak.split()[1]) / 1024, 1000 * (time.process_time() - began) / len(texts))
"""


def completed(case: Case, hassil: systems.System) -> Case:
    """The `case` with what its file does not say: its reply, and which slots are free text."""
    if case.verdict(calls := hassil(case)) != "right":
        return case
    (call,) = calls
    free = {slot: value for slot, value in call.slots.items() if slot not in call.spoken}
    return replace(case, free=free, response=call.response if call.intent in _ANSWERED else None)


def sets(language: str, hassil: systems.System) -> dict[str, list[Case]]:
    written = [completed(case, hassil) for case in cases.tests(language)]
    found = {"written": written}
    for change in (noise.small_talk, noise.typos):
        rng = Random(0)
        found[change.__name__] = [change(case, language, rng) for case in written]
    if language == "en":
        spoken = Random(0).sample(written, SPOKEN)
        found |= {name: noise.heard(spoken, name) for name in noise.RECOGNISERS}
        rows = list(cases.massive("reporting"))
        found["massive"] = [row for row in rows if row.intents]
        found["massive_unservable"] = [row for row in rows if not row.intents]
    return found


def score(system: systems.System, rows: Sequence[Case]) -> dict[str, float]:
    verdicts = Counter(case.verdict(system(case)) for case in rows)
    return {name: verdicts[name] / len(rows) for name in ("right", "wrong")}


def train(model: Path, language: str) -> dict[str, float] | None:
    """The time that training took, unless the model was up to date."""
    began, before = time.perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN)
    ensure_model(model, Home(), language)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    used = (after.ru_utime - before.ru_utime) + (after.ru_stime - before.ru_stime)
    times = {"seconds": time.perf_counter() - began, "cpu_seconds": used}
    return times | {"threads": os.environ.get("OMP_NUM_THREADS", "all")} if used else None


def serving(model: Path, rows: Sequence[Case]) -> dict[str, float]:
    """A fresh process's peak memory and time for a sentence, in a home of 500 entities."""
    texts = "\n".join(case.text for case in rows[:: len(rows) // 100])
    command = [sys.executable, "-c", _SERVING, str(model)]
    printed = subprocess.run(command, input=texts, text=True, capture_output=True, check=True)
    return dict(
        zip(("megabytes", "milliseconds"), map(json.loads, printed.stdout.split()), strict=True)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=("en", "de"))
    language = parser.parse_args().language
    name, model = f"home_assistant-{language}", MODELS / f"home-assistant-{language}"
    training = train(model, language) or (recorded(name) or {}).get("training")
    recogniser = Recogniser.open(model, Home())
    hassil = systems.ours(Recogniser.from_templates(language, Home()))
    scored = {
        "midword": systems.ours(recogniser),
        "network": systems.ours(recogniser, exact=False),
        "hassil": hassil,
        **({"fuzzy": systems.with_fuzzy_matcher(hassil)} if language == "en" else {}),
    }
    found = sets(language, hassil)
    scores = {
        title: {"rows": len(rows)} | {who: score(system, rows) for who, system in scored.items()}
        for title, rows in found.items()
    }
    packages = ("hassil", "home-assistant-intents", "gazetteer-matcher")
    figures = {
        "packages": {package: version(package) for package in packages},
        "training": training,
        "serving": serving(model, found["typos"]),
        "scores": scores,
    }
    record(name, None, figures)


if __name__ == "__main__":
    main()
