"""Azure's conversational language understanding: a project, or a list of utterances."""

from midword.corpus.dataset import Split
from midword.corpus.importers.importer import Importer, Mark, from_utf16
from midword.corpus.importers.microsoft.luis import NONE
from midword.corpus.syntax.messages import quote
from midword.corpus.syntax.node import Node

_TYPES = {
    "Quantity.Number": "number",
    "Quantity.Ordinal": "ordinal",
    "Quantity.Currency": "money",
    "DateTime": "time",
}


def read_clu(root: Node, into: Importer) -> None:
    """Add the project or list of utterances in `root` to `into`."""
    if not root.is_mapping:
        _utterances(root, into)
        return
    into.declared.offer_language(root.get("metadata").optional("language"), root.where)
    assets = root.get("assets")
    marked = _utterances(assets.get("utterances"), into)
    for entity in assets.get("entities").items("'entities'"):
        _entity(entity, marked, into)


def _entity(entity: Node, marked: set[str], into: Importer) -> None:
    slot = entity.get("category").name("'category'")
    components = {
        "list": entity.get("list").get("sublists").items("'sublists'"),
        "regex": entity.get("regex").get("expressions").items("'expressions'"),
        "prebuilt": entity.get("prebuilts").items("'prebuilts'"),
    }
    # Any one component finds the entity without a mark, unless another is required too.
    required = {name.lower().removesuffix("s") for name in entity.texts("requiredComponents")}
    anywhere = len(required) < 2 and "learned" not in required
    for name, items in components.items():
        # `find: anywhere` holds for all of a slot, and for any pattern of an unmarked one.
        finds_alone = anywhere or (name == "regex" and slot not in marked)
        if items and finds_alone and required - {name}:
            into.lose(f"the {name} component of {quote(slot)}, which needs another", entity.where)
            items.clear()
    for item in components["list"]:
        groups = item.get("synonyms").items("'synonyms'")
        synonyms = [words for group in groups for words in group.texts("values")]
        into.slot(slot, item.where, anywhere=anywhere, closed="list" in required)
        into.values(slot, item.get("listKey").text("'listKey'"), synonyms, item.where)
    for item in components["regex"]:
        into.slot(slot, item.where, anywhere=anywhere)
        into.pattern(slot, item.get("regexPattern").text("'regexPattern'"), item.where)
    for item in components["prebuilt"]:
        into.built_in(slot, item.get("category").name("'category'"), _TYPES, item.where, anywhere)


def _utterances(listed: Node, into: Importer) -> set[str]:
    """Add the examples, and give the slots that they mark for training."""
    marked: set[str] = set()
    rows = listed.items("'utterances'")
    if not listed.is_mapping and len(languages := {row.optional("language") for row in rows}) == 1:
        into.declared.offer_language(languages.pop(), listed.where)
    for row in rows:
        text, intent = row.get("text").text("'text'"), row.get("intent").name("'intent'")
        marks = []
        for node in row.get("entities").items("'entities'"):
            first, length = (node.get(key).integer(repr(key)) for key in ("offset", "length"))
            start, end = (from_utf16(text, at, node.where) for at in (first, first + length))
            marks.append(Mark(node.get("category").name("'category'"), start, end))
        split: Split | None = "test" if (row.optional("dataset") or "").lower() == "test" else None
        into.command(text, [] if intent == NONE else [intent], marks, row.where, split)
        marked.update(mark.name for mark in marks if intent != NONE and not split)
    return marked
