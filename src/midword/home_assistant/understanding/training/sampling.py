"""Draws commands from templates, as the network reads them."""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from hassil.expression import (
    Alternative,
    Expression,
    Group,
    ListReference,
    Permutation,
    RuleReference,
    TextChunk,
)
from hassil.intents import Intents, TextSlotList

from midword.home_assistant.understanding.blocks import (
    FREE,
    HOME_LISTS,
    LISTED,
    NUMBER,
    Action,
    Block,
    Tag,
    rule,
    slot_list,
    tags_of,
)
from midword.home_assistant.understanding.knowledge import NAME, NUMERAL, UNKNOWN, entity_symbol
from midword.home_assistant.understanding.reading.tokens import tokenise

_LEFT_OUT = 0.45  # an optional part's chance, however many choices it has: people say little
_Piece = tuple[str, Tag | None]  # text, or a symbol that stands for a slot's value


class Sample(NamedTuple):
    """A command. One word stands for each name, number and free value."""

    action: Action
    words: tuple[str, ...]
    tags: tuple[Tag | None, ...]


class Sampler:
    """Draws from the `blocks` of `intents` with `rng`. `domains` are all that templates name."""

    def __init__(
        self, intents: Intents, blocks: Sequence[Block], domains: Sequence[str], rng: Random
    ) -> None:
        self._intents, self._blocks, self._domains, self._rng = intents, blocks, domains, rng
        self._lists: dict[tuple[int, int], tuple[list[Tag], list[Expression]]] = {}

    def samples(self, count: int) -> Iterator[Sample]:
        """About `count` commands, with every template among them."""
        # Between equal shares for intents and for templates: timers have a third of the blocks.
        sizes = Counter(block.action.intent for block in self._blocks)
        weights = [
            (len(b.data.sentences) / sizes[b.action.intent] ** 0.6) ** 0.7 for b in self._blocks
        ]
        for block, weight in zip(self._blocks, weights, strict=True):
            sentences = block.data.sentences
            for place in range(max(2 * len(sentences), round(count * weight / sum(weights)))):
                pieces: list[_Piece] = []
                self._draw(block, sentences[place % len(sentences)].expression, None, pieces)
                if words := _words(pieces):
                    yield Sample(block.action, *zip(*words, strict=True))

    def _draw(self, block: Block, node: Expression, tag: Tag | None, pieces: list[_Piece]) -> None:
        if isinstance(node, TextChunk):
            pieces.append((node.text, tag))
        elif isinstance(node, Alternative):
            if not node.is_optional or self._rng.random() >= _LEFT_OUT:
                items = node.items[:-1] if node.is_optional else node.items  # the last is empty
                self._draw(block, self._rng.choice(items), tag, pieces)
        elif isinstance(node, Permutation):
            for item in self._rng.sample(node.items, len(node.items)):
                pieces.append((" ", tag))
                self._draw(block, item, tag, pieces)
            pieces.append((" ", tag))
        elif isinstance(node, Group):
            for item in node.items:
                self._draw(block, item, tag, pieces)
        elif isinstance(node, RuleReference):
            self._draw(block, rule(self._intents, block.data, node), tag, pieces)
        elif isinstance(node, ListReference):
            self._fill(block, node, pieces)

    def _fill(self, block: Block, reference: ListReference, pieces: list[_Piece]) -> None:
        if (key := (id(block), id(reference))) not in self._lists:
            values = slot_list(self._intents, block.data, reference)
            texts = (
                [each.text_in for each in values.values] if isinstance(values, TextSlotList) else []
            )
            self._lists[key] = tags_of(reference, values), texts
        tags, texts = self._lists[key]
        if not tags:
            return
        place = self._rng.randrange(len(tags))
        tag, kept = tags[place], None if reference.is_capture else tags[place]
        if tag.kind == LISTED:
            self._draw(block, texts[place], kept, pieces)
        elif tag.kind == "name":
            need = block.data.requires_context.get("domain") or self._domains
            domain = need if isinstance(need, str) else self._rng.choice([*need] or [""])
            pieces.append((entity_symbol(domain) if domain else NAME, kept))
        else:
            symbols = {NUMBER: NUMERAL, FREE: UNKNOWN} | {kind: f"<{kind}>" for kind in HOME_LISTS}
            pieces.append((symbols[tag.kind], kept))


def _words(pieces: Sequence[_Piece]) -> list[tuple[str, Tag | None]]:
    """The words of `pieces`. One that is partly a listed value has that value's tag."""
    words: list[tuple[str, Tag | None]] = []
    text, owners = "", list[Tag | None]()
    for piece, tag in [*pieces, ("<", None)]:
        if not piece.startswith("<"):
            text += piece
            owners += [tag] * len(piece)
            continue
        for form, start, end in _split(text):
            words.append((form, next(filter(None, owners[start:end]), None)))
        words.append((piece, tag))
        text, owners = "", []
    return words[:-1]


@lru_cache(maxsize=10_000)
def _split(text: str) -> list[tuple[str, int, int]]:
    return [(sys.intern(token.form), token.start, token.end) for token in tokenise(text)]
