"""The steps from decoded commands to what a parse or a stream reports."""

from collections.abc import Sequence
from typing import NamedTuple

from midword.requests.clauses import WHOLE_TURN, Clause, Context
from midword.requests.grammar import Cue
from midword.runtime.decoding.confidence import HiddenStates
from midword.runtime.decoding.decoder import Command
from midword.runtime.dialogue import DialogueConstraints
from midword.runtime.frames import PreparedText
from midword.runtime.interpretation.free_values import (
    complete_titles,
    fill_listed,
    fill_name,
    regroup_free_values,
)
from midword.runtime.interpretation.orders import regroup_orders
from midword.runtime.interpretation.repairs import (
    apply_repairs,
    opens_with_repair,
    refuse_replacements,
)
from midword.runtime.interpretation.requests import RequestCheck
from midword.runtime.interpretation.roles import follow_cues
from midword.runtime.interpretation.scope_check import ScopeCheck
from midword.runtime.interpretation.segments import (
    command_spans,
    says_more_than_values,
    without_lone_joiners,
)
from midword.runtime.interpretation.turn import Turn
from midword.runtime.interpretation.unparsed import UNKNOWN, explained, to_span
from midword.runtime.labels import LogProbs
from midword.runtime.model import Model
from midword.utterance import Span


class Decoded(NamedTuple):
    """What the networks and the decoder made of a text, or of its first words."""

    rows: LogProbs
    states: HiddenStates  # the reviser's, for the words that no command can still grow from
    commands: Sequence[Command]


class Interpretation(NamedTuple):
    """The commands to act on, and the speech that is passed on."""

    commands: Sequence[Command]
    unparsed: tuple[Span, ...]
    clauses: Sequence[Clause]  # without a grammar, one for each command and the words before it
    # Of a later part of a turn: its qualifiers that reach the parts before it, and whether it
    # must be read together with them, as a retraction must.
    for_earlier: tuple[Cue, ...] = ()
    leans_back: bool = False


def interpret(
    model: Model,
    prepared: PreparedText,
    decoded: Decoded,
    constraints: DialogueConstraints,
    context: Context = WHOLE_TURN,
) -> Interpretation:
    """Keep, of what was `decoded` from the `prepared` text, what the speaker asks for.

    `context` stands for the rest of the turn, where the text's words are only a part.
    """
    rows, length = decoded.rows, len(decoded.rows)
    written = None
    if model.memorised and context.is_first and length == len(prepared.words):
        written = model.memorised.commands([word.form for word in prepared.words])
    if model.knowledge is None or not length:
        kept = constraints.select(prepared, rows, decoded.commands if written is None else written)
        kept = model.builder.mend(prepared, kept, length).commands
        gaps = model.decoder.unparsed(rows, kept, is_first=context.is_first)
        unparsed = tuple(to_span(prepared, *gap, UNKNOWN) for gap in gaps)
        starts = zip([0, *(each.end for each in kept)], kept, strict=False)
        return Interpretation(kept, unparsed, [Clause(at, c.start, c.end) for at, c in starts])
    turn = Turn(prepared, length, model.knowledge, model.builder.values, context)
    if written is None:
        commands, check = _checked(model, turn, decoded)
    else:
        commands, check = written, RequestCheck(turn, written)
    kept = constraints.select(prepared, rows, [each for each in commands if not each.refusal])
    if answers := [each for each in kept if each.core is None]:
        refused = RequestCheck(turn, answers).refuses_answer
        kept = [each for each in kept if each.core is not None or not refused(each)]
        kept = model.builder.mend(prepared, kept, length).commands
    gaps = model.decoder.unparsed(rows, kept, turn.meaningful_words(), context.is_first)
    unparsed = tuple(explained(turn, gaps, commands, check.clauses))
    opening = next((each for each in check.clauses if each.leans_back or not each.is_empty), None)
    leans = not context.is_first and ((opening and opening.leans_back) or opens_with_repair(turn))
    return Interpretation(kept, unparsed, check.clauses, check.for_earlier, leans)


def _checked(model: Model, turn: Turn, decoded: Decoded) -> tuple[list[Command], RequestCheck]:
    """The commands as the speaker meant them, each with a refusal if it is not to be acted on."""
    decoded = decoded._replace(commands=without_lone_joiners(turn, decoded.commands))
    scope = model.scope and ScopeCheck(model, model.scope, turn, decoded.rows, decoded.states)
    commands = complete_titles(turn, _resegmented(model, turn, decoded, scope))
    commands = [fill_name(turn, fill_listed(turn, each)) for each in commands]
    commands = apply_repairs(turn, [follow_cues(turn, each) for each in commands])
    commands = refuse_replacements(turn, commands)
    commands = [regroup_free_values(turn, each) for each in regroup_orders(turn, commands)]
    commands, turn.accounted = model.builder.mend(turn.prepared, commands, len(turn.words))
    check = RequestCheck(turn, commands)
    commands = [each if each.refusal else check.check(each) for each in commands]
    return [scope.check(each, check.skipped) if scope else each for each in commands], check


def _resegmented(
    model: Model, turn: Turn, decoded: Decoded, scope: ScopeCheck | None
) -> Sequence[Command]:
    """The commands over spans that the grammar agrees with, each with its likeliest intent."""
    rows, states, commands = decoded
    if turn.knowledge.wording.is_complete:
        return commands
    commands = complete_titles(turn, commands)
    titled = [each for each in commands if each not in decoded.commands]
    known = {range(each.start, each.end): each for each in commands}
    found = []
    # Only the scope check can tell whether a clause that the network left out is a command.
    for span in command_spans(turn, commands, every_clause=scope is not None):
        command = known.get(span) or model.decoder.command(rows, span, turn.prepared.hints, states)
        if command and scope and command not in titled:
            command = scope.reconsider(command)
        elif command:
            command = model.decoder.above_threshold(command)
        # A value alone is no command, unless the network has learned that it is.
        is_new = not any(each.start < span.stop and span.start < each.end for each in commands)
        if command and (not is_new or says_more_than_values(turn, span, command.slots)):
            found.append(command)
    return found
