"""Dialogflow CX: an agent exported as a JSON package."""

import re

from midword.corpus.importers.dialogflow.agent import AGENT, Entity, Files, Uses, declare_entities
from midword.corpus.importers.importer import Importer, join_chunks
from midword.corpus.syntax.node import Node

LANGUAGE_KEY = "defaultLanguageCode"  # ES calls it `language`
_SPEC = re.compile(r"(intents|entityTypes)/([^/]+)/[^/]+\.json")
_ITEMS = re.compile(r"(intents|entityTypes)/([^/]+)/(trainingPhrases|entities)/([^/]+)\.json")


def read_cx(files: Files, into: Importer) -> None:
    """Add the agent's `files`, in its default language, to `into`."""
    language = files[AGENT].optional(LANGUAGE_KEY) or "en"
    into.declared.offer_language(language, files[AGENT].where)
    specs: dict[tuple[str, str], Node] = {}
    items: dict[tuple[str, str], list[Node]] = {}
    for path, node in files.items():
        if part := _SPEC.fullmatch(path):
            specs[part[1], part[2]] = node
        elif (part := _ITEMS.fullmatch(path)) and part[4].lower() == language.lower():
            specs.setdefault((part[1], part[2]), Node((), node.where))
            items[part[1], part[2]] = node.get(part[3]).items(repr(part[3]))
        elif part:
            into.lose(f"the agent's other language, {part[4]}", node.where)

    uses: Uses = {}
    entities = {}
    for (folder, key), spec in specs.items():
        name, listed = spec.optional("displayName") or key, items.get((folder, key), [])
        if folder == "intents":
            _intent(name, spec, listed, uses, into)
        elif (kind := spec.optional("kind")) == "KIND_REGEXP":
            entities[f"@{name}"] = Entity("regexp", listed)
        else:
            entities[f"@{name}"] = Entity("list" if kind == "KIND_LIST" else "map", listed)
    declare_entities(uses, entities, into)


def _intent(name: str, spec: Node, rows: list[Node], uses: Uses, into: Importer) -> None:
    intents = [] if spec.get("isFallback").value else [name]
    if intents and not rows:
        into.lose_intent(name, spec.where)
    parameters = spec.get("parameters").items("'parameters'")
    entities = {each.optional("id"): each.optional("entityType") for each in parameters}
    for each in parameters if intents and rows else ():
        if each.get("isList").value:
            into.holds_a_list(each.get("id").name("a parameter's 'id'"))
    for row in rows:
        chunks = []
        for part in row.get("parts").items("'parts'"):
            slot = part.optional("parameterId")
            chunks.append((part.get("text").text("'text'") if part.has("text") else "", slot))
            if slot and intents and (entity := entities.get(slot)):
                uses.setdefault((slot, entity), part.where)
        text, marks = join_chunks(chunks)
        into.command(text, intents, marks, row.where)
