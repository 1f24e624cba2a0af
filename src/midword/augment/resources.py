"""What changes to an example draw on."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from random import Random

import jellyfish
from rapidfuzz import process
from rapidfuzz.distance import OSA

from midword.augment.example import Example, Words
from midword.augment.language import Phrases, load_language, phrases
from midword.languages import language_data
from midword.schema import SlotLabel
from midword.text.sounds import sounds_of

_NEIGHBOURS = 6  # the most vocabulary words that are offered as sounding like a word
_LISTED_WEIGHT = 2  # a listed homophone or confusion is drawn this much more often than those
_MIN_SOUND_ALIKE_LENGTH = 4  # a shorter word shares its Metaphone code with too many others


class Resources:
    """The word lists that augmentations use: the language's, the backbone's and the data's."""

    def __init__(
        self,
        language: str,
        examples: Sequence[Example],
        vocabulary: Words,
        unrelated: Callable[[Phrases], Phrases] = tuple,
        similar: Mapping[str, Words] | None = None,
    ) -> None:
        """`vocabulary` holds real words, and `similar` some that can stand in for a value's.

        `unrelated` keeps, of the language's other speech, what is no command of the user's.
        """
        self.similar = similar or {}
        self.language = load_language(language, examples)
        self.vocabulary = vocabulary
        built_in = language_data(language, "other_speech")
        self.talk, self.requests = (
            unrelated(phrases(built_in.get(kind, "").splitlines())) for kind in ("talk", "requests")
        )
        segments = dict.fromkeys(segment for example in examples for segment in example)
        self.commands = [segment for segment in segments if segment.intents]
        values: dict[SlotLabel, dict[Words, None]] = defaultdict(dict)
        for span in (span for segment in segments for span in segment.spans):
            if span.slot:
                values[span.slot][span.words] = None
        self.values = {slot: list(said) for slot, said in values.items()}
        # In the user's "pizza with no [onions]", "no" repairs nothing.
        cues = {
            before.words[-1]
            for segment in segments
            for before, span in pairwise(segment.spans)
            if span.slot and not before.slot
        }
        self.repairs = [r for r in self.language.repairs if len(r) > 1 or r[0] not in cues]
        self._sounds = sounds_of(language)
        self._alike: dict[str, list[str]] = {}
        self._by_sound: dict[str, list[str]] = defaultdict(list)
        # Metaphone is for English, but also groups other Latin spellings well enough for noise.
        for word in vocabulary:
            self._by_sound[jellyfish.metaphone(word)].append(word)
        self._by_sound.pop("", None)

    def alike(self, word: str) -> list[str]:
        """Other words and spellings that sound like this one."""
        if word not in self._alike:
            sounds = self._sounds
            found = [
                *sounds.homophones.get(word, ()),
                *sounds.confusions.get(word, ()),
            ] * _LISTED_WEIGHT
            if len(word) >= _MIN_SOUND_ALIKE_LENGTH:
                same = self._by_sound.get(jellyfish.metaphone(word), [])
                near = process.extract(
                    word, same, scorer=OSA.distance, score_cutoff=len(word) // 2, limit=_NEIGHBOURS
                )
                found += [sounds.respelt(word), *(other for other, _, _ in near)]
            self._alike[word] = [other for other in found if other != word]
        return self._alike[word]


# Every change to an example has this form.
Change = Callable[[Example, Resources, Random], Example]
