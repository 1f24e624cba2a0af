"""Where values begin and end in slots that have no list or type to say so."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from midword.runtime.decoding.decoder import Command
from midword.runtime.decoding.slots import SlotSpan
from midword.runtime.interpretation.turn import Turn

_GUESSED = 0.5  # the confidence of a value that the network did not mark
_LONGEST_TITLE = 8  # words


def complete_titles(turn: Turn, commands: Sequence[Command]) -> list[Command]:
    """Give a title the words that read as speech: "play [no woman no] cry", "play [call me]"."""
    completed: list[Command] = []
    for command in commands:
        if completed and command.start < completed[-1].end:
            continue  # it was part of the title before it
        if turn.knowledge.wording.titles and not turn.knowledge.wording.is_complete:
            command = _joined_titles(turn, _with_title(turn, command, commands))
        completed.append(command)
    return completed


def _with_title(turn: Turn, command: Command, commands: Sequence[Command]) -> Command:
    profile = turn.knowledge.profiles[command.intents[0]]
    first = command.slots[0] if command.slots else None
    for slot in turn.knowledge.wording.titles:
        cues = profile.before_slot.get(slot, set()) - profile.last_words
        if not cues or (first and (first.slot != slot or turn.fits(*first.span))):
            continue
        limit = first.start if first else command.end
        verbs = [
            place
            for place in range(command.start, limit)
            if turn.words[place] in cues and not turn.is_a("minor", place)
        ]
        if not verbs:
            continue
        start = verbs[-1] + 1
        end = first.end if first else _title_end(turn, start)
        between = range(start, first.start if first else end)
        # Words that the examples have are the sentence's own: "play some", "play the song".
        if not between or len(between) > _LONGEST_TITLE or turn.words[start] in profile.words:
            continue
        said = "".join(turn.codes[start:end])
        if turn.grammar.pattern["strong_repair"].search(said) or not (
            turn.grammar.pattern["title_opening"].match(said)
        ):
            continue
        if any(other.start < end < other.end for other in commands if other is not command):
            continue
        title = SlotSpan(slot, start, end, first.confidence if first else _GUESSED)
        return command._replace(end=max(command.end, end), slots=(title, *command.slots[1:]))
    return command


def _joined_titles(turn: Turn, command: Command) -> Command:
    """Two pieces of a title are one, where no example has two: "[pride] and [prejudice]"."""
    knowledge, spans = turn.knowledge, list[SlotSpan]()
    single = set(knowledge.wording.titles) - knowledge.profiles[command.intents[0]].repeated
    for span in command.slots:
        last = spans[-1] if spans else None
        if not last or last.slot != span.slot or span.slot not in single or turn.fits(*last.span):
            spans.append(span)
            continue
        gap = range(last.end, span.start)
        is_repair = turn.grammar.pattern["repair"].search("".join(turn.codes[gap.start : gap.stop]))
        if last.start == command.start and not gap:  # an unknown verb, taken for a name
            spans[-1] = span
        elif (
            not is_repair and not turn.fits(*span.span) and all(turn.is_a("minor", p) for p in gap)
        ):
            spans[-1] = last._replace(
                end=span.end, confidence=min(last.confidence, span.confidence)
            )
        else:
            spans.append(span)
    return command._replace(slots=tuple(spans))


def _title_end(turn: Turn, start: int) -> int:
    match = turn.grammar.pattern["title_end"].search("".join(turn.codes), start + 1)
    return match.start() if match else len(turn.words)


def fill_name(turn: Turn, command: Command) -> Command:
    """Give a required slot the rare words that stand where its values do: "call [thessaly]"."""
    knowledge, intent = turn.knowledge, command.intents[0]
    filled = {knowledge.slots[span.slot].name for span in command.slots}
    taken = {place for span in command.slots for place in range(span.start, span.end)}

    def is_name(place: int) -> bool:
        word = turn.words[place]
        is_known = knowledge.is_word(word) or word in knowledge.profiles[intent].words
        return place not in taken and not is_known and not turn.grammar.lists(word)

    for slot, cues in knowledge.profiles[intent].before_slot.items():
        name, spec = knowledge.slots[slot].name, knowledge.specs[slot]
        if name in filled or name not in knowledge.required[intent] or spec.type or spec.pattern:
            continue
        for start in range(command.start + 1, command.end):
            if turn.words[start - 1] in cues and is_name(start):
                end = start + len(list(takewhile(is_name, range(start, command.end))))
                spans = [*command.slots, SlotSpan(slot, start, end, _GUESSED)]
                return command._replace(slots=tuple(sorted(spans, key=lambda span: span.start)))
    return command


def fill_listed(turn: Turn, command: Command) -> Command:
    """Give an empty slot the listed value that stands where its values do: "dim the [hall]"."""
    cues = turn.knowledge.profiles[command.intents[0]].before_slot
    last = max((span.end for span in command.slots), default=command.start + 1)
    found = [
        hint
        for hint in turn.prepared.hints
        if last <= hint.start < hint.end == command.end
        and turn.words[hint.start - 1 - turn.is_a("article", hint.start - 1)]
        in cues.get(hint.label, ())
        and all(span.slot != hint.label for span in command.slots)
    ]
    if len(found) != 1:
        return command
    return command._replace(slots=(*command.slots, SlotSpan(*found[0], _GUESSED)))


def regroup_free_values(turn: Turn, command: Command) -> Command:
    """Keep a number with what it counts, and part the items of a list.

    "[6] [eggs]" is one value, and in "[eggs milk] and [bread]" the first is two.
    """
    spans: list[SlotSpan] = []
    for span in command.slots:
        last = spans[-1] if spans else None
        if not turn.knowledge.is_free(span.slot) or span.slot in turn.knowledge.wording.quotes:
            spans.append(span)
        elif last and (last.slot, last.end) == (span.slot, span.start) and _is_count(turn, last):
            spans[-1] = last._replace(
                end=span.end, confidence=min(last.confidence, span.confidence)
            )
        elif sum(other.slot == span.slot for other in command.slots) > 1:
            spans += _items(turn, _without_joiner(turn, span, command))
        else:
            spans.append(span)
    return command._replace(slots=tuple(spans))


def _is_count(turn: Turn, span: SlotSpan) -> bool:
    return all(turn.is_a("numeral", place) for place in range(span.start, span.end))


def _without_joiner(turn: Turn, span: SlotSpan, command: Command) -> SlotSpan:
    """The "or" of "[vienna or] [prague]" belongs to the list."""
    is_followed = any((each.slot, each.start) == (span.slot, span.end) for each in command.slots)
    if is_followed and span.end - span.start > 1 and turn.is_a("joiner", span.end - 1):
        return span._replace(end=span.end - 1)
    return span


def _items(turn: Turn, span: SlotSpan) -> Iterator[SlotSpan]:
    """Only the last word of a name is plural, so a plural before a noun ends an item."""
    start = span.start
    for place in range(span.start + 1, span.end):
        if turn.is_a("plural_word", place - 1) and not turn.is_a("minor", place):
            yield span._replace(start=start, end=place)
            start = place
    yield span._replace(start=start)
