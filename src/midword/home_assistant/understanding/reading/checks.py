"""Whether a command's words bear out the network's action. These are rules, and not learned."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from midword.home_assistant.understanding.knowledge import EDGE, Knowledge, word_pairs
from midword.home_assistant.understanding.phrases import conjunctions, idle_words, language_phrases
from midword.home_assistant.understanding.reading.commands import Command, Filled
from midword.home_assistant.understanding.reading.tokens import Token
from midword.requests.grammar import grammar_of

_LONGEST_NOISE = 3  # letters of a garbled word that may be passed over


class Checks:
    """The checks for a model with this `knowledge` of `language`, which ignores `skip_words`."""

    def __init__(self, knowledge: Knowledge, language: str, skip_words: Iterable[str]) -> None:
        self._knowledge, self._grammar = knowledge, grammar_of(language)
        self._idle = idle_words(language, skip_words)
        self._minor = self._idle | language_phrases(language).articles
        self._conjunctions = conjunctions(language)

    def is_explained(self, command: Command, tokens: Sequence[Token], text: str) -> bool:
        """Whether the `command`'s action accounts for its words, and they for its action.

        `tokens` are those of all of `text`.
        """
        assert command.action is not None
        forms = [token.form for token in tokens]
        allowed = self._minor | self._knowledge.shares[command.action].keys()
        for tag in {slot.tag for slot in command.slots}:
            if len(targets := [slot for slot in command.slots if slot.tag == tag]) > 1:
                if not self._are_listed(targets, command, forms):
                    return False
                allowed |= self._conjunctions
        values = {place for _, start, end in command.slots for place in range(start, end)}
        rest = [place for place in range(command.start, command.end) if place not in values]
        foreign = [place for place in rest if forms[place] not in allowed]
        padded = [EDGE, *forms, EDGE]
        if len(foreign) > 1 or not all(self._is_noise(*padded[at : at + 3]) for at in foreign):
            return False
        if any(
            self._may_be_reversed(tokens, at, text, command)
            for at in range(command.start, command.end)
        ):
            return False
        if not (contrast := self._knowledge.contrasts[command.action]):
            return True
        # "turn the lights" is neither on nor off, and "turn on" is never off.
        is_told = any(forms[place] in contrast.telling for place in rest)
        return is_told and word_pairs(forms[command.start : command.end]).isdisjoint(
            contrast.contrary
        )

    def _are_listed(self, targets: Sequence[Filled], command: Command, forms: list[str]) -> bool:
        """Whether only "and", and words said of all the `targets` alike, stand between them."""
        before, after = (
            forms[command.start : targets[0].start],
            forms[targets[-1].end : command.end],
        )
        gaps = [forms[one.end : other.start] for one, other in pairwise(targets)]
        for gap in gaps:
            cut = next((at for at, word in enumerate(gap) if word in self._conjunctions), len(gap))
            ending, opening = gap[:cut], gap[cut + 1 :]
            is_repeated = opening == before[len(before) - len(opening) :]
            if not (self._minor.issuperset(ending) or ending == after[:cut]):
                return False
            if not (self._minor.issuperset(opening) or is_repeated):
                return False
        return not self._conjunctions.isdisjoint(gaps[-1])

    def _is_noise(self, before: str, word: str, after: str) -> bool:
        """Whether a `word` that its action never has can be nothing but a garbled minor one."""
        knowledge, grammar = self._knowledge, self._grammar
        if not grammar or grammar.lists(word) or word in knowledge.known_words:
            return False
        is_short = word.isalpha() and len(word) <= _LONGEST_NOISE
        return is_short and not knowledge.fits_name(before, after)

    def _may_be_reversed(
        self, tokens: Sequence[Token], place: int, text: str, command: Command
    ) -> bool:
        """Whether the word before `place` may be a misheard prefix: "on locked", "the activate"."""
        if (
            not place
            or not self._grammar
            or not text[tokens[place - 1].end : tokens[place].start].isspace()
        ):
            return False
        before, word = tokens[place - 1].form, tokens[place].form
        # After other words, "and lock" or "on lock" is where the next command starts.
        if len(before) > _LONGEST_NOISE or (place == command.start and place > 1):
            return False
        return not self._knowledge.follows(before, word) and any(
            (before.endswith(prefix[-1]) or before in self._conjunctions)
            and prefix + word in self._knowledge.command_words
            for prefix in self._grammar.reversing_prefixes
        )
