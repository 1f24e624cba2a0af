"""Between rows and BIO tags over words, for the peers that have no form of their own."""

import re
from typing import Any


def words_of(text: str) -> list[re.Match[str]]:
    return list(re.finditer(r"\S+", text))


def tags_of(row: Any) -> list[str]:
    def tag(at: int) -> str:
        inside = ((start, name) for start, end, name in row["slots"] if start <= at < end)
        return next((f"{'B' if start == at else 'I'}-{name}" for start, name in inside), "O")

    return [tag(word.start()) for word in words_of(row["text"])]


def slots_of(words: list[re.Match[str]], tags: list[str]) -> list[list[Any]]:
    slots: list[list[Any]] = []
    for word, tag, before in zip(words, tags, ["O", *tags], strict=False):
        if tag[0] == "I" and before[2:] == tag[2:]:
            slots[-1][1] = word.end()
        elif tag != "O":
            slots.append([word.start(), word.end(), tag[2:]])
    return slots
