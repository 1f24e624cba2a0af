"""Noise for scoring. It shares no code and no phrases with training."""

import json
import re
import string
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from benchmarks.accuracy import noisy_dev, speech
from benchmarks.accuracy.home_assistant.cases import Case
from benchmarks.common import MODELS

_TYPO_RATE = 0.1  # for each word, besides the one that every sentence gets
_BEFORE = {
    "en": "hey jarvis|okay nabu|good evening|oh i nearly forgot|what a day that was"
    "|um let me think|i just got back from the shops|sorry to bother you again|right then"
    "|the kids are finally asleep|hi it's me|one last thing|my hands are full|well that was fun"
    "|listen",
    "de": "hey Jarvis|okay Nabu|guten Abend|oh fast vergessen|was für ein Tag"
    "|ähm lass mich überlegen|ich komme gerade vom Einkaufen|entschuldige die Störung|na dann"
    "|die Kinder schlafen endlich|hallo ich bin's|eine Sache noch|ich habe die Hände voll"
    "|das war lustig|hör mal",
}
_AFTER = {
    "en": "thanks a million|cheers|that would be lovely|you're a star|i'm exhausted"
    "|thank you kindly|we have guests coming|much appreciated|that's all|it's been a long week",
    "de": "tausend Dank|danke dir|das wäre lieb|du bist ein Schatz|ich bin erledigt|besten Dank"
    "|wir bekommen Besuch|sehr nett|das ist alles|es war eine lange Woche",
}


def small_talk(case: Case, language: str, rng: Random) -> Case:
    """Talk before the command, after it or both, with commas or without.

    None is put beside free text, such as a song's title, since nothing would show where that ends.
    """
    text, values = case.text.rstrip(".?!"), [each.casefold() for each in case.free.values()]
    sides = [
        side
        for side, is_at in (("before", str.startswith), ("after", str.endswith))
        if not any(is_at(text.casefold(), value) for value in values)
    ]
    sides = rng.choice([*([side] for side in sides), sides])
    before = [rng.choice(_BEFORE[language].split("|"))] * ("before" in sides)
    after = [rng.choice(_AFTER[language].split("|"))] * ("after" in sides)
    return replace(case, text=rng.choice((" ", ", ")).join([*before, text, *after]))


def typos(case: Case, language: str, rng: Random) -> Case:
    """One or more words with a letter lost, added, changed or swapped, outside free text."""
    kept = {word for value in case.free.values() for word in re.findall(r"\w+", value.casefold())}
    words = [m for m in re.finditer(r"[^\W\d]{3,}", case.text) if m[0].casefold() not in kept]
    surely, text = rng.choice(words) if words else None, case.text
    for match in reversed(words):
        if match is surely or rng.random() < _TYPO_RATE:
            word, letter = match[0], rng.choice(string.ascii_lowercase)
            at = rng.randrange(len(word) - 1) + rng.randrange(2)
            swap = min(at, len(word) - 2)
            typed = (
                word[:at] + word[at + 1 :],
                word[:at] + letter + word[at:],
                word[:at] + letter + word[at + 1 :],
                word[:swap] + word[swap + 1] + word[swap] + word[swap + 2 :],
            )
            text = text[: match.start()] + rng.choice(typed) + text[match.end() :]
    return replace(case, text=text)


def whisper() -> Callable[[str], str]:
    from transformers import pipeline

    speak, model = speech.piper(), pipeline("automatic-speech-recognition", "openai/whisper-tiny")
    options = {"language": "en", "max_new_tokens": 48, "num_beams": 1}
    return lambda text: model(speak(text), generate_kwargs=options)["text"].strip()


RECOGNISERS = {"whisper": whisper, "pocketsphinx": noisy_dev.pocketsphinx}


def heard(cases: Sequence[Case], recogniser: str) -> list[Case]:
    """The English `cases` as Piper says them and the `recogniser` writes them. It is cached."""
    path = MODELS / f"home-assistant-{recogniser}.json"
    known = json.loads(path.read_text("utf-8")) if path.exists() else {}
    if new := [case.text for case in cases if case.text not in known]:
        hear = RECOGNISERS[recogniser]()
        known |= {text: hear(text) for text in new}
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(known), "utf-8")
    return [replace(case, text=known[case.text], is_heard=True) for case in cases]
