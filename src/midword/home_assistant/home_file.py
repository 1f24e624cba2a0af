"""Read a home from YAML, written as Home Assistant's test files write theirs."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from midword.corpus.syntax.files import read_text
from midword.corpus.syntax.messages import NotDataError, quote
from midword.corpus.syntax.node import Node
from midword.corpus.syntax.yaml_tree import parse_yaml
from midword.errors import MidwordError
from midword.home_assistant.home import Area, Entity, Floor, Home

_FILL = "List its `entities`, each with a name and a domain."
_NAMING = ("name", "id", "aliases")
_KEYS = {
    "floors": (*_NAMING, "level"),
    "areas": (*_NAMING, "floor"),
    "entities": (*_NAMING, "domain", "area", "attributes", "state", "is_exposed"),
    "satellites": ("id", "area"),
}
_TOP_KEYS = (*_KEYS, "language")


def read_home(path: str | PathLike[str]) -> Home:
    """The home that the YAML file at `path` describes."""
    try:
        root = parse_yaml(Path(path), read_text(Path(path)))
    except NotDataError:  # whose message asks for examples
        raise MidwordError(f"{path}: the file is empty, or is not UTF-8 text. {_FILL}") from None
    home = _home(root)
    if not home.entities and not home.areas:
        raise root.error(f"the home is empty. {_FILL}")
    return home


def home_of(mapping: Mapping[str, Any]) -> Home:
    """The home in `mapping`, a file that is already parsed. Its other keys are passed over."""
    return _home(_node({key: mapping.get(key) for key in _TOP_KEYS}))


def _node(value: Any) -> Node:
    """`value` as `parse_yaml` would give it: every scalar is text."""
    if isinstance(value, Mapping):
        value = tuple((_node(key), _node(item)) for key, item in value.items())
    elif isinstance(value, list | tuple):
        value = [_node(item) for item in value]
    elif value is not None:
        value = str(value)
    return Node(value, "the home")


class _Item:
    """One item of the file's list called `kind`. Its keys may be in any letter case."""

    def __init__(self, node: Node, kind: str) -> None:
        self.node = node
        self._fields = node.fields(f"an item of `{kind}`", _KEYS[kind])

    def __getitem__(self, key: str) -> Node:
        return self._fields.get(key, Node(None, self.node.where))

    def optional(self, key: str) -> str | None:
        return None if self[key].is_blank else _spaced(self[key].text(f"`{key}`")) or None

    def required(self, key: str) -> str:
        if not (text := self.optional(key)):
            raise self.node.error(f"this item has no `{key}`. Add it.")
        return text

    def aliases(self) -> tuple[str, ...]:
        aliases = self["aliases"].items("`aliases`")
        return tuple(_spaced(alias.name("an alias")) for alias in aliases)


class _Places:
    """The floors, or the areas, which other items refer to by id, name or alias."""

    def __init__(self) -> None:
        self.names: dict[str, str] = {}  # by id
        self._ids: dict[str, str] = {}  # by whatever refers to it

    def declare(self, item: _Item) -> str:
        name = item.required("name")
        place = item.optional("id") or _slug(name)
        if place in self.names:
            raise item.node.error(f"{quote(name)} comes twice. Merge the two, or rename one.")
        self.names[place] = name
        self._ids[_slug(place)] = place
        for word in (name, *item.aliases()):
            self._ids.setdefault(_slug(word), place)
        return place

    def find(self, word: str | None) -> str | None:
        """The id that `word` refers to. As in Home Assistant's files, a mention declares it."""
        if word is None:
            return None
        place = self._ids.setdefault(_slug(word), _slug(word))
        self.names.setdefault(place, word)
        return place


def _home(root: Node) -> Home:
    # Home Assistant's files hold tests, timers and more beside the home.
    lists = root.fields("the home", _TOP_KEYS, on_extra=lambda key: None)

    def items(kind: str) -> Iterator[_Item]:
        nodes = lists[kind].items(f"`{kind}`") if kind in lists else []
        return (_Item(node, kind) for node in nodes if not node.is_blank)

    floors, areas = _Places(), _Places()
    floor_aliases = {floors.declare(item): item.aliases() for item in items("floors")}
    area_details = {
        areas.declare(item): (item.aliases(), floors.find(item.optional("floor")))
        for item in items("areas")
    }
    entities = tuple(_entities(list(items("entities")), areas))
    speakers = {
        item.required("id"): areas.find(item.required("area")) for item in items("satellites")
    }
    language = lists.get("language", Node(None, root.where))
    return Home(
        tuple(Floor(key, name, floor_aliases.get(key, ())) for key, name in floors.names.items()),
        tuple(Area(key, name, *area_details.get(key, ())) for key, name in areas.names.items()),
        entities,
        {speaker: area for speaker, area in speakers.items() if area},
        None if language.is_blank else language.name("`language`"),
    )


def _entities(items: list[_Item], areas: _Places) -> Iterator[Entity]:
    given: set[str] = set()
    made: Counter[str] = Counter()
    for item in items:
        if entity_id := item.optional("id"):
            if entity_id in given:
                raise item["id"].error(f"{quote(entity_id)} comes twice. Give each its own `id`.")
            given.add(entity_id)
    for item in items:
        if not item["is_exposed"].is_blank and not item["is_exposed"].boolean("`is_exposed`"):
            continue
        name, domain, entity_id = item.required("name"), _domain(item), item.optional("id")
        if not entity_id:
            entity_id = stem = f"{domain}.{_slug(name)}"
            while entity_id in given:
                made[stem] += 1
                entity_id = f"{stem}_{made[stem] + 1}"
            given.add(entity_id)
        area = areas.find(item.optional("area"))
        yield Entity(entity_id, name, domain, item.aliases(), area, _attributes(item))


def _domain(item: _Item) -> str:
    prefix, dot, _ = (item.optional("id") or "").partition(".")
    domain = _slug(prefix if dot and not item.optional("domain") else item.required("domain"))
    if dot and _slug(prefix) != domain:
        raise item["id"].error(f"this `id` is not in the domain {quote(domain)}. Correct one.")
    return domain


def _attributes(item: _Item) -> dict[str, str]:
    """Those that are one text or number; a sentence can depend on no other."""
    attributes = {
        _slug(key.value): value.value.strip()
        for key, value in item["attributes"].entries("`attributes`")
        if isinstance(value.value, str)
    }
    if "device_class" in attributes:
        attributes["device_class"] = _slug(attributes["device_class"])
    return attributes


def _spaced(text: str) -> str:
    """`text` with plain single spaces, where a pasted name may have no-break ones."""
    return " ".join(text.split())


def _slug(name: str) -> str:
    return re.sub(r"[\s_]+", "_", name.strip().lower())
