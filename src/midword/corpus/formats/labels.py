"""Frames for rows that name their intents but not where each one is said."""

import re
from collections.abc import Mapping, Sequence

from midword.corpus.syntax.messages import quote
from midword.errors import MidwordError
from midword.utterance import Frame, Slot, Utterance, Value


def bare_name(name: str) -> str:
    """The letters and digits of `name`: the same for `Out of scope` and `out_of_scope`."""
    return "".join(filter(str.isalnum, name.casefold()))


def split_intents(label: str, joiners: str, where: str) -> list[str]:
    """The intents in `label`, between any of the characters in `joiners`. `where` is its place."""
    intents = [intent.strip() for intent in re.split(f"[{joiners}]", label)]
    if not all(intents):
        raise MidwordError(
            f"{where}: {quote(label)} has an empty intent name. "
            f"Use {' or '.join(joiners)} only between two intents."
        )
    return intents


def label_whole(text: str, intents: Sequence[str], slots: Sequence[Slot], where: str) -> Utterance:
    """A frame for each of `intents`, spanning all of `text` and listing all `slots`.

    `where` is the row's `file:line`. Slots without an intent get one frame that has none.
    """
    owners: Sequence[str | None] = intents if intents or not slots else [None]
    shared = tuple(slots)
    frames = tuple(Frame(intent, 0, len(text), shared) for intent in owners)
    return Utterance(text, frames, origin=where)


def label_groups(text: str, intent: str, groups: Mapping[Slot, Value], where: str) -> Utterance:
    """`text` with a frame of `intent` for each group, and no word on where the frames meet.

    `groups` has the slots in spoken order, each with its group or None. A slot without a group
    goes with the group before it, or else with the first.
    """
    owned: dict[str, list[Slot]] = {}
    last = next(group for group in groups.values() if group is not None)
    for slot, group in groups.items():
        last = last if group is None else group
        owned.setdefault(str(last), []).append(slot)
    frames = tuple(Frame(intent, None, None, tuple(slots)) for slots in owned.values())
    return Utterance(text, frames, origin=where)
