"""From synthetic speech to frames: python -m benchmarks.accuracy.audio

It needs the runs home and home-no-noise.
"""

import tempfile
from collections.abc import Hashable, Sequence
from datetime import datetime
from pathlib import Path
from random import Random
from statistics import mean, median
from typing import Any, NamedTuple

import numpy as np
import soundfile
from rapidfuzz.distance import Levenshtein

import midword
from benchmarks.accuracy import speech
from benchmarks.common import MODELS, record
from benchmarks.runs import RUNS
from midword import corpus
from midword.runtime.model import Model
from midword.text.words import plain
from midword.voice import recognisers
from midword.voice.audio import read_pieces
from midword.voice.listening import follow

SINGLES = PAIRS = 100
NOW = datetime(2026, 3, 10, 9)


class Spoken(NamedTuple):
    text: str
    wanted: list[Hashable]
    speech_ends: float
    heard: dict[str, list[recognisers.Hypothesis]]


def meaning(frame: midword.Frame, values: Any) -> Hashable:
    """Offsets mean nothing across a recogniser, so slots are compared by their values."""
    said = [slot for slot in frame.slots if slot.text]
    found = (values.resolve(slot.name, slot.text, NOW).value or slot.text for slot in said)
    return frame.intent, [(s.name, plain(str(v))) for s, v in zip(said, found, strict=True)]


def speak_all(values: Any, path: Path) -> list[Spoken]:
    rows = [row for row in corpus.read_test(RUNS["home"].data).utterances if len(row.frames) == 1]
    rng, speak = Random(0), speech.piper()
    turns = [[row] for row in rng.sample(rows, min(len(rows), SINGLES))]
    turns += [rng.sample(rows, 2) for _ in range(SINGLES + PAIRS - len(turns))]
    ears = {
        "pocketsphinx": recognisers.PocketSphinx(),
        "whisper-tiny": recognisers.Whisper("openai/whisper-tiny", "en"),
    }
    spoken = []
    for turn in turns:
        text = " and ".join(row.text for row in turn)
        soundfile.write(path, samples := speak(text), speech.RATE)
        ends = np.flatnonzero(abs(samples) > 0.02)[-1] / speech.RATE
        heard = {k: list(recognisers.recognise(read_pieces(path), ear)) for k, ear in ears.items()}
        spoken.append(Spoken(text, [meaning(row.frames[0], values) for row in turn], ends, heard))
    return spoken


def measure(parser: midword.Parser, values: Any, spoken: Sequence[Spoken], ear: str) -> Any:
    exact, errors, early, stood = [], 0, [], []
    for each in spoken:
        updates = list(follow(parser.stream(now=NOW), each.heard[ear]))
        finals = [update for _, update in updates if update.final]
        frames = [frame for update in finals for frame in update.frames]
        exact.append([meaning(frame, values) for frame in frames] == each.wanted)
        words = (plain(text).split() for text in (each.text, " ".join(u.text for u in finals)))
        errors += Levenshtein.distance(*words)
        firsts = ((at, u.frames[0]) for at, u in updates if u.frames and not u.final)
        stable = next(((at, frame) for at, frame in firsts if frame.stable), None)
        if len(each.wanted) > 1 and stable and stable[0] < each.speech_ends:
            early.append(each.speech_ends - stable[0])
            stood.append(stable[1].id in {frame.id for frame in frames})
    return {
        "exact_frames": mean(exact),
        "word_error_rate": errors / sum(len(plain(each.text).split()) for each in spoken),
        "stable_early": len(early) / sum(len(each.wanted) > 1 for each in spoken),
        "seconds_early": median(early) if early else None,
        "stood": mean(stood) if stood else None,
    }


def main() -> None:
    values = Model.open(MODELS / "home", threads=1).builder.values
    with tempfile.TemporaryDirectory() as scratch:
        spoken = speak_all(values, Path(scratch, "turn.wav"))
    figures: dict[str, Any] = {
        "turns": len(spoken),
        "pairs": sum(len(s.wanted) > 1 for s in spoken),
    }
    for name in ("home", "home-no-noise"):
        parser = midword.load(MODELS / name)
        figures[name] = {ear: measure(parser, values, spoken, ear) for ear in spoken[0].heard}
        parsed = ([meaning(f, values) for f in parser.parse(s.text).frames] for s in spoken)
        right = mean(found == each.wanted for found, each in zip(parsed, spoken, strict=True))
        figures[name]["the text itself"] = {"exact_frames": right}
    record("audio", MODELS / "home", figures)


if __name__ == "__main__":
    main()
