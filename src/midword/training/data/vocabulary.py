"""The words that a model respells slips to."""

from collections import Counter
from collections.abc import Callable, Sequence

from midword.augment.example import Example
from midword.schema import Schema
from midword.text.respelling import Speller
from midword.text.words import plain

_MOST_WORDS = 10_000  # which bounds the time to load a model, and to respell a word
_PUBLIC_COUNT = 20  # a value's word that this many examples have is a term of the domain
_SLIP_RATIO = 20  # a word is a slip for one like it that is said this many times as often


def collect_vocabulary(
    examples: Sequence[Example], schema: Schema, is_common: Callable[[str], bool]
) -> tuple[str, ...]:
    """The words of the `examples` and of the `schema`'s lists, the most frequent first.

    A value's rarer words are left out: they may be names, which the model folder should not show.
    So are the examples' own slips, where `is_common` does not take them for words.
    """
    segments = dict.fromkeys(segment for example in examples for segment in example)
    spans = [span for segment in segments for span in segment.spans]
    counts = Counter(word for span in spans for word in span.words)
    wording = {word for span in spans if not span.slot for word in span.words}
    frequent = [word for word, count in counts.most_common() if count >= _SLIP_RATIO]
    speller = Speller(frequent, is_common, schema.base_language)
    said = (
        word
        for word, count in counts.most_common()
        if (word in wording or count >= _PUBLIC_COUNT)
        and counts[speller.respelt(word)] < _SLIP_RATIO * count
    )
    listed = (
        word
        for spec in schema.slots.values()
        for entry, synonyms in spec.values.items()
        for word in plain(" ".join((entry, *synonyms))).split()
    )
    return tuple(filter(str.isalpha, dict.fromkeys((*said, *listed))))[:_MOST_WORDS]
