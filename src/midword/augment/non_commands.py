"""Speech that must give no frame, made so that it never contradicts the user's own examples."""

from random import Random

from midword.augment.example import Segment, Words, WordSpan, forms
from midword.augment.language import Phrases
from midword.augment.resources import Resources

_BARE = 1  # a command with this few words besides its slots may be no more than a value


class NonCommands:
    def __init__(self, resources: Resources) -> None:
        commands = resources.commands
        self._resources = resources
        self._language = language = resources.language
        self._texts = {_words(part) for part in commands}
        self._letters = [letter for word in language.common for letter in word]
        # The user's "don't stop" makes every "don't stop" theirs to define.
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
            run.slot
            for part in commands
            if sum(len(run.words) for run in part.runs if not run.slot) <= _BARE
            and (part.runs[0].slot or not self._is_verb(part.runs[0].words[0]))
            for run in part.runs
        }

    def draw(self, command: Segment, rng: Random) -> Segment | None:
        """Other speech, some of it made from this command; None if the kind drawn does not fit."""
        kinds = (self._unrelated, self._gibberish, self._negate, self._retract, self._answer)
        part = rng.choices(kinds, (7, 1.5, 5, 4, 4))[0](command, rng)
        return None if part is None or _words(part) in self._texts else part

    def lead_in(self, command: Segment, rng: Random) -> Segment:
        """The command with words in front that change nothing, some of which look negative."""
        first = command.runs[0]
        if first.slot or not self._language.lead_ins or not self._is_verb(first.words[0]):
            return command
        lead = WordSpan(rng.choice(self._language.lead_ins))
        return command._replace(runs=(lead, *command.runs))

    def _unrelated(self, command: Segment, rng: Random) -> Segment | None:
        resources = self._resources
        pool = resources.requests if rng.random() < 0.6 else resources.talk
        if not pool:
            return None
        words = list(rng.choice(pool))
        # Any list of sentences would be memorised.
        if len(words) > 3 and resources.vocabulary and rng.random() < 0.4:
            words[rng.randrange(len(words) // 2, len(words))] = rng.choice(resources.vocabulary)
        return _other(tuple(words))

    def _gibberish(self, command: Segment, rng: Random) -> Segment | None:
        resources, length = self._resources, rng.choice((1, 2, 2, 3, 4, 5))
        keys = "".join(self._language.keyboard) or self._letters
        if keys and rng.random() < 0.75:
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
            at for at, run in enumerate(command.runs) if run.slot and run.slot not in self._bare
        ]
        if not places:
            return None
        language, runs = self._language, [command.runs[rng.choice(places)]]
        if language.before_answers and rng.random() < 0.5:
            runs.insert(0, WordSpan(rng.choice(language.before_answers)))
        if language.after_answers and rng.random() < 0.2:
            runs.append(WordSpan(rng.choice(language.after_answers)))
        return Segment(tuple(runs))

    def _is_verb(self, word: str) -> bool:
        return word not in self._language.not_verbs


def _words(part: Segment) -> Words:
    return tuple(forms((part,)))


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
