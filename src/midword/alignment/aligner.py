"""From rows of calls to rows with marked slots. A row in doubt is left out, never guessed at."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from midword.alignment.arrangement import (
    Arrangement,
    Command,
    Mention,
    arrangements,
    merge_targets,
)
from midword.alignment.finder import MOMENTS, Finder, Place, Turn
from midword.alignment.inference import infer_slots
from midword.alignment.moments import ANY_CLOCK
from midword.calls import Argument, Call, argument_name
from midword.labelled import labelled
from midword.languages import language_data
from midword.schema import IntentSpec, Schema, SlotLabel
from midword.text.words import MAX_CHARACTERS, plain
from midword.utterance import Frame, Slot, Utterance, Value
from midword.values.typed import is_value

LONGEST_TURN = 100  # words. More is a pasted text, and no spoken command
_MOST_CALLS = 32
_DETAILS = ("unit", "until")  # a call has these beside an amount of money, or a period


class LeftOut(StrEnum):
    """Why a row is not trained on."""

    NOT_SAID = "an argument is not in the words"
    AMBIGUOUS = "the arguments fit the words in more than one way"
    TANGLED = "the arguments or calls share words"
    UNUSED = "the words hold a value that the call lacks"
    TOO_LONG = f"the turn has no words, over {LONGEST_TURN}, or over {_MOST_CALLS} calls"


@dataclass(frozen=True)
class Hints:
    """What tool definitions say that a schema cannot hold."""

    # By intent and argument: what the tool takes when the speaker says nothing.
    defaults: Mapping[str, Mapping[str, Argument]] = field(default_factory=dict)
    loose: Collection[str] = ()  # slots whose type `number` is only JSON's


class Aligned(NamedTuple):
    """The rows to train on, the schema with what the calls added to it, and the other rows."""

    rows: list[Utterance]
    schema: Schema
    left_out: list[tuple[Utterance, LeftOut]]


def needs_aligning(row: Utterance) -> bool:
    """Whether the `row` has calls and no marked slots."""
    return bool(row.frames) and not labelled(row).marked


def align(rows: Sequence[Utterance], schema: Schema, hints: Hints | None = None) -> Aligned:
    """Mark the slots of those `rows` that have only calls. The others are kept as they are.

    The `schema`'s lists and types find the values. It gains the types that the calls show, and
    the new ways in which its entries were said. `hints` come from tool definitions.
    """
    aligner = _Aligner(rows, schema, hints or Hints())
    kept, left_out = [], []
    for row in rows:
        result = aligner.mark(row) if needs_aligning(row) else row
        if isinstance(result, LeftOut):
            left_out.append((row, result))
        else:
            kept.append(result)
    return Aligned(kept, aligner.schema(), left_out)


class _Aligner:
    """Marks one row at a time, and collects the synonyms that the marked ones show."""

    def __init__(self, rows: Sequence[Utterance], schema: Schema, hints: Hints) -> None:
        self._hints, self._intents = hints, schema.intents
        slots = (slot for row in rows for frame in row.frames for slot in frame.slots)
        self._labels = {argument_name(s.name, s.role): SlotLabel(s.name, s.role) for s in slots}
        self._used: dict[str, set[str]] = defaultdict(set)  # the slots of each intent
        uses = []
        for row in filter(needs_aligning, rows):
            if turn := _turn(row):
                for call in labelled(row).calls or ():
                    for label, argument in self._arguments(call):
                        uses.append((turn, label.name, argument))
                        self._used[call.intent].add(label.name)
        self._finder = Finder(infer_slots(uses, schema, hints.loose))
        self._language = schema.base_language
        self._repairs = list(map(plain, language_data(self._language, "words").get("repairs", ())))
        self._synonyms: dict[tuple[str, str], set[str]] = defaultdict(set)

    def schema(self) -> Schema:
        schema = self._finder.schema
        values = {name: dict(spec.values) for name, spec in schema.slots.items()}
        for (slot, words), entries in self._synonyms.items():
            if len(entries) == 1:
                values[slot][min(entries)] += (words,)
        slots = {name: replace(spec, values=values[name]) for name, spec in schema.slots.items()}
        return replace(schema, slots=slots)

    def mark(self, row: Utterance) -> Utterance | LeftOut:
        if (turn := _turn(row)) is None:
            return LeftOut.TOO_LONG
        commands = []
        for call in labelled(row).calls or ():
            mentions = self._without_stray_articles(turn, list(self._mentions(turn, call)))
            if not all(mention.places for mention in mentions):
                return LeftOut.NOT_SAID
            commands.append(Command(call.intent, mentions))
        found = arrangements(merge_targets(commands)) or arrangements(commands)
        if found == []:
            return LeftOut.TANGLED
        if found is None or len(found) > 1:
            return LeftOut.AMBIGUOUS
        if self._has_unused_value(turn, found[0]):
            return LeftOut.UNUSED
        return Utterance(row.text, self._frames(turn, found[0]), origin=row.origin)

    def _arguments(self, call: Call) -> Iterator[tuple[SlotLabel, Argument]]:
        for name, argument in call.arguments.items():
            owner, _, detail = name.rpartition("_")
            if argument in (None, "", []):
                continue
            # `temperature_unit: celsius` is a slot of its own, and `amount_unit: USD` is not.
            is_detail = detail == "until" or (str(argument).isupper() and len(str(argument)) == 3)
            if not (detail in _DETAILS and owner in call.arguments and is_detail):
                yield self._labels.get(name, SlotLabel(name)), argument

    def _mentions(self, turn: Turn, call: Call) -> Iterator[Mention]:
        defaults = {
            **self._hints.defaults.get(call.intent, {}),
            **self._intents.get(call.intent, IntentSpec()).set,
        }
        taken: list[Place] = []
        for label, argument in sorted(self._arguments(call), key=self._search_order):
            default = defaults.get(argument_name(*label))
            implied = default is not None and plain(str(default)) == plain(str(argument))
            for value in argument if isinstance(argument, list) else [argument]:
                # No words are a truth value: "true" in a title is not one.
                sayable = value is not None and not isinstance(value, bool)
                places = self._finder.find(turn, label.name, value, taken) if sayable else []
                if implied:
                    places = [p for p in places if not self._finder.is_article(turn, p)]
                taken += places if len(places) == 1 else ()
                if places or not implied:
                    yield Mention(label, value, tuple(places), isinstance(argument, list))

    def _without_stray_articles(self, turn: Turn, mentions: list[Mention]) -> tuple[Mention, ...]:
        starts = {place.start for mention in mentions for place in mention.places}

        def counts(mention: Mention, place: Place) -> bool:
            typed = self._finder.spec(mention.label.name).type
            return not (typed and self._finder.is_article(turn, place)) or place.end in starts

        return tuple(
            m._replace(places=tuple(p for p in m.places if counts(m, p))) for m in mentions
        )

    def _search_order(self, argument: tuple[SlotLabel, Argument]) -> int:
        """Dates and then times are looked for last, in the words that are left."""
        kind = self._finder.spec(argument[0].name).type
        return MOMENTS.index(kind) if kind in MOMENTS else -1

    def _has_unused_value(self, turn: Turn, arrangement: Arrangement) -> bool:
        """Whether words outside the slots would be taught as no value, though they are one."""
        taken = sorted(place for _, places in arrangement for place in places)
        filled = {each.label.name for command, _ in arrangement for each in command.mentions}
        slots = set().union(*(self._used[command.intent] for command, _ in arrangement))
        others: list[Place] = []
        for slot in slots:
            kind = self._finder.spec(slot).type
            if kind in (*MOMENTS, "duration"):
                others += (
                    place
                    for place in self._finder.typed_places(turn, slot)
                    if is_value(kind, turn.said(place), self._language, ANY_CLOCK)
                )
            elif slot not in filled or self._finder.spec(slot).closed:
                others += self._finder.mentions(turn, slot)
        return any(
            not any(map(place.overlaps, taken)) and not self._is_taken_back(turn, place, taken)
            for place in others
        )

    def _is_taken_back(self, turn: Turn, place: Place, taken: list[Place]) -> bool:
        """As "six" is in "at six, no, seven"."""
        following = next((each for each in taken if each.start >= place.end), None)
        between = " ".join(turn.forms(Place(place.end, following.start))) if following else ""
        return any(f" {phrase} " in f" {between} " for phrase in self._repairs)

    def _frames(self, turn: Turn, arrangement: Arrangement) -> tuple[Frame, ...]:
        # Training finds where several commands meet, from the slots that each one owns.
        owned = len(arrangement) > 1 and any(places for _, places in arrangement)
        start, end = (None, None) if owned else (0, len(turn.text))
        frames = []
        for command, places in arrangement:
            pairs = sorted(zip(places, command.mentions, strict=True), key=lambda pair: pair[0])
            slots = tuple(self._slot(turn, *pair) for pair in pairs)
            frames.append(Frame(command.intent, start, end, slots))
        return tuple(frames)

    def _slot(self, turn: Turn, place: Place, mention: Mention) -> Slot:
        (name, role), said = mention.label, turn.said(place)
        value: Value = said  # as in hand-written data, the schema reads the words
        if not self._finder.spec(name).type and (
            entry := self._finder.entry(name, str(mention.value))
        ):
            value = entry
            if self._finder.entry(name, said) is None:
                self._synonyms[name, said.lower()].add(entry)
        start = turn.words[place.start].start
        return Slot(name, start, start + len(said), said, value, role=role)


def _turn(row: Utterance) -> Turn | None:
    """None for a row that is not of a command's size."""
    own = labelled(row)
    if len(row.text) > MAX_CHARACTERS or len(own.calls or ()) > _MOST_CALLS:
        return None
    turn = Turn(row.text, own.now)
    return turn if 0 < len(turn.words) <= LONGEST_TURN else None
