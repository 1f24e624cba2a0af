"""Puts slips right, where one word of the templates is clearly what was meant."""

from collections.abc import Collection, Sequence
from itertools import product

from rapidfuzz import process
from rapidfuzz.distance import OSA

from midword.home_assistant.understanding.knowledge import EDGE, NUMERAL, UNKNOWN, Knowledge
from midword.home_assistant.understanding.reading.tokens import Token
from midword.text.sounds import sounds_of

_LETTERS_FOR_TWO_SLIPS = 6
_MOST_RESPELLINGS = 6
_SHORTEST_NUMBER = 4  # in letters: a shorter word is one slip from too many


class Speller:
    """The spelling of the commands that a model with this `knowledge` of `language` knows."""

    def __init__(self, knowledge: Knowledge, language: str) -> None:
        self._knowledge, self._sounds = knowledge, sounds_of(language)
        self._words = sorted(filter(str.isalpha, {*knowledge.command_words, *knowledge.numbers}))
        self._by_sound: dict[str, list[str]] = {}
        for word in self._words:
            self._by_sound.setdefault(self._sounds.respelt(word), []).append(word)

    def respaced(self, tokens: Sequence[Token], name_words: Collection[str]) -> list[Token]:
        """The `tokens`, with words that were split or run together restored.

        `name_words` are those of the home's names.
        """
        knowledge = self._knowledge

        def is_own(word: str) -> bool:
            return (
                word in knowledge.command_words or word in name_words or word in knowledge.numbers
            )

        found: list[Token] = []
        for token in tokens:
            form, start, end, _ = token
            last = found[-1] if found else None
            if last and is_own(last.form + form) and not (is_own(last.form) and is_own(form)):
                found[-1] = Token(last.form + form, last.start, end)
                continue
            cuts = []
            if form.isalpha() and form not in knowledge.known_words and not is_own(form):
                cuts = [
                    cut
                    for cut in range(1, len(form))
                    if is_own(form[:cut]) and is_own(form[cut:])
                    if self._may_adjoin(form[:cut], form[cut:], name_words)
                ]
            # "onlock" is a slip for "unlock", and not "on lock".
            if cuts and all(
                near in (form[: cuts[-1]], form[cuts[-1] :]) for near in self._near(form, 1)
            ):
                cut = cuts[-1]
                middle = min(start + cut, end)
                found += [Token(form[:cut], start, middle), Token(form[cut:], middle, end)]
            else:
                found.append(token)
        return found

    def respellings(self, tokens: Sequence[Token]) -> list[list[Token]]:
        """Each equally likely way to put right the slips in `tokens`, whose names are marked."""
        knowledge = self._knowledge
        forms = [EDGE, *(token.form for token in tokens), EDGE]
        choices, ways = [], 1
        for place, token in enumerate(tokens, 1):
            form, meant = token.form, []
            if form.isalpha() and not (
                form in knowledge.command_words or form in knowledge.numbers
            ):
                meant = self._meant(forms[place - 1], form, forms[place + 1])
            if not meant or ways * len(meant) > _MOST_RESPELLINGS:
                meant = [form]
            ways, forms[place] = ways * len(meant), meant[0]
            choices.append([token._replace(form=each) for each in meant])
        return list(map(list, product(*choices)))

    def _may_adjoin(self, first: str, second: str, name_words: Collection[str]) -> bool:
        if first in name_words or second in name_words:
            return len(first) > 1
        return self._follows(first, second)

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
        alike = self._by_sound.get(self._sounds.respelt(word), [])
        near = [*alike, *self._near(word, 1)]
        may_be_name = knowledge.fits_name(before, after)
        # Each round has its candidates, and how many of the two neighbours must suit them.
        if word in knowledge.known_words:
            rounds = [(alike if may_be_name or len(word) < 3 else near, 2)]
        elif len(word) < _LETTERS_FOR_TWO_SLIPS:
            # Where a name could stand, "the mall lights" must not become "all lights".
            rounds = [(near, 2 if may_be_name else 1)]
        else:
            rounds = [(near, 1), (self._near(word, 2), 2)]
        for candidates, sides in rounds:
            fits = {
                each: self._follows(before, each) + self._follows(each, after)
                for each in candidates
                if len(word) >= _SHORTEST_NUMBER or each not in knowledge.numbers
            }
            if fits and (most := max(fits.values())) >= sides:
                return [each for each in fits if fits[each] == most]
        return []
