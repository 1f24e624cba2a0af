"""How early frames are marked stable, and how often the mark holds."""

from dataclasses import dataclass
from typing import Any

from midword.evaluation.counts import Counts, share
from midword.evaluation.incremental.playback import Playback


@dataclass(frozen=True)
class Stability(Counts):
    """Counts of the frames that streams marked stable before their turns ended."""

    marked: int = 0  # frames marked stable before the finish
    kept: int = 0  # those never removed afterwards
    words_left: int = 0  # words still to come at each mark, summed
    followed: int = 0  # final frames that a later one follows
    followed_early: int = 0  # those that were stable before the finish

    @property
    def stood(self) -> float | None:
        """The share of marked frames that are in the finished result."""
        return share(self.kept, self.marked)

    @property
    def words_early(self) -> float | None:
        """The mean number of words still to come when a frame was marked."""
        return share(self.words_left, self.marked)

    @property
    def early_share(self) -> float | None:
        """Of the frames that another follows, the share that were stable before the finish."""
        return share(self.followed_early, self.followed)

    def to_dict(self) -> dict[str, Any]:
        """The scores by name, for JSON."""
        return self._pick("marked", "stood", "words_early", "followed", "early_share")


def measure_stability(turn: Playback) -> Stability:
    """Count the frames that `turn`'s events marked stable, and what became of them."""
    standing: set[int | None] = set()
    words_left = []
    for heard, update in enumerate(turn.updates, 1):
        for event in update.events:
            if event.type == "stable":
                standing.add(event.frame.id)
                words_left.append(len(turn.words) - heard)
            elif event.type == "removed":
                standing.discard(event.frame.id)
    standing -= {event.frame.id for event in turn.final.events if event.type == "removed"}

    last_start = max((frame.start or 0 for frame in turn.final.frames), default=0)
    followed = [frame for frame in turn.final.frames if (frame.start or 0) < last_start]
    return Stability(
        marked=len(words_left),
        kept=len(standing),
        words_left=sum(words_left),
        followed=len(followed),
        followed_early=sum(frame.id in standing for frame in followed),
    )
