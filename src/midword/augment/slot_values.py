"""Other values for an example's slots: swapped in from its fellows and the lists, or invented."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random

from midword.augment.example import Segment, Words, WordSpan
from midword.augment.resources import Resources
from midword.augment.settings import Augment
from midword.schema import Schema, SlotLabel
from midword.text.words import plain

_ENOUGH = 5  # examples of each value, past which a slot is swapped less often
_VARIED = 70  # values, past which fewer are invented
_INVENTED_WORDS = 0.7
_SPLICED = 0.2
_PHRASES = 0.2
_LONGEST_PHRASE = 5


class SlotValueAugmenter:
    def __init__(self, parts: Sequence[Segment], schema: Schema, resources: Resources) -> None:
        self._resources = resources
        said: dict[tuple[tuple[str | None, ...], SlotLabel], Counter[Words]] = defaultdict(Counter)
        for part in parts:
            for run in part.runs:
                if run.slot:
                    said[part.intents, run.slot][run.words] += 1
        self._said = {key: list(values) for key, values in said.items()}
        # Good-Turing: the share of values said only once is how often the next will be new.
        # Hundreds of real values need few invented ones.
        self._novelty = {
            key: sum(count == 1 for count in values.values())
            / values.total()
            * min(1, _VARIED / len(values)) ** 0.7
            for key, values in said.items()
        }
        self._listed = {
            name: [
                words
                for entry, synonyms in spec.values.items()
                for text in (entry, *synonyms)
                if (words := tuple(plain(text).split()))
            ]
            for name, spec in schema.slots.items()
        }
        # A few values that are said over and over need no swapping, and are often the cue to
        # another slot: "the album X" must not become "the song X".
        self._need = {
            key: _ENOUGH * (len(values) + len(self._listed.get(key[1].name, ()))) / values.total()
            for key, values in said.items()
        }
        # Slots such as a song's title, whose values can be any phrase at all.
        common = frozenset(resources.language.common)
        declared = {name for name, spec in schema.slots.items() if spec.type or spec.values}
        self._titled = {
            key
            for key, values in said.items()
            if key[1].name not in declared
            and sum(len(words) > 2 and not common.isdisjoint(words) for words in values)
            > max(1, len(values) / 5)
        }
        other = (*resources.talk, *resources.requests)
        self._phrases = [words for words in other if 1 < len(words) <= _LONGEST_PHRASE]

    def vary(self, part: Segment, settings: Augment, rng: Random) -> Segment:
        def invented(run: WordSpan) -> WordSpan:
            if run.slot and rng.random() < settings.novel * self._novelty[part.intents, run.slot]:
                titled = (part.intents, run.slot) in self._titled
                if titled and self._phrases and rng.random() < _PHRASES:
                    return WordSpan(self._phrase(rng), run.slot)
                return WordSpan(tuple(self._like(word, rng) for word in run.words), run.slot)
            return run

        return part._replace(runs=tuple(map(invented, self._swap(part, settings, rng).runs)))

    def _like(self, word: str, rng: Random) -> str:
        """A word that no example has, so that a slot is learned from its context and its kind."""
        similar = self._resources.similar.get(word)
        minor = word in self._resources.language.function_words
        if not similar or minor or rng.random() >= _INVENTED_WORDS:
            return word
        first, second = rng.choices(similar, k=2)
        # Most real names are too rare to be in a vocabulary.
        if first.isalpha() and len(first) > 3 and second.isalpha() and rng.random() < _SPLICED:
            return first[: len(first) // 2 + 1] + second[len(second) // 2 :]
        return first

    def _phrase(self, rng: Random) -> Words:
        """Inside a title, "don't" and small talk are only words."""
        short = [words for words in self._resources.language.negations if len(words) < 3]
        return (rng.choice(short) if short and rng.random() < 0.4 else ()) + rng.choice(
            self._phrases
        )

    def _swap(self, part: Segment, settings: Augment, rng: Random) -> Segment:
        if rng.random() >= settings.swap:
            return part
        runs = []
        for run in part.runs:
            if run.slot and rng.random() < self._need[part.intents, run.slot]:
                # Only values seen with this intent: across intents a value can change the meaning.
                key = part.intents, run.slot
                listed = self._listed.get(run.slot.name)
                words = rng.choice(listed if listed and rng.random() < 0.5 else self._said[key])
                run = WordSpan(words, run.slot)
            runs.append(run)
        return part._replace(runs=tuple(runs))
