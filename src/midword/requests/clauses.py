"""Cut a turn into clauses, and find what each is and what qualifies it.

Punctuation plays no part, since recognisers differ in what they write.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from midword.requests.grammar import RECENT_TEXTS, Cue, Grammar, Rule

REQUEST = "request"
# These say whether, when or to what a request applies, and reach beyond their own clause.
QUALIFIERS = frozenset({"condition", "delay", "exception", "retraction"})
_SHARED = ("negation", "past", "exception")  # with a bare phrase that shares the clause's verb
# Patterns look back over their clause. This bounds that work on speech with no clause in it.
_LONGEST_CLAUSE = 40


@dataclass
class Clause:
    """A run of words with one verb, or none. Offsets count words."""

    start: int  # joiners and fillers before a clause are part of it
    body: int  # the first word after those
    end: int
    is_empty: bool = False  # it has only words such as "no" and "well"
    form: Cue | None = None  # None for a request: an imperative, a polite one, or a bare phrase
    markers: list[Cue] = field(default_factory=list)  # found in its own words
    qualifiers: list[Cue] = field(default_factory=list)  # from the clauses around it
    # The qualifying markers that it begins and ends with.
    opening: list[Cue] = field(default_factory=list)
    closing: list[Cue] = field(default_factory=list)
    verb_clause: "Clause | None" = None  # whose verb it shares: "cancel the pizza [and the coke]"
    leans_back: bool = False  # it cannot be read without the clause before it
    from_earlier: tuple[Cue, ...] = ()  # the qualifiers that reach it, and all that follows it

    @property
    def cues(self) -> list[Cue]:
        """Everything that may keep it from being a request."""
        return [*([self.form] if self.form else []), *self.qualifiers, *self.markers]

    def context_from(self, place: int) -> "Context":
        """The context of a part of the turn that begins at this `place` of the clause."""
        if place == self.start:
            return Context(False, self.form, (), self.from_earlier)
        form = [self.form] if self.form else []
        leading = [cue for cue in form or self.opening if cue.reason in QUALIFIERS]
        return Context(False, self.form, (*form, *self.markers), (*self.from_earlier, *leading))


class Context(NamedTuple):
    """What the rest of a turn says of a part of it, which a stream reads on its own."""

    is_first: bool = True
    form: Cue | None = None  # of the clause that the part begins in
    markers: tuple[Cue, ...] = ()  # that clause's cues, if it began before the part
    from_earlier: tuple[Cue, ...] = ()  # qualifiers
    from_later: tuple[Cue, ...] = ()


WHOLE_TURN = Context()


def find_clauses(grammar: Grammar, text: str, starts: Sequence[int] = ()) -> list[Clause]:
    """The clauses of an encoded `text`. `starts` are the words where the network opens commands."""
    return clauses_in_context(grammar, text, starts, WHOLE_TURN)[0]


def clauses_in_context(
    grammar: Grammar, text: str, starts: Sequence[int], context: Context
) -> tuple[list[Clause], tuple[Cue, ...]]:
    """`find_clauses` for a part of a turn, and the qualifiers that reach back beyond its start."""
    clauses: list[Clause] = []
    cuts = list(_cuts(grammar, text, starts))
    for (start, by_network), (end, _) in pairwise([*cuts, (len(text), False)]):
        clause = _read(grammar, text, start, end)
        if not clauses:
            clause.form = clause.form or context.form
            clause.markers += context.markers
        if by_network:
            clause.leans_back = True
            _reread(grammar, text, clauses[-1], clause)
        if clauses and not clause.form:
            _inherit(grammar, text, clause, clauses[-1], by_network)
        clauses.append(clause)
    return clauses, _spread_qualifiers(clauses, context)


def cues_of(rules: Sequence[Rule], text: str) -> Iterator[tuple[Cue, int, int]]:
    """Each of the `rules` that matches in the encoded `text`, with where it first does."""
    for cue, pattern in rules:
        if match := pattern.search(text):
            yield cue, *match.span()


def _skip_padding(grammar: Grammar, text: str, start: int) -> int:
    match = grammar.padding.match(text, start)
    return match.end() if match else start


def _cuts(grammar: Grammar, text: str, starts: Collection[int]) -> Iterator[tuple[int, bool]]:
    """Where each clause starts, and whether only the network says that one does."""
    start, by_network = 0, False
    while start < len(text):
        yield start, by_network
        body = _skip_padding(grammar, text, start)
        window = text[start : body + _LONGEST_CLAUSE]
        size = _until_break(grammar, window, body - start + 1)
        cut, by_network = start + (size or len(window)), size is None
        opened = False  # whether a command has already begun in this clause
        for place in (each for each in starts if start <= each < cut):
            if body < _skip_padding(grammar, text, place) < cut:
                fresh = grammar.pattern["ends_clause"].search(text[start:place])
                fresh = fresh and grammar.pattern["starts_clause"].match(
                    text, _skip_padding(grammar, text, place)
                )
                if fresh or opened:
                    cut, by_network = place, not fresh
                    break
            opened = True
        while body + 1 < cut < len(text) and _skip_padding(grammar, text, cut - 1) >= cut:
            cut -= 1
        start = cut


@lru_cache(RECENT_TEXTS)
def _until_break(grammar: Grammar, text: str, first: int) -> int | None:
    """Where a second clause starts in the `text`, from the word `first` on."""
    # A polite opening is one unit, and no clause begins inside it.
    while text[first - 1 : first + 1] == 2 * grammar.tags["lead"]:
        first += 1
    match = grammar.breaks.search(text, first)
    return match.start() if match else None


def _read(grammar: Grammar, text: str, start: int, end: int) -> Clause:
    own = _alone(grammar, text[start:end])
    clause = Clause(start, start + own.body, end, own.is_empty, own.form)
    # Its neighbours add to its markers, so those are a copy.
    clause.markers, clause.opening, clause.closing = [*own.markers], own.opening, own.closing
    return clause


@lru_cache(RECENT_TEXTS)
def _alone(grammar: Grammar, own: str) -> Clause:
    """The clause with these words, as if nothing stood around it."""
    body = _skip_padding(grammar, own, 0)
    clause = Clause(0, body, len(own), len(grammar.pattern["minor"].findall(own)) == len(own))
    # A form may begin with what is otherwise padding: "actually no".
    forms = (cue for cue, pattern in grammar.forms if pattern.match(own, body))
    if (form := next(forms, None)) and form.reason != REQUEST:
        clause.form = form
    for cue, first, last in cues_of(grammar.markers, own):
        clause.markers.append(cue)
        if cue.reason in QUALIFIERS and first <= body:
            clause.opening.append(cue)
        if cue.reason == "delay" and _skip_padding(grammar, own, last) == len(own):
            clause.closing.append(cue)
    return clause


def _reread(grammar: Grammar, text: str, before: Clause, clause: Clause) -> None:
    """Keep what only shows across a cut that the network made: "somebody | unlocked the gate"."""
    whole = _read(grammar, text, before.start, clause.end)
    if not before.form and not clause.form:
        before.form = whole.form
    across = [cue for cue in whole.markers if cue not in before.markers + clause.markers]
    before.markers += across
    clause.markers += across


def _inherit(grammar: Grammar, text: str, clause: Clause, before: Clause, joined: bool) -> None:
    """Give a clause that only goes on from the one `before` it that one's form."""
    padding, own = text[clause.start : clause.body], text[clause.body : clause.end]
    joined = joined or bool(grammar.pattern["coordinator"].fullmatch(padding))
    if not joined or own.startswith(grammar.tags["lead"]):
        return
    head = before.verb_clause or before
    if not grammar.pattern["verb_phrase"].match(own):
        clause.form, clause.verb_clause, clause.leans_back = before.form, head, True
        clause.markers += [cue for cue in head.markers if cue.reason in _SHARED]
    elif before.form and grammar.pattern["shares_form"].search(text[head.start : head.end]):
        clause.form, clause.leans_back = before.form, True


