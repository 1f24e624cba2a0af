"""Reading a turn word by word: when to WRITE, when to REVISE, and how far to roll back."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

import numpy as np

from midword.errors import MidwordError
from midword.runtime.decoding.decoder import Command
from midword.runtime.decoding.viterbi import LabelledSpan
from midword.runtime.labels import LogProbs
from midword.runtime.model import Model, Revision
from midword.runtime.streaming.events import common_start
from midword.runtime.streaming.memory import NULL, Memory
from midword.runtime.subwords import Pieces

Policy = Literal["tapir", "restart"]

# Recognisers mostly rewrite the last few words. Going back further costs one reviser call.
_KEPT_REVISIONS = 2
# The reviser also reads this many settled words. Without them it takes the "and" that opens the
# tail for a command.
_LEAD_IN = 5
# A tail of more words than this is cut even where no frame is stable. The cut lies at least the
# margin before the last word that the reviser read: more than a set phrase or a repair takes.
LONGEST_TAIL, MARGIN = 18, 8


class IncrementalState:
    """The model's view of one turn, in words.

    `rows` and `commands` are its current output for the tail: the words that are not settled.
    """

    def __init__(
        self, model: Model, policy: Policy | None, tau: float | None, delay: int | None
    ) -> None:
        """`policy`, `tau` and `delay` are those of `Parser.stream`."""
        self._model = model
        self._settings = settings = model.manifest.streaming
        self._memory = _open_memory(model, policy, tau)
        self._tau = settings.tau if tau is None else tau
        # A first pass trained with a delay labels each word this many steps after reading it.
        self._shift = settings.delay if self._memory is not None else 0
        self.delay = self._shift if delay is None else delay
        if not isinstance(self.delay, int) or self.delay < self._shift:
            raise MidwordError(
                f"The delay must be a whole number of words from {self._shift} up, not {delay!r}."
                + (" The model was trained with that delay." if self._shift else "")
            )
        # Restarting and the paper's recipe are baselines, which read the whole turn every time.
        is_baseline = policy == "restart" or tau == 0 or not settings.revise_at_end
        self.settles = not is_baseline and not model.manifest.decoding.whole
        self.clear()

    def clear(self) -> None:
        """Forget the turn."""
        self._forms: list[str] = []
        self._pieces: list[Pieces] = []
        self._start = 0  # of the tail
        self._hints: Sequence[LabelledSpan] = ()
        self._blank = self._model.revise([], finished=True)
        self._revisions: list[Revision] = []
        self._dropped_revisions = False
        if self._memory is not None:
            self._memory.roll_back(0)
        self.rows = self._blank.rows
        self.states = self._blank.states  # for the words that no command can still grow from
        self.commands: list[Command] = []

    def read(
        self, forms: Sequence[str], hints: Sequence[LabelledSpan] = (), start: int = 0
    ) -> bool:
        """Make `forms` the words of the tail, and say whether that called the reviser.

        The tail follows the turn's first `start` words, whose rows are the reviser's and now
        stand. `hints` are its words that match a slot's list or pattern. Words past the
        length limit are refused before anything changes.
        """
        if forms == self._forms[start:]:
            if (start, hints) != (self._start, self._hints):  # a pattern can depend on letter case
                self._start, self._hints = start, hints
                self._decode(self.delay)
            return False
        kept = start + common_start(forms, self._forms[start:])
        pieces = self._pieces[:kept] + self._model.encoder.split(forms[kept - start :])
        self._model.check_length(pieces)
        self._forms[start:] = forms
        self._pieces, self._start, self._hints = pieces, start, hints
        latest = self._latest
        self._revisions = [each for each in self._revisions if start <= len(each.rows) <= kept]
        is_lost = not self._revisions and (self._dropped_revisions or start > 0)
        if is_lost and start:
            self._revisions = [Revision(latest.rows[:start], latest.states[:start])]
        if self._memory is not None:
            self._memory.roll_back(kept)
        revise = self._advance(pieces[kept:]) or is_lost or self._is_overdue()
        if not revise:
            self._decode(self.delay)
            revise = self._settings.revise_at_end and self._needs_confirming()
        if revise:
            self._revise(finished=False)
            self._decode(self.delay)
        return revise and bool(forms)

    def finish(self, hints: Sequence[LabelledSpan] = ()) -> bool:
        """Decode the whole turn with its `hints`, and say whether that called the reviser."""
        self._start, self._hints = 0, hints
        revise = self._settings.revise_at_end or self._advance([NULL] * self._shift)
        if revise:
            self._revise(finished=True)
        self._decode(0, finished=True)
        return revise and bool(self._forms)

    def settled(self) -> list[float]:
        """For each command, how sure it is to stand.

        It is 0 until the reviser has read some way into the next command: the newest command can
        always grow, as "twenty" does into "twenty five".
        """
        scores = [0.0] * len(self.commands)
        for index, (command, following) in enumerate(pairwise(self.commands)):
            if len(self._revision) - self._start - following.start >= self._settings.settle_words:
                closure = self._model.decoder.closure(self.rows, command, following)
                scores[index] = min(command.confidences) * closure
        return scores

    @property
    def _revision(self) -> LogProbs:
        return self._latest.rows

    @property
    def _latest(self) -> Revision:
        return self._revisions[-1] if self._revisions else self._blank

    def _advance(self, pieces: Sequence[Pieces]) -> bool:
        """Run the first pass. Words that arrive together share one call to the reviser."""
        if self._memory is None:
            return len(self._revision) < len(self._pieces)
        probabilities = [self._memory.advance(word, self._revision, self._shift) for word in pieces]
        return any(probability >= self._tau for probability in probabilities)

    def _needs_confirming(self) -> bool:
        """Whether one call would let a finished command become stable."""
        needed = self._start + self._settings.settle_words
        return any(
            len(self._revision) < command.start + needed <= len(self._forms)
            for command in self.commands[1:]
        )

    def _is_overdue(self) -> bool:
        """Whether a long tail cannot be cut because the reviser has not read it."""
        is_long = len(self._forms) - self._start > LONGEST_TAIL + self.delay
        return self.settles and is_long and len(self._forms) - len(self._revision) > MARGIN

    def _revise(self, finished: bool) -> None:
        start, lead_in = self._start, min(self._start, _LEAD_IN)
        rows, states = self._model.revise(self._pieces[start - lead_in :], finished)
        if start:
            rows = np.concatenate([self._latest.rows[:start], rows[lead_in:]])
            states = np.concatenate([self._latest.states[:start], states[lead_in:]])
        self._revisions.append(Revision(rows, states))
        self._dropped_revisions |= len(self._revisions) > _KEPT_REVISIONS
        del self._revisions[:-_KEPT_REVISIONS]

    def _decode(self, held_back: int, finished: bool = False) -> None:
        rows, states = self._latest
        if self._memory is not None:
            rows = self._memory.standing(rows, self._shift)
        self.rows = rows[self._start : max(0, len(self._forms) - held_back)]
        states = states[self._start :]
        # Half a command lies far from every example. Leaving out the last word's state spares
        # the command that is still being spoken from the out-of-scope check.
        self.states = states if finished else states[: len(self.rows)][:-1]
        self.commands = self._model.decoder.decode(self.rows, self._hints, self.states)


def _open_memory(model: Model, policy: Policy | None, tau: float | None) -> Memory | None:
    """The first pass's memory, or None for restarting."""
    if policy not in (None, "tapir", "restart"):
        raise MidwordError(f"Unknown policy {policy!r}. Use 'tapir' or 'restart'.")
    if tau is not None and not (isinstance(tau, int | float) and 0 <= tau <= 1):
        raise MidwordError(f"tau must be between 0 and 1, not {tau!r}.")
    if policy == "restart" and tau is not None:
        raise MidwordError("The restart policy revises at every word, so it takes no tau.")
    if model.first_pass is None and (policy == "tapir" or tau is not None):
        raise MidwordError(
            "This model has no first pass, so it can only restart at every word. "
            "Leave out the policy and tau, or train with a first pass."
        )
    if model.first_pass is None or policy == "restart":
        return None
    return Memory(model.first_pass, model.manifest.streaming.window)
