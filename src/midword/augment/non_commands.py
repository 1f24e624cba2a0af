"""Speech that must give no frame, made so that it never contradicts the user's own examples."""

from random import Random

from midword.augment.example import Segment, Words, WordSpan, forms
from midword.augment.language import Phrases
from midword.augment.resources import Resources

_BARE = 1  # a command with this few words besides its slots may be no more than a value
# How often each kind is drawn: unrelated, gibberish, negated, retracted, a bare value.
_KIND_WEIGHTS = (7, 1.5, 5, 4, 4)
_REQUESTS = 0.6  # of unrelated speech, requests for other things; the rest is small talk
_ALTERED = 0.4  # of unrelated speech, the share with a random word, or the list would be memorised
_GIBBERISH_LENGTHS = (1, 2, 2, 3, 4, 5)
_RANDOM_LETTERS = 0.75  # of gibberish; the rest is real words in random order
_WORDS_BEFORE_ANSWER, _WORDS_AFTER_ANSWER = 0.5, 0.2  # the shares with "um" and with "please"


class NonCommands:
    """Makes negative examples: unrelated speech, gibberish, and commands that are called off."""

    def __init__(self, resources: Resources) -> None:
        commands = resources.commands
        self._resources = resources
        self._language = language = resources.language
        self._texts = {_words(segment) for segment in commands}
        self._letters = [letter for word in language.common for letter in word]
        # If a command of the user's says "don't stop", negating "stop" makes no non-command.
        self._negated = {
            word for text in self._texts for word in _following(text, language.negations)
        }
        wished = any(_following(text, language.denials) for text in self._texts)
        self._wishes = () if wished else language.wishes
        joined = "\n".join(f" {' '.join(text)} " for text in self._texts)
        self._retractions = [
            words for words in language.retractions if f" {' '.join(words[-2:])} " not in joined
        ]
        self._bare = {
            span.slot
            for segment in commands
            if sum(len(span.words) for span in segment.spans if not span.slot) <= _BARE
            and (segment.spans[0].slot or not self._is_verb(segment.spans[0].words[0]))
            for span in segment.spans
        }

    def draw(self, command: Segment, rng: Random) -> Segment | None:
        """Other speech, some of it made from this command; None if the kind drawn does not fit."""
        kinds = (self._unrelated, self._gibberish, self._negate, self._retract, self._answer)
        segment = rng.choices(kinds, _KIND_WEIGHTS)[0](command, rng)
        return None if segment is None or _words(segment) in self._texts else segment

    def lead_in(self, command: Segment, rng: Random) -> Segment:
        """The command with words in front that change nothing, some of which look negative."""
        first = command.spans[0]
        if first.slot or not self._language.lead_ins or not self._is_verb(first.words[0]):
            return command
        lead = WordSpan(rng.choice(self._language.lead_ins))
        return command._replace(spans=(lead, *command.spans))

    def _unrelated(self, command: Segment, rng: Random) -> Segment | None:
        resources = self._resources
        pool = resources.requests if rng.random() < _REQUESTS else resources.talk
        if not pool:
            return None
        words = list(rng.choice(pool))
        if len(words) > 3 and resources.vocabulary and rng.random() < _ALTERED:
            words[rng.randrange(len(words) // 2, len(words))] = rng.choice(resources.vocabulary)
        return _other(tuple(words))

    def _gibberish(self, command: Segment, rng: Random) -> Segment | None:
        resources, length = self._resources, rng.choice(_GIBBERISH_LENGTHS)
        keys = "".join(self._language.keyboard) or self._letters
        if keys and rng.random() < _RANDOM_LETTERS:
            return _other(
                tuple("".join(rng.choices(keys, k=rng.randint(2, 6))) for _ in range(length))
            )
        words = rng.choices(resources.vocabulary, k=length + 2) if resources.vocabulary else ()
        return _other(tuple(words)) if words else None

    def _negate(self, command: Segment, rng: Random) -> Segment | None:
        language, words = self._language, _words(command)
        while lead := _opening(words, language.lead_ins):
            words = words[lead:]
        if wish := _opening(words, self._wishes):
            return _other(rng.choice(language.denials) + words[wish:])
        if language.negations and self._is_verb(words[0]) and words[0] not in self._negated:
            return _other(rng.choice(language.negations) + words)
        return None

    def _retract(self, command: Segment, rng: Random) -> Segment | None:
        if not self._retractions:
            return None
        return _other(_words(command) + rng.choice(self._retractions))

    def _answer(self, command: Segment, rng: Random) -> Segment | None:
        """A value alone is no command, but keeps its slot, which is how `expect` finds it."""
        places = [
            at for at, span in enumerate(command.spans) if span.slot and span.slot not in self._bare
        ]
        if not places:
            return None
        language, spans = self._language, [command.spans[rng.choice(places)]]
        if language.before_answers and rng.random() < _WORDS_BEFORE_ANSWER:
            spans.insert(0, WordSpan(rng.choice(language.before_answers)))
        if language.after_answers and rng.random() < _WORDS_AFTER_ANSWER:
            spans.append(WordSpan(rng.choice(language.after_answers)))
        return Segment(tuple(spans))

    def _is_verb(self, word: str) -> bool:
        return word not in self._language.not_verbs


def _words(segment: Segment) -> Words:
    return tuple(forms((segment,)))


def _other(words: Words) -> Segment:
    return Segment((WordSpan(words),))


def _opening(words: Words, phrases: Phrases) -> int:
    """The length of the longest phrase that the words start with and go on from."""
    fits = (len(each) for each in phrases if words[: len(each)] == each != words)
    return max(fits, default=0)


def _following(words: Words, phrases: Phrases) -> list[str]:
    starts = {phrase[0] for phrase in phrases}
    places = (at for at, word in enumerate(words) if word in starts)
    return [words[at + size] for at in places if (size := _opening(words[at:], phrases))]
