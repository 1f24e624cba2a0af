"""Regular expressions over words and word classes.

Each word is encoded as one character, so a pattern runs at the speed of an ordinary regular
expression, and a match's offsets are word positions. In a pattern, a word stands for itself,
`{name}` for a class or a named phrase, and `.` for any one word. The rest is the usual syntax.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby

import regex

from midword.text.words import plain

Pattern = regex.Pattern[str]
_Piece = str | frozenset[int]  # part of a regular expression, or the codes of a choice of one word

# Classes that are given by the caller or by a word's shape, and not by a list.
UNKNOWN, DIGITS = "unknown", "digits"

_FIRST_CODE = 0xE000  # Unicode's private use area, where no character is regex syntax
_WORD = regex.compile(r"\p{L}[\p{L}\p{M}]*|[%,]")
_TOKEN = regex.compile(rf"\{{[\w,]+\}}|{_WORD.pattern}|\((?:\?<?[=!])?|\S")
_ACCENT = regex.compile(r"\p{M}")
_SHORTEST_STEM = 3  # "bed" and "sing" are no inflections


class Lexicon:
    """A language's word classes, which encodes texts and compiles patterns over them."""

    def __init__(
        self,
        classes: Mapping[str, Iterable[str]],
        endings: Mapping[str, str],
        phrases: Mapping[str, str],
        sources: Iterable[str],
        tags: Iterable[frozenset[str]],
    ) -> None:
        """`endings` gives the class of an unlisted word by its last letters.

        `phrases` are named parts of patterns, and `sources` all the patterns to be compiled.
        `tags` are the sets of classes that a caller can put in a word's place, as for a slot.
        """
        self._phrases = phrases
        self._endings = sorted(endings.items(), key=lambda pair: -len(pair[0]))
        memberships: dict[str, set[str]] = defaultdict(set)
        for name, words in classes.items():
            for word in words:
                memberships[word].add(name)
        for source in (*sources, *phrases.values()):
            for word in (plain(t) or t for t in set(_TOKEN.findall(source)) if _WORD.fullmatch(t)):
                memberships[word].add(f"={word}")
        for word, names in memberships.items():
            if names == {f"={word}"}:  # naming a word in a pattern does not change its class
                names |= self._by_shape(word)
        # Words that no pattern can tell apart share a code.
        kinds = {frozenset(names) for names in memberships.values()} | set(tags)
        kinds |= {frozenset({UNKNOWN, name}) for name in (UNKNOWN, *endings.values())}
        kinds.add(frozenset({DIGITS}))
        ordered = sorted(kinds, key=lambda kind: sorted(kind, key=lambda n: (n[0] == "=", n)))
        self._codes = {kind: chr(_FIRST_CODE + place) for place, kind in enumerate(ordered)}
        self._words = {word: self._codes[frozenset(names)] for word, names in memberships.items()}
        self.literals = sorted(word for word, names in memberships.items() if f"={word}" in names)
        members = defaultdict(set)
        for kind, code in self._codes.items():
            for name in kind:
                members[name].add(ord(code))
        self._named: dict[str, _Piece] = {name: frozenset(own) for name, own in members.items()}
        self._bare_words: dict[str, str] = {}

    def ignore_accents(self) -> None:
        """Read an unlisted word as a listed one with the same letters and the fewest accents."""
        for word in sorted(self._words, key=lambda word: (len(word.encode()), word)):
            self._bare_words.setdefault(_without_accents(word), self._words[word])

    def lists(self, word: str) -> bool:
        """Whether the `word` is in a class or a pattern."""
        return word in self._words or _without_accents(word) in self._bare_words

    def encode(self, words: Sequence[str]) -> list[str]:
        """One character for each of these words, which are in lower case."""
        return [
            self._words.get(word)
            or self._bare_words.get(_without_accents(word))
            or self._codes[self._by_shape(word)]
            for word in words
        ]

    def tag(self, classes: frozenset[str]) -> str:
        """The character for one of the `tags`."""
        return self._codes[classes]

    def compile(self, *sources: str) -> Pattern:
        """A pattern that matches where any of the sources does; with none, it never matches."""
        return regex.compile(_written(self._parse("|".join(sources))) if sources else "(?!)")

    def _parse(self, source: str) -> _Piece:
        tokens = iter(_TOKEN.findall(source))
        piece = self._alternatives(tokens)
        if next(tokens, None):
            raise ValueError(f"The pattern {source!r} has a stray parenthesis.")
        return piece

    def _alternatives(self, tokens: Iterator[str]) -> _Piece:
        """Read up to a closing parenthesis. Choices of one word become one set, which is faster."""
        choices: list[list[_Piece]] = [[]]
        for token in tokens:
            if token == ")":
                break
            if token == "|":
                choices.append([])
            elif token == "(":
                inner = self._alternatives(tokens)
                choices[-1].append(f"(?:{inner})" if isinstance(inner, str) else inner)
            elif token.startswith("("):
                choices[-1].append(f"{token}{_written(self._alternatives(tokens))})")
            else:
                choices[-1].append(self._piece(token))
        sets = [c[0] for c in choices if len(c) == 1 and not isinstance(c[0], str)]
        longer = ["".join(map(_written, c)) for c in choices if len(c) != 1 or c[0] not in sets]
        words = frozenset[int]().union(*sets)
        # The longer choices come first, so that a match takes all of "not yet".
        return "|".join([*longer, *([_written(words)] if words else [])]) if longer else words

    def _piece(self, token: str) -> _Piece:
        if _WORD.fullmatch(token):
            return frozenset({ord(self._words[plain(token) or token])})
        name = token[1:-1]
        if not name.isidentifier():
            return token
        if name not in self._named:
            if name not in self._phrases:
                raise ValueError(f"There is no class or phrase {name!r}.")
            inner = self._parse(self._phrases[name])
            self._named[name] = f"(?:{inner})" if isinstance(inner, str) else inner
        return self._named[name]

    def _by_shape(self, word: str) -> frozenset[str]:
        if word[:1].isdigit():
            return frozenset({DIGITS})
        for ending, name in self._endings:
            if word.endswith(ending) and len(word) - len(ending) >= _SHORTEST_STEM:
                return frozenset({UNKNOWN, name})
        return frozenset({UNKNOWN})


def _without_accents(word: str) -> str:
    return word if word.isascii() else _ACCENT.sub("", unicodedata.normalize("NFD", word))


def _written(piece: _Piece) -> str:
    return piece if isinstance(piece, str) else _character_set(piece)


@cache
def _character_set(codes: frozenset[int]) -> str:
    """As ranges, which compile much faster than single characters."""
    runs = groupby(enumerate(sorted(codes)), lambda pair: pair[1] - pair[0])
    ranges = [[chr(code) for _, code in run] for _, run in runs]
    listed = "".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else run[0] for run in ranges)
    return listed if len(codes) == 1 else f"[{listed}]"
