"""Whether a command's words bear out the network's action. These are rules, and not learned."""

from collections.abc import Iterable, Sequence

from midword.home_assistant.understanding.knowledge import (
    EDGE,
    Knowledge,
)
from midword.home_assistant.understanding.phrases import idle_words, language_phrases
from midword.home_assistant.understanding.reading.commands import Command
from midword.home_assistant.understanding.reading.tokens import Token
from midword.requests.grammar import grammar_of
from midword.text.sounds import sounds_of

_OPPOSITES = (
    ("HassTurnOn", "HassTurnOff"),
    ("HassMediaPause", "HassMediaUnpause"),
    ("HassMediaNext", "HassMediaPrevious"),
    ("HassMediaPlayerMute", "HassMediaPlayerUnmute"),
    ("HassPauseTimer", "HassUnpauseTimer"),
    ("HassIncreaseTimer", "HassDecreaseTimer"),
    ("HassLawnMowerStartMowing", "HassLawnMowerDock"),
)
_TELLING_RATIO = 2  # a word tells an action from its opposite if it is this much commoner there
_LONGEST_NOISE = 3  # letters of a garbled word that may be passed over


class Checks:
    """The checks for a model with this `knowledge` of `language`, which ignores `skip_words`."""

    def __init__(self, knowledge: Knowledge, language: str, skip_words: Iterable[str]) -> None:
        self._knowledge, self._grammar = knowledge, grammar_of(language)
        self._confusions = sounds_of(language).confusions
        said = language_phrases(language)
        self._idle = idle_words(language, skip_words)
        self._conjunctions = {word for words in said.list_joiners for word in words}
        self._articles = said.articles
        self._opposite = list(map(self._opposite_of, range(len(knowledge.actions))))

    def is_explained(self, command: Command, tokens: Sequence[Token]) -> bool:
        """Whether the `command`'s action accounts for its words, and they for its action."""
        assert command.action is not None
        knowledge = self._knowledge
        forms = [EDGE, *(token.form for token in tokens[command.start : command.end]), EDGE]
        rest = dict(enumerate(forms[1:-1], command.start))
        for _, start, end in command.slots:
            for place in range(start, end):
                del rest[place]
        allowed = self._idle | self._articles
        if len({each.tag for each in command.slots}) < len(command.slots):
            allowed |= self._conjunctions
        shares = knowledge.shares[command.action]
        foreign = [
            place - command.start + 1
            for place, word in rest.items()
            if word not in shares and word not in allowed
        ]
        if len(foreign) > 1 or not all(self._is_noise(*forms[at - 1 : at + 2]) for at in foreign):
            return False
        return self._is_told_from_opposite(command.action, rest.values())

    def _is_noise(self, before: str, word: str, after: str) -> bool:
        """Whether a `word` that its action never has can be nothing but a garbled minor one."""
        knowledge, grammar = self._knowledge, self._grammar
        if not grammar or grammar.lists(word) or word in knowledge.known_words:
            return False
        is_short = word.isalpha() and len(word) <= _LONGEST_NOISE
        return is_short and not knowledge.fits_name(before, after)

    def _opposite_of(self, place: int) -> int | None:
        actions = self._knowledge.actions
        intent = actions[place].intent
        others = (pair[1 - pair.index(intent)] for pair in _OPPOSITES if intent in pair)
        opposite = actions[place]._replace(intent=next(others, ""))
        return actions.index(opposite) if opposite in actions else None

    def _is_told_from_opposite(self, action: int, words: Iterable[str]) -> bool:
        """Whether any word is this action's rather than its opposite's: not "turn the lights"."""
        if (opposite := self._opposite[action]) is None:
            return True
        own, other = self._knowledge.shares[action], self._knowledge.shares[opposite]
        said = set(words)
        # A recogniser writes "of" for "off".
        said |= {word for word, heard in self._confusions.items() if said.intersection(heard)}
        return any(own.get(word, 0) > _TELLING_RATIO * other.get(word, 0) for word in said)
