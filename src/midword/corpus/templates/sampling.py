"""Decide how many examples each template gives, and what fills its slots."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from random import Random

from midword.corpus.dataset import Template
from midword.corpus.formats.labels import label_whole
from midword.corpus.importers.samples import SAMPLES
from midword.corpus.syntax.node import Node
from midword.schema import Schema
from midword.utterance import Utterance, Value

MOST_FOR_A_TEMPLATE = 40
# So that an intent with many templates does not drown the others. Each still gives one example.
MOST_FOR_AN_INTENT = 400
_DRAWS = 8  # for each example wanted, which is enough to meet all of a small template's sentences


def sample_templates(
    templates: Sequence[Template],
    rules: Mapping[str, Node],
    schema: Schema,
    examples: Sequence[Utterance],
) -> list[list[Utterance]]:
    """Distinct examples of each of the `templates`, the same in every run.

    `rules` are the expansion rules. A slot is filled from its list or type in `schema`, and from
    the words that `examples` mark.
    """
    # Here, so that data without templates does not wait for hassil.
    from midword.corpus.templates.expansion import Expander

    expander = Expander(rules, _fillers(schema, examples))
    counts = Counter(template.intents for template in templates)
    drawn = []
    for template in templates:
        wanted = max(1, min(MOST_FOR_A_TEMPLATE, MOST_FOR_AN_INTENT // counts[template.intents]))
        expression = expander.parse(template.text, template.where)
        rng, found = Random(template.text), dict[str, Utterance]()
        for _ in range(wanted * _DRAWS):
            text, slots = expander.draw(expression, template.where, rng)
            if text and text not in found:
                found[text] = label_whole(text, template.intents, slots, template.where)
            if len(found) == wanted:
                break
        drawn.append(list(found.values()))
    return drawn


def _fillers(schema: Schema, examples: Sequence[Utterance]) -> dict[str, list[tuple[str, Value]]]:
    """For each slot, the words that may fill it, each with its value."""
    found: dict[str, dict[str, Value]] = defaultdict(dict)
    for slot in (slot for row in examples for frame in row.frames for slot in frame.slots):
        if slot.text:
            found[slot.name][slot.text] = slot.value
    for name, spec in schema.slots.items():
        if schema.base_language == "en" and not spec.closed and not spec.pattern:
            found[name] |= {words: words for words in SAMPLES.get(spec.type or "", ())}
        for entry, synonyms in spec.values.items():
            # Tools spell their entries `living_room`.
            found[name] |= {words.replace("_", " "): entry for words in (entry, *synonyms)}
    return {name: list(words.items()) for name, words in found.items() if words}
