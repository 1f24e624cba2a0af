"""Make the noisy dev sets: python -m benchmarks.accuracy.noisy_dev

Dev sentences are spoken and then transcribed, and their slots are carried over by alignment.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

import numpy as np
from rapidfuzz.distance import Levenshtein

from benchmarks.accuracy import speech
from benchmarks.common import DATA, NOISY_DEV
from midword import Utterance, corpus
from midword.augment.digits import renumber
from midword.augment.example import to_example, to_utterance
from midword.augment.resources import Resources
from midword.text.words import plain, split_words

ROWS = {"noisy": 120, "snips": 80}
_ENGLISH = Resources("en", [], ())


def pocketsphinx() -> Callable[[str], str]:
    from pocketsphinx import Decoder

    speak, decoder = speech.piper(), Decoder(samprate=speech.RATE, loglevel="FATAL")

    def hear(text: str) -> str:
        decoder.start_utt()
        samples = (speak(text).clip(-1, 1) * 32767).astype(np.int16)
        decoder.process_raw(samples.tobytes(), full_utt=True)
        decoder.end_utt()
        return decoder.hyp().hypstr if decoder.hyp() else ""

    return hear


def whisper() -> Callable[[str], str]:
    from transformers import pipeline

    model = pipeline("automatic-speech-recognition", "openai/whisper-tiny")
    options = {"language": "en", "max_new_tokens": 48, "num_beams": 1}
    return lambda text: model(speech.espeak(text), generate_kwargs=options)["text"].strip()


def carried_over(row: Utterance, heard: str) -> Utterance:
    """Each heard word takes the slot of the letters that most of it is aligned with."""
    # Digits align with nothing in "eighteen thirty", so take the nearest way to say the row.
    example, rng = to_example(row), Random(0)
    ways = [row, *(to_utterance(renumber(example, _ENGLISH, rng)) for _ in range(20))]
    row = min(ways, key=lambda way: Levenshtein.distance(way.text.lower(), heard.lower()))
    (frame,), words = row.frames, split_words(heard)
    owners = [None] * len(heard)
    for step in Levenshtein.opcodes(row.text.lower(), heard.lower()):
        for at in range(step.dest_start, step.dest_end):
            source = min(step.src_start + at - step.dest_start, step.src_end - 1)
            owners[at] = next((s for s in frame.slots if s.start <= source < s.end), None)
    slots = []
    for slot in frame.slots:
        own = [w for w in words if 2 * owners[w.start : w.end].count(slot) > w.end - w.start]
        if own:
            said = heard[own[0].start : own[-1].end]
            slots.append(replace(slot, start=own[0].start, end=own[-1].end, text=said, value=said))
    return Utterance(heard, (replace(frame, start=0, end=len(heard), slots=tuple(slots)),))


def _dev_rows(name: str) -> Sequence[Utterance]:
    train, dev = corpus.read_training([DATA / name])
    seen = {plain(row.text) for row in train.utterances}
    rows = [row for row in dev.utterances if row.frames and plain(row.text) not in seen]
    return Random(0).sample(rows, ROWS[name])


def _spoken(text: str) -> str:
    """These corpora set clitics and marks apart, which a voice would read out."""
    return re.sub(r" (?=[.,?!]|'\w|n't)", "", text)


def main() -> None:
    for recogniser in (pocketsphinx, whisper):
        hear = recogniser()
        for name in ROWS:
            pairs = [(row, hear(_spoken(row.text))) for row in _dev_rows(name)]
            rows = tuple(carried_over(row, heard) for row, heard in pairs if plain(heard))
            path = NOISY_DEV / f"{name}-{recogniser.__name__}.jsonl"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text("\n".join(corpus.to_jsonl(corpus.Corpus(rows))), "utf-8")
            print(f"{path.name}: {len(rows)} rows")


if __name__ == "__main__":
    main()
