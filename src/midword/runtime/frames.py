"""From commands over words to frames over the caller's text."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple, TypeVar

from midword.calls import missing_slots
from midword.errors import MidwordError
from midword.runtime.decoding.decoder import Command
from midword.runtime.decoding.slots import SlotSpan
from midword.runtime.decoding.viterbi import LabelledSpan
from midword.runtime.labels import Labels
from midword.schema import IntentSpec, Schema, SlotLabel
from midword.text.words import Sentence, Word
from midword.utterance import Frame, Slot
from midword.values import Match, Place, SlotValues, SpanMender

_DIGITS = 4
_PLAIN_INTENT = IntentSpec()

_Located = TypeVar("_Located", Match, LabelledSpan)


class PreparedText(NamedTuple):
    """A text, with what is known of it before any network has run."""

    text: str
    words: Sequence[Word]
    matches: list[Match]
    hints: list[LabelledSpan]
    now: datetime

    def part(self, start: int, end: int) -> "PreparedText":
        """With only the words from `start` up to `end`. Offsets into the text stay as they are."""

        def moved(spans: Sequence[_Located]) -> list[_Located]:
            inside = (each for each in spans if start <= each.start and each.end <= end)
            return [s._replace(start=s.start - start, end=s.end - start) for s in inside]

        words = self.words[start:end]
        return PreparedText(self.text, words, moved(self.matches), moved(self.hints), self.now)


class Mended(NamedTuple):
    """Commands whose typed slots hold their whole phrases."""

    commands: list[Command]
    # The words of their slots, and others that values use: "percent", or "lunch" beside a time.
    accounted: set[int]


def clock(now: datetime | None) -> datetime:
    """The time that relative dates count from: the caller's `now`, or this machine's."""
    if now is not None and not isinstance(now, datetime):
        raise MidwordError(f"`now` must be a datetime, not {type(now).__name__}.")
    return now or datetime.now()


def mark_lists(slots: Sequence[Slot], intent: IntentSpec, schema: Schema) -> tuple[Slot, ...]:
    """The `intent`'s `slots`, with `many` set on those that by `schema` are one list."""
    counts = Counter((slot.name, slot.role) for slot in slots)

    # "Ann to the hall, Bob to the porch" is two pairs, and no list of people.
    names = [slot.name for slot in slots if counts[slot.name, slot.role] > 1]
    period = len(set(names))
    alternates = period > 1 and names == names[:period] * (len(names) // period)
    alternates = alternates and not set(names).isdisjoint(intent.required)

    def is_list(slot: Slot) -> bool:
        if (spec := schema.slots.get(slot.name)) and spec.many is not None:
            return spec.many
        # Two toppings must not make two orders.
        return intent.describes(slot.name) and counts[slot.name, slot.role] > 1 and not alternates

    return tuple(replace(slot, many=True) if is_list(slot) else slot for slot in slots)


class FrameBuilder:
    """Turns decoded commands into frames, with their values resolved."""

    def __init__(self, labels: Labels, schema: Schema, is_word: Callable[[str], bool]) -> None:
        self._labels = labels
        self._specs = schema.intents
        self._schema = schema
        self._places: dict[str, list[int]] = {}  # a slot has one for each of its roles
        for place, slot in enumerate(labels.slots):
            self._places.setdefault(slot.name, []).append(place)
        self.values = SlotValues(schema, frozenset(self._places), is_word)
        # After the model's own come the slots that no example marked, which an answer can fill.
        required = (name for spec in schema.intents.values() for name in spec.required)
        declared = dict.fromkeys((*schema.slots, *required))
        self.slots = (*labels.slots, *(SlotLabel(n) for n in declared if n not in self._places))

    def prepare(self, text: str, words: Sequence[Word], now: datetime) -> PreparedText:
        """The `text` with the listed values that its `words` have, as hints for the decoder."""
        matches = self.values.matches(text, words)
        hints = [
            LabelledSpan(p, start, end)
            for name, start, end in matches
            for p in self._places.get(name, ())
        ]
        return PreparedText(text, words, matches, hints, now)

    def mend(self, prepared: PreparedText, commands: Sequence[Command], read: int) -> Mended:
        """The `commands`, with each typed slot over its whole phrase, and bounds that hold it.

        A command grows only over words that no other has, among the first `read` of the text.
        """
        mended: list[Command] = []
        accounted: set[int] = set()
        limits = [*(command.start for command in commands), read][1:]
        for command, limit in zip(commands, limits, strict=True):
            first = min(mended[-1].end, command.start) if mended else 0
            slots, used = self._mended(prepared, command, range(first, max(limit, command.end)))
            bounds = (command.start, command.end - 1, *used)
            mended.append(command._replace(start=min(bounds), end=max(bounds) + 1, slots=slots))
            found = self._unmarked(prepared, mended[-1])
            accounted.update(used, *(range(start, end) for _, start, end in found))
        return Mended(mended, accounted)

    def _mended(
        self, prepared: PreparedText, command: Command, room: range
    ) -> tuple[tuple[SlotSpan, ...], set[int]]:
        given = command.slots
        if not any(self.values.kind(self.slots[span.slot].name) for span in given):
            return given, {word for span in given for word in range(span.start, span.end)}
        intent = command.intents[0]
        seen = [self.slots[place] for place in self._labels.seen[intent]]
        kinds = [self.values.kind(label.name) for label in seen]
        only = {
            kind: seen[kinds.index(kind)] for kind in ("date", "time") if kinds.count(kind) == 1
        }
        places = [Place(self.slots[span.slot], span.start, span.end) for span in given]
        sentence = Sentence(prepared.text, prepared.words)
        mender = SpanMender(self.values, sentence, self._labels.intents[intent], prepared.now)
        inside = range(command.start, command.end)
        places, used = mender.mend(places, inside, room, only)
        spans = []
        for label, start, end in places:
            pieces = (span.confidence for span in given if span.start < end and start < span.end)
            spans.append(SlotSpan(self.slots.index(label), start, end, min(pieces, default=1.0)))
        return tuple(spans), used

    def build(self, prepared: PreparedText, command: Command) -> list[Frame]:
        """One frame for each of the command's intents."""
        names = [self._labels.intents[intent] for intent in command.intents]
        specs = [self._specs.get(name or "", _PLAIN_INTENT) for name in names]
        slots = self._spoken(prepared, command, names[0])
        filled = {slot.name for slot in slots}
        for spec in specs:
            for name, value in spec.set.items():
                if name not in filled:
                    filled.add(name)
                    slots.append(Slot(name, None, None, None, value, 1.0))
        return [
            Frame(
                name,
                prepared.words[command.start].start,
                prepared.words[command.end - 1].end,
                own,
                round(confidence, _DIGITS),
                missing_slots(own, spec.required),
            )
            for name, spec, confidence in zip(names, specs, command.confidences, strict=True)
            for own in [mark_lists(slots, spec, self._schema)]
        ]

    def _unmarked(self, prepared: PreparedText, command: Command) -> list[Match]:
        """The slots that are found without the model, among the words that it left free."""
        free = set(range(command.start, command.end))
        for span in command.slots:
            free.difference_update(range(span.start, span.end))
        return self.values.unmarked(
            prepared.text, prepared.words, prepared.matches, free, prepared.now
        )

    def _spoken(self, prepared: PreparedText, command: Command, intent: str | None) -> list[Slot]:
        text, words, now = prepared.text, prepared.words, prepared.now
        found = self._unmarked(prepared, command)
        spans = [(self.slots[s.slot], s.start, s.end, s.confidence) for s in command.slots]
        spans += [(SlotLabel(name), start, end, 1.0) for name, start, end in found]
        slots = []
        for (name, role), first, stop, probability in sorted(spans, key=lambda span: span[1]):
            start, end = words[first].start, words[stop - 1].end
            confidence = round(probability, _DIGITS)
            slots.append(Slot(name, start, end, text[start:end], None, confidence, role))
        frame = Frame(intent, words[command.start].start, words[command.end - 1].end, tuple(slots))
        return self.values.read(frame, Sentence(text, words), now)
