"""Split one `.lu` file into its examples, entities and references."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from midword.corpus.syntax.files import split_lines

_NAME = r""""[^"]+"|'[^']+'|[^\s=(,]+"""
_KINDS = ("ml", "list", "regex", "prebuilt", "phraselist", "composite", "patternany", "intent")
_DEFINITION = re.compile(rf"@\s*({_NAME})\s*({_NAME})?([^=]*)(?:=\s*(.*))?")
_OLD_DEFINITION = re.compile(r"\$([^:]+):(.*)")
_OLD_ROLES = re.compile(r"\broles?\s*=(.*)", re.I)
_FEATURES = re.compile(r"\busesFeatures?\b.*|\([^()]*\)", re.I)
_HAS_ROLES = re.compile(r"\bhasRoles?\b", re.I)
_CULTURE = re.compile(r"> *!# *@app\.culture *= *(\S+)", re.I)
_LINK = re.compile(r"\[[^\[\]]+\](?:\(([^|]+)\)|\[([^\[\]]+)\])")
_LINK_TARGET = re.compile(r"\[([^\[\]]+)\]\s*:\s*(.+)")
_PREBUILT = (
    *("age", "datetimeV2", "datetime", "dimension", "email", "geographyV2", "keyPhrase", "money"),
    *("number", "ordinal", "ordinalV2", "percentage", "personName", "phonenumber", "temperature"),
    "url",
)


class Line(NamedTuple):
    """An example or the target of a link, under an intent or (for an import) under none."""

    intent: str
    text: str
    where: str


@dataclass
class Entity:
    """A definition. `kind` is one of `_KINDS`, and `values` holds (entry, synonyms, where)."""

    kind: str
    where: str
    pattern: str | None = None
    values: list[tuple[str, list[str], str]] = field(default_factory=list)


@dataclass
class Document:
    """What one file says. Nothing in it has been followed or resolved."""

    culture: str | None = None
    intents: dict[str, str] = field(default_factory=dict)  # and where each begins
    examples: list[Line] = field(default_factory=list)
    references: list[Line] = field(default_factory=list)
    entities: dict[str, Entity] = field(default_factory=dict)
    roles: dict[str, str] = field(default_factory=dict)  # the entity of each role
    instances: dict[str, str] = field(default_factory=dict)  # the entity of each `- @ type name`
    unread: list[str] = field(default_factory=list)  # places


@lru_cache(maxsize=1024)  # each file of a folder may refer to the others
def parse_lu(name: str, text: str) -> Document:
    """The document in `text`, from the file `name`. It is shared, so must not be changed."""
    lines = [line.strip() for line in split_lines(text)]
    parser = _Parser({m[1]: m[2] for line in lines if (m := _LINK_TARGET.fullmatch(line))})
    fenced = False
    for number, line in enumerate(lines, 1):
        # The answers of QnA Maker stand between fences, and may hold any Markdown.
        fenced ^= line.count("```") % 2 == 1
        if line and not fenced and not _LINK_TARGET.fullmatch(line):
            parser.read(line, f"{name}:{number}")
    return parser.document


class _Parser:
    """Reads line by line, and remembers the section that a list item belongs to."""

    def __init__(self, targets: dict[str, str]) -> None:
        self.document = Document()
        self._targets = targets
        self._intent = ""
        self._entity: Entity | None = None
        self._entry = ""
        self._whole_lines = False  # under `$name:entry=`, each line is one synonym as it stands

    def read(self, line: str, where: str) -> None:
        if culture := _CULTURE.match(line):
            self.document.culture = culture[1]
        elif line[0] == ">":
            return
        elif line[0] in "#@$":
            self._intent, self._entity, self._entry, self._whole_lines = "", None, "", False
            self._heading(line, where)
        elif target := self._target(line):
            self.document.references.append(Line("", target, where))
        elif line[0] in "-*+" and self._intent:
            item = line[1:].strip()
            listed = self.document.references if self._target(item) else self.document.examples
            listed.append(Line(self._intent, self._target(item) or item, where))
        elif line[0] in "-*+" and self._entity:
            self._item(self._entity, line[1:].strip(), where)
        else:
            self.document.unread.append(where)

    def _target(self, text: str) -> str | None:
        link = _LINK.fullmatch(text)
        return (link[1] or self._targets.get(link[2])) if link else None

    def _heading(self, line: str, where: str) -> None:
        if line[0] == "#" and (name := line.lstrip("# \t"))[:1] not in ("?", ""):
            self._intent = name
            self.document.intents.setdefault(name, where)
        elif found := _DEFINITION.match(line):
            self._definition(found, where)
        elif found := _OLD_DEFINITION.match(line):
            self._old_definition(found[1].strip(), found[2].strip(), where)
        else:
            self.document.unread.append(where)

    def _definition(self, found: re.Match[str], where: str) -> None:
        """`@ kind name roles = value`. Without a kind it goes on with an earlier definition."""
        kind, name, rest = found[1].lower(), found[2] or "", found[3]
        if kind not in _KINDS:
            kind, name, rest = "", found[1], f"{name} {rest}"
        if kind != "intent":
            roles = _HAS_ROLES.sub("", _FEATURES.sub("", rest))
            self._set_pattern(self._define(_unquote(name), kind, roles, where), found[4] or "")

    def _old_definition(self, name: str, rest: str, where: str) -> None:
        """`$name:kind`, `$name:entry=`, `$name:/pattern/` or `$PREBUILT:name`, then any roles."""
        found = _OLD_ROLES.search(rest)
        kind, roles = (rest[: found.start()].strip(), found[1]) if found else (rest, "")
        if name.lower() == "prebuilt" or kind in _PREBUILT:
            self._define(kind, "prebuilt", roles, where)
        elif kind.startswith("/"):
            self._set_pattern(self._define(name, "regex", roles, where), kind)
        elif kind.lower().startswith(("phraselist", "qna-alterations")):
            self.document.unread.append(where)
        elif kind.endswith("="):
            self._entry, self._whole_lines = kind[:-1].strip(), True
            self._define(name, "list", roles, where).values.append((self._entry, [], where))
        else:
            self._define(name, "ml", roles, where)

    def _define(self, name: str, kind: str, roles: str, where: str) -> Entity:
        self._entity = self.document.entities.setdefault(name, Entity(kind, where))
        # A phrase list may have the name of an entity, and its words are not that entity's.
        if kind == "phraselist":
            self._entity = Entity(kind, where)
        elif kind and self._entity.kind in ("", "phraselist", "ml"):
            self._entity.kind = kind
        for role in filter(None, map(_unquote, roles.split(","))):
            self.document.roles[role] = name
        return self._entity

    def _item(self, entity: Entity, item: str, where: str) -> None:
        if self._whole_lines:
            entity.values.append((self._entry, [item], where))
        elif entity.kind == "list" and (item.endswith(":") or not self._entry):
            entity.values.append((item.rstrip(": \t"), [], where))
            self._entry = item.rstrip(": \t") if item.endswith(":") else ""
        elif entity.kind == "list":
            entity.values.append((self._entry, re.split("[,;]", item), where))
        elif entity.kind == "regex":
            self._set_pattern(entity, item)
        elif entity.kind == "ml" and (child := _DEFINITION.match(item)) and child[2]:
            self.document.instances[_unquote(child[2])] = _unquote(child[1])
        else:
            self.document.unread.append(where)

    @staticmethod
    def _set_pattern(entity: Entity, text: str) -> None:
        if entity.kind == "regex" and (found := re.match("/(.+)/", text)):
            entity.pattern = found[1]


def _unquote(name: str) -> str:
    return name.strip().strip("\"'")
