"""Rasa: training data in YAML, Markdown and JSON, and a project's config."""

import re
from collections.abc import Iterator

from midword.corpus.formats.labels import split_intents
from midword.corpus.importers.importer import Importer, Mark
from midword.corpus.syntax.files import split_lines
from midword.corpus.syntax.messages import quote
from midword.corpus.syntax.node import Node
from midword.corpus.syntax.yaml_tree import Scalar

SECTION = re.compile(r"^[ \t]*##[ \t]*(intent|synonym|regex|lookup)[ \t]*:(.*)", re.I | re.M)
_KINDS = ("intent", "synonym", "regex", "lookup")
_DUCKLING = {"amount-of-money": "money"} | {k: k for k in ("time", "duration", "ordinal", "number")}


def read_rasa_yaml(root: Node, into: Importer) -> None:
    """Add the items under `nlu` in `root` to `into`."""
    for item in root.get("nlu").items("'nlu'"):
        kind = next((kind for kind in _KINDS if item.has(kind)), None)
        if kind is None:
            raise item.error(f"an item of 'nlu' has none of {', '.join(_KINDS)}. Add one.")
        name = item.get(kind).name(repr(kind))
        for example, where in _examples(item.get("examples"), into):
            _add(kind, name, example, where, into)


def _examples(node: Node, into: Importer) -> Iterator[tuple[str, str]]:
    if not isinstance(node, Scalar) or node.is_blank:
        for item in node.items("'examples'"):
            text = item.get("text") if item.is_mapping else item
            yield text.text("an example").strip(), item.where
        return
    for offset, line in enumerate(map(str.strip, node.value.split("\n")), 1):
        where = f"{into.path}:{node.line + offset}"
        if line.startswith("-"):
            yield line[1:].strip(), where
        elif line and not line.startswith("#"):
            into.lose("lines without a leading dash, which Rasa skips too", where)


def read_rasa_markdown(text: str, into: Importer) -> None:
    """Add the `## kind:name` sections of `text` to `into`."""
    text = re.sub(r"<!--.*?(?:-->|\Z)", lambda m: "\n" * m[0].count("\n"), text, flags=re.S)
    section = None
    for number, line in enumerate(map(str.strip, split_lines(text)), 1):
        where = f"{into.path}:{number}"
        if heading := SECTION.match(line):
            section = heading[1].lower(), Node(heading[2], where).name(f"the {heading[1]}'s name")
        elif section and line[:1] in ("-", "*", "+"):
            _add(*section, line[1:].strip(), where, into)
        elif line:
            section = None if line.startswith("##") else section
            into.lose("lines that are no list item of a section, such as a lookup file", where)


def read_rasa_json(root: Node, into: Importer) -> None:
    """Add what is under `rasa_nlu_data` in `root` to `into`."""
    data = root.get("rasa_nlu_data")
    for row in data.get("common_examples").items("'common_examples'"):
        text, label = row.get("text").text("'text'"), row.optional("intent")
        marks = [_mark(entity, text, into) for entity in row.get("entities").items("'entities'")]
        if label:
            into.command(text, _intents(label, row.where), marks, row.where)
        elif marks:
            into.example(text, (), marks, row.where)
        else:
            into.unlabelled(text, row.where)
    for kind, key, name, listed in (
        ("synonym", "entity_synonyms", "value", "synonyms"),
        ("lookup", "lookup_tables", "name", "elements"),
    ):
        for item in data.get(key).items(repr(key)):
            if isinstance(item.get(listed).value, str):
                into.lose("lookup tables in files of their own", item.where)
                continue
            for words in item.texts(listed):
                _add(kind, item.get(name).name(repr(name)), words, item.where, into)
    for item in data.get("regex_features").items("'regex_features'"):
        pattern = item.get("pattern").text("'pattern'")
        _add("regex", item.get("name").name("'name'"), pattern, item.where, into)


def _mark(entity: Node, text: str, into: Importer) -> Mark:
    name = entity.get("entity").name("'entity'")
    start, end = (entity.get(key).integer(repr(key)) for key in ("start", "end"))
    value = entity.get("value").scalar("'value'")
    if value is not None and str(value) != text[start:end]:
        into.values(name, str(value), [text[start:end]], entity.where)
    group = entity.get("group").scalar("'group'")
    return Mark(name, start, end, entity.optional("role"), value, group)


def read_rasa_config(root: Node, into: Importer) -> None:
    """Add the language and Duckling's dimensions of the config in `root` to `into`."""
    into.declared.offer_language(root.optional("language"), root.where)
    pipeline = root.get("pipeline")
    # Early versions name a ready-made pipeline in place of a list.
    for step in [] if isinstance(pipeline.value, str) else pipeline.items("'pipeline'"):
        name = step.optional("name") or ""
        if "duckling" in name.lower():
            for dimension in step.texts("dimensions") or _DUCKLING:
                into.built_in(dimension, dimension, _DUCKLING, step.where, anywhere=True)
        elif name == "SpacyEntityExtractor":
            into.lose(f"the entities of {quote(name)} (marked examples still train)", step.where)


def _add(kind: str, name: str, example: str, where: str, into: Importer) -> None:
    if kind == "intent":
        into.marked_up(example, _intents(name, where), where)
    elif kind == "synonym":
        into.declared.add_loose_synonym(name, example, where)
    elif kind == "lookup":
        into.values(name, example, (), where)
    elif into.compiles(example, where):
        into.declared.features.append((name, example, where))


def _intents(label: str, where: str) -> list[str]:
    return split_intents(label, "+", where)
