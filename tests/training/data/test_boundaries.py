from random import Random

from midword.augment.example import Segment, joiner
from midword.training.data.boundaries import infer_boundaries


def test_boundaries_are_inferred_with_joiners_never_heard_of(toy_examples):
    rng, singles = Random(0), [segment for (segment,) in toy_examples if segment.intents]
    truths = []
    while len(truths) < 200:
        first, second = rng.sample(singles, 2)
        if first.intents != second.intents:
            truths.append((first, *joiner(rng.choice([("puis",), ("et", "aussi")])), second))
    rows = [
        (
            Segment(
                sum((segment.spans for segment in truth), ()), tuple(sorted(a.intents + b.intents))
            ),
        )
        for truth in truths
        for a, _, b in [truth]
    ]
    found = infer_boundaries([*toy_examples, *rows], len(toy_examples) + len(rows))
    pairs = zip(found[len(toy_examples) :], truths, strict=True)
    assert sum(split == truth for split, truth in pairs) >= 190
