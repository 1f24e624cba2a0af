"""What each intent's examples allow. They always win over the language's rules."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from midword.requests.clauses import Clause, find_clauses
from midword.requests.grammar import Cue, Grammar, Tag
from midword.requests.wording import Carrier

# An intent that is asked as a question or told as a fact this often is no action.
_ENQUIRY_SHARE = 0.3
# With this share of such intents and no slots, users write to the model as they please.
_HELP_DESK_SHARE = 0.5
OPPOSITE = "opposite"
_ASKS = Cue("question", "informs")
_TELLING_RATIO = 1.5  # a word tells two intents apart if one has it this much more often
_SHORTEST_STEM = 3

Side = tuple[int, int]  # the place of a pair in `Grammar.opposites`, and 0 or 1


class ExampleFacts(NamedTuple):
    """What one example shows about its intent."""

    cues: frozenset[Cue]
    sides: frozenset[Side]
    is_request: bool  # worded as an imperative, politely, or as a bare phrase
    telling_words: frozenset[str]  # of a question or statement, those that make it a request
    has_target: bool  # "to twenty", as opposed to a step


@dataclass
class Profile:
    """The wording that counts as a request for one intent."""

    cues: set[Cue] = field(default_factory=set)
    reasons: set[str] = field(default_factory=set)  # allowed whichever rule finds them
    sides: set[Side] = field(default_factory=set)
    words: Counter[str] = field(default_factory=Counter)  # outside slots
    before_slot: dict[int, set[str]] = field(default_factory=dict)  # the words seen there
    telling_words: set[str] = field(default_factory=set)  # "out" in "we're out of milk"
    repeated: set[int] = field(default_factory=set)  # the slots that an example has a list of
    last_words: set[str] = field(default_factory=set)  # those that end an example
    only_steps: bool = False
    takes_messages: bool = False  # it belongs to a help desk, and is not only ever ordered
    enquiry_share: float = 0.0

    @property
    def is_action(self) -> bool:
        """Whether its examples are mostly orders, and not questions or statements."""
        return self.enquiry_share < _ENQUIRY_SHARE

    def refusal(self, cues: Iterable[Cue]) -> str | None:
        """The reason of the first of the `cues` that no example allows."""
        refused = (c for c in cues if c not in self.cues and c.reason not in self.reasons)
        return next((cue.reason for cue in refused), None)

    def resembles(self, form: Cue, words: Iterable[str]) -> bool:
        """Whether a question or statement of this `form`, with these `words`, is like an example's.

        That "we're out of milk" asks for an action does not mean that "we like milk" does.
        """
        by_kind = form.reason in self.reasons or form.reason not in ("remark", "past", "question")
        return by_kind or not self.telling_words or not self.telling_words.isdisjoint(words)

    def opposes(self, other: "Profile") -> bool:
        """Whether the `other` intent's examples ask for the reverse of this one's."""
        own, theirs = self.sides - other.sides, other.sides - self.sides
        return any((pair, 1 - side) in theirs for pair, side in own)

    def is_told_from(self, other: "Profile", words: Iterable[str]) -> bool:
        """Whether any of these `words` is this intent's rather than the `other`'s, or is new."""
        return any(self.words[word] >= _TELLING_RATIO * other.words[word] for word in words)

    def is_opposite(self, grammar: Grammar, text: str, words: Sequence[str]) -> bool:
        """Whether an encoded `text` with these `words` asks for the reverse of the intent."""
        if OPPOSITE in self.reasons:
            return False
        for place, (sides, undoes, unless) in enumerate(grammar.opposites):
            own = (place, 0) in self.sides, (place, 1) in self.sides
            for side in (0, 1):
                undoing = undoes and side == 1
                if own[side] or not (own[1 - side] or undoing):
                    continue
                # "Enable mute" has a word of each side, and means what the examples do.
                agrees = not undoing and sides[1 - side].search(text)
                if sides[side].search(text) and not agrees and not unless.search(text):
                    return True
        return any(
            self._reverses(word, prefix)
            for word in words
            if word not in self.words
            for prefix in grammar.reversing_prefixes
        )

    def _reverses(self, word: str, prefix: str) -> bool:
        stem = word.removeprefix(prefix)
        return len(stem) >= _SHORTEST_STEM and (stem in self.words or prefix + word in self.words)


def example_facts(grammar: Grammar, carrier: Carrier, slot_tags: Sequence[Tag]) -> ExampleFacts:
    """Read one `carrier`. `slot_tags` says what kind of value each slot holds."""
    codes = [
        grammar.tags[slot_tags[item]] if isinstance(item, int) else grammar.encode([item])[0]
        for item in carrier
    ]
    text = grammar.with_idioms(codes)
    clauses = [each for each in find_clauses(grammar, text) if each.body < each.end]
    # The remark in "the plumber is here so unlock the door" does not make remarks requests.
    requests = [each for each in clauses if not each.form]
    main: list[Clause] = requests or clauses
    cues = {cue for clause in main for cue in clause.cues}
    # But "it's too dark, turn on the lights" shows what that complaint asks for.
    cues |= {each.form for each in clauses if each.form and each.form.reason == "complaint"}
    if grammar.pattern["informs"].search(text):
        cues.add(_ASKS)
    parts = [text[each.start : each.end] for each in main]
    sides = {
        (place, side)
        for place, pair in enumerate(grammar.opposites)
        for side in (0, 1)
        if any(map(pair.sides[side].search, parts))
    }
    is_request = (bool(requests) or not clauses) and _ASKS not in cues
    has_target = bool(grammar.pattern["target"].search(text))
    telling = frozenset(
        word
        for clause in main
        for word, code in zip(carrier[clause.body : clause.end], text[clause.body :], strict=False)
        if clause.form
        and isinstance(word, str)
        and not grammar.pattern["function_word"].match(code)
    )
    return ExampleFacts(frozenset(cues), frozenset(sides), is_request, telling, has_target)


def learn_profiles(
    grammar: Grammar, carriers: Sequence[Sequence[Carrier]], slot_tags: Sequence[Tag]
) -> list[Profile]:
    """A profile for each intent, from its `carriers`. `slot_tags` has one for each slot."""
    profiles = [_profile(grammar, own, slot_tags) for own in carriers]
    enquiries = [profile for profile in profiles if not profile.is_action]
    # Ten examples cannot show every way to ask or to report. Those of like intents show more.
    shown = Counter(reason for each in enquiries for reason in {cue.reason for cue in each.cues})
    common = {reason for reason, intents in shown.items() if intents > 1}
    for profile in enquiries:
        profile.reasons = common | {cue.reason for cue in profile.cues}
        if grammar.asks_by_intonation and "question" in profile.reasons:
            profile.reasons.add("remark")  # "va a llover" may be either
    if is_help_desk(profiles, slot_tags):
        # Its frames hold no values, so whatever answers a message must read it anyway.
        for profile in profiles:
            profile.reasons |= {"delay"}
            if profile.enquiry_share:
                profile.reasons = {*grammar.reasons, OPPOSITE} - {"retraction"}
                profile.takes_messages = True
    return profiles


def is_help_desk(profiles: Sequence[Profile], slot_tags: Sequence[Tag]) -> bool:
    """Whether these `profiles` sort messages by topic, and mostly do nothing but answer them."""
    enquiries = sum(not profile.is_action for profile in profiles)
    return not slot_tags and enquiries >= _HELP_DESK_SHARE * len(profiles)


def profile_from_name(grammar: Grammar, name: Sequence[str]) -> Profile:
    """The profile of an intent of which only the words of its `name` are known.

    A name such as `unlock` is its one example. Any other, such as `opening_hours`, could have had
    examples of any kind, so nothing is refused.
    """
    profile = _profile(grammar, [tuple(name)], ())
    if grammar.pattern["action_name"].search("".join(grammar.encode(name))):
        profile.reasons = {"complaint"}
        profile.cues |= {cue for cue, _ in (*grammar.forms, *grammar.markers) if cue.is_weak}
    else:
        profile.reasons = {*grammar.reasons, OPPOSITE}
    return profile


def _profile(grammar: Grammar, carriers: Sequence[Carrier], slot_tags: Sequence[Tag]) -> Profile:
    profile = Profile()
    for carrier in carriers:
        profile.words.update(item for item in carrier if isinstance(item, str))
        profile.last_words.update(item for item in carrier[-1:] if isinstance(item, str))
        said = [
            item for item in carrier if isinstance(item, int) or not _is_a(grammar, "article", item)
        ]
        listed = [
            item for item in said if isinstance(item, int) or not _is_a(grammar, "joiner", item)
        ]
        profile.repeated.update(a for a, b in pairwise(listed) if a == b and isinstance(a, int))
        for before, item in pairwise(said):
            if isinstance(item, int) and isinstance(before, str):
                profile.before_slot.setdefault(item, set()).add(before)
    if carriers:
        facts = [example_facts(grammar, carrier, slot_tags) for carrier in carriers]
        profile.cues = {cue for each in facts for cue in each.cues}
        profile.telling_words = {word for each in facts for word in each.telling_words}
        profile.sides = {side for each in facts for side in each.sides}
        profile.enquiry_share = sum(not each.is_request for each in facts) / len(facts)
        steps = any(cue.reason == "step" for cue in profile.cues)
        profile.only_steps = steps and not any(each.has_target for each in facts)
    return profile


def _is_a(grammar: Grammar, kind: str, word: str) -> bool:
    return grammar.is_a(kind, grammar.encode([word])[0])
