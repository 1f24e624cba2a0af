"""Other values for an example's slots: taken from other examples or the lists, or invented."""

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
_VARIED_POWER = 0.7  # how quickly fewer
_LISTED = 0.5  # of the swaps, those that take from the slot's list, where it has one
_INVENTED_WORDS = 0.7  # of an invented value's words, those that are replaced
_SPLICED = 0.2  # of those, the ones made of two halves, since real names are in no vocabulary
# A slot holds titles if over one value in this many is a phrase with a common word in it.
_TITLE_ONE_IN = 5
_PHRASES = 0.2  # of the invented titles, those that are a phrase of other speech
_NEGATED_PHRASES = 0.4  # of those, the ones that start like "don't"
_LONGEST_PHRASE = 5  # words


class SlotValueAugmenter:
    """Changes slot values, so that a slot is learned from its context and not by heart."""

    def __init__(self, segments: Sequence[Segment], schema: Schema, resources: Resources) -> None:
        self._resources = resources
        said: dict[tuple[tuple[str | None, ...], SlotLabel], Counter[Words]] = defaultdict(Counter)
        for segment in segments:
            for span in segment.spans:
                if span.slot:
                    said[segment.intents, span.slot][span.words] += 1
        self._said = {key: list(values) for key, values in said.items()}
        # Good-Turing: the share of values said only once is how often the next will be new.
        # Hundreds of real values need few invented ones.
        self._novelty = {
            key: sum(count == 1 for count in values.values())
            / values.total()
            * min(1, _VARIED / len(values)) ** _VARIED_POWER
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
        self._swap_rate = {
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
            > max(1, len(values) / _TITLE_ONE_IN)
        }
        other = (*resources.talk, *resources.requests)
        self._phrases = [words for words in other if 1 < len(words) <= _LONGEST_PHRASE]

    def vary(self, segment: Segment, settings: Augment, rng: Random) -> Segment:
        """`segment` with values swapped and invented, at the `swap` and `novel` of `settings`."""

        def invented(span: WordSpan) -> WordSpan:
            if (
                span.slot
                and rng.random() < settings.novel * self._novelty[segment.intents, span.slot]
            ):
                titled = (segment.intents, span.slot) in self._titled
                if titled and self._phrases and rng.random() < _PHRASES:
                    return WordSpan(self._phrase(rng), span.slot)
                return WordSpan(
                    tuple(self._similar_word(word, rng) for word in span.words), span.slot
                )
            return span

        return segment._replace(
            spans=tuple(map(invented, self._swap(segment, settings, rng).spans))
        )

    def _similar_word(self, word: str, rng: Random) -> str:
        """A word that no example has, so that a slot is learned from its context and its kind."""
        similar = self._resources.similar.get(word)
        minor = word in self._resources.language.function_words
        if not similar or minor or rng.random() >= _INVENTED_WORDS:
            return word
        first, second = rng.choices(similar, k=2)
        if first.isalpha() and len(first) > 3 and second.isalpha() and rng.random() < _SPLICED:
            return first[: len(first) // 2 + 1] + second[len(second) // 2 :]
        return first

    def _phrase(self, rng: Random) -> Words:
        """Inside a title, "don't" and small talk are only words."""
        short = [words for words in self._resources.language.negations if len(words) < 3]
        negation = rng.choice(short) if short and rng.random() < _NEGATED_PHRASES else ()
        return negation + rng.choice(self._phrases)

    def _swap(self, segment: Segment, settings: Augment, rng: Random) -> Segment:
        if rng.random() >= settings.swap:
            return segment
        spans = []
        for span in segment.spans:
            if span.slot and rng.random() < self._swap_rate[segment.intents, span.slot]:
                # Only values seen with this intent: across intents a value can change the meaning.
                key = segment.intents, span.slot
                listed = self._listed.get(span.slot.name)
                words = rng.choice(listed if listed and rng.random() < _LISTED else self._said[key])
                span = WordSpan(words, span.slot)
            spans.append(span)
        return segment._replace(spans=tuple(spans))
