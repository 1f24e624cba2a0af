"""Whether a command is asked for, now, as its intent's examples are."""

from collections.abc import Sequence

from midword.requests.clauses import QUALIFIERS, Clause, clauses_in_context, cues_of
from midword.requests.grammar import Cue
from midword.requests.profiles import OPPOSITE, Profile
from midword.runtime.decoding.decoder import Command
from midword.runtime.decoding.slots import SlotSpan
from midword.runtime.interpretation.turn import Turn
from midword.runtime.interpretation.unparsed import UNKNOWN

_TIME_TYPES = ("time", "date", "duration")
# An answer to a question is often a statement, but never one of these.
_NO_ANSWER = QUALIFIERS - {"delay"} | {"negation", "question"}


class RequestCheck:
    """The clauses of a turn, against which each of its commands is checked."""

    def __init__(self, turn: Turn, commands: Sequence[Command]) -> None:
        self._turn = turn
        self._text = turn.grammar.with_idioms(turn.encoded(commands))
        self.clauses, self.for_earlier = clauses_in_context(
            turn.grammar, self._text, [each.start for each in commands], turn.context
        )
        self.skipped = turn.polite_words(self._text)

    def check(self, command: Command) -> Command:
        """The `command` with a `refusal`, or else without the remarks around it."""
        checked = [self._check(command, intent) for intent in command.intents]
        return next((each for each in checked if not each.refusal), checked[0])

    def refuses_answer(self, answer: Command) -> bool:
        """Whether a value that was asked for is denied, qualified or only asked about."""
        cues = (cue for clause in self.overlapping(answer) for cue in clause.cues)
        return any(cue.reason in _NO_ANSWER for cue in cues)

    def overlapping(self, command: Command) -> list[Clause]:
        """The clauses that the `command` has words of, besides joiners and fillers."""
        touched = [c for c in self.clauses if c.start < command.end and command.start < c.end]
        return [c for c in touched if c.body < min(c.end, command.end)] or touched

    def _check(self, command: Command, intent: int) -> Command:
        profile = self._turn.knowledge.profiles[intent]
        clauses = self.overlapping(command)
        refusals = [self._refusal(clause, profile) for clause in clauses]
        asked = [clause for clause, refusal in zip(clauses, refusals, strict=True) if not refusal]
        if len(asked) < len(clauses):
            # "Listen" does not make a request of the remark that follows it.
            asked = [clause for clause in asked if self._is_about(clause, command, profile)]
        if not asked:
            sizes = [min(c.end, command.end) - max(c.body, command.start) for c in clauses]
            refused = [pair for pair in zip(sizes, refusals, strict=True) if pair[1]]
            return command._replace(refusal=max(refused, key=lambda pair: pair[0])[1])
        if len(asked) < len(clauses) and not self._turn.knowledge.is_help_desk:
            command = self._trimmed(command, asked[0].start, asked[-1].end)
        start, end = asked[0].body, asked[-1].end
        if self._turn.knowledge.is_help_desk:
            start, end = command.start, command.end
        command = command._replace(core=range(min(start, end - 1), end))
        if self._opens_with_addressee(command):
            return command._replace(refusal="overheard")
        if self._could_be_either(asked, intent):
            return command._replace(refusal=UNKNOWN)
        return command._replace(refusal=self._slot_refusal(command, profile))

    def _opens_with_addressee(self, command: Command) -> bool:
        """Whether the first value is who is being asked: "[ann] could you call [bob]"."""
        if not command.slots:
            return False
        first, *later = command.slots
        return (
            first.start == command.start
            and self._text[first.end : first.end + 1] == self._turn.grammar.tags["lead"]
            and (first.end == command.end or any(span.slot == first.slot for span in later))
        )

    def _could_be_either(self, clauses: Sequence[Clause], intent: int) -> bool:
        """Whether nothing says which of two opposite intents is meant, as in "the lights"."""
        turn, profile = self._turn, self._turn.knowledge.profiles[intent]
        if not turn.knowledge.wording.carriers or turn.knowledge.is_help_desk:
            return False
        own = [each.verb_clause or each for each in clauses]
        # To want a thing is to want it on: "i'd like some light".
        if any(turn.grammar.tags["lead"] in self._text[each.start : each.end] for each in own):
            return False
        said = [
            turn.words[place]
            for clause in own
            for place in range(clause.body, clause.end)
            if self._text[place] == turn.codes[place] and not turn.is_a("article", place)
        ]
        rivals = turn.knowledge.opposites[intent]
        return bool(said) and not all(profile.is_told_from(each, said) for each in rivals)

    def _refusal(self, clause: Clause, profile: Profile) -> str | None:
        if reason := profile.refusal(clause.cues):
            return reason
        # A message may say "i can't cancel it". "Don't cancel it" is still no request to.
        if profile.takes_messages and profile.is_action and not clause.form:
            negations = [cue for cue in clause.markers if cue.reason == "negation"]
            if not profile.cues.issuperset(negations):
                return "negation"
        grammar, words = self._turn.grammar, self._turn.words
        head = clause.verb_clause or clause
        if clause.form and not profile.resembles(clause.form, words[head.start : head.end]):
            return clause.form.reason
        for own in filter(None, (clause, clause.verb_clause)):
            text = self._text[own.start : own.end]
            said = [
                words[place]
                for place in range(own.start, own.end)
                if self._text[place] == self._turn.codes[place]
            ]
            if profile.is_opposite(grammar, text, said):
                return OPPOSITE
        has_target = grammar.pattern["target"].search(self._text[clause.start : clause.end])
        return "step" if profile.only_steps and has_target else None

    def _is_about(self, clause: Clause, command: Command, profile: Profile) -> bool:
        turn = self._turn
        return any(clause.start <= span.start < clause.end for span in command.slots) or any(
            turn.words[place] in profile.words and not turn.is_a("minor", place)
            for place in range(clause.body, clause.end)
        )

    def _trimmed(self, command: Command, start: int, end: int) -> Command:
        """The `command` within these words, and any values that a remark beside them supplies.

        "The hall is dark, turn on the lights" names the room. "Dinner is in an hour" names nothing.
        """
        inside = [span for span in command.slots if start <= span.start < end]
        filled = {span.slot for span in inside}
        refers_back = self._turn.grammar.pattern["anaphor"].search(self._text[start:end])

        def is_supplied(span: SlotSpan) -> bool:
            knowledge = self._turn.knowledge
            if span.slot in filled or knowledge.is_foreign(span.slot, command.intents):
                return False
            return bool(refers_back or span.start >= end or knowledge.specs[span.slot].values)

        slots = tuple(span for span in command.slots if span in inside or is_supplied(span))
        body = next(clause.body for clause in self.clauses if clause.start == start)
        first = command.start if any(span.start < start for span in slots) else body
        last = max([end, *(span.end for span in slots)])
        return command._replace(
            start=min([max(first, command.start), *(span.start for span in slots)]),
            end=min(last, command.end),
            slots=slots,
        )

    def _slot_refusal(self, command: Command, profile: Profile) -> str | None:
        """A value that the intent has no slot for, or a qualifier that a free value swallowed."""
        turn, knowledge = self._turn, self._turn.knowledge
        for span in command.slots:
            if knowledge.is_foreign(span.slot, command.intents):
                if knowledge.wording.is_complete or not turn.fits(*span.span):
                    continue
                return "delay" if knowledge.specs[span.slot].type in _TIME_TYPES else "detail"
            if not turn.fits(*span.span) and (reason := profile.refusal(self._swallowed(span))):
                return reason
        return None

    def _swallowed(self, span: SlotSpan) -> list[Cue]:
        turn, wording = self._turn, self._turn.knowledge.wording
        if turn.knowledge.specs[span.slot].type:
            return []
        # The qualifier may begin inside the value and end after it.
        end = next(clause.end for clause in self.clauses if span.end <= clause.end)
        text, size = "".join(turn.codes[span.start : end]), span.end - span.start
        found = cues_of(turn.grammar.markers_in_values, text)
        if span.slot in wording.quotes:
            return [
                cue
                for cue, first, last in found
                if (first, last) == (0, size) and cue.reason == "delay"
            ]
        earliest = int(span.slot in wording.titles)
        return [cue for cue, first, _ in found if earliest <= first < size]
