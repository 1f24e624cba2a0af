"""An endless supply of training examples, made from the user's own."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from random import Random

from midword.augment.digits import renumber
from midword.augment.example import Example, Segment, Words, joiner
from midword.augment.noise import add_chatter, add_noise, confuse, drop_marks, self_repair
from midword.augment.non_commands import NonCommands
from midword.augment.resources import Resources
from midword.augment.settings import Augment
from midword.augment.slot_values import SlotValueAugmenter
from midword.schema import Schema

_SAME_INTENT = 0.15
_CHATTER = 0.12
_SAMPLES = 3
_THIRD_COMMAND = 0.2


class Augmenter:
    def __init__(self, examples: Sequence[Example], schema: Schema, resources: Resources) -> None:
        self.examples = examples
        self._schema = schema
        self._resources = resources
        self._non_commands = NonCommands(resources)
        parts = list(dict.fromkeys(part for example in examples for part in example))
        self._values = SlotValueAugmenter(parts, schema, resources)
        self.variety = sum(not part.joins for part in parts)
        self._chatter = [part for part in parts if not part.intents and not part.joins]
        self._commands: dict[tuple[str | None, ...], list[Segment]] = defaultdict(list)
        for part in parts:
            if part.intents:
                self._commands[part.intents].append(part)
        # Rare intents are drawn as partners more often than their share.
        self._kinds = list(self._commands)
        self._weights = list(accumulate(len(self._commands[kind]) ** 0.5 for kind in self._kinds))

    def of(self, examples: Sequence[Example]) -> "Augmenter":
        """The same changes, with partners and values taken only from these examples."""
        return Augmenter(examples, self._schema, self._resources)

    def samples(self) -> list[Example]:
        """A few unchanged commands of every kind."""
        return [(part,) for parts in self._commands.values() for part in parts[:_SAMPLES]]

    def draw(self, settings: Augment | None, rng: Random) -> Iterator[Example]:
        """Goes through the examples in a new order each time, and varies each."""
        while True:
            met: set[Segment] = set()
            for example in rng.sample(self.examples, len(self.examples)):
                # A row that only recombines commands of this round would crowd out the rare ones.
                if settings and len(example) > 1 and met.issuperset(example):
                    continue
                met.update(example)
                if settings and rng.random() < settings.other:
                    yield from self._other(settings, rng)
                yield self._vary(example, settings, rng) if settings else example

    def _other(self, settings: Augment, rng: Random) -> Iterator[Example]:
        if part := self._non_command(settings, rng):
            # With as much noise as commands have, a badly recognised one would look like these.
            yield self._roughen((part,), replace(settings, noise=settings.noise / 3), rng)

    def _non_command(self, settings: Augment, rng: Random) -> Segment | None:
        if not self._kinds:
            return None
        return self._non_commands.draw(self._values.vary(self._command(rng), settings, rng), rng)

    def _vary(self, example: Example, settings: Augment, rng: Random) -> Example:
        if settings.again and example[0].intents and rng.random() < settings.again:
            example = self._again(example[0], settings, rng)
        elif self._kinds and rng.random() < settings.compose:
            example = self._compose(example, settings, rng)
        example = tuple(self._values.vary(part, settings, rng) for part in example)
        # Without these, any words before a verb would look like a negation.
        if example[0].intents and rng.random() < settings.other / 2:
            example = (self._non_commands.lead_in(example[0], rng), *example[1:])
        for share, change in ((settings.repair, self_repair), (settings.chatter, add_chatter)):
            if rng.random() < share:
                example = change(example, self._resources, rng)
        return self._roughen(example, settings, rng)

    def _roughen(self, example: Example, settings: Augment, rng: Random) -> Example:
        for share, change in (
            (settings.digits, renumber),
            (settings.noise / 4, confuse),
            (settings.noise, add_noise),
            (settings.noise, drop_marks),
        ):
            if rng.random() < share:
                example = change(example, self._resources, rng)
        return example

    def _again(self, part: Segment, settings: Augment, rng: Random) -> Example:
        """The same wording twice, which would else be read as one command with two values."""
        other = self._values.vary(part, replace(settings, swap=1, novel=0), rng)
        return (part, *joiner(self._joiner(rng)), other)

    def _compose(self, example: Example, settings: Augment, rng: Random) -> Example:
        parts = [part for part in example if not part.joins]
        if len(parts) == 1:
            for _ in range(1 + (rng.random() < _THIRD_COMMAND)):
                parts.insert(rng.randint(0, len(parts)), self._partner(parts[0], settings, rng))
        composed = [parts[0]]
        for part in parts[1:]:
            composed += [*joiner(self._joiner(rng)), part]
        return tuple(composed)

    def _partner(self, first: Segment, settings: Augment, rng: Random) -> Segment:
        if first.intents and rng.random() < settings.other / 2:
            part = self._non_command(settings, rng)
            # Beside a command, a bare value would be taken for one of its slots.
            if part and not any(run.slot for run in part.runs):
                return part
        if first.intents and self._chatter and rng.random() < _CHATTER:
            return rng.choice(self._chatter)
        if first.intents and rng.random() < _SAME_INTENT:
            return rng.choice(self._commands[first.intents])
        return self._command(rng)

    def _command(self, rng: Random) -> Segment:
        kind = rng.choices(self._kinds, cum_weights=self._weights)[0]
        return rng.choice(self._commands[kind])

    def _joiner(self, rng: Random) -> Words:
        """Nothing, a real joiner, or random words: a model memorises any fixed list."""
        language, kind = self._resources.language, rng.random()
        if kind < 0.2 or not language.common:
            return ()
        usual: Words = ()
        if language.joiners:
            usual = language.joiners[int(len(language.joiners) * rng.random() ** 2.5)]
            if kind < 0.55:
                return usual
        run = tuple(rng.choices(language.common, k=rng.choice((1, 1, 2, 2, 3, 3, 4, 5))))
        return usual + run[:3] if kind < 0.7 else run
