"""Second thoughts on where commands begin and end.

A network that has seen ten examples an intent cuts unfamiliar wording in two, or takes it for
other speech. The grammar's clauses are a check on both.
"""

from collections.abc import Iterator, Sequence

from midword.requests.clauses import Clause, find_clauses
from midword.runtime.decoding.decoder import Command
from midword.runtime.decoding.slots import SlotSpan
from midword.runtime.interpretation.turn import Turn

# Two bare phrases with no joiner, as in "lights on music off", are two commands if both intents
# are this likely, and both have this many words.
_SURE_INTENT, _FEWEST_WORDS = 0.9, 2


def without_lone_joiners(turn: Turn, commands: Sequence[Command]) -> list[Command]:
    """The `commands`, less any such as the "and" of "and play something".

    A network that never saw a turn open with a joiner takes it for a command of its own.
    """

    def is_joiner(each: Command) -> bool:
        words = range(each.start, each.end)
        return not each.slots and all(turn.is_a("joiner", at) for at in words)

    return [each for each in commands if each is commands[-1] or not is_joiner(each)]


def command_spans(turn: Turn, commands: Sequence[Command], every_clause: bool) -> list[range]:
    """The spans of the `commands`, joined where nothing parts them.

    With `every_clause`, each clause of the `turn` that has no command is a span too.
    """
    text = turn.grammar.with_idioms(turn.encoded(commands))
    clauses = [each for each in find_clauses(turn.grammar, text) if each.body < each.end]
    spans: list[range] = []
    for place, command in enumerate(commands):
        if place and not _are_two(turn, text, clauses, commands[place - 1], command):
            spans[-1] = range(spans[-1].start, command.end)
        else:
            spans.append(range(command.start, command.end))
    spans = _completed(
        turn, [part for each in spans for part in _parts(turn, each, clauses)], clauses
    )
    if not every_clause:
        return spans
    if turn.knowledge.is_help_desk and len(spans) < 2:
        return [range(len(turn.words))] if clauses else spans
    for clause in clauses:
        covered = any(span.start < clause.end and clause.body < span.stop for span in spans)
        if not covered and says_more_than_values(turn, range(clause.body, clause.end), ()):
            spans.append(range(clause.body, clause.end))
    return sorted(spans, key=lambda span: span.start)


def _parts(turn: Turn, span: range, clauses: Sequence[Clause]) -> Iterator[range]:
    """The `span`, cut where its verb is said again: "dim the hall | and dim the porch"."""
    start = span.start
    for clause in () if turn.knowledge.is_help_desk else clauses:
        inside = start + 1 < clause.start < clause.body < span.stop - 1
        again = inside and turn.words[clause.body] == turn.words[span.start]
        if again and turn.is_a("joiner", clause.start) and turn.is_a("verb_phrase", clause.body):
            yield range(start, clause.start)
            start = clause.body
    yield range(start, span.stop)


def _completed(turn: Turn, spans: Sequence[range], clauses: Sequence[Clause]) -> list[range]:
    """The `spans`, each with the values beside it in its clause, as in "dim the | hall"."""
    values = [range(hint.start, hint.end) for hint in turn.prepared.hints]
    values += [range(at, at + 1) for at in range(len(turn.words)) if turn.is_a("numeral", at)]
    forwards = sorted(values, key=lambda each: each.start)
    backwards = sorted(values, key=lambda each: -each.stop)
    completed: list[range] = []
    limits = [*(each.start for each in spans), len(turn.words)][1:]
    for span, limit in zip(spans, limits, strict=True):
        own = [each for each in clauses if each.start < span.stop and span.start < each.end]
        first = max(own[0].body, completed[-1].stop if completed else 0) if own else span.start
        limit = min(limit, own[-1].end) if own else span.stop
        start, stop = span.start, span.stop
        for value in forwards:
            if stop <= value.start and value.stop <= limit and _are_minor(turn, stop, value.start):
                stop = value.stop
        for value in backwards:
            if first <= value.start and value.stop <= start and _are_minor(turn, value.stop, start):
                start = value.start
        completed.append(range(start, stop))
    return completed


def _are_minor(turn: Turn, start: int, end: int) -> bool:
    return all(turn.is_a("minor", at) and not turn.is_a("joiner", at) for at in range(start, end))


def _are_two(
    turn: Turn, text: str, clauses: Sequence[Clause], first: Command, second: Command
) -> bool:
    gap = range(first.end - 1, second.start + 1)
    opened = [each for each in clauses[1:] if each.start <= gap[-1] + 1 and gap[0] < each.body]
    joined = any(turn.is_a("joiner", place) for place in gap)
    if turn.knowledge.is_help_desk:
        # A message often gives the background in one clause and asks in the next.
        return bool(opened) and joined and first.intents != second.intents
    if not joined and turn.is_a("fronted_phrase", first.start):
        return False
    if opened or joined:
        return True
    if first.intents == second.intents:
        return bool(first.slots and second.slots)
    # In "unlock the door at six", the time alone is no alarm.
    if not turn.grammar.pattern["starts_clause"].match(text, second.start):
        return False
    if not all(
        says_more_than_values(turn, range(c.start, c.end), c.slots) for c in (first, second)
    ):
        return False
    if first.slots and second.slots:
        return True
    return all(
        each.end - each.start >= _FEWEST_WORDS and (each.evidence[0].intent or 0) >= _SURE_INTENT
        for each in (first, second)
    )


def says_more_than_values(turn: Turn, span: range, slots: Sequence[SlotSpan]) -> bool:
    """Whether the words in `span` are more than these `slots`, listed values and minor words."""
    spans = [*(each.span for each in slots), *turn.prepared.hints]
    values = {place for each in spans for place in range(each.start, each.end)}
    return any(place not in values and not turn.is_a("minor", place) for place in span)
