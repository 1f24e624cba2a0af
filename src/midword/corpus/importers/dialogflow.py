"""Dialogflow ES: an exported agent, as a folder or a zip."""

import re
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from midword.corpus.importers.importer import Importer, join_chunks
from midword.corpus.syntax.files import read_text
from midword.corpus.syntax.json_tree import parse_json
from midword.corpus.syntax.messages import NotDataError
from midword.corpus.syntax.node import Node
from midword.errors import MidwordError

AGENT = "agent.json"
MOST_BYTES, MOST_FILES = 100_000_000, 50_000  # of a zip, unpacked
_PART = re.compile(r"(intents|entities)/([^./].*?)(?:_(?:usersays|entries)_([a-zA-Z-]+))?\.json")
_TYPES = {
    "@sys.unit-currency": "money",
    **{f"@sys.{name}": name for name in ("date", "duration", "ordinal", "time")},
    **{"@sys.date-period": "date", "@sys.date-time": "time", "@sys.time-period": "time"},
    **{
        f"@sys.{name}": "number"
        for name in ("number", "number-integer", "cardinal", "percentage", "temperature")
    },
}

Files = dict[str, Node]  # by path from the agent's folder


def agent_folder(agent: Path) -> Files:
    paths = [agent, *agent.parent.glob("intents/*.json"), *agent.parent.glob("entities/*.json")]
    names = {path.relative_to(agent.parent).as_posix(): path for path in sorted(paths)}
    return {n: parse_json(str(path), read_text(path)) for n, path in names.items() if _wanted(n)}


def agent_zip(path: Path) -> Files:
    try:
        with zipfile.ZipFile(path) as archive:
            members = archive.infolist()
            agents = [m.filename for m in members if PurePosixPath(m.filename).name == AGENT]
            if len(agents) != 1:
                raise NotDataError(f"{path}: the zip is not one Dialogflow agent. Unpack it.")
            # Reading stops at a member's declared size, so the declared sizes can be trusted.
            if len(members) > MOST_FILES or sum(m.file_size for m in members) > MOST_BYTES:
                raise MidwordError(
                    f"{path}: the zip holds over {MOST_BYTES // 10**6} MB or {MOST_FILES:,} files. "
                    "If you trust it, unpack it and give the folder."
                )
            root = agents[0].removesuffix(AGENT)
            return {
                name: parse_json(f"{path}/{full}", archive.read(full).decode("utf-8-sig"))
                for full in sorted(archive.namelist())
                if _wanted(name := full.removeprefix(root))
            }
    except (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError) as error:
        raise MidwordError(f"{path}: cannot read the zip ({error}). Export it again.") from None


def _wanted(name: str) -> bool:
    return name == AGENT or bool(_PART.fullmatch(name))


def read_dialogflow(files: Files, into: Importer) -> None:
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

    uses: dict[tuple[str, str], str] = {}
    for key, spec in specs["intents"].items():
        _intent(spec.optional("name") or key, spec, items["intents", key], uses, into)
    entities = {f"@{spec.optional('name') or key}": key for key, spec in specs["entities"].items()}
    for (slot, entity), where in uses.items():
        if entity in entities:
            key = entities[entity]
            _entity(slot, specs["entities"][key], items["entities", key], into)
        elif entity != "@sys.any":
            into.built_in(slot, entity, _TYPES, where)


def _intent(
    name: str, spec: Node, rows: list[Node], uses: dict[tuple[str, str], str], into: Importer
) -> None:
    intents = [] if spec.get("fallbackIntent").value else [name]
    if intents and not rows:
        into.lose("intents without examples", spec.where)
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


def _entity(slot: str, spec: Node, entries: list[Node], into: Importer) -> None:
    for item in entries:
        entry = item.get("value").text("'value'")
        if spec.get("isRegexp").value:
            into.pattern(slot, entry, item.where)
        elif spec.get("isEnum").value and "@" in entry:
            into.lose("composite entities", item.where)
        else:
            into.values(slot, entry, item.texts("synonyms"), item.where)
