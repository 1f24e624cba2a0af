"""A stretch of a turn that is interpreted on its own, and where a turn can be cut into such."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from midword.requests.clauses import Clause, Context
from midword.requests.grammar import Cue
from midword.runtime.decoding.decoder import Command
from midword.runtime.dialogue import DialogueConstraints
from midword.runtime.frames import PreparedText
from midword.runtime.interpretation.interpreter import Decoded, Interpretation, interpret
from midword.runtime.interpretation.unparsed import FILLER
from midword.runtime.model import Model
from midword.runtime.streaming.events import FrameCandidate, meaning
from midword.runtime.streaming.incremental import LONGEST_TAIL, MARGIN

# Only past this many words is a part cut where no clause stands on its own.
_LONGEST_UNBROKEN = 36


class Reading(NamedTuple):
    """What a part comes to."""

    found: Interpretation
    candidates: list[FrameCandidate]  # each is `stable` if it is so once a request follows it


@dataclass(frozen=True)
class Part:
    """Some words of a turn, with what the networks made of them. Offsets count from its start."""

    model: Model
    constraints: DialogueConstraints
    first: int  # the place of its first word in the turn
    prepared: PreparedText  # a part that was cut off also has the words that the cut depends on
    decoded: Decoded
    context: Context
    settled: Sequence[tuple[Command, bool]]  # each decoded command, and whether it will stand
    _readings: dict[tuple[Cue, ...], Reading] = field(default_factory=dict, init=False)

    def reading(self, from_later: tuple[Cue, ...] = ()) -> Reading:
        """Its frames and other speech, under the qualifiers `from_later` parts.

        A qualifier often shows for a word or two, until a slot takes it, so each reading is kept.
        """
        if from_later not in self._readings:
            context = self.context._replace(from_later=from_later)
            found = interpret(self.model, self.prepared, self.decoded, self.constraints, context)
            candidates = [each for command in found.commands for each in self._frames(command)]
            self._readings[from_later] = Reading(found, candidates)
        return self._readings[from_later]

    def _frames(self, command: Command) -> list[FrameCandidate]:
        start, end = command.start, command.end
        own = [stands for each, stands in self.settled if each.start < end and start < each.end]
        stands = bool(own) and all(own)
        return [
            FrameCandidate(each, self.first + start, self.first + end, stands and not each.missing)
            for each in self.model.builder.build(self.prepared, command)
        ]

    def split(self) -> "tuple[Part, Context] | None":
        """The words that need not be read again and the context of the rest, if there are any."""
        place = self._after_stable_frames() or self._within_long_speech()
        if not place:
            return None
        whole, words = self.reading(), self.prepared.words
        around = (each for each in whole.found.clauses if each.start <= place < each.end)
        clause = next(around, Clause(place, place, place))
        # If one of the first words after the cut changes, it may be in the wrong place.
        heard = max(place, min(clause.body, place + MARGIN))
        heard += self.model.manifest.streaming.settle_words
        head = self.over(self.prepared.part(0, heard), 0, place)
        tail = self.over(self.prepared.part(place, len(words)), place, len(self.decoded.rows))
        context = clause.context_from(place)
        second = replace(tail, context=context).reading()
        first = head.reading(second.found.for_earlier)
        is_faithful = (
            not second.found.leans_back
            and set(first.found.for_earlier) == set(whole.found.for_earlier)
            and _meanings(first.candidates + second.candidates) == _meanings(whole.candidates)
        )
        return (head, context) if is_faithful else None

    def over(self, prepared: PreparedText, start: int, end: int) -> "Part":
        """The words from `start` up to `end` as a part, whose text is `prepared`."""
        # Copies, or each part would keep a whole turn's arrays alive.
        rows, states = self.decoded.rows[start:end].copy(), self.decoded.states[start:end].copy()
        decoded = Decoded(rows, states, self.model.decoder.decode(rows, prepared.hints, states))
        settled = () if start else self.settled
        return replace(
            self, first=self.first + start, prepared=prepared, decoded=decoded, settled=settled
        )

    def _after_stable_frames(self) -> int:
        """The start of the latest clause that only stable frames come before, or 0."""
        found, candidates = self.reading()
        if len(found.commands) < 2:
            return 0
        unstable = next((each for each in candidates if not each.stable), candidates[-1])
        passed_on = (span.start for span in found.unparsed if span.reason != FILLER)
        limit = next(passed_on, len(self.prepared.text))
        places = (
            each.start
            for each in found.clauses
            if found.commands[0].end <= each.start <= unstable.start - self.first
            and self.prepared.words[each.start].start <= limit
            and not (each.leans_back or each.is_empty)
        )
        return max(filter(self._is_outside_frames, places), default=0)

    def _within_long_speech(self) -> int:
        """A place well before the last word that the reviser read, or 0 if the part is short."""
        size, last = len(self.decoded.rows), len(self.decoded.states) - MARGIN
        if size <= LONGEST_TAIL:
            return 0
        clauses = [each for each in self.reading().found.clauses if each.start <= last]
        choices: list[Iterable[int]] = [(each.start for each in clauses if not each.leans_back)]
        if size > _LONGEST_UNBROKEN or self.model.knowledge is None:
            choices += [(each.start for each in clauses), range(last + 1)]
        latest = (max(filter(self._is_outside_frames, places), default=0) for places in choices)
        return next(filter(None, latest), 0)

    def _is_outside_frames(self, place: int) -> bool:
        return not any(each.start < place < each.end for each in self.reading().found.commands)


def _meanings(candidates: Sequence[FrameCandidate]) -> list[Hashable]:
    return [meaning(each.frame) for each in candidates]
