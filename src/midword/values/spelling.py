"""Strings of digits and letters that are read out: phone numbers, order codes, spelt names."""

import re
from collections.abc import Iterator
from itertools import groupby, islice, pairwise, product

from midword.text.words import Sentence
from midword.values.glossary import glossed
from midword.values.numbers import folded, is_numeral, spell_digits

_LONGEST = 400  # characters: enough for an IBAN in the spelling alphabet
_MOST_READINGS = 64
_TOKEN = re.compile(r"[^\W_]+|[^\s()'\"]")
_ALPHABET = (
    "alpha alfa bravo charlie delta echo foxtrot golf hotel india juliet juliett kilo lima mike "
    "november oscar papa quebec romeo sierra tango uniform victor whiskey whisky xray yankee zulu"
)
# How a recogniser may write a letter's name. Most are everyday words too.
_NAMES = (
    "ay:a bee:b be:b see:c sea:c cee:c dee:d ef:f eff:f gee:g aitch:h eye:i jay:j kay:k el:l "
    "em:m en:n pee:p pea:p cue:q queue:q are:r ess:s tee:t tea:t you:u vee:v ex:x why:y zed:z zee:z"
)
_LETTERS = {word: word[0] for word in _ALPHABET.split()}
_LETTER_NAMES = {pair[:-2]: pair[-1] for pair in _NAMES.split()}
_REPEATS = {"double": 2, "triple": 3, "treble": 3, "quadruple": 4}
_MARKS = {"dash": "-", "hyphen": "-", "slash": "/", "dot": ".", "underscore": "_"}
_SILENT = {"uh", "um", "er", "erm", "capital", "uppercase", "lowercase", "space"}
_ZEROS = {"nought": "0", "naught": "0", "niner": "9"}
_EVERYDAY = "an and as at but by do for if in is it me my no not now of on or so the to was we yes"
_SHORT_WORDS = frozenset(_EVERYDAY.split())
_SHORT = 3  # letters that a recogniser may run together, as in "ba 117"
_AS_IN = re.compile(r"\b([^\W\d]+),? (?:as in|like in|like|for) ([^\W\d]{2,})\b")

_Options = tuple[str, ...]  # what one stretch can stand for, the likeliest first


def readings(said: str, language: str, letters: bool) -> Iterator[str]:
    """What the words that were `said` can spell, in capitals, the likeliest first.

    Without `letters` they must all be digits. There is none if any word is left over.
    """
    parts = _parts(said, language, letters) if len(said) <= _LONGEST else None
    for choice in islice(product(*parts), _MOST_READINGS) if parts else ():
        text = "".join(choice).upper()
        if re.fullmatch(r"[^\W_](?:.*[^\W_])?" if letters else r"\+?\d+", text):
            yield text


def spelt_word(said: str) -> str | None:
    """The word, if what was `said` is three or more single letters: "K O W A L S K I"."""
    if len(said) > _LONGEST or not re.match(r"\w[ ,.-]|double ", said):
        return None
    text = re.sub(r"\bdouble (\w)\b", r"\1 \1", _AS_IN.sub(_as_in, folded(said)))
    spelt = re.fullmatch(r"[a-zà-ž](?:[,.-]? [a-zà-ž]|-[a-zà-ž]){2,}", text)
    return re.sub(r"\W", "", text).upper() if spelt else None


def is_sure(word: str, language: str, letters: bool) -> bool:
    """Whether a `word` beside a spelt value can only be more of it."""
    if is_numeral(word, language):
        return letters or spell_digits(word, language).replace(".", "").isdigit()
    is_letter = len(word) == 1 and word.isalpha() and word not in "aioyeu"
    return word in _REPEATS or word in _ZEROS or (letters and is_letter)


def could_spell(word: str, language: str, letters: bool) -> bool:
    """Whether a `word` can be part of a spelt value."""
    if is_sure(word, language, letters) or word in _MARKS or word in _SILENT:
        return True
    named = word in _LETTERS or word in _LETTER_NAMES or (len(word) == 1 and word.isalpha())
    return word in ("oh", "o", "-", "+", "plus") or (letters and named)


def in_example(sentence: Sentence, place: int) -> bool:
    """Whether the word at this `place` is one of four such as "b as in boy"."""
    near = [word.form for word in sentence.words[max(0, place - 2) : place + 3]]
    return ("as", "in") in pairwise(near)


