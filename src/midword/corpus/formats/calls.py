"""The `calls`, `kind` and `now` of a JSON Lines row."""

from datetime import datetime

from midword.calls import Argument, Call
from midword.corpus.syntax.messages import quote
from midword.corpus.syntax.node import Node


def read_calls(node: Node) -> tuple[Call, ...]:
    """The calls in `node`, a list of `[intent, arguments]` pairs."""
    return tuple(map(_call, node.items("'calls'")))


def read_kind(node: Node) -> str | None:
    """The name of a group of rows. A blank `node` names none."""
    return str(node.scalar("'kind'")).strip() or None


def read_clock(node: Node) -> datetime:
    """The ISO 8601 date and time in `node`."""
    text = node.text("'now'")
    try:
        return datetime.fromisoformat(text.strip())
    except ValueError:
        raise node.error(
            f"'now' is {quote(text)}. Write it as an ISO time, such as 2026-03-14T09:00+01:00."
        ) from None


def _call(node: Node) -> Call:
    if not isinstance(node.value, list) or len(node.value) not in (1, 2):
        raise node.error(
            "a call is not a pair of an intent and its arguments. "
            'Write "calls": [["set_timer", {"duration": 600}]].'
        )
    name, *rest = node.items("a call")
    intent = name.name("the intent of a call")
    entries = rest[0].entries(f"the second part of the call {quote(intent)}") if rest else []
    return Call(
        intent, {key.value.strip(): read_argument(key.value, item) for key, item in entries}
    )


def read_argument(name: str, node: Node) -> Argument:
    """The value or list of values in `node`, which is the argument `name`."""
    what = f"the argument {quote(name)}"
    if isinstance(node.value, list):
        return [item.scalar(f"a value of {what}") for item in node.items(what)]
    return node.scalar(what)
