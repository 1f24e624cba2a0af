"""Faults in training data that are legal, and make a worse model."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from midword.corpus.formats.spans import spoken
from midword.corpus.syntax.messages import quote
from midword.languages import language_data
from midword.text.words import Word, covered, plain, split_words
from midword.utterance import Utterance

FEWEST_EXAMPLES = 5
_LONGEST_VALUE = 8  # words
_LONGEST_REPAIR = 8  # words between a value and its correction: "pm, no sorry, i mean at"
_SHORTEST_NAME = 5  # below this, names a letter apart are common and meant

Forms = tuple[str, ...]


class Finding(NamedTuple):
    """One fault: its `file:line`, a short name for its kind, and what to do about it."""

    where: str
    kind: str
    message: str

    def __str__(self) -> str:
        return f"{self.where}: {self.message}"


class _Row(NamedTuple):
    """An utterance as a model reads it: its words, its intents, and each slot's words."""

    utterance: Utterance
    forms: Forms
    intents: Forms
    slots: list[tuple[str, range]]


def find_faults(
    train: Sequence[Utterance], held_out: Sequence[Utterance], language: str = "en"
) -> list[Finding]:
    """The faults in the `train` rows, and in the `held_out` rows of any dev and test splits.

    The code `language` chooses the words with which speakers correct themselves.
    """
    repairs = [plain(phrase) for phrase in language_data(language, "words").get("repairs", ())]
    findings: list[Finding] = []
    rows = []
    for utterance in (*train, *held_out):
        words = split_words(utterance.text)
        findings += _cut_words(utterance, words)
        spans = {span for frame in utterance.frames for span in spoken(frame)}
        intents = tuple(sorted({frame.intent for frame in utterance.frames if frame.intent}))
        slots = [(name, covered(words, start, end)) for start, end, name in sorted(spans)]
        rows.append(_Row(utterance, tuple(word.form for word in words), intents, slots))
    own, held = rows[: len(train)], rows[len(train) :]
    return [
        *_clashes(own),
        *_unmarked(own, repairs),
        *findings,
        *_rare(own),
        *_alike(rows),
        *_leaks(own, held),
    ]


def _clashes(rows: list[_Row]) -> Iterator[Finding]:
    seen: dict[Forms, _Row] = {}
    for row in rows:
        if (first := seen.setdefault(row.forms, row)).intents != row.intents:
            here, there = (quote("+".join(each.intents) or "none") for each in (row, first))
            yield Finding(
                row.utterance.origin,
                "two intents",
                f"{quote(row.utterance.text)} is under {here} here, and under {there} at "
                f"{first.utterance.origin}. Keep one.",
            )


def _unmarked(rows: list[_Row], repairs: list[str]) -> Iterator[Finding]:
    """Within one intent: elsewhere the same words may rightly be no slot."""
    marked: dict[tuple[Forms, Forms], list[tuple[str, str]]] = defaultdict(list)
    for row in rows:
        for name, place in row.slots:
            marked[row.intents, row.forms[place.start : place.stop]].append(
                (name, row.utterance.origin)
            )
    firsts = {(intents, value[0]) for intents, value in marked if value}
    bare: dict[tuple[Forms, Forms], list[str]] = defaultdict(list)
    for row in rows:
        taken = {at for _, place in row.slots for at in place}
        for start in (at for at, form in enumerate(row.forms) if (row.intents, form) in firsts):
            for end in range(start + 1, min(len(row.forms), start + _LONGEST_VALUE) + 1):
                if end - 1 in taken:
                    break
                if (key := (row.intents, row.forms[start:end])) in marked and not (
                    _is_repaired(row, end, marked[key], repairs)
                ):
                    bare[key].append(row.utterance.origin)
    # Whichever is rarer is the likelier slip.
    for key, places in bare.items():
        value, (name, there) = quote(" ".join(key[1])), marked[key][0]
        if len(places) <= len(marked[key]):
            for here in places:
                message = f"{value} is not marked here, but is {quote(name)} at {there}."
                yield Finding(here, "unmarked value", f"{message} Mark both or neither.")
        else:
            for name, here in marked[key]:
                message = f"{value} is {quote(name)} here, but is not marked at {places[0]}."
                yield Finding(here, "unmarked value", f"{message} Mark both or neither.")


def _is_repaired(row: _Row, end: int, uses: list[tuple[str, str]], repairs: list[str]) -> bool:
    """Whether the value that stops at word `end` is taken back: "at six no [seven](time)".

    `uses` has the (slot, place) of each example that marks the value.
    """
    for name, place in row.slots:
        if 0 < place.start - end <= _LONGEST_REPAIR and any(name == slot for slot, _ in uses):
            between = f" {' '.join(row.forms[end : place.start])} "
            return any(f" {phrase} " in between for phrase in repairs)
    return False


def _cut_words(utterance: Utterance, words: list[Word]) -> Iterator[Finding]:
    for start, end, name in sorted({span for frame in utterance.frames for span in spoken(frame)}):
        place = covered(words, start, end)
        if not place or words[place[0]].start < start or end < words[place[-1]].end:
            said = quote(utterance.text[start:end])
            message = f"slot {quote(name)} marks {said}, which is not whole words. Move its edges."
            yield Finding(utterance.origin, "word edges", message)


def _rare(rows: list[_Row]) -> Iterator[Finding]:
    distinct = {(intent, row.forms): row for row in reversed(rows) for intent in row.intents}
    counts = Counter(intent for intent, _ in distinct)
    places = {intent: row.utterance.origin for row in reversed(rows) for intent in row.intents}
    for intent, count in sorted(counts.items()):
        if count < FEWEST_EXAMPLES:
            yield Finding(
                places[intent],
                "few examples",
                f"intent {quote(intent)} has only {count} distinct example{'s' * (count > 1)}. "
                f"Write at least {FEWEST_EXAMPLES}.",
            )


def _alike(rows: list[_Row]) -> Iterator[Finding]:
    places: dict[tuple[str, str], str] = {}
    for row in rows:
        labels = [*(("intent", i) for i in row.intents), *(("slot", name) for name, _ in row.slots)]
        for label in labels:
            places.setdefault(label, row.utterance.origin)
    seen: dict[tuple[str, ...], str] = {}
    for (kind, name), here in places.items():
        letters = "".join(filter(str.isalpha, name.casefold()))
        digits = "".join(filter(str.isdigit, name))  # `step1` and `step2` differ on purpose
        # Names that are one slip apart are equal with a letter left out of one or both.
        cuts = range(len(letters) + 1) if len(letters) >= _SHORTEST_NAME else [len(letters)]
        keys = [(kind, digits, letters[:at] + letters[at + 1 :]) for at in cuts]
        if other := next((seen[key] for key in keys if key in seen), None):
            yield Finding(
                here,
                "similar names",
                f"{kind} {quote(name)} is nearly {quote(other)} at {places[kind, other]}. "
                "If they are one, spell them alike.",
            )
        seen |= dict.fromkeys(keys, name)


def _leaks(train: list[_Row], held_out: list[_Row]) -> Iterator[Finding]:
    known = {row.forms: row.utterance.origin for row in reversed(train)}
    for row in held_out:
        if there := known.get(row.forms):
            yield Finding(
                row.utterance.origin,
                "also in training",
                f"{quote(row.utterance.text)} is also in training at {there}, which flatters the "
                "score. Remove one.",
            )
