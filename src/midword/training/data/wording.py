"""What a model folder keeps of its examples' wording."""

from collections import defaultdict
from collections.abc import Sequence

from midword.augment.example import Example, Segment, Words
from midword.augment.orders import leading_modifiers
from midword.requests.clauses import find_clauses
from midword.requests.grammar import Grammar, Tag, grammar_of, slot_tag
from midword.requests.profiles import example_facts
from midword.requests.wording import Carrier, Order, Wording
from midword.runtime.labels import Labels
from midword.runtime.manifest import Manifest
from midword.schema import Schema, SlotSpec
from midword.text.words import name_words

# Carriers are read again whenever a model loads. Past this many, only those that show something
# new are kept.
_MOST_CARRIERS, _FEWEST_EACH = 1000, 12
# With this many examples an intent, a slot that one intent lacks is more often rare than foreign.
AMPLE_EXAMPLES = 60
_TITLE_SHARE = 0.15  # of a slot's values that have a word such as "the" or "of"
_QUOTE_SHARE = 0.3  # of its values that are sentences


def collect_wording(examples: Sequence[Example], labels: Labels, schema: Schema) -> Wording:
    """The wording of these training `examples`, whose `labels` and `schema` are given."""
    segments = list(dict.fromkeys(segment for example in examples for segment in example))
    by_intent: dict[str | None, list[Segment]] = defaultdict(list)
    for segment in segments:
        for intent in segment.intents:
            by_intent[intent].append(segment)
    grammar = grammar_of(schema.base_language)
    specs = [schema.slots.get(slot.name, SlotSpec()) for slot in labels.slots]
    tags = [slot_tag(spec.type) for spec in specs]
    room = _room(labels)
    carriers = tuple(
        _covering(grammar, [_carrier(each, labels) for each in by_intent[intent]], tags, room)
        for intent in labels.intents
    )
    values: dict[int, set[Words]] = defaultdict(set)
    for span in (span for segment in segments for span in segment.spans if span.slot):
        if span.slot in labels.slots:
            values[labels.slots.index(span.slot)].add(span.words)
    untyped = {slot: said for slot, said in values.items() if not specs[slot].type}
    titles = [
        slot
        for slot, said in untyped.items()
        if grammar and _are_titles(grammar, said, labels.slots[slot].name)
    ]
    quotes = [slot for slot in titles if grammar and _are_quotes(grammar, untyped[slot])]
    orders = []
    for place, intent in enumerate(labels.intents):
        if found := leading_modifiers(by_intent[intent], schema, intent):
            item, leading = found
            slots = tuple(sorted(map(labels.slots.index, leading)))
            orders.append(Order(place, labels.slots.index(item), slots))
    ample = sum(map(len, by_intent.values())) >= AMPLE_EXAMPLES * len(labels.intents)
    return Wording(carriers, tuple(sorted(titles)), tuple(sorted(quotes)), tuple(orders), ample)


def keeps_every_carrier(manifest: Manifest, examples: int) -> bool:
    """Whether the `manifest` has all the carriers of an intent that had this many `examples`."""
    return bool(manifest.wording and any(manifest.wording.carriers)) and examples <= _room(
        manifest.labels
    )


def _room(labels: Labels) -> int:
    return max(_FEWEST_EACH, _MOST_CARRIERS // len(labels.intents))


def _carrier(segment: Segment, labels: Labels) -> Carrier:
    return tuple(
        item
        for span in segment.spans
        for item in ((labels.slots.index(span.slot),) if span.slot else span.words)
    )


def _covering(
    grammar: Grammar | None, carriers: Sequence[Carrier], tags: Sequence[Tag], room: int
) -> tuple[Carrier, ...]:
    """An even sample of the `carriers`, and every other one that allows something more."""
    if grammar is None:
        return ()
    distinct = list(dict.fromkeys(carriers))
    kept = distinct[:: -(-len(distinct) // room)]
    shown: set[object] = set()
    for carrier in [*kept, *distinct]:
        facts = example_facts(grammar, carrier, tags)
        words = (word for word in carrier if isinstance(word, str))
        # An example's "delete" or "unit" keeps that word from being read as a reversed one.
        prefixed = {word for word in words if word.startswith(tuple(grammar.reversing_prefixes))}
        new = {*facts.cues, *facts.sides, *prefixed} - shown
        shown |= new
        if new and carrier not in kept:
            kept.append(carrier)
    return tuple(kept)


def _are_titles(grammar: Grammar, values: set[Words], name: str) -> bool:
    minor = grammar.pattern["minor"]
    phrases = [words for words in values if minor.search("".join(grammar.encode(words[1:])))]
    named = not grammar.title_names.isdisjoint(name_words(name))
    return named or len(phrases) >= max(2, _TITLE_SHARE * len(values))


def _are_quotes(grammar: Grammar, values: set[Words]) -> bool:
    read = (find_clauses(grammar, grammar.with_idioms(grammar.encode(words))) for words in values)
    return sum(any(each.form for each in clauses) for clauses in read) >= _QUOTE_SHARE * len(values)
