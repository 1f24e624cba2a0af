"""Self-repairs: in "at six, no, seven" only the corrected value stands."""

from collections.abc import Sequence
from itertools import product

from midword.runtime.decoding.decoder import Command, merged
from midword.runtime.decoding.slots import SlotSpan
from midword.runtime.interpretation.turn import Turn

_LONGEST_GAP = 3  # words between a value and the "no" that takes it back: "six people no eight"
_LONGEST_RESTART = 4  # words said again before the correction: "no, set it to seven"
_LONGEST_VALUE = 6
UNCLEAR = "correction"


def apply_repairs(turn: Turn, commands: Sequence[Command]) -> list[Command]:
    """The `commands` without what the speaker corrected. Those words join `turn.discarded`.

    A command that is corrected to something that cannot be read is refused.
    """
    commands = list(commands)
    grammar = turn.grammar
    if not commands or not grammar.pattern["repair"].search("".join(turn.codes)):
        return commands
    for match in grammar.pattern["repair"].finditer("".join(turn.codes)):
        commands = [_parted(turn, each, *match.span()) for each in commands]
    text = "".join(turn.encoded(commands))
    for match in grammar.pattern["repair"].finditer(text):
        start, end = match.span()
        strong = bool(grammar.pattern["strong_repair"].search(match[0]))
        earlier = [at for at, command in enumerate(commands) if command.start < start]
        if not earlier or end == len(text):
            continue
        at = earlier[-1]
        command = commands[at]
        if start - command.end > _LONGEST_GAP:
            continue
        if strong and any(s.start < start and end < s.end for s in command.slots):
            commands[at] = command._replace(refusal=UNCLEAR)  # one value holds both sides
            continue
        following = commands[at + 1] if at + 1 < len(commands) else None
        if following and following.start <= end + 1 and command.end <= end:
            if not strong and _is_cue(turn, following, end):
                continue
            if following.intents == command.intents:
                both = _corrected(turn, merged(command, following), start, end, strong)
                if both:
                    commands[at : at + 2] = [both]
                    continue
            if grammar.pattern["retracting_repair"].search(match[0]):
                commands[at] = command._replace(refusal="retraction")
        elif strong or not _is_cue(turn, command, end):
            commands[at] = _corrected(turn, command, start, end, strong) or command
    return commands


def opens_with_repair(turn: Turn) -> bool:
    """Whether the first words of the `turn` could correct a command that came before them."""
    match = turn.grammar.pattern["repair"].search("".join(turn.codes))
    return bool(match and match.start() <= _LONGEST_GAP)


def refuse_replacements(turn: Turn, commands: Sequence[Command]) -> list[Command]:
    """Refuse "change the tea to a coffee", which would give both values the same intent."""
    commands = list(commands)
    slots = [(at, span) for at, command in enumerate(commands) for span in command.slots]
    for match in turn.grammar.pattern["replacement"].finditer("".join(turn.codes)):
        verb, end = match.span()
        old = [(at, span) for at, span in slots if verb < span.start and span.end < end]
        new = [(at, span) for at, span in slots if end <= span.start <= end + _LONGEST_GAP]
        for (first, before), (last, after) in product(old, new):
            profile = turn.knowledge.profiles[commands[first].intents[0]]
            if before.slot == after.slot and turn.words[verb] not in profile.words:
                for at in (first, last):
                    commands[at] = commands[at]._replace(refusal=UNCLEAR)
    return commands


def _parted(turn: Turn, command: Command, start: int, end: int) -> Command:
    """Make two values of "[six no seven]", where the repair is from `start` to `end`."""
    if _is_cue(turn, command, end):
        return command
    slots: list[SlotSpan] = []
    for span in command.slots:
        halves = span._replace(end=start), span._replace(start=end)
        holds_it = span.start < start and end < span.end and not turn.fits(*span.span)
        slots += halves if holds_it and all(turn.fits(*each.span) for each in halves) else [span]
    return command._replace(slots=tuple(slots))


def _is_cue(turn: Turn, command: Command, end: int) -> bool:
    """Whether the examples use this word before a value, as in "no onions".

    Before a time or a number it can only be an example of a repair: "at nine no [ten]".
    """
    knowledge = turn.knowledge
    return any(
        turn.words[end - 1] in words and not knowledge.specs[slot].type
        for intent in command.intents
        for slot, words in knowledge.profiles[intent].before_slot.items()
    )


def _corrected(turn: Turn, command: Command, start: int, end: int, strong: bool) -> Command | None:
    """The `command` with the repair between `start` and `end` applied, if it is one."""
    before = [span for span in command.slots if span.end <= start]
    after = [span for span in command.slots if span.start >= end]
    last = before[-1] if before and start - before[-1].end <= _LONGEST_GAP else None
    first = after[0] if after and after[0].start - end <= _LONGEST_RESTART else None
    if first and any(span.slot == first.slot for span in before) and (strong or last):
        latest = {span.slot: span for span in before}
        wrong = [latest[span.slot] for span in after if span.slot in latest]
        turn.discarded.update(place for span in wrong for place in range(span.start, span.end))
        turn.discarded.update(range(start, end))
        return command._replace(slots=tuple(span for span in command.slots if span not in wrong))
    if first and (untagged := _value_before(turn, first.slot, command.start, start)) is not None:
        turn.discarded.update(range(untagged, end))
        kept = (span for span in command.slots if span.end <= untagged or span.start >= end)
        return command._replace(slots=tuple(kept))
    for span in before[::-1] if strong else filter(None, [last]):
        if correction := _value_after(turn, span, end):
            turn.discarded.update((*range(span.start, span.end), *range(start, end)))
            clear = [
                s for s in command.slots if s.end <= correction.start or s.start >= correction.end
            ]
            slots = sorted([*(s for s in clear if s != span), correction], key=lambda s: s.start)
            return command._replace(end=max(command.end, correction.end), slots=tuple(slots))
    rest = "".join(turn.codes[end:])
    if last and last.end == start and turn.grammar.pattern["bare_value"].fullmatch(rest):
        return command._replace(refusal=UNCLEAR)
    return None


def _value_before(turn: Turn, slot: int, earliest: int, end: int) -> int | None:
    """Where a value of the `slot` starts that ends at `end`, and that the network left out."""
    starts = range(max(earliest, end - _LONGEST_VALUE), end)
    return next((start for start in starts if turn.fits(slot, start, end)), None)


def _value_after(turn: Turn, span: SlotSpan, earliest: int) -> SlotSpan | None:
    """Another value of the `span`'s slot, just after the repair."""
    for start in range(earliest, min(len(turn.words), earliest + _LONGEST_RESTART)):
        for end in range(min(len(turn.words), start + _LONGEST_VALUE), start, -1):
            if turn.fits(span.slot, start, end):
                return span._replace(start=start, end=end)
        if not turn.is_a("minor", start):
            break
    return None
