"""Check that the frames and slots of one utterance fit together."""

from collections.abc import Sequence
from itertools import pairwise

from midword.corpus.syntax.messages import quote
from midword.errors import MidwordError
from midword.utterance import Frame


def spoken(frame: Frame) -> list[tuple[int, int, str]]:
    """The start, end and name of each slot of `frame` that has offsets."""
    return [
        (slot.start, slot.end, slot.name)
        for slot in frame.slots
        if slot.start is not None and slot.end is not None
    ]


def check_spans(frames: Sequence[Frame], where: str) -> None:
    """Refuse `frames` that partly overlap or disagree about a slot. `where` is their row."""
    by_span: dict[tuple[int, int], list[tuple[int, int, str]]] = {}
    for frame in frames:
        slots = spoken(frame)
        _check_apart(slots, where)
        if frame.start is None or frame.end is None:
            continue
        span = f"{frame.start}..{frame.end}"
        for start, end, name in slots:
            if start < frame.start or end > frame.end:
                raise MidwordError(
                    f"{where}: slot {quote(name)} at {start}..{end} is outside its frame at "
                    f"{span}. Count both from the start of the text, or widen the frame."
                )
        if by_span.setdefault((frame.start, frame.end), slots) != slots:
            raise MidwordError(
                f"{where}: two frames at {span} list different slots. "
                "Give each its own span, or leave out the offsets of all frames."
            )
    for (start, end), (next_start, next_end) in pairwise(sorted(by_span)):
        if next_start < end:
            raise MidwordError(
                f"{where}: the frames at {start}..{end} and {next_start}..{next_end} partly "
                "overlap. Give them separate spans or the same one."
            )
    # Frames may share a slot, but not disagree about it.
    _check_apart(list({slot for frame in frames for slot in spoken(frame)}), where)


def _check_apart(slots: Sequence[tuple[int, int, str]], where: str) -> None:
    for (start, end, name), (next_start, next_end, next_name) in pairwise(sorted(slots)):
        if next_start < end:
            raise MidwordError(
                f"{where}: slots {quote(name)} at {start}..{end} and {quote(next_name)} at "
                f"{next_start}..{next_end} overlap. Shorten or remove one."
            )
