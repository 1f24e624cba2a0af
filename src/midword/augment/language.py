"""What augmentation knows about a language."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from midword.augment.example import Example, Words
from midword.languages import language_data
from midword.text.words import plain

_COMMON_WORDS = 300  # taken from the examples, for a language without a list of its own

Phrases = tuple[Words, ...]


@dataclass(frozen=True)
class Language:
    """A language's word lists, which are empty if it has no `words.yml`.

    `languages/en/words.yml` says what each field is.
    """

    code: str
    common: Words
    function_words: frozenset[str]
    not_verbs: frozenset[str]
    articles: frozenset[str]
    keyboard: tuple[str, ...]
    vowels: str
    clock: list[list[str]]
    halves: list[list[str]]
    ordinal_endings: tuple[str, ...]
    joiners: Phrases
    list_joiners: Phrases
    fillers: Phrases
    repairs: Phrases
    transitions: Phrases
    lead_ins: Phrases
    negations: Phrases
    wishes: Phrases
    denials: Phrases
    retractions: Phrases
    before_answers: Phrases
    after_answers: Phrases


def load_language(code: str, examples: Sequence[Example]) -> Language:
    """The lists for the language `code`. Without any, `examples` supply the common words."""
    data = language_data(code, "words")
    fields = [name for name, kind in Language.__annotations__.items() if kind is Phrases]
    return Language(
        code,
        tuple(data["common"].split()) if data else _frequent(examples),
        frozenset(data.get("function_words", ())),
        frozenset(data.get("not_verbs", ())),
        frozenset(data.get("articles", ())),
        tuple(data.get("keyboard", ())),
        data.get("vowels", ""),
        data.get("clock", []),
        data.get("halves", []),
        tuple(data.get("ordinal_endings", ())),
        **{name: phrases(data.get(name, ())) for name in fields},
    )


def phrases(texts: Iterable[str]) -> Phrases:
    """Each of `texts` as normalised words, leaving out the empty ones."""
    return tuple(words for text in texts if (words := tuple(plain(text).split())))


def _frequent(examples: Sequence[Example]) -> Words:
    spans = (span for example in examples for segment in example for span in segment.spans)
    counts = Counter(word for span in spans if span.slot is None for word in span.words)
    return tuple(word for word, _ in counts.most_common(_COMMON_WORDS))
