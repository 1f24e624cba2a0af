"""What ES and CX share: an export's files, as a folder or a zip, and its entities."""

from collections.abc import Callable, Iterable
from pathlib import Path, PurePosixPath
from typing import Literal, NamedTuple

from midword.corpus.importers.importer import Importer
from midword.corpus.syntax.archive import open_zip
from midword.corpus.syntax.files import decode, read_text
from midword.corpus.syntax.json_tree import parse_json
from midword.corpus.syntax.messages import NotDataError
from midword.corpus.syntax.node import Node
from midword.errors import MidwordError

AGENT = "agent.json"
_FOLDERS = ("intents", "entities", "entityTypes")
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
Uses = dict[tuple[str, str], str]  # where each (slot, entity) is first marked


class Entity(NamedTuple):
    """One of an agent's own entities. A `list` has no synonyms, and may name other entities."""

    kind: Literal["map", "list", "regexp"]
    entries: list[Node]


def open_agent(path: Path) -> Files:
    """The intents, entities and settings of the agent whose zip or `agent.json` is at `path`."""
    if path.name == AGENT:
        folder = path.parent
        if not (folder / "intents").is_dir():
            raise NotDataError(f"{path}: no `intents` folder is beside it. Give the whole export.")
        paths = [path, *(file for name in _FOLDERS for file in folder.glob(f"{name}/**/*.json"))]
        names = [file.relative_to(folder).as_posix() for file in paths]
        return _parse(names, str(folder), lambda name: read_text(folder / name))
    with open_zip(path, "zip", "If you trust it, unpack it and give the folder.") as archive:
        agents = [name for name in archive.namelist() if PurePosixPath(name).name == AGENT]
        if len(agents) != 1:
            raise NotDataError(f"{path}: the zip is not one Dialogflow agent. Unpack it.")
        root = agents[0].removesuffix(AGENT)
        names = [name.removeprefix(root) for name in archive.namelist() if name.startswith(root)]
        place = path / root
        return _parse(names, str(place), lambda n: decode(archive.read(root + n), place / n))


def _parse(names: Iterable[str], folder: str, read: Callable[[str], str]) -> Files:
    try:
        return {n: parse_json(f"{folder}/{n}", read(n)) for n in sorted(names) if _wanted(n)}
    except NotDataError as error:  # else one empty file would have the whole agent skipped
        raise MidwordError(str(error)) from None


def _wanted(name: str) -> bool:
    in_folder = name.partition("/")[0] in _FOLDERS
    return name == AGENT or (in_folder and name.endswith(".json") and "/." not in name)


def declare_entities(uses: Uses, entities: dict[str, Entity], into: Importer) -> None:
    """Give each slot in `uses` its entity's type, list or patterns. `entities` is by `@name`."""
    for (slot, name), where in uses.items():
        if name not in entities:
            if name != "@sys.any":
                into.built_in(slot, name, _TYPES, where)
            continue
        kind, entries = entities[name]
        for item in entries:
            entry = item.get("value").text("'value'")
            if kind == "regexp":
                into.pattern(slot, entry, item.where)
            elif kind == "list" and "@" in entry:
                into.lose("composite entities", item.where)
            else:
                into.values(slot, entry, item.texts("synonyms"), item.where)
