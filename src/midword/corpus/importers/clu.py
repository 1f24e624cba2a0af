"""Azure's conversational language understanding: a project, or a list of utterances."""

from midword.corpus.dataset import Split
from midword.corpus.importers.importer import Importer, Mark, from_utf16
from midword.corpus.importers.luis import NONE
from midword.corpus.syntax.node import Node

_TYPES = {
    "Quantity.Number": "number",
    "Quantity.Ordinal": "ordinal",
    "Quantity.Currency": "money",
    "DateTime": "time",
}


def read_clu(root: Node, into: Importer) -> None:
    if not root.is_mapping:
        _utterances(root, into)
        return
    into.declared.offer_language(root.get("metadata").optional("language"), root.where)
    assets = root.get("assets")
    _utterances(assets.get("utterances"), into)
    # Each of an entity's components finds it without a mark.
    for entity in assets.get("entities").items("'entities'"):
        slot = entity.get("category").name("'category'")
        for item in entity.get("list").get("sublists").items("'sublists'"):
            groups = item.get("synonyms").items("'synonyms'")
            synonyms = [words for group in groups for words in group.texts("values")]
            into.slot(slot, item.where, anywhere=True)
            into.values(slot, item.get("listKey").text("'listKey'"), synonyms, item.where)
        for item in entity.get("regex").get("expressions").items("'expressions'"):
            into.slot(slot, item.where, anywhere=True)
            into.pattern(slot, item.get("regexPattern").text("'regexPattern'"), item.where)
        for item in entity.get("prebuilts").items("'prebuilts'"):
            into.built_in(slot, item.get("category").name("'category'"), _TYPES, item.where, True)


def _utterances(listed: Node, into: Importer) -> None:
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
