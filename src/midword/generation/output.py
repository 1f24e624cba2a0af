"""The written examples as a YAML file that a person can read, and that trains by itself."""

from collections.abc import Sequence
from typing import Any

import yaml

from midword.corpus.formats.markup import to_markup
from midword.schema import Schema
from midword.utterance import Utterance

_HEADER = """\
# Model-written and model-labelled, by {model} through `midword write`.
# Read it before you train: delete what nobody would say, and any request under `none`.
# The declarations are a copy of your data's. Change both, or delete them here.
"""


class _Lines(str):
    """Examples, which need no quotes in a block."""


class _Dumper(yaml.SafeDumper):
    """Writes `_Lines` as a block."""


_Dumper.add_representer(
    _Lines, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", str(text), "|")
)


def to_yaml(rows: Sequence[Utterance], schema: Schema, model: str) -> str:
    """The file for `rows`, with the declarations of `schema`. `model` names their writer."""
    data: dict[str, Any] = _pruned(schema.to_dict())
    groups: dict[str, list[str]] = {}
    for row in rows:
        key = "+".join(sorted({frame.intent or "" for frame in row.frames}))
        groups.setdefault(key, []).append(f"- {to_markup(row)}\n")
    blocks = {key: _Lines("".join(lines)) for key, lines in groups.items()}
    none, intents = blocks.pop("", None), data.get("intents", {})
    for key, block in blocks.items():
        intents[key] = intents.get(key, {}) | {"examples": block}
    parts = {
        "language": data.get("language"),
        "intents": {key: body for key, body in intents.items() if body},
        "slots": data.get("slots"),
        "none": none,
    }
    body = yaml.dump(
        {key: part for key, part in parts.items() if part},
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None,
        width=100,
    )
    return _HEADER.format(model=ascii(model)) + body


def _pruned(value: Any) -> Any:
    """With lists for tuples, and a plain list for entries that have no synonyms."""
    if isinstance(value, tuple):
        return list(value)
    if not isinstance(value, dict):
        return value
    if value and all(each == () for each in value.values()):
        return list(value)
    return {key: _pruned(each) for key, each in value.items()}
