"""What a dialogue listens for: certain intents, and the answer to its question."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product

from midword.errors import MidwordError
from midword.languages import language_data
from midword.runtime.decoding.decoder import Command
from midword.runtime.decoding.slots import ExpectedSlot, SlotSpan
from midword.runtime.frames import PreparedText
from midword.runtime.labels import LogProbs
from midword.runtime.model import Model
from midword.text.words import is_speech, plain

Expected = tuple[str | None, str]  # intent, slot

_MOST_PADDING = 5  # words, on each side of an answer


class DialogueConstraints:
    """Applies the `expect` and `intents` arguments of `Parser.parse` to decoded commands."""

    def __init__(
        self, model: Model, expect: Expected | None, intents: Iterable[str] | None
    ) -> None:
        self._model = model
        self._allowed: set[int] | None = None
        self._slot_ids: list[int] = []  # of the expected slot, one for each of its roles
        if intents is not None:
            if isinstance(intents, str) or not isinstance(intents, Iterable):
                raise MidwordError('`intents` must be a list of names, such as ["yes", "no"].')
            self._allowed = set(map(self._intent_id, intents))
        if expect is not None:
            if not isinstance(expect, tuple | list) or len(expect) != 2:
                raise MidwordError("`expect` must be a pair: an intent, and the slot asked for.")
            self._intent, self._slot = self._intent_id(expect[0]), expect[1]
            names = [slot.name for slot in model.builder.slots]
            self._slot_ids = [place for place, name in enumerate(names) if name == self._slot]
            if not self._slot_ids:
                raise _unknown("slot", self._slot, names)

    @property
    def expects_answer(self) -> bool:
        """Whether a slot was asked for."""
        return bool(self._slot_ids)

    def _intent_id(self, intent: str | None) -> int:
        names = self._model.manifest.labels.intents
        if intent not in names:
            raise _unknown("intent", intent, names)
        return names.index(intent)

    def select(
        self, prepared: PreparedText, rows: LogProbs, commands: Sequence[Command]
    ) -> Sequence[Command]:
        """The `commands` that are allowed, with any answer to the question, in spoken order.

        `rows` are the scores for the `prepared` text, from which an answer is decoded.
        """
        commands = [each for each in commands if is_speech(prepared.words[each.start : each.end])]
        if self._slot_ids and len(rows):
            full = [command for command in commands if not self._is_bare(prepared, command)]
            gaps = self._model.decoder.unparsed(rows, full)
            answers = [
                a for gap in gaps for a in self._answer(prepared, rows, range(*gap), not full)
            ]
            taken = {word for each in answers for word in range(each.start, each.end)}
            others = [each for each in commands if taken.isdisjoint(range(each.start, each.end))]
            return sorted([*answers, *self._permitted(others)], key=lambda each: each.start)
        return self._permitted(commands)

    def _permitted(self, commands: Sequence[Command]) -> Sequence[Command]:
        if self._allowed is None:
            return commands
        permitted = []
        for command in commands:
            pairs = zip(command.intents, command.confidences, strict=True)
            if kept := {intent: score for intent, score in pairs if intent in self._allowed}:
                intents, confidences = tuple(kept), tuple(kept.values())
                permitted.append(command._replace(intents=intents, confidences=confidences))
        return permitted

    def _is_bare(self, prepared: PreparedText, command: Command) -> bool:
        """Whether what the model took for a command may be only a value."""
        filled = (slot_span.slot for slot_span in command.slots)
        if command.intents == (self._intent,) and set(self._slot_ids).isdisjoint(filled):
            return True
        span = range(command.start, command.end)
        if len(command.slots) == 1:
            (only,) = command.slots
            if (only.start, only.end) in self._cores(prepared, span):
                return True
        return self._exact(prepared, span) is not None

    def _answer(
        self, prepared: PreparedText, rows: LogProbs, span: range, alone: bool
    ) -> list[Command]:
        if slot_span := self._exact(prepared, span):
            return [Command((self._intent,), span.start, span.stop, (slot_span,), (1.0,))]
        # Beside a command, other speech is more often chatter than an answer.
        if not alone or self._slot_ids[0] >= len(self._model.manifest.labels.slots):
            return []
        model = self._model
        spec = model.manifest.schema.slots.get(self._slot)
        named = not (spec and (spec.type or spec.pattern))
        names = [named and not model.encoder.knows(prepared.words[place].form) for place in span]
        return model.decoder.answer(
            rows, span, prepared.hints, self._intent, ExpectedSlot(self._slot_ids, names)
        )

    def _exact(self, prepared: PreparedText, span: range) -> SlotSpan | None:
        """The words as a value by the slot's list, pattern or type, where they say no more."""
        for start, end in self._cores(prepared, span):
            said = prepared.text[prepared.words[start].start : prepared.words[end - 1].end]
            if self._model.builder.values.fits(self._slot, said, prepared.now):
                return SlotSpan(self._slot_ids[0], start, end, 1.0)
        return None

    def _cores(self, prepared: PreparedText, span: range) -> list[tuple[int, int]]:
        """The span less words such as "um" and "please" at its ends, the shortest first."""
        before, after = _padding(self._model.manifest.schema.base_language)
        starts, ends = [span.start], [span.stop]
        for place in span[:-1][:_MOST_PADDING]:
            if prepared.words[place].form not in before:
                break
            starts.append(place + 1)
        for place in span[:0:-1][:_MOST_PADDING]:
            if prepared.words[place].form not in after:
                break
            ends.append(place)
        cores = [(start, end) for start, end in product(starts, ends) if start < end]
        return sorted(cores, key=lambda core: core[1] - core[0])


@cache
def _padding(language: str) -> list[frozenset[str]]:
    data = language_data(language, "words")
    sides = (data.get(side, ()) for side in ("before_answers", "after_answers"))
    return [frozenset(plain(" ".join(phrases)).split()) for phrases in sides]


def _unknown(kind: str, name: object, names: Iterable[str | None]) -> MidwordError:
    known = ", ".join(sorted(set(map(str, names))))
    return MidwordError(f"The model has no {kind} {name!r}. Use one of: {known or 'none'}.")