def _as_in(match: re.Match[str]) -> str:
    letter = _LETTER_NAMES.get(match[1], match[1])
    return letter if letter == match[2][0] else match[0]


def _parts(said: str, language: str, letters: bool) -> list[_Options] | None:
    capitals = set(map(str.lower, re.findall(r"\b[A-Z]{2,}\b", said)))
    text = _AS_IN.sub(_as_in, glossed(folded(said), language, "spelling"))
    text = re.sub(r"\bx[ -]ray\b", "xray", re.sub(r"\bdouble[ -](?:u|you)\b", "w", text))
    # "Twenty-one" is one number, and "b-4" two characters.
    tokens = _TOKEN.findall(re.sub(r"(?<=[^\W\d]{2})-(?=[^\W\d]{2})", " ", text))
    tokens = _with_numbers([token for token in tokens if token not in _SILENT], language)
    has_digit = any(char.isdigit() for token in tokens for char in token[0])
    parts: list[_Options] = []
    times = 1
    for place, token in enumerate(tokens):
        word = token[0]
        if word in _REPEATS and times == 1:
            times = _REPEATS[word]
            continue
        options = token if word.isdigit() else _characters(tokens, place, letters)
        if not options and letters and word.isalnum():
            run_together = has_digit and len(word) <= _SHORT and word not in _SHORT_WORDS
            options = (word,) if not word.isalpha() or word in capitals or run_together else ()
        if not options:
            return None
        # "Double five twenty" may have reached here as one number.
        parts.append(tuple(option[:1] * times + option[1:] for option in options))
        times = 1
    # "Oh", "why" and "see you" are answers, not codes.
    plain = all(token[0] in _LETTER_NAMES or token[0] == "oh" for token in tokens)
    return None if times > 1 or plain else parts


def _characters(tokens: list[_Options], place: int, letters: bool) -> _Options:
    word = tokens[place][0]
    if word in ("o", "oh"):
        beside = (token[0] for token in tokens[max(place - 1, 0) : place + 2])
        is_zero = not letters or any(map(str.isdigit, beside))
        return ("0", "o") if is_zero else ("o", "0")
    if word in ("+", "plus"):
        return ("+", "") if place == 0 and not letters else ()
    if word == ",":
        return ("",)
    if (mark := _MARKS.get(word, word)) in _MARKS.values():
        # Between spelt letters, "K-O-W" and "K. O. W." are a recogniser's styling.
        styled = word == mark and all(len(token[0]) == 1 for token in tokens)
        return (mark, "") if letters and not styled and word != "." else ("", mark)
    letter = word if len(word) == 1 and word.isalpha() else _LETTERS.get(word)
    letter = letter or _LETTER_NAMES.get(word)
    return _tuple(_ZEROS.get(word) or (letter if letters else None))


def _tuple(text: str | None) -> _Options:
    return (text,) if text else ()


def _with_numbers(tokens: list[str], language: str) -> list[_Options]:
    """The tokens, with each run of number words as the digits that it can stand for."""

    def in_words(place: int) -> bool:
        word = tokens[place]
        if word in ("and", "et", "y", "e") and 0 < place < len(tokens) - 1:
            joined = spell_digits(" ".join(tokens[place - 1 : place + 2]), language)
            return joined.isdigit()
        return word.isalpha() and len(word) > 1 and spell_digits(word, language).isdigit()

    parts: list[_Options] = []
    for numeric, places in groupby(range(len(tokens)), in_words):
        run = [tokens[place] for place in places]
        parts += [_digits(run, language)] if numeric else [(word,) for word in run]
    return parts


def _digits(run: list[str], language: str) -> _Options:
    """ "Eight hundred five five five" is 800555, though "eight hundred five" is 805."""
    text = " ".join(run)
    single = "(?:zero|one|two|three|four|five|six|seven|eight|nine)"
    likely = re.sub(rf"(hundred|thousand) (?={single} {single}\b)", r"\1, ", text)
    apart = re.sub(r"(hundred|thousand) (?!and)", r"\1, ", text)
    forms = (re.sub(r"[ ,]", "", spell_digits(form, language)) for form in (likely, text, apart))
    return tuple(dict.fromkeys(forms))
