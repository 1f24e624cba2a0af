"""Make the noisy dev sets: python -m benchmarks.accuracy.noisy_dev

Dev sentences are spoken and then transcribed, and their slots are carried over by alignment.
The set `typed` has the model-written slips and abbreviations of hasty_spellings.txt.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
from rapidfuzz.distance import Levenshtein

from benchmarks.accuracy import speech
from benchmarks.common import DATA, NOISY_DEV
from midword import Utterance, corpus
from midword.augment.digits import renumber
from midword.augment.example import Words, WordSpan, to_example, to_utterance
from midword.augment.resources import Resources
from midword.augment.word_noise import at_rate
from midword.text.words import plain, split_words

ROWS = {"noisy": 120, "snips": 80}
TYPED_ROWS, TYPED_RATE = 1000, 0.8  # the rate is of the listed words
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


def typed(rows: Sequence[Utterance]) -> list[Utterance]:
    lines = Path(__file__).with_name("hasty_spellings.txt").read_text("utf-8").splitlines()
    spellings = {word: others for word, *others in map(str.split, lines)}

    def hasty(span: WordSpan, place: int, resources: Resources, rng: Random) -> Words:
        word = span.words[place]
        typed = rng.choice(spellings.get(word, [word]))
        return (*span.words[:place], typed, *span.words[place + 1 :])

    change, rng = at_rate(TYPED_RATE, hasty), Random(0)
    return [to_utterance(change(to_example(row), _ENGLISH, rng)) for row in rows]


def _dev_rows(name: str, count: int) -> Sequence[Utterance]:
    train, dev = corpus.read_training([DATA / name])
    seen = {plain(row.text) for row in train.utterances}
    rows = [row for row in dev.utterances if row.frames and plain(row.text) not in seen]
    return Random(0).sample(rows, count)


def _spoken(text: str) -> str:
    """These corpora set clitics and marks apart, which a voice would read out."""
    return re.sub(r" (?=[.,?!]|'\w|n't)", "", text)


def _save(name: str, rows: Sequence[Utterance]) -> None:
    NOISY_DEV.mkdir(parents=True, exist_ok=True)
    lines = corpus.to_jsonl(corpus.Corpus(tuple(rows)))
    (NOISY_DEV / f"{name}.jsonl").write_text("\n".join(lines), "utf-8")
    print(f"{name}: {len(rows)} rows")


def main() -> None:
    _save("noisy-typed", typed(_dev_rows("noisy", TYPED_ROWS)))
    for recogniser in (pocketsphinx, whisper):
        hear = recogniser()
        for name, count in ROWS.items():
            pairs = [(row, hear(_spoken(row.text))) for row in _dev_rows(name, count)]
            rows = [carried_over(row, heard) for row, heard in pairs if plain(heard)]
            _save(f"{name}-{recogniser.__name__}", rows)


if __name__ == "__main__":
    main()