def _spread_qualifiers(clauses: Sequence[Clause], context: Context) -> tuple[Cue, ...]:
    """Where it is unclear which requests a qualifier is about, it is about all of them.

    Returns the qualifiers that are also about the earlier parts of the turn.
    """
    forward = context.from_earlier
    earlier_parts = Clause(0, 0, 0)
    # The run of requests that a later qualifier would reach.
    unqualified = [] if context.is_first else [earlier_parts]
    last: Clause | None = None  # the latest that is no remark on another
    for place, clause in enumerate(clauses):
        clause.qualifiers += forward
        clause.from_earlier = forward
        reason = clause.form.reason if clause.form else REQUEST
        following = clauses[place + 1] if place + 1 < len(clauses) else None
        if clause.form and reason in ("retraction", "attribution"):
            clause.leans_back = True
            if reason == "attribution":
                clause.form = clause.form._replace(reason="reported")
            if last:
                last.qualifiers.append(clause.form)
            elif following and reason == "attribution":  # "the note said | call tom"
                following.qualifiers.append(clause.form)
                following.leans_back = True
            continue
        last = last if clause.is_empty else clause
        # With no pause marked by "so" or "okay", what follows a report is more of it.
        if clause.form and reason == "reported" and following and following.body == following.start:
            following.form, following.leans_back = following.form or clause.form, True
        if clause.form and reason == "condition":
            backward, leading = [clause.form], [clause.form]
        else:
            backward = clause.opening + clause.closing if reason == REQUEST else []
            leading = [cue for cue in clause.opening if reason == REQUEST]
        # In "dim the hall and if it rains shut the window", the "if" looks only forward.
        joined = clause.body > clause.start
        if (
            leading
            and following
            and (joined or not unqualified or following.body == following.start)
        ):
            forward, following.leans_back = tuple(dict.fromkeys((*forward, *leading))), True
        if not (leading and following and joined and reason == "condition"):
            _qualify(unqualified, backward)
        if reason == REQUEST:
            unqualified.append(clause)
        elif reason == "question" or not unqualified:
            unqualified = [clause]
    _qualify(unqualified, context.from_later)
    return tuple(earlier_parts.qualifiers)


def _qualify(clauses: Sequence[Clause], cues: Sequence[Cue]) -> None:
    for clause in clauses if cues else ():
        clause.qualifiers += [cue for cue in cues if cue not in clause.qualifiers]
