"""LUIS: an exported app in JSON."""

from collections.abc import Iterator

from midword.corpus.importers.importer import Importer, Mark, from_utf16
from midword.corpus.syntax.node import Node

NONE = "None"
TYPES = {
    **{name: name for name in ("number", "ordinal", "money")},
    **{"ordinalV2": "ordinal", "datetimeV2": "time", "datetime": "time"},
    **{"percentage": "number", "temperature": "number"},
}
# These would take every number for themselves if they were looked for anywhere.
_ONLY_MARKED = ("percentage", "temperature")
_UNUSED = {
    "patterns": "patterns",
    "phraselists": "phrase lists",
    "model_features": "phrase lists",
    "regex_features": "regular-expression features",
}


def read_luis(root: Node, into: Importer) -> None:
    """Add the app in `root` to `into`."""
    into.declared.offer_language(root.optional("culture"), root.where)
    for row in root.get("utterances").items("'utterances'"):
        text, intent = row.get("text").text("'text'"), row.get("intent").name("'intent'")
        marks = [_mark(node, text) for node in _nested(row.get("entities"))]
        into.command(text, [] if intent == NONE else [intent], marks, row.where)

    # An entity that others are instances of describes those, and is no slot itself.
    instances: dict[str, list[str]] = {}
    for node in _nested(root.get("entities")):
        if node.is_mapping and (parent := _instance_of(node)):
            instances.setdefault(parent, []).append(node.get("name").name("'name'"))

    def slots(key: str) -> Iterator[tuple[Node, str, str]]:
        for node in root.get(key).items(repr(key)):
            name = node.get("name").name("'name'")
            yield from ((node, name, slot) for slot in instances.get(name, [name]))

    for node, name, slot in slots("closedLists"):
        into.slot(slot, node.where, anywhere=slot == name)
        for item in node.get("subLists").items("'subLists'"):
            entry = item.get("canonicalForm").text("'canonicalForm'")
            into.values(slot, entry, item.texts("list"), item.where)
    for node, name, slot in slots("regex_entities"):
        into.slot(slot, node.where, anywhere=slot == name)
        add_regex(slot, node.get("regexPattern").text("'regexPattern'"), node.where, into)
    for node, name, slot in slots("prebuiltEntities"):
        add_prebuilt(slot, name, node.where, into)
    for key, what in _UNUSED.items():
        for node in root.get(key).items(repr(key)):
            into.lose(what, node.where)


def add_regex(slot: str, pattern: str, where: str, into: Importer) -> None:
    """Give `slot` the `pattern` of a regex entity that is defined at `where`."""
    into.pattern(slot, f"(?i:{pattern})", where)  # LUIS ignores case


def add_prebuilt(slot: str, name: str, where: str, into: Importer) -> None:
    """Give `slot` the type of the prebuilt entity `name`, which is defined at `where`."""
    into.built_in(slot, name, TYPES, where, anywhere=slot == name and name not in _ONLY_MARKED)


def _instance_of(node: Node) -> str | None:
    """Version 7 writes a child's `instanceOf` as a feature that is required."""
    features = node.get("features").items("'features'")
    required = (each.optional("modelName") for each in features if each.get("isRequired").value)
    return node.optional("instanceOf") or next(filter(None, required), None)


def _nested(listed: Node) -> Iterator[Node]:
    waiting = listed.items("'entities'")
    for node in waiting:
        yield node
        waiting += node.get("children").items("'children'") if node.is_mapping else ()


def _mark(node: Node, text: str) -> Mark:
    # A hierarchical entity is written `parent::child`, and the end is inclusive.
    name, _, child = node.get("entity").name("'entity'").partition("::")
    first, last = (node.get(key).integer(repr(key)) for key in ("startPos", "endPos"))
    start, end = (from_utf16(text, offset, node.where) for offset in (first, last + 1))
    return Mark(name, start, end, node.optional("role") or child or None)
