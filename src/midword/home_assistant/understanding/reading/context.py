"""Whether the speech around some commands changes if, when or to what they apply."""

from collections.abc import Iterable, Sequence, Set
from itertools import pairwise

from midword.home_assistant.understanding.blocks import FREE, HOME_LISTS, LISTED, NUMBER
from midword.home_assistant.understanding.knowledge import (
    EDGE,
    FLOOR,
    NUMERAL,
    Knowledge,
    first_words,
    is_name,
)
from midword.home_assistant.understanding.phrases import conjunctions, idle_words, language_phrases
from midword.home_assistant.understanding.reading.commands import Command
from midword.home_assistant.understanding.reading.tokens import Token, is_pause
from midword.requests.clauses import QUALIFIERS, find_clauses
from midword.requests.grammar import Grammar, grammar_of
from midword.text.respelling import Speller

_QUOTES = frozenset('"“”„«»「」')
# These count wherever the grammar finds them. It also takes small talk and a command that no
# "and" parts for one remark, so its other reasons count only where the talk leads into the command.
_ALWAYS = QUALIFIERS | {"negation", "reported", "overheard"}
_QUESTIONS = ("HassGet", "HassClimateGet", "HassTimerStatus")  # how such intents' names begin
_REMARKS = "complaint", "remark"
_LONGEST_SUBJECT = 3  # in words; longer talk is taken to have a verb of its own


