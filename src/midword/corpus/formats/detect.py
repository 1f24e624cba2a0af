"""Choose the reader for a file, by its content."""

import re
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from midword.corpus.dataset import Row
from midword.corpus.declarations import Declarations
from midword.corpus.formats.conll import read_mix
from midword.corpus.formats.jsonl import read_jsonl
from midword.corpus.formats.seq import LABELS, TAGS, TOKENS, read_seq
from midword.corpus.formats.yaml import read_yaml
from midword.corpus.importers import alexa, rasa, research, snips, unsupported
from midword.corpus.importers.dialogflow import agent, cx, es
from midword.corpus.importers.importer import Importer
from midword.corpus.importers.microsoft import clu, lu, luis
from midword.corpus.importers.tables import delimited, workbook
from midword.corpus.importers.tables.rows import ADD_A_HEADER
from midword.corpus.llm.logs import read_llm_file
from midword.corpus.syntax.files import read_text
from midword.corpus.syntax.json_tree import parse_json
from midword.corpus.syntax.messages import NotDataError
from midword.corpus.syntax.node import Node
from midword.corpus.syntax.yaml_tree import parse_yaml, parse_yaml_documents

_JSONL = re.compile(r'\s*\{[^\n]*"(text|schema)"\s*:', re.IGNORECASE)
_JSON = re.compile(r'\s*(\[\s*\{|\{\s*"(?!(?i:text|schema|frames)"))')
_SECOND_OBJECT = re.compile(r"\s*\{[^\n]*\}[ \t]*\n\s*\{")
_YAML = re.compile(r"(language|intents|slots|none|expansion_rules) *:", re.IGNORECASE)
_TOP_KEY = re.compile(r"^(\w+) *:", re.MULTILINE)
_OWN_INTENTS = re.compile(r"^intents *:(?:[ \t]*(?:#.*)?\n)+ +[^-\s#]", re.MULTILINE)
_RASA_OTHERS = {"stories", "rules", "responses", "session_config", "actions", "forms", "entities"}
_LU = re.compile(r"^> *!# *@app\.|^@ *(?:intent|ml|list|prebuilt) |^\$PREBUILT *:", re.MULTILINE)
_RASA_JSON, _TABLE = "Rasa JSON", "a table"
_TAGGED = re.compile(r"\S+[ \t]+(O|[BI]-\S+)", re.IGNORECASE)
_FILLED_LINE = re.compile(r"\S.*")


def read_file(path: Path, declared: Declarations, folder: Path | None = None) -> Iterable[Row]:
    """The rows of the file at `path`, in whichever format it is.

    What it declares joins `declared`. References are followed within `folder`, which is the
    file's own by default. A file in no known format raises `NotDataError`.
    """
    if path.name == TOKENS:
        return map(Row, read_seq(path))
    if path.name in (TAGS, LABELS):
        raise NotDataError(f"{path}: it labels nothing. Put {TOKENS} beside it.")
    suffix, into = path.suffix.lower(), Importer(path, declared, folder)
    if suffix == ".zip" or path.name == agent.AGENT:
        files = agent.open_agent(path)
        is_cx = files[agent.AGENT].has(cx.LANGUAGE_KEY)
        (cx.read_cx if is_cx else es.read_es)(files, into)
        return into.finish(f"a Dialogflow {'CX' if is_cx else 'ES'} agent")
    if suffix in (*workbook.WORKBOOKS, *workbook.OTHER_WORKBOOKS):
        workbook.read_workbook(into)
        return into.finish("a workbook")
    text = read_text(path)
    if (rows := read_llm_file(text, into)) is not None:
        return rows
    document = _JSON.match(text) or (suffix == ".json" and not _JSONL.match(text))
    if document and not _SECOND_OBJECT.match(text) and suffix != ".jsonl":
        if source := _import_json(parse_json(str(path), text), into):
            return into.finish(source, part=source == _RASA_JSON)
    elif not _JSONL.match(text) and (source := _import_text(text, into)):
        return into.finish(source, part=source != _TABLE)

    head = [line[0].rstrip() for line in islice(_FILLED_LINE.finditer(text), 100)]
    if _JSONL.match(text):
        return read_jsonl(path, text, declared)
    # A suffix picks the reader that can best say what is wrong with a faulty file.
    if suffix in (".yml", ".yaml") or _is_yaml(head):
        return map(Row, read_yaml(path, text, declared))
    if suffix in (".csv", ".tsv"):
        raise NotDataError(f"{path}: no line near the top names the columns. {ADD_A_HEADER}")
    if suffix == ".conll" or _is_tagged(head):
        return map(Row, read_mix(path, text))
    if suffix == ".jsonl":
        return read_jsonl(path, text, declared)
    raise NotDataError(
        f"{path}: the format is not one that midword reads. Give YAML with `intents:`, JSON "
        f"Lines, CSV, .xlsx, `word TAG` lines, a folder with {TOKENS}, tool definitions, a chat "
        "log, or a project from Rasa, Snips, Dialogflow, Alexa, LUIS or CLU."
    )


