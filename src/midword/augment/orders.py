"""Orders of several items, and lists of values: a few examples seldom show either."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise, takewhile
from random import Random
from typing import NamedTuple

from midword.augment.example import Example, Segment, WordSpan, joiner
from midword.augment.language import Language
from midword.schema import IntentSpec, Schema, SlotLabel, SlotSpec

_MODIFIER_COUNTS = (0, 0, 1, 1, 2)  # how many trailing modifiers an item gets
_ITEM_COUNTS = (1, 2, 2, 3)
_WITHOUT_JOINER = 0.25
_LIST_SHARE = 0.02  # of an intent's examples; a slot that fewer repeat is more likely mislabelled
_ENOUGH_LISTS = 20  # examples that repeat a slot, past which none need be invented
_Spans = tuple[WordSpan, ...]


class _Pieces(NamedTuple):
    """The examples of one intent, cut up around the item that each names."""

    openings: list[_Spans]  # "can i get"
    items: list[_Spans]  # "a large pizza"
    modifiers: list[_Spans]  # "with ham and olives"


class OrderAugmenter:
    """Recombines the items and modifiers of intents that take orders."""

    def __init__(self, segments: Sequence[Segment], schema: Schema, language: Language) -> None:
        self._language = language
        by_intent: dict[tuple[str | None, ...], list[Segment]] = defaultdict(list)
        for segment in segments:
            by_intent[segment.intents].append(segment)
        self._orders: dict[tuple[str | None, ...], _Pieces] = {}
        self._listed: dict[tuple[str | None, ...], set[str]] = {}
        many = {name for name, spec in schema.slots.items() if spec.many}
        for intents, own in by_intent.items():
            if len(intents) != 1:
                continue
            self._listed[intents] = many | _repeated(own)
            found = leading_modifiers(own, schema, intents[0])
            if found and (pieces := self._cut(own, item := found[0].name)).items:
                self._orders[intents] = pieces
                self._listed[intents].discard(item)

    def takes_orders(self, segment: Segment) -> bool:
        """Whether `order` can be used for the intent of this `segment`."""
        return segment.intents in self._orders

    def order(self, segment: Segment, rng: Random) -> Example:
        """One to three commands of the `segment`'s intent. Only the first has the verb."""
        pieces = self._orders[segment.intents]
        example: list[Segment] = []
        for _ in range(rng.choice(_ITEM_COUNTS)):
            spans = rng.choice(pieces.items)
            count = min(len(pieces.modifiers), rng.choice(_MODIFIER_COUNTS))
            # One of each slot: two lists of toppings would teach nothing that is said.
            for modifier in {m[-1].slot: m for m in rng.sample(pieces.modifiers, count)}.values():
                spans += modifier
            if example and self._language.list_joiners and rng.random() >= _WITHOUT_JOINER:
                example += joiner(self._language.list_joiners[0])
            if not example:
                spans = rng.choice(pieces.openings) + spans
            example.append(Segment(spans, segment.intents))
        return tuple(example)

    def lengthen_list(self, segment: Segment, rng: Random) -> Segment:
        """Repeat a slot that the examples repeat, as in "eggs milk and bread".

        The copies are equal, and get their own values when values are swapped.
        """
        listed = self._listed.get(segment.intents, ())
        spans = segment.spans
        places = [at for at, span in enumerate(spans) if span.slot and span.slot.name in listed]
        if not places:
            return segment
        at = places[-1]
        copies: _Spans = (spans[at],) * rng.randint(1, 2)
        if self._language.list_joiners and rng.random() >= _WITHOUT_JOINER:
            copies += (WordSpan(self._language.list_joiners[0]),)
        return segment._replace(spans=(*spans[:at], *copies, *spans[at:]))

    def _cut(self, segments: Sequence[Segment], item: str) -> _Pieces:
        pieces = _Pieces([], [], [])
        for spans in (segment.spans for segment in segments):
            places = [at for at, span in enumerate(spans) if span.slot]
            named = [at for at, span in enumerate(spans) if span.slot and span.slot.name == item]
            if len(named) != 1:
                continue
            first, last = places[0], named[0]
            opening = tuple(word for span in spans[:first] for word in span.words)
            article: _Spans = ()
            if opening and opening[-1] in self._language.articles:
                opening, article = opening[:-1], (WordSpan(opening[-1:]),)
            pieces.openings.append((WordSpan(opening),) if opening else ())
            pieces.items.append((*article, *spans[first : last + 1]))
            pieces.modifiers.extend(_by_slot(spans[last + 1 : places[-1] + 1]))
        return pieces


def _repeated(segments: Sequence[Segment]) -> set[str]:
    """The slots that some of one intent's `segments` repeat, but too few to learn lists from."""
    counts = (Counter(span.slot for span in segment.spans if span.slot) for segment in segments)
    lists = Counter(slot.name for each in counts for slot, count in each.items() if count > 1)
    fewest = _LIST_SHARE * len(segments)
    return {name for name, count in lists.items() if fewest <= count < _ENOUGH_LISTS}


def leading_modifiers(
    segments: Sequence[Segment], schema: Schema, intent: str | None
) -> tuple[SlotLabel, set[SlotLabel]] | None:
    """If the `intent` of these `segments` takes orders: its item, and the slots said before one.

    It does if it requires one slot, and an example counts that slot's value: "[two] [pizzas]".
    """
    required = schema.intents.get(intent or "", IntentSpec()).required
    if len(required) != 1 or schema.slots.get(required[0], SlotSpec()).many:
        return None
    item = SlotLabel(required[0])
    leading: set[SlotLabel] = set()
    for segment in segments:
        labels = [span.slot for span in segment.spans]
        if item in labels:
            before = reversed(labels[: labels.index(item)])
            leading.update(slot for slot in takewhile(bool, before) if slot)
    counted = any(schema.slots.get(slot.name, SlotSpec()).type == "number" for slot in leading)
    return (item, leading) if counted else None


def _by_slot(spans: _Spans) -> list[_Spans]:
    """Cut after the last value of each slot: "with cheese", "no pickles or onions"."""
    places = [at for at, span in enumerate(spans) if span.slot]
    ends = [at + 1 for at, later in pairwise(places) if spans[at].slot != spans[later].slot]
    return [spans[start:end] for start, end in pairwise((0, *ends, len(spans))) if start < end]
