"""An endless supply of training examples, made from the user's own."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from random import Random

from midword.runtime.labels import SlotLabel
from midword.schema import Schema
from midword.text.words import plain
from midword.training.config import Augment
from midword.training.example import Example, Part, Run, Words, joiner
from midword.training.language import Language
from midword.training.noise import add_noise, drop_marks

_SAME_INTENT = 0.15
_CHATTER = 0.12
_THIRD_COMMAND = 0.2
_ENOUGH = 5  # examples of each value, past which a slot is swapped less often


class Augmenter:
    def __init__(
        self, examples: Sequence[Example], schema: Schema, language: Language, vocabulary: Words
    ) -> None:
        """`vocabulary` holds the words from which unseen slot values are made up."""
        self.examples = examples
        self._language = language
        self._vocabulary = vocabulary
        parts = list(dict.fromkeys(part for example in examples for part in example))
        self.variety = sum(not part.joins for part in parts)
        self._chatter = [part for part in parts if not part.intents and not part.joins]
        self._commands: dict[tuple[str | None, ...], list[Part]] = defaultdict(list)
        said: dict[tuple[tuple[str | None, ...], SlotLabel], Counter[Words]] = defaultdict(Counter)
        for part in parts:
            if part.intents:
                self._commands[part.intents].append(part)
            for run in part.runs:
                if run.slot:
                    said[part.intents, run.slot][run.words] += 1
        # Rare intents are drawn as partners more often than their share.
        self._kinds = list(self._commands)
        self._weights = list(accumulate(len(self._commands[kind]) ** 0.5 for kind in self._kinds))
        self._said = {key: list(values) for key, values in said.items()}
        # Good-Turing: the share of values said only once is how often the next will be new.
        self._novelty = {
            key: sum(count == 1 for count in values.values()) / values.total()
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

    def draw(self, settings: Augment | None, rng: Random) -> Iterator[Example]:
        """Goes through the examples in a new order each time, and varies each."""
        while True:
            met: set[Part] = set()
            for example in rng.sample(self.examples, len(self.examples)):
                # A row that only recombines commands of this round would crowd out the rare ones.
                if settings and len(example) > 1 and met.issuperset(example):
                    continue
                met.update(example)
                yield self._vary(example, settings, rng) if settings else example

    def _vary(self, example: Example, settings: Augment, rng: Random) -> Example:
        if self._kinds and rng.random() < settings.compose:
            example = self._compose(example, rng)
        example = tuple(self._swap(part, settings, rng) for part in example)
        if rng.random() < settings.noise:
            example = add_noise(example, self._language, rng)
        return drop_marks(example) if rng.random() < settings.noise else example

    def _compose(self, example: Example, rng: Random) -> Example:
        parts = [part for part in example if not part.joins]
        if len(parts) == 1:
            for _ in range(1 + (rng.random() < _THIRD_COMMAND)):
                parts.insert(rng.randint(0, len(parts)), self._partner(parts[0], rng))
        composed = [parts[0]]
        for part in parts[1:]:
            composed += [*joiner(self._joiner(rng)), part]
        return tuple(composed)

    def _partner(self, first: Part, rng: Random) -> Part:
        if first.intents and self._chatter and rng.random() < _CHATTER:
            return rng.choice(self._chatter)
        if first.intents and rng.random() < _SAME_INTENT:
            return rng.choice(self._commands[first.intents])
        kind = rng.choices(self._kinds, cum_weights=self._weights)[0]
        return rng.choice(self._commands[kind])

    def _joiner(self, rng: Random) -> Words:
        """Nothing, a real joiner, or random words: a model memorises any fixed list."""
        language, kind = self._language, rng.random()
        if kind < 0.2 or not language.common:
            return ()
        usual: Words = ()
        if language.joiners:
            usual = language.joiners[int(len(language.joiners) * rng.random() ** 2.5)]
            if kind < 0.55:
                return usual
        run = tuple(rng.choices(language.common, k=rng.choice((1, 1, 2, 2, 3, 3, 4, 5))))
        return usual + run[:3] if kind < 0.7 else run

    def _swap(self, part: Part, settings: Augment, rng: Random) -> Part:
        if rng.random() >= settings.swap:
            return part
        runs = []
        for run in part.runs:
            if run.slot and rng.random() < self._need[part.intents, run.slot]:
                # Only values seen with this intent: across intents a value can change the meaning.
                key = part.intents, run.slot
                listed = self._listed.get(run.slot.name)
                words = rng.choice(listed if listed and rng.random() < 0.5 else self._said[key])
                if self._vocabulary and rng.random() < 2 * settings.novel * self._novelty[key]:
                    at = rng.randrange(len(words))
                    words = (*words[:at], rng.choice(self._vocabulary), *words[at + 1 :])
                run = Run(words, run.slot)
            runs.append(run)
        return part._replace(runs=tuple(runs))
