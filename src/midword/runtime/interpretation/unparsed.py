"""The speech that is passed on, and why."""

from collections.abc import Iterator, Sequence

from midword.requests.clauses import QUALIFIERS, Clause
from midword.runtime.decoding.decoder import Command
from midword.runtime.frames import PreparedText
from midword.runtime.interpretation.turn import Turn
from midword.utterance import Span

UNKNOWN = "unknown"  # it may be a request, but for none of the model's intents
FILLER = "filler"
INCOMPLETE = "incomplete"  # a stream refused some of the turn's words


def to_span(prepared: PreparedText, start: int, end: int, reason: str) -> Span:
    """The words of the `prepared` text from `start` to `end`, in characters."""
    return Span(prepared.words[start].start, prepared.words[end - 1].end, reason)


def explained(
    turn: Turn,
    gaps: Sequence[tuple[int, int]],
    commands: Sequence[Command],
    clauses: Sequence[Clause],
) -> Iterator[Span]:
    """The `gaps` between the commands that were kept, less joiners, each with its reason.

    `commands` include the refused ones, and `clauses` are those of the `turn`.
    """
    for start, end in gaps:
        while start < end and (start or not turn.context.is_first) and turn.is_a("joiner", start):
            start += 1
        while start < end < len(turn.words) and turn.is_a("joiner", end - 1):
            end -= 1
        if start == end:
            continue
        own = [each for each in clauses if max(each.body, start) < min(each.end, end)]
        refused = (each for each in commands if each.start < end and start < each.end)
        reasons = [each.refusal for each in refused if each.refusal]
        reasons += [cue.reason for each in own for cue in ([each.form] if each.form else each.cues)]
        # A caller must see what may qualify the commands that it got.
        first = [reason for reason in reasons if reason in QUALIFIERS] or reasons
        said = "".join(turn.codes[start:end])
        is_filler = not own or turn.grammar.padding.fullmatch(turn.grammar.with_idioms(said))
        yield to_span(
            turn.prepared, start, end, first[0] if first else FILLER if is_filler else UNKNOWN
        )
