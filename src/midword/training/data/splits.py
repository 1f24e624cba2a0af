"""From a corpus to training and dev examples."""

import logging
from collections import Counter
from collections.abc import Sequence
from random import Random

from midword.augment.example import Example, one_span, to_example
from midword.errors import MidwordError
from midword.text.words import MAX_CHARACTERS, plain
from midword.utterance import Utterance

log = logging.getLogger("midword")

_ENOUGH_TO_SPARE = 1500
_HELD_SHARE, _MOST_HELD = 0.05, 500
_COMMON_LABEL = 30


def hold_out(rows: Sequence[Utterance], seed: int) -> tuple[list[Utterance], list[Utterance]]:
    """Training and dev rows. A small data set needs every example, and gives no dev rows."""
    texts = {plain(row.text): row for row in rows}
    if len(texts) < _ENOUGH_TO_SPARE:
        return list(rows), []
    counts = Counter(label for row in texts.values() for label in _labels(row))
    spare = [
        text
        for text, row in texts.items()
        if all(counts[label] >= _COMMON_LABEL for label in _labels(row))
    ]
    size = min(_MOST_HELD, int(_HELD_SHARE * len(spare)))
    held = {text: texts[text] for text in Random(seed).sample(spare, size)}
    if held:
        log.info("There is no dev split, so %d of the examples are held out as one.", len(held))
    return [row for row in rows if plain(row.text) not in held], list(held.values())


def _labels(row: Utterance) -> set[tuple[str, str | None]]:
    slots = {("slot", slot.name) for frame in row.frames for slot in frame.slots}
    return {("intent", frame.intent) for frame in row.frames} | slots


def joint_labels(rows: Sequence[Utterance]) -> tuple[tuple[str, ...], ...]:
    """The sets of intents that label a row together."""
    whole = (row for row in rows if len({(frame.start, frame.end) for frame in row.frames}) == 1)
    labels = (tuple(dict.fromkeys(f.intent for f in row.frames if f.intent)) for row in whole)
    return tuple({frozenset(label): label for label in labels if len(label) > 1}.values())


def to_examples(rows: Sequence[Utterance], pooled: bool, slots_only: bool) -> list[Example]:
    examples = []
    for row in rows:
        if len(row.text) > MAX_CHARACTERS:
            raise MidwordError(
                f"{row.origin}: the example has over {MAX_CHARACTERS:,} characters. Split it."
            )
        example = to_example(row)
        if not example:
            raise MidwordError(f"{row.origin}: the example {row.text!r} has no words. Remove it.")
        examples.append(one_span(example, slots_only) if pooled or slots_only else example)
    return examples
