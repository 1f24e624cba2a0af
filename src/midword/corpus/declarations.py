"""Check what files declare about languages, intents and slots, and merge it into one schema."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

import regex

from midword.corpus.dataset import Template
from midword.corpus.syntax.messages import log, quote, suggest
from midword.corpus.syntax.node import Node
from midword.corpus.tools import Tool
from midword.errors import MidwordError
from midword.schema import TYPES, Hours, IntentSpec, Schema, SlotSpec
from midword.utterance import Utterance

SCHEMA_KEYS = ("language", "intents", "slots")
INTENT_KEYS = ("required", "set", "description")
_SLOT_KEYS = ("values", "type", "pattern", "find", "many", "closed", "hours")
_FINDS = ("anywhere",)

T = TypeVar("T")


class Declarations:
    """The schema so far. It remembers where each thing was said, to name both sides of a clash."""

    def __init__(self) -> None:
        self._language: str | None = None
        self._intents: dict[str, IntentSpec] = {}
        self._slots: dict[str, SlotSpec] = {}
        self._values: dict[str, dict[str, dict[str, None]]] = {}  # slot, entry, ordered synonyms
        self._settled: dict[str, tuple[object, str]] = {}
        self._meanings: dict[tuple[str, str], tuple[str, str]] = {}
        self._loose: dict[str, tuple[list[str], str]] = {}
        # Rasa's (name, pattern, where). Each is a slot's only if an example marks that slot.
        self.features: list[tuple[str, str, str]] = []
        # These wait until every file is read, since any file may declare their slots.
        self.tools: dict[str, Tool] = {}
        self.templates: list[Template] = []
        self.rules: dict[str, Node] = {}  # the templates' expansion rules

    def schema(self, rows: Sequence[Utterance]) -> Schema:
        """`rows` show what the loose synonyms and the features belong to."""
        if self.features:
            self._place_features(rows)
        if self._loose:
            self._place_loose_synonyms(rows)
        slots = {
            name: replace(spec, values={k: tuple(v) for k, v in self._values[name].items()})
            for name, spec in self._slots.items()
        }
        for name, spec in slots.items():
            if spec.hours and spec.type != "time":
                _, where = self._settled[f"'hours' of slot {name!r}"]
                raise MidwordError(
                    f"{where}: slot {quote(name)} has "
                    "'hours', which only a time has. Add `type: time`, or remove 'hours'."
                )
        return Schema(self._language, dict(self._intents), slots)

    def add_language_and_slots(self, fields: dict[str, Node]) -> None:
        if node := fields.get("language"):
            self._language = self._settle("the language", node.name("'language'"), node)
        if node := fields.get("slots"):
            for key, spec in node.entries("'slots'"):
                self._add_slot(key.name("a slot's name"), spec)

    def add_intent(self, name: str, fields: dict[str, Node]) -> None:
        spec = self._intents.get(name, IntentSpec())
        subject = f"of intent {name!r}"
        if node := fields.get("required"):
            slots = [item.name("a required slot") for item in node.items("'required'")]
            self._settle(f"'required' {subject}", sorted(set(slots)), node)
            spec = replace(spec, required=tuple(dict.fromkeys(slots)))
        if node := fields.get("set"):
            for key, item in node.entries("'set'"):
                slot = key.name("a slot's name")
                value = item.scalar(f"the value set for {quote(slot)}")
                spec.set[slot] = self._settle(f"slot {slot!r} {subject}", value, item)
        if node := fields.get("description"):
            words = " ".join(node.name("'description'").split())
            spec = replace(spec, description=self._settle(f"'description' {subject}", words, node))
        self._intents[name] = spec

    def add_value(self, slot: str, entry: str, synonyms: Iterable[str], where: str) -> None:
        self._open_slot(slot)
        known = self._values[slot].setdefault(entry, {})
        for words in (entry, *synonyms):
            self._settle_meaning(slot, words, entry, where)
            if words != entry:
                known[words] = None

    # Imported files are not the user's to correct, so these keep the first of two meanings.

    def offer_language(self, code: str | None, where: str) -> None:
        if code:
            self._language = self._settle(
                "the language", Schema(code).base_language, Node(code, where)
            )

    def offer_intent(self, name: str, slot: str, required: bool, value: str | None) -> None:
        if required or value:
            spec = self._intents.get(name, IntentSpec())
            needed = dict.fromkeys((*spec.required, slot) if required else spec.required)
            self._intents[name] = replace(
                spec, required=tuple(needed), set=({slot: value} if value else {}) | spec.set
            )

    def offer_tool(self, name: str, description: str | None, required: tuple[str, ...]) -> None:
        spec = self._intents.get(name, IntentSpec())
        if f"'required' of intent {name!r}" not in self._settled:
            spec = replace(spec, required=required)
        self._intents[name] = replace(spec, description=spec.description or description)

    def is_stated(self, slot: str, key: str) -> bool:
        """Whether one of the user's own files gives that `key` of the `slot`."""
        return f"{key!r} of slot {slot!r}" in self._settled

    def offer_slot(
        self,
        name: str,
        kind: str | None,
        anywhere: bool,
        closed: bool = False,
        many: bool | None = None,
    ) -> bool:
        self._open_slot(name)
        spec = self._slots[name]
        find = _FINDS[0] if anywhere else spec.find
        closed = spec.closed or (closed and not self.is_stated(name, "closed"))
        many = many if spec.many is None else spec.many
        self._slots[name] = replace(
            spec, type=spec.type or kind, find=find, closed=closed, many=many
        )
        return kind in (None, self._slots[name].type)

    def offer_pattern(self, slot: str, pattern: str) -> None:
        self._open_slot(slot)
        spec = self._slots[slot]
        if spec.pattern and spec.pattern != pattern:
            pattern = f"{spec.pattern}|(?:{pattern})"
        self._slots[slot] = replace(spec, pattern=pattern)

    def offer_value(self, slot: str, entry: str, synonyms: Iterable[str], where: str) -> bool:
        """Whether all the synonyms could be kept."""
        self._open_slot(slot)
        # A lookup list may repeat what is already another entry's synonym.
        entry = self._meanings.get((slot, entry.casefold()), (entry,))[0]
        kept, whole = [], True
        for words in synonyms:
            other = self._meanings.get((slot, words.casefold()), (entry,))[0]
            if other != entry and self._values[slot][other]:
                whole = False
                continue
            if other != entry:  # a bare entry gives way
                del self._values[slot][other], self._meanings[slot, words.casefold()]
            kept.append(words)
        self.add_value(slot, entry, kept, where)
        return whole

    def add_loose_synonym(self, entry: str, words: str, where: str) -> None:
        """One that names no slot, as in Rasa."""
        self._loose.setdefault(entry, ([], where))[0].extend(filter(None, [words]))

    def _place_features(self, rows: Sequence[Utterance]) -> None:
        marked = {slot.name for row in rows for frame in row.frames for slot in frame.slots}
        for name, pattern, where in self.features:
            if name in marked:
                self.offer_pattern(name, pattern)
            else:
                log.warning(
                    f"{where}: not carried over: the regex {quote(name)}, which no example marks."
                )
        self.features = []

    def _place_loose_synonyms(self, rows: Iterable[Utterance]) -> None:
        slots = (slot for row in rows for frame in row.frames for slot in frame.slots)
        users: dict[str, dict[str, None]] = {}
        for name, words in (*self._meanings, *((s.name, (s.text or "").casefold()) for s in slots)):
            users.setdefault(words, {})[name] = None
        for entry, (synonyms, where) in self._loose.items():
            names = {
                n: None for words in (entry, *synonyms) for n in users.get(words.casefold(), ())
            }
            kept = [self.offer_value(name, entry, synonyms, where) for name in names]
            if not kept or not all(kept):
                cause = "some mean another value" if kept else "no slot has this value"
                log.warning(f"{where}: synonyms of {quote(entry)} are not carried over: {cause}.")

    def _settle_meaning(self, slot: str, words: str, entry: str, where: str) -> None:
        other, there = self._meanings.setdefault((slot, words.casefold()), (entry, where))
        # Entries that differ only in case, such as `US` and `us`, may both be listed.
        if other.casefold() != entry.casefold():
            raise MidwordError(
                f"{where}: in slot {quote(slot)}, {quote(words)} means {quote(entry)} here "
                f"but {quote(other)} at {there}. Keep one meaning."
            )

    def _open_slot(self, name: str) -> None:
        if name not in self._slots:
            self._slots[name], self._values[name] = SlotSpec(), {}

    def _add_slot(self, name: str, node: Node) -> None:
        self._open_slot(name)
        subject = f"of slot {name!r}"
        if isinstance(node.value, list):
            raise node.error(f"slot {quote(name)} is a bare list. Put the list under 'values'.")
        fields = node.fields(f"slot {quote(name)}", _SLOT_KEYS)
        spec = self._slots[name]
        if item := fields.get("type"):
            kind = _choice(item, "'type'", TYPES)
            spec = replace(spec, type=self._settle(f"'type' {subject}", kind, item))
        if item := fields.get("find"):
            spec = replace(spec, find=_choice(item, "'find'", _FINDS))
        if item := fields.get("pattern"):
            spec = replace(spec, pattern=self._settle(f"'pattern' {subject}", _pattern(item), item))
        if item := fields.get("many"):
            spec = replace(
                spec, many=self._settle(f"'many' {subject}", item.boolean("'many'"), item)
            )
        if item := fields.get("closed"):
            closed = item.boolean("'closed'")
            spec = replace(spec, closed=self._settle(f"'closed' {subject}", closed, item))
        if item := fields.get("hours"):
            spec = replace(spec, hours=self._settle(f"'hours' {subject}", _hours(item), item))
        self._slots[name] = spec
        if item := fields.get("values"):
            self._add_values(name, item)

    def _add_values(self, slot: str, node: Node) -> None:
        if not node.is_mapping:
            for item in node.items("'values'"):
                if item.is_mapping:
                    self._add_values(slot, item)
                else:
                    self.add_value(slot, item.name("a value"), (), item.where)
            return
        for key, listed in node.entries("'values'"):
            entry = key.name("a value")
            items = listed.items(f"the list of synonyms for {quote(entry)}")
            self.add_value(slot, entry, [item.name("a synonym") for item in items], key.where)

    def _settle(self, subject: str, value: T, node: Node) -> T:
        other, there = self._settled.setdefault(subject, (value, node.where))
        if other != value:
            raise node.error(
                f"{subject} is {value!r} here but {other!r} at {there}. Make them agree."
            )
        return value


def _choice(node: Node, what: str, known: tuple[str, ...]) -> str:
    word = node.name(what)
    if word.lower() not in known:
        raise node.error(f"{what} cannot be {quote(word)}. {suggest(word, known)}")
    return word.lower()


def _hours(node: Node) -> str:
    text = node.name("'hours'")
    if not Hours.read(text):
        raise node.error(
            f"'hours' cannot be {quote(text)}. "
            'Give two different times on the 24-hour clock, as in "11:00-23:00".'
        )
    return text


def _pattern(node: Node) -> str:
    pattern = node.text("'pattern'")
    try:
        regex.compile(pattern)
    except (regex.error, ValueError, OverflowError, RecursionError) as error:
        raise node.error(
            f"'pattern' is not a regular expression ({error}). Correct it, in single quotes."
        ) from None
    return pattern
