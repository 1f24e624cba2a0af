"""Parse a JSON document into nodes that know their line."""

import json
import re
from collections.abc import Iterator

from midword.corpus.syntax.node import Node
from midword.errors import MidwordError

_BRACE = re.compile(r'"(?:[^"\\]|\\.)*+"|[{}]')


def parse_json(name: str, text: str) -> Node:
    """The document in `text`. Its nodes' places begin with the file's `name`."""
    lines = _object_lines(text)
    try:
        value = json.loads(
            text, object_pairs_hook=lambda pairs: Node(tuple(pairs), f"{name}:{next(lines)}")
        )
    except json.JSONDecodeError as error:
        raise MidwordError(
            f"{name}:{error.lineno}: not valid JSON ({error.msg}). Correct it, or export it again."
        ) from None
    except (RecursionError, ValueError):
        raise MidwordError(
            f"{name}: the JSON is nested too deeply or has too long a number. Export it again."
        ) from None
    return value if isinstance(value, Node) else Node(value, f"{name}:1")


def _object_lines(text: str) -> Iterator[int]:
    """The first line of each object, in the order in which they close, as the parser meets them."""
    line, counted, opened = 1, 0, []
    for match in _BRACE.finditer(text):
        if match[0] == "{":
            line += text.count("\n", counted, match.start())
            counted = match.start()
            opened.append(line)
        elif match[0] == "}":
            yield opened.pop()
