import random
import unicodedata

import pytest

from midword.text.words import covered, plain, split_words

PIECES = [*"ab Z  19.,:-'?$%&\t\né厨房🎉", "e\u0301", "दि", "ß", "👩‍👩‍👧"]


def said(text):
    return [text[word.start : word.end] for word in split_words(text)]


def random_texts():
    rng = random.Random(0)
    return ["".join(rng.choices(PIECES, k=rng.randint(0, 12))) for _ in range(500)]


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_offsets_slice_the_callers_text_after_emoji_and_accents(form):
    name = unicodedata.normalize(form, "Zoë")
    assert said(f"🎉 call {name}") == ["🎉", "call", name]
    assert plain(name) == "zoë"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("दिल्ली का मौसम", ["दिल्ली", "का", "मौसम"]),
        ("打开厨房的灯", list("打开厨房的灯")),
        ("打开TV吧", ["打", "开", "TV", "吧"]),
        ("what is 8 - 3", ["what", "is", "8", "-", "3"]),
        ("$5 & 20%", ["$", "5", "&", "20", "%"]),
        ("cool to -5", ["cool", "to", "-", "5"]),
        ("19.5 at 7:30, 1,000.", ["19.5", "at", "7:30", "1,000"]),
        ("order QX7B2", ["order", "QX7B2"]),
        ("4 Elm St., Flat B", ["4", "Elm", "St", "Flat", "B"]),
        ("👩‍👩‍👧 hi", ["👩‍👩‍👧", "hi"]),
        ("", []),
        (" \t\n", []),
    ],
)
def test_words(text, words):
    assert said(text) == words


@pytest.mark.parametrize(
    ("styled", "bare"),
    [
        ("Switch on, desk lamp.", "switch on desk lamp"),
        ("SWITCH ON DESK LAMP", "switch on desk lamp"),
        ("  “Dim”  the\thall?!", "dim the hall"),
        ("Radio-4", "radio 4"),
        ("don’t", "don't"),
        ("ＴＶ", "tv"),
        ("打开厨房的灯。", "打开厨房的灯"),
    ],
)
def test_styling_does_not_reach_the_model(styled, bare):
    assert plain(styled) == plain(bare)


@pytest.mark.parametrize(
    ("text", "part", "indices"),
    [
        ("打开厨房的灯", "厨房", [2, 3]),
        ("fly to Ljubljana", "jub", [2]),
        ("ring Dr. Okafor", "Dr.", [1]),
        ("ring Dr. Okafor", " Dr. ", [1]),
        ("ring Dr. Okafor", ". ", []),
        ("drive to 4 Elm St., Flat B", "4 Elm St., Flat B", [2, 3, 4, 5, 6]),
    ],
)
def test_a_span_covers_the_words_that_it_touches(text, part, indices):
    start = text.index(part)
    assert list(covered(split_words(text), start, start + len(part))) == indices


def test_words_are_in_order_and_hold_every_letter_and_digit():
    for text in random_texts():
        words = split_words(text)
        inside = [index for word in words for index in range(word.start, word.end)]
        assert inside == sorted(set(inside))
        assert {index for index, char in enumerate(text) if char.isalnum()} <= set(inside)
        assert plain(text) == " ".join(word.form for word in words)


def test_covered_agrees_with_a_plain_search():
    rng = random.Random(1)
    for text in filter(None, random_texts()):
        words = split_words(text)
        start, end = sorted(rng.sample(range(len(text) + 1), 2))
        touched = [n for n, word in enumerate(words) if word.start < end and start < word.end]
        assert list(covered(words, start, end)) == touched
