"""What training found out about a language's commands, besides the network's weights."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, Self

from midword.home_assistant.understanding.blocks import HOME_LISTS, Action, Tag

# The network reads these in place of words, so that it learns no name and no number.
UNKNOWN, EDGE, NUMERAL = "<unknown>", "<edge>", "<number>"
NAME, AREA, FLOOR = (f"<{kind}>" for kind in HOME_LISTS)
ALONE = ("HassRespond", "HassNevermind")  # beside a command, their words are no second one
OUTSIDE, FIRST, LATER = range(3)  # a word's part in a command


def entity_symbol(domain: str) -> str:
    """What the network reads in place of the name of an entity of this `domain`."""
    return f"<name:{domain}>"


def is_name(form: str) -> bool:
    """Whether a word's `form` stands for an entity, an area or a floor."""
    return form.startswith("<name") or form in (AREA, FLOOR)


def general(form: str) -> str:
    """A word's `form`, with every entity alike."""
    return NAME if form.startswith("<name") else form


def word_pairs(forms: Sequence[str]) -> set[str]:
    """Each two of a command's word `forms` that follow each other, with a space between."""
    return set(map(" ".join, pairwise((EDGE, *map(general, forms), EDGE))))


def first_words(forms: Sequence[str]) -> str:
    """The first three of a command's word `forms`, with a space between."""
    return " ".join(map(general, forms[:3]))


class Contrast(NamedTuple):
    """What tells an action from its opposite."""

    telling: list[str]  # words that are the action's: "on"
    contrary: list[str]  # pairs of words that only the opposite has: "turn off"


@dataclass(frozen=True)
class Knowledge:
    """The network's labels, and the words that commands are made of."""

    words: list[str]  # those that the network knows
    actions: list[Action]  # its last class, after these, is for a command that is none of them
    tags: list[Tag]  # its last class, after these, is for a word in no slot
    shares: list[dict[str, float]]  # for each action, the share of its commands that has each word
    contrasts: list[Contrast | None]  # for each action
    wordings: list[list[str]]  # for each tag of a listed value, the ways to say it
    pairs: list[str]  # the words that follow each other in commands, with a space between
    starts: list[list[str]]  # for each action, its commands' `first_words`
    after_place: list[list[str]]  # for each action, the words after a place that starts a command
    numbers: dict[str, float]  # by their words, without spaces
    real_words: list[str]  # other words of the language, which are no slips

    @cached_property
    def command_words(self) -> frozenset[str]:
        """Every word of the templates and their lists."""
        listed = (said.split() for own in self.wordings for said in own)
        found = {word for words in (*self.shares, *listed) for word in words}
        return frozenset(found - {NUMERAL})

    @cached_property
    def known_words(self) -> frozenset[str]:
        """Every word that is known to be one."""
        return frozenset((*self.words, *self.real_words, *self.numbers))

    @cached_property
    def _pairs(self) -> frozenset[str]:
        return frozenset(self.pairs)

    def follows(self, before: str, after: str) -> bool:
        """Whether any command has the word `before` and then the word `after`."""
        return f"{general(before)} {general(after)}" in self._pairs

    def fits_name(self, before: str, after: str) -> bool:
        """Whether a name could stand between the words `before` and `after`."""
        names = NAME, AREA, FLOOR
        return any(self.follows(before, name) and self.follows(name, after) for name in names)

    def save(self, path: Path) -> None:
        """Write the file at `path`."""
        fields = {name: getattr(self, name) for name in self.__dataclass_fields__}
        path.write_text(json.dumps(fields, ensure_ascii=False), encoding="utf-8")

    @classmethod
    def load(cls, path: Path) -> Self:
        """Read the file at `path`."""
        data = json.loads(path.read_bytes())
        data["actions"] = [Action(*each) for each in data["actions"]]
        data["tags"] = [Tag(*each) for each in data["tags"]]
        data["contrasts"] = [each and Contrast(*each) for each in data["contrasts"]]
        return cls(**data)
