"""Alexa: a skill's interaction model."""

import re
from collections.abc import Iterator
from itertools import cycle

from midword.corpus.importers.importer import Importer, is_out_of_scope, join_chunks
from midword.corpus.importers.samples import SAMPLES
from midword.corpus.syntax.messages import quote
from midword.corpus.syntax.node import Node

_FALLBACK = "AMAZON.FallbackIntent"
_LOCALE = re.compile(r"[a-z]{2}-[A-Z]{2}")
_SLOT = re.compile(r"\{(?:([^{}|]*)\|)?([^{}|]*)\}")  # `{slot}`, or the older `{words|slot}`
_TYPES = {
    **{f"AMAZON.{name.upper()}": name for name in ("number", "date", "time", "duration")},
    **{"AMAZON.FOUR_DIGIT_NUMBER": "number", "AMAZON.Ordinal": "ordinal"},
}
_SAMPLE_KINDS = {
    **_TYPES,
    **{"AMAZON.TIME": "clock", "AMAZON.DayOfWeek": "weekday", "AMAZON.Month": "month"},
    **{f"AMAZON.{name}": "city" for name in ("City", "US_CITY", "GB_CITY", "EUROPE_CITY")},
    **{f"AMAZON.{name}": "first name" for name in ("FirstName", "US_FIRST_NAME", "GB_FIRST_NAME")},
    **{f"AMAZON.{name}": "region" for name in ("Region", "AdministrativeArea", "US_STATE")},
    **{"AMAZON.Country": "country", "AMAZON.Color": "colour", "AMAZON.Room": "room"},
    "AMAZON.SearchQuery": "free text",
}
_DIGITS = ("2", "15", "21")  # the only samples that suit any language


def read_alexa(root: Node, into: Importer) -> None:
    """Add the model in `root` to `into`. Its language is in the file's name: `en-GB.json`."""
    model = root.get("interactionModel") if root.has("interactionModel") else root
    locale = into.path.stem if _LOCALE.fullmatch(into.path.stem) else None
    into.declared.offer_language(locale, root.where)
    language = model.get("languageModel")
    types = _Types(language, english=(locale or "en").startswith("en"))
    trained = set()
    for intent in language.get("intents").items("'intents'"):
        if _intent(name := intent.get("name").name("'name'"), intent, types, into):
            trained.add(name)
    for intent in model.get("dialog").get("intents").items("'intents'"):
        if (name := intent.get("name").name("'name'")) in trained:
            for slot in intent.get("slots").items("'slots'"):
                required = bool(slot.get("elicitationRequired").value)
                into.declared.offer_intent(name, slot.get("name").name("'name'"), required, None)


class _Types:
    """A model's slot types, which take turns with their values to fill its samples."""

    def __init__(self, language: Node, english: bool) -> None:
        self._english = english
        self._turns: dict[str, Iterator[str]] = {}
        self._declared: set[tuple[str, str]] = set()
        self._values = {
            kind.get("name").name("'name'"): [
                value.get("name") for value in kind.get("values").items("'values'")
            ]
            for kind in language.get("types").items("'types'")
        }

    def next_value(self, kind: str) -> str | None:
        if kind not in self._turns:
            words = [value.get("value").name("'value'") for value in self._values.get(kind, ())]
            if self._english:
                words += SAMPLES.get(_SAMPLE_KINDS.get(kind, ""), ())
            elif _TYPES.get(kind) == "number":
                words += _DIGITS
            self._turns[kind] = cycle(words)
        return next(self._turns[kind], None)

    def declare(self, slot: str, kind: str, where: str, into: Importer) -> None:
        if (slot, kind) in self._declared:
            return
        self._declared.add((slot, kind))
        if kind.startswith("AMAZON."):
            into.built_in(slot, kind, _TYPES, where)
        for value in self._values.get(kind, ()):
            entry = value.get("value").name("'value'")
            into.values(slot, entry, value.texts("synonyms"), value.where)


def _intent(name: str, intent: Node, types: _Types, into: Importer) -> bool:
    """Whether the intent is a command that got examples."""
    intents = [] if name == _FALLBACK or is_out_of_scope(name) else [name]
    kinds = {}
    for node in intent.get("slots").items("'slots'"):
        slot = node.get("name").name("'name'")
        kinds[slot] = node.get("type").name("'type'")
        types.declare(slot, kinds[slot], node.where, into)
        if node.get("multipleValues").get("enabled").value:
            into.holds_a_list(slot)
        if node.texts("samples"):
            into.lose("samples of answers to a slot's prompt", node.where)
    filled = False
    for sample in intent.texts("samples"):
        chunks: list[tuple[str, str | None]] = []
        done = 0
        for match in _SLOT.finditer(sample):
            if (slot := match[2].strip()) not in kinds:
                raise intent.error(f"{quote(sample)} has no slot {quote(slot)}. Add it to 'slots'.")
            if not (said := match[1] or types.next_value(kinds[slot])):
                remedy = "list some of its values under 'types'"
                into.lose(f"samples with a slot of {quote(kinds[slot])} ({remedy})", intent.where)
                break
            chunks += (sample[done : match.start()], None), (said, slot)
            done = match.end()
        else:
            text, marks = join_chunks([*chunks, (sample[done:], None)])
            into.command(text, intents, marks, intent.where)
            filled = True
    if intents and not filled:
        into.lose_intent(name, intent.where)
    return bool(intents) and filled
