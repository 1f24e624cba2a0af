"""When a word may be taken for a listed one. One name must never become another."""

from collections.abc import Callable

from rapidfuzz.distance import OSA

from midword.text.sounds import sounds_of

MOST_EDITS = 3  # between spellings of the same sounds, as in "lites" and "lights"
_SHORTEST = 5  # shorter names differ by one letter too often
_VOWELS = frozenset("aeiouy")


def could_be_misheard(
    said: str, listed: str, language: str, is_word: Callable[[str], bool]
) -> bool:
    if said == listed:
        return True
    # Numbers and codes are exact, and in other scripts one character can be a word.
    if not all(word.isalpha() and max(word) < "\u0530" for word in (said, listed)):
        return False
    sounds = sounds_of(language)
    if listed in sounds.homophones.get(said, ()):
        return True
    heard, meant = sounds.respelt(said), sounds.respelt(listed)
    # A real word or name is what the speaker said: "Austria" is no slip for "Australia".
    if is_word(said):
        return False
    if heard == meant:
        return True
    if len(listed) < _SHORTEST or heard[0] != meant[0]:
        return False
    return _one_slip(said, listed, is_word(listed)) or _one_slip(heard, meant, is_word(listed))


def _one_slip(said: str, listed: str, common: bool) -> bool:
    if OSA.distance(said, listed) != 1:
        return False
    # A last vowel tells names apart, as in "Roberto", "Roberta" and "Robert".
    if said[-1] != listed[-1] and said[-1] in _VOWELS:
        return False
    # A rare word one letter from another rare word is as likely to be a name of its own.
    return (
        common
        or sorted(said) == sorted(listed)
        or (len(said) < len(listed) and said[-1] == listed[-1])
    )
