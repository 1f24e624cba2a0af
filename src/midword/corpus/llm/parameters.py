"""From the JSON Schema of a tool's argument to a `Parameter`."""

import re
from collections.abc import Callable

from midword.calls import Argument
from midword.corpus.formats.calls import read_argument
from midword.corpus.syntax.messages import quote
from midword.corpus.syntax.node import Node
from midword.corpus.tools import Parameter
from midword.errors import MidwordError

_FORMATS = {"date": "date", "time": "time", "date-time": "time", "duration": "duration"}
_RESTYLED = {"time": "a whole ISO date and time", "duration": "seconds"}
_LIMITS = (
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"),
    *("minLength", "maxLength", "minItems", "maxItems", "pattern"),
)
_SECONDS = re.compile(r"(?i:\bin seconds\b|^seconds$|_(?:seconds|secs?)$)|[a-z]Seconds$")
_OTHER_UNIT = re.compile(r"(?i)(?:^|_|\bin )(?:minutes|mins|hours|milliseconds|ms)\b")
_ISO = re.compile(r"(?i)\bISO[ -]?8601|YYYY-MM-DD|\bHH:MM")
_NOTHING = Node(None, "")
_DEEPEST = 10  # references and wrappers around one argument


def read_parameter(name: str, node: Node, root: Node, lose: Callable[[str], None]) -> Parameter:
    """The argument `name`, from its schema `node`.

    `root` is the schema that references start from. `lose` is told what cannot be carried over.
    """
    spec = outer = flattened(node, root)
    about = " ".join((_text(outer, "description") or "").split()) or None
    if many := _kind(outer) == "array":
        spec = flattened(outer.get("items", _NOTHING), root)
    kind, default = _kind(spec), _default(outer)
    if kind in ("boolean", "object", "array", "mixed"):
        what = {"boolean": "true or false", "mixed": "of several types"}.get(kind, "nested")
        lose(f"the argument {quote(name)}, which is {what}; no call will have it")
        return Parameter(default=default, description=about, spoken=False)
    values = _choices(spec)
    if limits := [key for key in _LIMITS if key in spec or key in outer]:
        lose(f"{', '.join(map(repr, limits))} of {quote(name)}; check the value in the tool")
    if kind in ("integer", "number"):
        if values:
            lose(f"the numbers that {quote(name)} is limited to; check the value in the tool")
        if any(_SECONDS.search(words) for words in (name, about or "")):
            return Parameter("duration", (), many, default, about)
        if any(_OTHER_UNIT.search(words) for words in (name, about or "")):
            lose(
                f'the unit of {quote(name)}: "two hours" and "two minutes" would both be 2. '
                "Let the tool take seconds, and say so in its description"
            )
        return Parameter("number", (), many, default, about)
    form = _text(spec, "format") or _described_format(name, about or "")
    if form in _RESTYLED:
        lose(f"the format {quote(form)} of {quote(name)}; a call gives {_RESTYLED[form]}")
    elif form and form not in _FORMATS:
        lose(f"the format {quote(form)} of {quote(name)}; a call gives the words as said")
    return Parameter(None if values else _FORMATS.get(form or ""), values, many, default, about)


def flattened(node: Node, root: Node, depth: int = 0) -> dict[str, Node]:
    """The keywords of the schema `node`, through references into `root` and "or null"."""
    if depth > _DEEPEST:
        raise node.error("the schema refers to itself, or is nested too deeply. Simplify it.")
    if not node.is_mapping:  # `true` allows anything
        return {}
    spec = {key.value: value for key, value in node.entries("a schema") if value.value is not None}
    if reference := spec.pop("$ref", None):
        return flattened(_referred(reference, root), root, depth + 1) | spec
    for key in ("anyOf", "oneOf", "allOf"):
        listed = spec.pop(key, _NOTHING).items(repr(key))
        options = [o for o in listed if not (o.has("type") and o.get("type").value == "null")]
        if len(options) == 1:
            return flattened(options[0], root, depth + 1) | spec
        if options and all(option.has("const") for option in options):
            spec["enum"] = Node([option.get("const") for option in options], node.where)
        elif options:
            spec["type"] = Node("mixed", node.where)
    return spec


def _referred(reference: Node, root: Node) -> Node:
    start, *steps = reference.text("'$ref'").split("/")
    for step in steps:
        root = root.get(step.replace("~1", "/").replace("~0", "~"))
    if start != "#" or root.is_blank:
        raise reference.error(
            f"the reference {quote(reference.value)} leads to nothing in the tool's schema. "
            "Put what it names under '$defs'."
        )
    return root


def _kind(spec: dict[str, Node]) -> str:
    node = spec.get("type", _NOTHING)
    listed = [node] if isinstance(node.value, str) else node.items("'type'")
    kinds = {each.text("'type'").lower() for each in listed} - {"null"}
    if not kinds:
        return "object" if "properties" in spec else "string"
    return "number" if kinds == {"integer", "number"} else "mixed" if len(kinds) > 1 else min(kinds)


def _choices(spec: dict[str, Node]) -> tuple[str, ...]:
    listed = [spec["const"]] if "const" in spec else spec.get("enum", _NOTHING).items("'enum'")
    values = (item.scalar("a value of 'enum'") for item in listed)
    return tuple(str(value) for value in values if value is not None and str(value).strip())


def _default(spec: dict[str, Node]) -> Argument:
    try:
        return read_argument("default", spec.get("default", spec.get("const", _NOTHING)))
    except MidwordError:  # of a nested argument
        return None


def _described_format(name: str, about: str) -> str | None:
    """Many tools give the format only in words: "The day, as YYYY-MM-DD"."""
    if not _ISO.search(about):
        return None
    words = f"{name} {about}".lower()
    if "duration" in words:
        return "duration"
    has_time = "time" in words or "hh:mm" in words
    has_date = "date" in words or "yyyy" in words
    return "date-time" if has_time and has_date else "time" if has_time else "date"


def _text(spec: dict[str, Node], key: str) -> str | None:
    return spec[key].text(repr(key)) if key in spec else None
