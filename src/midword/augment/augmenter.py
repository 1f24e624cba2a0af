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
from midword.augment.orders import OrderAugmenter
from midword.augment.resources import Resources
from midword.augment.settings import Augment
from midword.augment.slot_values import SlotValueAugmenter
from midword.schema import Schema

_SAMPLES = 3  # unchanged commands of each intent in `samples`

# What a command is joined with. Mostly it is one command of any intent, but the model must also
# split two of the same intent, and leave out the user's own examples of other speech.
_SAME_INTENT = 0.15
_CHATTER = 0.12
_THIRD_COMMAND = 0.2
# Partners are drawn by this power of an intent's size, so that rare intents get over their share.
_PARTNER_POWER = 0.5

# Cumulative shares of the joiners: none, a listed one, a listed one with random words after it.
# The rest are random words alone.
_NO_JOINER, _LISTED_JOINER, _EXTENDED_JOINER = 0.2, 0.55, 0.7
_JOINER_SKEW = 2.5  # favours the start of the language's list, where the common joiners are
_INVENTED_JOINER_LENGTHS = (1, 1, 2, 2, 3, 3, 4, 5)
_MAX_JOINER_TAIL = 3

# With as much noise as commands have, non-commands would look like badly recognised commands.
_NON_COMMAND_NOISE_DIVISOR = 3
_CONFUSION_SHARE = 0.25  # of `noise`: the examples that also get listed confusions ("of" for "off")
_RELATED_TO_OTHER = 0.5  # of `other`: the commands that get a lead-in, or a non-command beside them


class Augmenter:
    """Varies a set of examples. A new augmentation is a `Change`, applied in `_vary`."""

    def __init__(self, examples: Sequence[Example], schema: Schema, resources: Resources) -> None:
        """`schema` gives the slots' value lists, and `resources` the language's word lists."""
        self.examples = examples
        self._schema = schema
        self._resources = resources
        self._non_commands = NonCommands(resources)
        segments = list(dict.fromkeys(segment for example in examples for segment in example))
        self._values = SlotValueAugmenter(segments, schema, resources)
        self._orders = OrderAugmenter(segments, schema, resources.language)
        # The number of distinct commands and other speech, which sets how long training is.
        self.variety = sum(not segment.joins for segment in segments)
        self._chatter = [
            segment for segment in segments if not segment.intents and not segment.joins
        ]
        self._commands: dict[tuple[str | None, ...], list[Segment]] = defaultdict(list)
        for segment in segments:
            if segment.intents:
                self._commands[segment.intents].append(segment)
        self._kinds = list(self._commands)
        self._weights = list(
            accumulate(len(self._commands[kind]) ** _PARTNER_POWER for kind in self._kinds)
        )

    def of(self, examples: Sequence[Example]) -> "Augmenter":
        """The same changes, with partners and values taken only from these examples."""
        return Augmenter(examples, self._schema, self._resources)

    def samples(self) -> list[Example]:
        """A few unchanged commands of every kind."""
        return [
            (segment,) for segments in self._commands.values() for segment in segments[:_SAMPLES]
        ]

    def draw(self, settings: Augment | None, rng: Random) -> Iterator[Example]:
        """Go through the examples for ever, in a new order each time.

        Each is varied as `settings` say, or left as it is if they are None.
        """
        while True:
            seen: set[Segment] = set()
            for example in rng.sample(self.examples, len(self.examples)):
                # A row that only recombines commands of this round would crowd out the rare ones.
                if settings and len(example) > 1 and seen.issuperset(example):
                    continue
                seen.update(example)
                if settings and rng.random() < settings.other:
                    yield from self._other(settings, rng)
                yield self._vary(example, settings, rng) if settings else example

    def _other(self, settings: Augment, rng: Random) -> Iterator[Example]:
        if segment := self._non_command(settings, rng):
            yield self._add_noise(
                (segment,),
                replace(settings, noise=settings.noise / _NON_COMMAND_NOISE_DIVISOR),
                rng,
            )

    def _non_command(self, settings: Augment, rng: Random) -> Segment | None:
        if not self._kinds:
            return None
        return self._non_commands.draw(self._values.vary(self._command(rng), settings, rng), rng)

    def _vary(self, example: Example, settings: Augment, rng: Random) -> Example:
        if self._orders.takes_orders(example[0]) and rng.random() < settings.orders:
            example = self._orders.order(example[0], rng)
        elif settings.again and example[0].intents and rng.random() < settings.again:
            example = self._again(example[0], settings, rng)
        elif self._kinds and rng.random() < settings.compose:
            example = self._compose(example, settings, rng)
        example = tuple(self._with_values(segment, settings, rng) for segment in example)
        # Without these, any words before a verb would look like a negation.
        if example[0].intents and rng.random() < settings.other * _RELATED_TO_OTHER:
            example = (self._non_commands.lead_in(example[0], rng), *example[1:])
        for share, change in ((settings.repair, self_repair), (settings.chatter, add_chatter)):
            if rng.random() < share:
                example = change(example, self._resources, rng)
        return self._add_noise(example, settings, rng)

    def _with_values(self, segment: Segment, settings: Augment, rng: Random) -> Segment:
        if settings.lists and rng.random() < settings.lists:
            longer = self._orders.lengthen_list(segment, rng)
            if longer != segment:
                return self._values.vary(longer, replace(settings, swap=1), rng)
        return self._values.vary(segment, settings, rng)

    def _add_noise(self, example: Example, settings: Augment, rng: Random) -> Example:
        for share, change in (
            (settings.digits, renumber),
            (settings.noise * _CONFUSION_SHARE, confuse),
            (settings.noise, add_noise),
            (settings.noise, drop_marks),
        ):
            if rng.random() < share:
                example = change(example, self._resources, rng)
        return example

    def _again(self, segment: Segment, settings: Augment, rng: Random) -> Example:
        """The same wording twice, which would else be read as one command with two values."""
        other = self._values.vary(segment, replace(settings, swap=1, novel=0), rng)
        return (segment, *joiner(self._joiner(rng)), other)

    def _compose(self, example: Example, settings: Augment, rng: Random) -> Example:
        """Join the example's commands anew, or give a single command partners."""
        segments = [segment for segment in example if not segment.joins]
        if len(segments) == 1:
            for _ in range(1 + (rng.random() < _THIRD_COMMAND)):
                segments.insert(
                    rng.randint(0, len(segments)), self._partner(segments[0], settings, rng)
                )
        composed = [segments[0]]
        for segment in segments[1:]:
            composed += [*joiner(self._joiner(rng)), segment]
        return tuple(composed)

    def _partner(self, first: Segment, settings: Augment, rng: Random) -> Segment:
        if first.intents and rng.random() < settings.other * _RELATED_TO_OTHER:
            segment = self._non_command(settings, rng)
            # Beside a command, a bare value would be taken for one of its slots.
            if segment and not any(span.slot for span in segment.spans):
                return segment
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
        if kind < _NO_JOINER or not language.common:
            return ()
        usual: Words = ()
        if language.joiners:
            usual = language.joiners[int(len(language.joiners) * rng.random() ** _JOINER_SKEW)]
            if kind < _LISTED_JOINER:
                return usual
        invented = tuple(rng.choices(language.common, k=rng.choice(_INVENTED_JOINER_LENGTHS)))
        return usual + invented[:_MAX_JOINER_TAIL] if kind < _EXTENDED_JOINER else invented
