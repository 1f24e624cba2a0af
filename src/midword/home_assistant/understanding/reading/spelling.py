"""Puts slips right, where one word of the templates is clearly what was meant."""

from collections.abc import Collection, Iterator, Sequence
from itertools import product

from jellyfish import metaphone
from rapidfuzz import process
from rapidfuzz.distance import OSA

from midword.home_assistant.understanding.knowledge import EDGE, NUMERAL, UNKNOWN, Knowledge
from midword.home_assistant.understanding.phrases import conjunctions
from midword.home_assistant.understanding.reading.tokens import Token
from midword.requests.grammar import grammar_of
from midword.text.sounds import sounds_of

_LETTERS_FOR_TWO_SLIPS = 6
_MOST_RESPELLINGS = 6
_LONG_ENOUGH = 4  # in letters: a shorter word is too near too many others to guess from


class Speller:
    """The spelling of the commands that a model with this `knowledge` of `language` knows."""

    def __init__(self, knowledge: Knowledge, language: str) -> None:
        self._knowledge, self._sounds = knowledge, sounds_of(language)
        self._words = sorted(filter(str.isalpha, {*knowledge.command_words, *knowledge.numbers}))
        self._conjunctions, self._grammar = conjunctions(language), grammar_of(language)
        self._by_sound: dict[str, list[str]] = {}
        self._by_consonants: dict[str, list[str]] = {}
        for word in self._words:
            self._by_sound.setdefault(self._sounds.respelt(word), []).append(word)
            if language == "en" and word not in knowledge.numbers:  # Metaphone is for English
                self._by_consonants.setdefault(metaphone(word), []).append(word)

    def respaced(self, tokens: Sequence[Token], name_words: Collection[str]) -> list[Token]:
        """The `tokens`, with words that were split or run together restored.

        `name_words` are those of the home's names.
        """
        knowledge = self._knowledge
        own = {*knowledge.command_words, *knowledge.numbers, *name_words}
        found: list[Token] = []
        for token in tokens:
            form, start, end, _ = token
            is_next = found and start - found[-1].end <= 1  # with no comma between
            if is_next and (whole := self._joined(found[-1].form, form, own)):
                found[-1] = Token(whole, found[-1].start, end)
                continue
            *parts, last = self._parts(form, own, name_words)
            for part in parts:
                found.append(Token(part, start, start := min(start + len(part), end)))
            found.append(Token(last, start, end))
        return found

    def respellings(self, tokens: Sequence[Token]) -> list[list[Token]]:
        """Each equally likely way to put right the slips in `tokens`, whose names are marked."""
        forms = [EDGE, *(token.form for token in tokens), EDGE]
        choices, ways = [], 1
        for place, token in enumerate(tokens, 1):
            form = token.form
            meant = self._meant(forms[place - 1], form, forms[place + 1]) if form.isalpha() else []
            if not meant or ways * len(meant) > _MOST_RESPELLINGS:
                meant = [form]
            ways, forms[place] = ways * len(meant), meant[0]
            choices.append([token._replace(form=each) for each in meant])
        return list(map(list, product(*choices)))

    def _joined(self, first: str, second: str, own: Collection[str]) -> str | None:
        """The word of `own` that was written as these two."""
        if first + second in own:
            return None if first in own and second in own else first + second
        if len(first) < _LONG_ENOUGH or len(second) > 2 or self._follows(first, second):
            return None
        # A recogniser takes a weak last syllable for a word: "time or".
        longer = [word for word in self._near(first + second, 1) if word.startswith(first)]
        is_syllable = len(longer) == 1 and longer[0] != first and longer[0][-1] in second + "r"
        return longer[0] if is_syllable and longer[0] not in self._knowledge.numbers else None

    def _parts(self, word: str, own: Collection[str], name_words: Collection[str]) -> list[str]:
        """The words that an unknown `word` is made of, or else itself."""
        if not word.isalpha() or word in own or word in self._knowledge.known_words:
            return [word]
        near = self._near(word, 1)
        cuts = [(word[:cut], word[cut:]) for cut in range(len(word) - 1, 0, -1)]
        for first, second in cuts:
            if first in own and second in own:
                has_name = len(first) > 1 and (first in name_words or second in name_words)
                # "onlock" is a slip for "unlock", and not "on lock".
                if (has_name or self._follows(first, second)) and {first, second} >= set(near):
                    return [first, second]
        return [word] if near else self._compound(cuts, name_words) or [word]

    def _compound(self, cuts: Sequence[tuple[str, str]], name_words: Collection[str]) -> list[str]:
        """The parts of a word with these `cuts`, if it ends in a word of the templates.

        It may begin with a name and a linking letter, "Arbeitszimmerslicht", or with
        free text: "Pizzatimer".
        """
        knowledge = self._knowledge
        for first, second in reversed(cuts):
            if min(len(first), len(second)) < _LONG_ENOUGH - 1:
                continue
            is_own = second in knowledge.command_words and len(second) >= _LONG_ENOUGH
            if is_own and first[:-1] in name_words and knowledge.follows(first[-1], second):
                return [first[:-1], first[-1], second]
            if is_own and len(second) > _LONG_ENOUGH and knowledge.follows(UNKNOWN, second):
                return [first, second]
        return []

    def _near(self, word: str, slips: int) -> list[str]:
        near = process.extract(
            word, self._words, scorer=OSA.distance, score_cutoff=slips, limit=None
        )
        return [each for each, _, _ in near]

    def _follows(self, before: str, after: str) -> bool:
        knowledge = self._knowledge
        first, second = (
            NUMERAL if word in knowledge.numbers or word[0].isdigit() else word
            for word in (before, after)
        )
        # A number may have several words.
        is_number = first == second == NUMERAL and before + after in knowledge.numbers
        is_free = after not in knowledge.command_words and knowledge.follows(first, UNKNOWN)
        return (
            is_number
            or is_free
            or knowledge.follows(first, second)
            or knowledge.follows(before, after)
        )

    def _meant(self, before: str, word: str, after: str) -> list[str]:
        """The words like this one that commands have between the words `before` and `after`."""
        knowledge = self._knowledge
        for candidates, sides in self._candidates(before, word, after):
            fits = {
                each: self._follows(before, each) + self._follows(each, after)
                for each in candidates
                if len(word) >= _LONG_ENOUGH or each not in knowledge.numbers
            }
            if fits and (most := max(fits.values())) >= sides:
                return [each for each in fits if fits[each] == most]
        return []

    def _candidates(self, before: str, word: str, after: str) -> Iterator[tuple[list[str], int]]:
        """What `word` may stand for, the likeliest first, and how many neighbours must suit it."""
        knowledge = self._knowledge
        if word in knowledge.numbers or word in self._conjunctions:
            return
        alike = self._by_sound.get(self._sounds.respelt(word), [])
        if word in knowledge.command_words:
            fits = self._follows(before, word) and self._follows(word, after)
            if not fits and (after in knowledge.command_words or not after.isalpha()):
                # "turn of the lights"
                misheard = [own for own, heard in self._sounds.confusions.items() if word in heard]
                yield [each for each in (*alike, *misheard) if each not in knowledge.numbers], 2
            return
        if len(word) == 1:
            return  # in Chinese, every character is one slip from every other
        near = [*alike, *self._near(word, 1)]
        # Where a name could stand, "the mall lights" must not become "all lights".
        may_be_name = knowledge.fits_name(before, after)
        if self._grammar and self._grammar.lists(word):
            yield alike, 2  # "kein" is no slip for "ein", nor "was" for "way"
            return
        if word in knowledge.known_words:
            yield alike if may_be_name or len(word) < 3 else near, 2
            return  # consonants alone would make "timer" of "tomorrow"
        if len(word) < _LETTERS_FOR_TWO_SLIPS:
            yield near, 2 if may_be_name else 1
        else:
            yield near, 1
            yield self._near(word, 2), 2
        if not may_be_name and len(word) >= _LONG_ENOUGH:
            yield self._by_consonants.get(metaphone(word), []), 2