def _import_json(root: Node, into: Importer) -> str | None:
    """Read another tool's JSON, and name the tool."""
    unsupported.refuse_known_json(root)
    rows = root.items("the file") if isinstance(root.value, list) else []
    if any(row.has("intent") for row in rows):
        clu.read_clu(root, into)
        return "CLU utterances"
    if any(row.has("intents") or row.has("slots") for row in rows):
        research.read_nlupp(root, into)
        return "NLU++"
    for keys, read, source in (
        (("rasa_nlu_data",), rasa.read_rasa_json, _RASA_JSON),
        (("luis_schema_version",), luis.read_luis, "a LUIS app"),
        (("interactionModel",), alexa.read_alexa, "an Alexa interaction model"),
        (("languageModel",), alexa.read_alexa, "an Alexa interaction model"),
        (("assets", "metadata"), clu.read_clu, "a CLU project"),
        (("intents", "entities", "language"), snips.read_snips_json, "Snips JSON"),
        (("train", "test"), research.read_clinc, "CLINC150"),
    ):
        if all(map(root.has, keys)):
            read(root, into)
            return source
    return None


def _import_text(text: str, into: Importer) -> str | None:
    """Read another tool's YAML, Markdown or table, and name it."""
    keys, path = set(_TOP_KEY.findall(text)), into.path
    if "nlu" in keys or "pipeline" in keys:
        read = rasa.read_rasa_yaml if "nlu" in keys else rasa.read_rasa_config
        read(parse_yaml(path, text), into)
        return "Rasa YAML" if "nlu" in keys else "a Rasa config"
    if snips.DOCUMENT.search(text):
        snips.read_snips_yaml(parse_yaml_documents(path, text), into)
        return "Snips YAML"
    if _OWN_INTENTS.search(text):
        return None
    if keys & _RASA_OTHERS and ("version" in keys or "slots" not in keys or "intents" in keys):
        return "Rasa dialogue data"
    if path.suffix.lower() == ".lu" or _LU.search(text):
        lu.read_lu(text, into)
        return "a LUIS .lu file"
    if rasa.SECTION.search(text):
        rasa.read_rasa_markdown(text, into)
        return "Rasa Markdown"
    if research.NUMBERED.search(text):
        research.read_xsid(text, into)
        return "CoNLL with numbered words"
    if delimited.read_delimited(text, into):
        return _TABLE
    if path.suffix.lower() not in (".yml", ".yaml"):
        unsupported.refuse_known_text(path, text)
    return None


def _is_yaml(head: list[str]) -> bool:
    first = next((line for line in head if not line.startswith(("#", "---"))), "")
    return bool(_YAML.match(first)) and not _TAGGED.fullmatch(first)


def _is_tagged(head: list[str]) -> bool:
    # Intent lines make up at most half of a sound file; a third leaves room for faults.
    return 3 * sum(bool(_TAGGED.fullmatch(line)) for line in head) >= len(head)
