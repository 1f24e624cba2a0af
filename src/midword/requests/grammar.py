"""A language's `requests.yml`, compiled."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, Literal, NamedTuple

import regex

from midword.languages import language_data
from midword.requests.patterns import Lexicon, Pattern
from midword.text.words import plain

# What stands in a word's place once it is known to be a slot's value or part of an idiom.
Tag = Literal["slot", "amount", "span", "lead", "skipped"]
_TAGS: dict[Tag, frozenset[str]] = {
    "slot": frozenset({"slot"}),
    "amount": frozenset({"slot", "amount"}),
    "span": frozenset({"slot", "span"}),
    "lead": frozenset({"lead"}),
    "skipped": frozenset({"skipped"}),
}
_SINGLE = (
    *(
        "ends_clause",
        "starts_clause",
        "shares_form",
        "coordinator",
        "verb_phrase",
        "target",
        "informs",
        "anaphor",
    ),
    *(
        "noun_phrase",
        "function_word",
        "minor",
        "joiner",
        "structural",
        "article",
        "plural_word",
        "numeral",
        "replacement",
        "fronted_phrase",
        "action_name",
    ),
    *("repair", "strong_repair", "retracting_repair", "bare_value", "title_opening", "title_end"),
)
_LONG_WORD = 6
# A parse reads its encoded text before and after the slots are mended, and a stream reads the same
# clauses at every word. So the slow patterns' results are kept for this many texts.
RECENT_TEXTS = 1024


class Cue(NamedTuple):
    """Something in a clause that may keep it from being a request."""

    reason: str  # the word that `Span.reason` reports
    rule: str  # which of the language's patterns found it
    is_weak: bool = False  # many intents have examples with it


class Rule(NamedTuple):
    """A pattern, and the cue that its match is."""

    cue: Cue
    pattern: Pattern


class Opposites(NamedTuple):
    """Two sets of words that ask for opposite things, such as "open" and "close"."""

    sides: tuple[Pattern, Pattern]
    undoes: bool  # the second side is the opposite of any intent that never uses it
    unless: Pattern  # where this matches, the side does not matter: "down to twenty"


class Grammar:
    """The patterns that tell a language's requests from other speech."""

    def __init__(self, language: str, data: dict[str, Any]) -> None:
        self._language = language
        classes = {name: plain(words).split() for name, words in data["classes"].items()}
        for name, spec in data.get("inflections", {}).items():
            words = [word for source in spec["of"].split() for word in classes[source]]
            forms = [form for word in words for form in _inflect(word, spec["rules"]).split()]
            classes[name] = [*classes.get(name, ()), *forms]
        patterns = {k: v for k, v in data.items() if k not in ("classes", "inflections", "endings")}
        self._lexicon = lexicon = Lexicon(
            classes, data.get("endings", {}), data["phrases"], _strings(patterns), _TAGS.values()
        )
        if data.get("accents") == "optional":
            lexicon.ignore_accents()
        compile_ = lexicon.compile

        def rules(section: str) -> list[Rule]:
            return [
                Rule(Cue(reason, f"{section}{place}", bool(weak)), compile_(source))
                for place, (reason, source, *weak) in enumerate(data[section])
            ]

        self.tags = {name: lexicon.tag(classes) for name, classes in _TAGS.items()}
        self._idioms = [(self.tags[k], compile_(*data["idioms"][k])) for k in ("skipped", "lead")]
        self._disfluent = regex.compile(r"(.)(?=\1)|" + compile_("{hesitation}").pattern)
        self.preposition = compile_("{preposition}")
        self.breaks = compile_(*map(_break, data["breaks"]))
        self.forms, self.markers = rules("forms"), rules("markers")
        self.reasons = {cue.reason for cue, _ in (*self.forms, *self.markers)}
        self.markers_in_values = rules("markers_in_values")
        self.opposites = [
            Opposites(
                (compile_(pair["sides"][0]), compile_(pair["sides"][1])),
                "undoes" in pair,
                compile_(*_strings(pair.get("unless", ()))),
            )
            for pair in data["opposites"]
        ]
        # Those that a slip is unlikely to make of another word: "tomorrow", "except".
        self.long_words = [word for word in lexicon.literals if len(word) >= _LONG_WORD]
        self.asks_by_intonation = data.get("questions") == "by intonation"
        self.title_names = frozenset(data["title_names"].split())
        self.reversing_prefixes: Sequence[str] = data["reversing_prefixes"]
        self.pattern = {name: compile_(data[name]) for name in _SINGLE}
        self.padding = self.pattern["padding"] = compile_("{padding}*")
        self.is_a = cache(self._is_a)  # there are only some hundreds of codes
        self._tagged = lru_cache(RECENT_TEXTS)(self._tag_idioms)

    def __reduce__(self) -> tuple[Any, ...]:
        return grammar_of, (self._language,)

    def encode(self, words: Sequence[str]) -> list[str]:
        """A character for each of the lower-case `words`, for the patterns to run on."""
        return self._lexicon.encode(words)

    def _is_a(self, kind: str, code: str) -> bool:
        """Whether one word's `code` matches the pattern of this `kind`."""
        return bool(self.pattern[kind].fullmatch(code))

    def lists(self, word: str) -> bool:
        """Whether the `word` is in one of the grammar's classes or patterns."""
        return self._lexicon.lists(word)

    def with_idioms(self, codes: Sequence[str]) -> str:
        """The encoded text, with each word of an idiom replaced by the idiom's tag.

        An idiom is found past hesitations and stutters: "could, um, could you".
        """
        return self._tagged("".join(codes))

    def _tag_idioms(self, text: str) -> str:
        dropped = {match.start() for match in self._disfluent.finditer(text)}
        kept = [place for place in range(len(text)) if place not in dropped]
        for tag, pattern in self._idioms:
            fluent = "".join([text[place] for place in kept]) if dropped else text
            for match in list(pattern.finditer(fluent)):
                start, end = kept[match.start()], kept[match.end() - 1] + 1
                while start and text[start - 1] == text[start]:
                    start -= 1
                text = text[:start] + tag * (end - start) + text[end:]
        return text


def slot_tag(value_type: str | None) -> Tag:
    """What stands for a slot of this `value_type` in patterns."""
    return (
        "amount"
        if value_type in ("number", "money")
        else "span"
        if value_type == "duration"
        else "slot"
    )


@cache
def grammar_of(language: str) -> Grammar | None:
    """The grammar of the `language` with this code, or None if midword has none."""
    data = language_data(language, "requests")
    return Grammar(language, data) if data else None


def _break(spec: dict[str, str]) -> str:
    """The cheap test comes first: most words start no clause."""
    after = f"(?<= {spec['after']})" if "after" in spec else ""
    never = f"(?<! {spec['not_after']})" if "not_after" in spec else ""
    return f"(?= {spec['at']}) {after} {never}"


def _inflect(word: str, rules: Sequence[Sequence[str]]) -> str:
    for ending, replacement in rules:
        if re.search(ending, word):
            return re.sub(ending, replacement, word, count=1)
    return word


def _strings(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _strings(each)
