"""The commands of each training example, so that what a user wrote always parses as written."""

import hashlib
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from midword.runtime.decoding.confidence import Evidence
from midword.runtime.decoding.decoder import Command
from midword.runtime.decoding.slots import SlotSpan

_INTENT, _SLOT = 0, 1


class Memorised(NamedTuple):
    """A table from a digest of an example's words to its labels. It holds no text."""

    keys: NDArray[np.uint64]  # sorted
    bounds: NDArray[np.int32]  # the `spans` of key i are those from bounds[i] to bounds[i + 1]
    spans: NDArray[np.int32]  # (spans, 4): intent or slot, its index, first word, end

    @classmethod
    def of(cls, examples: Iterable[tuple[Sequence[str], Sequence[Command]]]) -> "Memorised":
        """From the words and commands of the `examples`. Words that have two labels get none."""
        found: dict[int, list[tuple[int, ...]] | None] = {}
        for words, commands in examples:
            rows = [row for command in commands for row in _rows(command)]
            if found.setdefault(key := _digest(words), rows) != rows:
                found[key] = None
        kept = sorted((key, rows) for key, rows in found.items() if rows is not None)
        return cls(
            np.array([key for key, _ in kept], np.uint64),
            np.cumsum([0, *(len(rows) for _, rows in kept)], dtype=np.int32),
            np.array([row for _, rows in kept for row in rows], np.int32).reshape(-1, 4),
        )

    def save(self, path: Path) -> None:
        """Write the table to `path`."""
        np.savez_compressed(path, **self._asdict())

    @classmethod
    def read(cls, path: Path) -> "Memorised":
        """Load what `save` wrote to `path`."""
        with np.load(path, allow_pickle=False) as file:
            return cls(*(file[name] for name in cls._fields))

    def commands(self, words: Sequence[str]) -> list[Command] | None:
        """The commands of the example with these `words`, or None if there is no such example."""
        key = np.uint64(_digest(words))
        place = int(self.keys.searchsorted(key))
        if place == len(self.keys) or self.keys[place] != key:
            return None
        return self._commands(place)

    def others(self, examples: Iterable[Sequence[str]]) -> list[list[Command]]:
        """The commands of every example but those with the words of one of these `examples`."""
        known = set(map(_digest, examples))
        return [self._commands(at) for at, key in enumerate(self.keys.tolist()) if key not in known]

    def _commands(self, place: int) -> list[Command]:
        rows = self.spans[self.bounds[place] : self.bounds[place + 1]].tolist()
        intents: dict[tuple[int, int], list[int]] = {}
        for kind, label, start, end in rows:
            if kind == _INTENT:
                intents.setdefault((start, end), []).append(label)
        slots = [
            SlotSpan(label, start, end, 1.0) for kind, label, start, end in rows if kind == _SLOT
        ]
        return [
            certain_command(own, range(start, end), [s for s in slots if start <= s.start < end])
            for (start, end), own in intents.items()
        ]


def certain_command(intents: Sequence[int], span: range, slots: Sequence[SlotSpan]) -> Command:
    """A command that is known, and not guessed: these `intents` and `slots` over a `span`."""
    sure, evidence = (1.0,) * len(intents), (Evidence(1.0, 1.0),) * len(intents)
    return Command(tuple(intents), span.start, span.stop, tuple(slots), sure, evidence, core=span)


def _rows(command: Command) -> list[tuple[int, ...]]:
    intents = [(_INTENT, intent, command.start, command.end) for intent in command.intents]
    return [*intents, *((_SLOT, *slot.span) for slot in command.slots)]


def _digest(words: Sequence[str]) -> int:
    return int.from_bytes(hashlib.blake2b(" ".join(words).encode(), digest_size=8).digest())
