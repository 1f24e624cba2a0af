"""Copies of test rows under each kind of noise. This needs no torch."""

from collections.abc import Sequence
from random import Random

from midword.training.example import Example, to_example
from midword.training.language import load_language
from midword.training.noise import KINDS, add_noise
from midword.utterance import Frame, Slot, Utterance


def noisy_copies(rows: Sequence[Utterance], language: str) -> dict[str, list[Utterance]]:
    examples = list(map(to_example, rows))
    known, rng = load_language(language, examples), Random(0)
    return {
        name: [_to_utterance(add_noise(example, known, rng, [noise])) for example in examples]
        for name, noise in KINDS.items()
    }


def _to_utterance(example: Example) -> Utterance:
    text, frames = "", []
    for part in example:
        start, slots = len(text), []
        for run in part.runs:
            said = " ".join(run.words)
            if run.slot:
                end = len(text) + len(said)
                slots.append(Slot(run.slot.name, len(text), end, said, said, role=run.slot.role))
            text += f"{said} "
        frames += [Frame(intent, start, len(text) - 1, tuple(slots)) for intent in part.intents]
    return Utterance(text.rstrip(), tuple(frames))
