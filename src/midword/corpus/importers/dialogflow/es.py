"""Dialogflow ES: an exported agent."""

import re

from midword.corpus.importers.dialogflow.agent import AGENT, Entity, Files, Uses, declare_entities
from midword.corpus.importers.importer import Importer, is_out_of_scope, join_chunks
from midword.corpus.syntax.node import Node

_PART = re.compile(r"(intents|entities)/([^./].*?)(?:_(?:usersays|entries)_([a-zA-Z-]+))?\.json")


def read_es(files: Files, into: Importer) -> None:
    """Add the agent's `files`, in its default language, to `into`."""
    language = files[AGENT].optional("language") or "en"
    into.declared.offer_language(language, files[AGENT].where)
    specs: dict[str, dict[str, Node]] = {"intents": {}, "entities": {}}
    items: dict[tuple[str, str], list[Node]] = {}
    for name, node in files.items():
        if not (part := _PART.fullmatch(name)):
            continue
        if not part[3]:
            specs[part[1]][part[2]] = node
            # Early exports keep the examples and entries in the same file.
            listed = node.get("userSays" if part[1] == "intents" else "entries")
        elif part[3].lower() == language.lower():
            specs[part[1]].setdefault(part[2], Node((), node.where))
            listed = node
        else:
            into.lose(f"the agent's other language, {part[3]}", node.where)
            continue
        items.setdefault((part[1], part[2]), []).extend(listed.items("the file"))

    uses: Uses = {}
    for key, spec in specs["intents"].items():
        _intent(spec.optional("name") or key, spec, items["intents", key], uses, into)
    entities = {
        f"@{spec.optional('name') or key}": _entity(spec, items["entities", key])
        for key, spec in specs["entities"].items()
    }
    declare_entities(uses, entities, into)


def _intent(name: str, spec: Node, rows: list[Node], uses: Uses, into: Importer) -> None:
    intents = [] if spec.get("fallbackIntent").value or is_out_of_scope(name) else [name]
    if intents and not rows:
        into.lose_intent(name, spec.where)
    if spec.get("contexts").value:
        into.lose("input contexts; every intent is always active", spec.where)
    for row in rows:
        chunks = []
        for chunk in row.get("data").items("'data'"):
            slot, entity = chunk.optional("alias"), chunk.optional("meta")
            chunks.append((chunk.get("text").text("'text'"), slot))
            if slot and entity:
                uses.setdefault((slot, entity), chunk.where)
        if row.get("isTemplate").value:
            into.lose("the entities of template examples, which stay text", row.where)
        text, marks = join_chunks(chunks)
        into.command(text, intents, marks, row.where)
    for response in spec.get("responses").items("'responses'") if intents and rows else ():
        for parameter in response.get("parameters").items("'parameters'"):
            slot, value = parameter.get("name").name("'name'"), parameter.optional("value")
            constant = value if value and value[0] not in "$#" else None
            into.declared.offer_intent(name, slot, bool(parameter.get("required").value), constant)
            if parameter.get("isList").value:
                into.holds_a_list(slot)


def _entity(spec: Node, entries: list[Node]) -> Entity:
    if spec.get("isRegexp").value:
        return Entity("regexp", entries)
    return Entity("list" if spec.get("isEnum").value else "map", entries)
