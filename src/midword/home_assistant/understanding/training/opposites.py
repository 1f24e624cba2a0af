"""Finds the words that tell an action from its opposite, so that no call is ever the reverse."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from midword.home_assistant.understanding.blocks import Action
from midword.home_assistant.understanding.knowledge import Contrast, word_pairs
from midword.home_assistant.understanding.training.sampling import Sample

_OPPOSITES = (
    ("HassTurnOn", "HassTurnOff"),
    ("HassMediaPause", "HassMediaUnpause"),
    ("HassMediaNext", "HassMediaPrevious"),
    ("HassMediaPlayerMute", "HassMediaPlayerUnmute"),
    ("HassPauseTimer", "HassUnpauseTimer"),
    ("HassIncreaseTimer", "HassDecreaseTimer"),
    ("HassLawnMowerStartMowing", "HassLawnMowerDock"),
)
_TELLING_RATIO = 2  # a word is an action's if it is this much commoner there than in its opposite
_CONTRARY_SHARE = 0.01  # a rarer pair of the opposite's may be missing from an action by chance


def contrasts(samples: Sequence[Sample], actions: Sequence[Action]) -> list[Contrast | None]:
    """What `samples` show of each of the `actions` against its opposite; None where it has none."""
    opposite = {one: other for pair in _OPPOSITES for one, other in (pair, pair[::-1])}
    sizes = Counter(sample.action for sample in samples)
    words: dict[Action, Counter[str]] = defaultdict(Counter)
    pairs: dict[Action, Counter[str]] = defaultdict(Counter)
    for action, said, _ in samples:
        if action.intent in opposite:
            words[action].update(set(said))
            pairs[action].update(word_pairs(said))

    def telling(own: Action, other: Action) -> set[str]:
        scale = _TELLING_RATIO * sizes[own] / sizes[other]
        return {word for word, count in words[own].items() if count > scale * words[other][word]}

    def contrast(own: Action) -> Contrast | None:
        other = own._replace(intent=opposite.get(own.intent, ""))
        if other not in sizes:
            return None
        theirs = telling(other, own)
        common = (pair for pair, n in pairs[other].items() if n >= _CONTRARY_SHARE * sizes[other])
        contrary = [p for p in common if p not in pairs[own] and theirs.intersection(p.split())]
        return Contrast(sorted(telling(own, other)), sorted(contrary))

    return list(map(contrast, actions))
