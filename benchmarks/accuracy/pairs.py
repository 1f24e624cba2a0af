"""Two SNIPS commands in one breath, for a model that saw only single ones.

python -m benchmarks.accuracy.pairs, after python -m benchmarks.run snips
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

import midword
from benchmarks.common import DATA, MODELS, record
from midword import corpus
from midword.augment.language import load_language
from midword.evaluation import score

PAIRS = 2000
# None of these is among training's joiners. Those in the second list hold words that its
# random joiners never have either.
UNSEEN = [
    "and while that is happening",
    "when you are done",
    "on top of that",
    "by the way",
    "and another thing",
    "after which",
    "once that is finished",
    "before i forget",
    "and if possible",
    "followed by",
]
UNSEEN_WORDS = [
    "meanwhile",
    "furthermore",
    "and subsequently",
    "in addition",
    "moreover",
    "and secondly",
    "and simultaneously",
    "thereafter",
]
KINDS = {"nothing": [""], "unseen phrases": UNSEEN, "unseen words": UNSEEN_WORDS}


def measure(parser: midword.Parser, rows: Sequence[midword.Utterance]) -> dict[str, float]:
    known = {" ".join(words) for words in load_language("en", []).joiners}
    assert not known & {*UNSEEN, *UNSEEN_WORDS}
    right = [row for row in rows if score([row], [parser.parse(row.text)]).exact_frames]
    rng = Random(0)
    outcomes = defaultdict(list)
    for _ in range(PAIRS):
        kind = rng.choice(list(KINDS))
        gold = _joined(*rng.sample(right, 2), rng.choice(KINDS[kind]))
        found = parser.parse(gold.text)
        exact = bool(score([gold], [found]).exact_frames)
        spans = [[(frame.start, frame.end) for frame in each.frames] for each in (gold, found)]
        outcomes["exact"].append(exact)
        outcomes[kind].append(exact)
        outcomes["exact with spans"].append(exact and spans[0] == spans[1])
    return {name: sum(values) / len(values) for name, values in outcomes.items()}


def _joined(first: midword.Utterance, second: midword.Utterance, phrase: str) -> midword.Utterance:
    head = " ".join(filter(None, (first.text, phrase))) + " "

    def moved(part: Any) -> Any:
        return replace(part, start=part.start + len(head), end=part.end + len(head))

    (frame,) = second.frames
    frame = replace(moved(frame), slots=tuple(map(moved, frame.slots)))
    return midword.Utterance(head + second.text, (*first.frames, frame))


if __name__ == "__main__":
    test = corpus.read_test([DATA / "snips"]).utterances
    record(
        "pairs", MODELS / "snips", {"pairs": PAIRS, **measure(midword.load(MODELS / "snips"), test)}
    )