class Context:
    """The checks for a model with this `knowledge` of `language`, which ignores `skip_words`."""

    def __init__(self, knowledge: Knowledge, language: str, skip_words: Iterable[str]) -> None:
        self._knowledge, self._grammar = knowledge, grammar_of(language)
        cues = self._grammar.long_words if self._grammar else ()
        self._speller = Speller(cues, knowledge.known_words.__contains__, language)
        said = language_phrases(language)
        self._idle = idle_words(language, skip_words)
        self._conjunctions, self._joiners = conjunctions(language), said.joiners
        self._plain = self._idle | self._conjunctions
        self._articles, self._negations = said.articles, said.negations
        self._subjects = said.not_verbs | said.articles
        framing = (*said.joiners, *said.transitions, *said.lead_ins, *said.after_answers)
        self._framing = self._idle | {word for words in framing for word in words}

    def leaves_alone(
        self, commands: Sequence[Command], tokens: Sequence[Token], text: str, is_grave: bool
    ) -> bool:
        """Whether all of the `tokens` of `text` that are outside the `commands` are small talk.

        Where a mistake `is_grave`, only the usual words may run into a command with no pause.
        """
        inside = {place for each in commands for place in range(each.start, each.end)}
        if not all(self._are_two(*pair, tokens) for pair in pairwise(commands)):
            return False
        if any(self._is_no_order(each, tokens, text) for each in commands):
            return False
        around = [token.form for place, token in enumerate(tokens) if place not in inside]
        if not around:
            return True
        if any(map(is_name, around)) or not _QUOTES.isdisjoint(around):
            return False
        # The places of the outside words that run into a command with no pause.
        touching = [
            (command, outer)
            for command in commands
            for cut, outer in ((command.start, command.start - 1), (command.end, command.end))
            if 0 < cut < len(tokens) and outer not in inside
            if not is_pause(tokens, cut, text)
        ]
        if any(self._may_continue(command, outer, tokens) for command, outer in touching):
            return False
        for command, outer in touching:
            run = _run(tokens, outer, -1 if outer < command.start else 1, inside, text)
            if all(word in self._framing or self._is_padding(word) for word in run):
                continue
            if is_grave or (outer < command.start and self._is_open(run)):
                return False
        if self._grammar is None:
            return self._plain.issuperset(around)  # any other word might be "not" or "if"
        led = [
            c for c, outer in touching if outer < c.start and self._is_listed(tokens[outer].form)
        ]
        return self._is_requested(self._grammar, commands, tokens, led)

    def is_remark(self, command: Command, tokens: Sequence[Token]) -> bool:
        """Whether the `command` is a statement, which at most hints at it: "it's too bright"."""
        return self._form([token.form for token in tokens[command.start : command.end]]) in _REMARKS

    def _form(self, words: Sequence[str]) -> str | None:
        """What the grammar takes the first clause of these `words` for, if not for a request."""
        if not (grammar := self._grammar):
            return None
        clause, *_ = find_clauses(grammar, grammar.with_idioms(grammar.encode(words)))
        return clause.form.reason if clause.form else None

    def _is_no_order(self, command: Command, tokens: Sequence[Token], text: str) -> bool:
        """Whether the `command` has its action's words, and yet does not ask for it."""
        forms, action = [token.form for token in tokens], command.action or 0
        before = forms[: command.start]
        while before and before[-1] in self._idle:
            before.pop()
        if any(tuple(before[-len(words) :]) == words for words in self._negations):
            return True  # "don't, uh, open it"
        if self._knowledge.actions[action].intent.startswith(_QUESTIONS):
            return False
        own = forms[command.start : command.end]
        first = next((word for word in own if word not in self._articles), "")
        if is_name(first) and text[tokens[command.end - 1].end :].startswith("?"):
            return True  # "garage door open?"
        if first_words(own) in self._knowledge.starts[action]:
            return False
        # "it's 22 degrees", "i unlocked it". After another first word, it may be a terse command.
        form = self._form(own)
        return own[0] in self._subjects if form in (*_REMARKS, "question") else form is not None

    def _are_two(self, first: Command, second: Command, tokens: Sequence[Token]) -> bool:
        """Whether neither of two commands may be small talk, as "keep it up" is.

        They must be joined, as by "and", or else each say what it is about.
        """
        between = tuple(token.form for token in tokens[first.end : second.start])
        if between in self._joiners or not self._conjunctions.isdisjoint(between):
            return True
        tags, actions = self._knowledge.tags, self._knowledge.actions
        return all(
            actions[each.action or 0].fixed != "{}"
            and each.end - each.start > 1
            or any(tags[slot.tag].kind in (*HOME_LISTS, NUMBER) for slot in each.slots)
            for each in (first, second)
        )

    def _is_full(self, command: Command) -> bool:
        """Whether the `command` has a slot, as small talk that is taken for one has not."""
        return bool(command.slots) or self._knowledge.actions[command.action or 0].fixed != "{}"

    def _may_continue(self, command: Command, outer: int, tokens: Sequence[Token]) -> bool:
        """Whether the word at `outer` may be the `command`'s value, or a place that is unknown."""
        knowledge, word = self._knowledge, tokens[outer].form
        if word == NUMERAL:
            return True
        is_after = outer >= command.end
        inner = outer - 1 if is_after else outer + 1
        if any(knowledge.tags[t].kind == FREE and s <= inner < e for t, s, e in command.slots):
            # Nothing else shows where a title or a message ends.
            return word not in self._framing
        edge = tokens[inner].form
        pair = (edge, EDGE) if is_after else (EDGE, edge)
        if edge not in self._idle | self._articles and not knowledge.follows(*pair):
            return True  # "what time is it in | new york"
        if not self._is_full(command) and word not in self._idle | self._articles:
            # So few words are easily part of another sentence: "what is monday's | date".
            is_bare = command.end - command.start == 1 and word not in self._framing
            if is_bare or knowledge.follows(*((edge, word) if is_after else (word, edge))):
                return True
        is_placed = any(knowledge.tags[each.tag].kind in HOME_LISTS for each in command.slots)
        if is_placed or word in self._framing or self._is_a("function_word", word):
            return False
        # Without "shed", "shed lights off" would reach the speaker's room.
        if is_after:
            is_last = outer + 1 == len(tokens) and word not in knowledge.words
            return is_last and knowledge.follows(edge, FLOOR) or word in knowledge.real_words
        is_strange = word not in knowledge.words or word in knowledge.real_words
        return is_strange and edge in knowledge.after_place[command.action or 0]

    def _is_open(self, talk: Sequence[str]) -> bool:
        """Whether what follows this `talk` is a part of it: "tell tom to", "i saw him"."""
        if not (grammar := self._grammar):
            return False
        text = grammar.with_idioms(grammar.encode(talk))
        if grammar.preposition.match(text[-1]) or grammar.is_a("anaphor", text[-1]):
            return True
        if len(talk) > _LONGEST_SUBJECT or talk[0] in self._framing - self._articles:
            return False  # "hey jarvis"
        return grammar.is_a("plural_word", text[-1]) and talk[-1] not in self._framing

    def _is_padding(self, word: str) -> bool:
        grammar = self._grammar
        return bool(grammar and grammar.is_a("padding", grammar.encode([word])[0]))

    def _is_a(self, kind: str, word: str) -> bool:
        grammar = self._grammar
        return bool(grammar and grammar.pattern[kind].match(grammar.encode([word])[0]))

    def _is_listed(self, word: str) -> bool:
        """Whether a sentence may go on from this `word`, as from "we", "to" or "never"."""
        return self._is_a("function_word", word) or self._is_a("structural", word)

    def _is_requested(
        self,
        grammar: Grammar,
        commands: Sequence[Command],
        tokens: Sequence[Token],
        led: Sequence[Command],
    ) -> bool:
        """Whether the grammar finds nothing against the `commands` that their own words lack."""
        forms = [token.form for token in tokens]
        for command in commands:
            if command.end < len(forms):
                forms[command.end] = self._speller.respelt(forms[command.end])  # "tomorow"
        codes = grammar.encode(forms)
        for tag, start, end in (slot for command in commands for slot in command.slots):
            if self._knowledge.tags[tag].kind != LISTED:
                codes[start:end] = [grammar.tags["slot"]] * (end - start)
        text = grammar.with_idioms(codes)
        clauses = find_clauses(grammar, text, [command.start for command in commands])
        ends = [*(command.start for command in commands[1:]), len(tokens)]
        for command, end in zip(commands, ends, strict=True):
            alone = find_clauses(grammar, grammar.with_idioms(codes[command.start : command.end]))
            over = [c for c in clauses if c.body < command.end and command.start < c.end]
            reasons = {cue.reason for clause in over for cue in clause.cues}
            reasons -= {cue.reason for clause in alone for cue in clause.cues}
            if reasons & _ALWAYS or (reasons and command in led):
                return False
            said = [token.form for token in tokens[command.end : end]]
            if not self._idle.issuperset(said) and _goes_on(grammar, text[command.end : end]):
                return False
        return True


def _run(tokens: Sequence[Token], place: int, step: int, inside: Set[int], text: str) -> list[str]:
    """The words from `place`, one way by `step`, up to a pause or to a word `inside` a command."""
    last = place
    while 0 <= (further := last + step) < len(tokens) and further not in inside:
        if is_pause(tokens, max(last, further), text):
            break
        last = further
    return [token.form for token in tokens[min(place, last) : max(place, last) + 1]]


def _goes_on(grammar: Grammar, after: str) -> bool:
    """Whether the encoded speech `after` a command corrects it, narrows it or asks for more."""
    if grammar.pattern["repair"].match(after) or grammar.preposition.match(after):
        return True
    return any(
        grammar.pattern["coordinator"].match(after[clause.start : clause.body])
        or any(cue.reason in (*QUALIFIERS, "negation") for cue in clause.markers)
        for clause in find_clauses(grammar, after)
        if not clause.form and not clause.is_empty
    )
