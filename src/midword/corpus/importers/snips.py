"""Snips NLU: data sets in YAML and in JSON."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count

from midword.corpus.importers.importer import Importer, join_chunks
from midword.corpus.importers.samples import SAMPLES
from midword.corpus.syntax.files import read_text
from midword.corpus.syntax.messages import log, quote
from midword.corpus.syntax.node import Node
from midword.corpus.syntax.yaml_tree import parse_yaml_documents

DOCUMENT = re.compile(r"^type: *['\"]?(intent|entity)\b", re.M)
_SLOT = re.compile(r"\[([^\[\]:]+)(?::([^\[\]]+))?\](?:\(([^()]*)\))?")
_BUILT_IN = "snips/"
_TYPES = {
    "snips/amountOfMoney": "money",
    **{f"snips/{name}": name for name in ("date", "duration", "ordinal", "time")},
    **{f"snips/{name}": "number" for name in ("number", "percentage", "temperature")},
    **{"snips/datetime": "time", "snips/timePeriod": "time", "snips/datePeriod": "date"},
}
_SAMPLE_KINDS = _TYPES | {f"snips/{name}": name for name in ("city", "country", "region")}

Entries = list[list[str]]  # each entry, then its synonyms


def read_snips_json(root: Node, into: Importer) -> None:
    """Add the data set in `root` to `into`."""
    into.declared.offer_language(root.optional("language"), root.where)
    uses: dict[tuple[str, str], str] = {}
    for key, intent in root.get("intents").entries("'intents'"):
        for row in intent.get("utterances").items("'utterances'"):
            chunks = []
            for chunk in row.get("data").items("'data'"):
                chunks.append(
                    (chunk.get("text").text("'text'"), slot := chunk.optional("slot_name"))
                )
                if slot and (entity := chunk.optional("entity")):
                    uses.setdefault((slot, entity), chunk.where)
            text, marks = join_chunks(chunks)
            into.command(text, [key.name("an intent's name")], marks, row.where)
    for (slot, entity), where in uses.items():
        spec = root.get("entities").get(entity)
        items = spec.get("data").items("'data'")
        entries = [[item.get("value").text("'value'"), *item.texts("synonyms")] for item in items]
        _declare(slot, entity, _used(spec, entries), where, into)


def read_snips_yaml(documents: Sequence[Node], into: Importer) -> None:
    """Add the intents among a file's `documents` to `into`, with the entities that they use."""
    for each in documents:
        if not each.is_blank and each.optional("type") not in ("intent", "entity"):
            raise each.error("the document's 'type' is neither `intent` nor `entity`. Correct it.")
    own = _entities(documents)

    @cache
    def nearby() -> dict[str, Entries]:
        """A data set is often a folder with a file for each intent and entity."""
        texts = {path: read_text(path) for path in sorted(into.path.parent.glob("*.y*ml"))}
        files = (parse_yaml_documents(*file) for file in texts.items() if DOCUMENT.search(file[1]))
        return _entities([document for file in files for document in file])

    def entries(entity: str) -> Entries:
        return [] if entity.startswith(_BUILT_IN) else own.get(entity) or nearby().get(entity, [])

    uses: dict[tuple[str, str], str] = {}
    turn = count()

    def chunks(row: Node, entities: dict[str, str]) -> Iterator[tuple[str, str | None]]:
        text, done = row.text("an utterance").strip(), 0
        for match in _SLOT.finditer(text):
            slot = match[1].strip()
            entity = entities.setdefault(slot, match[2] or slot)
            uses.setdefault((slot, entity), row.where)
            if not (said := match[3]):
                known = SAMPLES.get(_SAMPLE_KINDS.get(entity, "")) or entries(entity)
                if not known:
                    log.warning(f"{row.where}: {quote(match[0])} has no values, and stays text.")
                    continue
                choice = known[next(turn) % len(known)]
                said = choice if isinstance(choice, str) else choice[0]
            yield from ((text[done : match.start()], None), (said, slot))
            done = match.end()
        yield text[done:], None

    for intent in (each for each in documents if each.optional("type") == "intent"):
        slots = intent.get("slots").items("'slots'")
        entities = {s.get("name").name("'name'"): s.get("entity").name("'entity'") for s in slots}
        for row in intent.get("utterances").items("'utterances'"):
            text, marks = join_chunks(chunks(row, entities))
            into.command(text, [intent.get("name").name("'name'")], marks, row.where)
    for (slot, entity), where in uses.items():
        _declare(slot, entity, entries(entity), where, into)


def _entities(documents: Sequence[Node]) -> dict[str, Entries]:
    found = {}
    for spec in (each for each in documents if each.optional("type") == "entity"):
        values = spec.get("values").items("'values'")
        lists = (v.items("a value") if isinstance(v.value, list) else [v] for v in values)
        entries = [[words.name("a value") for words in entry] for entry in lists if entry]
        found[spec.get("name").name("'name'")] = _used(spec, entries)
    return found


def _used(spec: Node, entries: Entries) -> Entries:
    off = str(spec.get("use_synonyms").value).lower() in ("false", "no", "off")
    return [entry[:1] for entry in entries] if off else entries


def _declare(slot: str, entity: str, entries: Entries, where: str, into: Importer) -> None:
    if entity.startswith(_BUILT_IN):
        into.built_in(slot, entity, _TYPES, where)
    for entry, *synonyms in entries:
        into.values(slot, entry, synonyms, where)
