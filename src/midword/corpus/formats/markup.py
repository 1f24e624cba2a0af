"""Inline markup: Rasa's for slots, and `[words]<intent>` for each of a line's commands.

A slot is `[text](slot)`, `[text](slot:value)` or `[text]{"entity": ...}`.
"""

import json
import re
from collections.abc import Callable
from typing import NamedTuple

from midword.corpus.syntax.messages import log, quote
from midword.corpus.syntax.node import Node
from midword.errors import MidwordError
from midword.text.words import MAX_CHARACTERS
from midword.utterance import Slot, Utterance, Value

_BRACKET = re.compile(r"[\[\]]")
_MARKED = re.compile(r"\[([^\[\]]*)\](?=[({]|\[\s*\{)")
_ROUND = re.compile(r"\(([^():\[\]]*)(?::((?:[^()]|\([^()]*\))*))?\)")
_COMMAND_END = re.compile(r"\]<([^<>\[\]]*)>")
_JSON = json.JSONDecoder(object_pairs_hook=tuple)

AddValue = Callable[[str, str, list[str], str], None]  # slot, entry, synonyms, where


class Command(NamedTuple):
    """The words that `[words]<intent>` encloses, as offsets in the bare text."""

    intent: str
    start: int
    end: int


class Markup(NamedTuple):
    """An example taken apart. `groups` has each slot, in order, with Rasa's `group` or None."""

    text: str
    groups: dict[Slot, Value]
    commands: list[Command]


class _Label(NamedTuple):
    """What follows a slot's words."""

    name: str
    value: Value = None
    role: str | None = None
    group: Value = None


def read_markup(
    example: str, where: str, add_value: AddValue, forgiving: bool = False
) -> tuple[str, list[Slot]]:
    """The bare text and slots of an example that marks no commands. See `read_example`."""
    read = read_example(example, where, add_value, forgiving)
    if read.commands:
        raise MidwordError(
            f"{where}: a command is marked where none can be. "
            "Remove the markup, or move the example to its intents."
        )
    return read.text, list(read.groups)


def read_example(example: str, where: str, add_value: AddValue, forgiving: bool = False) -> Markup:
    """Take the markup out of `example`.

    Args:
        example: One line, as typed.
        where: Its `file:line`.
        add_value: Called for each inline value, to declare the words as its synonym.
        forgiving: For other tools' files: only slots are marked, and any other bracket stays
            text, with a warning.
    """
    if len(example) > MAX_CHARACTERS:
        raise MidwordError(
            f"{where}: the example has over {MAX_CHARACTERS:,} characters. Split it."
        )
    pieces: list[str] = []
    groups: dict[Slot, Value] = {}
    commands: list[Command] = []
    opened: tuple[int, int] | None = None  # a command's start in the example and in the text
    length = position = searched = 0
    warned = False
    while bracket := _BRACKET.search(example, searched):
        marked = _MARKED.match(example, bracket.start())
        closing = _COMMAND_END.match(example, bracket.start()) if opened else None
        if closing or (bracket[0] == "[" and not (marked or opened or forgiving)):
            pieces.append(example[position : bracket.start()])
            length += len(pieces[-1])
            position = searched = (closing or bracket).end()
            if closing and opened:
                intent = Node(closing[1], where).name("the intent between < and >")
                commands.append(Command(intent, opened[1], length))
            opened = None if closing else (bracket.start(), length)
            continue
        try:
            if not marked or not marked[1].strip():
                raise _malformed(example[opened[0] if opened else bracket.start() :], where)
            (name, value, role, group), searched = _label(example, marked, where, forgiving)
        except MidwordError as error:
            if not forgiving:
                raise
            if not warned:
                log.warning(f"{error} It stays text.")
            searched, warned = bracket.end(), True
            continue
        before, inside, position = example[position : marked.start()], marked[1], searched
        said = inside.strip()
        start = length + len(before) + len(inside) - len(inside.lstrip())
        if value is not None:
            add_value(name, str(value), [said], where)
        value = said if value is None else value
        groups[Slot(name, start, start + len(said), said, value, role=role)] = group
        pieces += before, inside
        length += len(before) + len(inside)
    if opened:
        raise _malformed(example[opened[0] :], where)
    return Markup("".join(pieces) + example[position:], groups, commands)


def to_markup(utterance: Utterance) -> str:
    """The line that `read_example` reads as `utterance`, whose text has no square brackets.

    Commands are marked if they have spans of their own.
    """
    text, frames = utterance.text, utterance.frames
    spans = {(frame.start, frame.end): frame for frame in frames}
    # At one offset, a slot closes, then a command; then a command opens, then a slot.
    marks: set[tuple[int, int, str]] = set()
    for (start, end), frame in spans.items():
        if start is not None and end is not None and len(spans) > 1:
            marks |= {(start, 2, "["), (end, 1, f"]<{frame.intent}>")}
    for slot in (slot for frame in frames for slot in frame.slots):
        if slot.start is not None and slot.end is not None:
            marks |= {(slot.start, 3, "["), (slot.end, 0, f"]{_written_label(slot)}")}
    for offset, _, mark in sorted(marks, reverse=True):
        text = text[:offset] + mark + text[offset:]
    return text


def _written_label(slot: Slot) -> str:
    value = None if slot.value == slot.text else slot.value
    if not slot.role and not re.search(r"[():\[\]]", f"{slot.name}{value}"):
        return f"({slot.name})" if value is None else f"({slot.name}:{value})"
    label = {"entity": slot.name, "role": slot.role, "value": value}
    return json.dumps({k: v for k, v in label.items() if v is not None}, ensure_ascii=False)


def _label(example: str, marked: re.Match[str], where: str, forgiving: bool) -> tuple[_Label, int]:
    """The label that follows `[text]`, and where it ends."""
    if found := _ROUND.match(example, marked.end()):
        name = Node(found[1], where).name("a slot's name")
        value = None if found[2] is None else Node(found[2], where).name("the value after ':'")
        return _Label(name, value), found.end()
    if example[marked.end()] == "(":
        raise _malformed(example[marked.start() :], where)
    try:
        data, end = _JSON.raw_decode(example, marked.end())
    except (ValueError, RecursionError):
        raise MidwordError(
            f"{where}: the label after {quote(marked[0])} is not valid JSON. "
            'Write it as {"entity": "slot"}, with straight double quotes.'
        ) from None
    return _json_label(Node(data, where), forgiving), end


def _json_label(node: Node, forgiving: bool) -> _Label:
    if not node.is_mapping:
        node, *others = node.items("the labels")
        if others and forgiving:
            log.warning(f"{node.where}: only the first of a span's labels is carried over.")
        elif others:
            raise node.error("one span has several labels, but slots cannot overlap. Keep one.")
    fields = node.fields("a slot's label", ("entity", "role", "value", "group"))
    if "entity" not in fields:
        raise node.error('a label names no slot. Add "entity": "slot" to it.')
    group = fields["group"].scalar("'group'") if "group" in fields and forgiving else None
    if "group" in fields and not forgiving:
        log.warning(f"{node.where}: 'group' is ignored. Mark each command as [words]<intent>.")
    value = fields["value"].scalar("'value'") if "value" in fields else None
    if isinstance(value, str):
        value = fields["value"].name("'value'")
    role = fields["role"].name("'role'") if "role" in fields else None
    return _Label(fields["entity"].name("'entity'"), value, role, group)


def _malformed(rest: str, where: str) -> MidwordError:
    return MidwordError(
        f"{where}: cannot read the markup at {quote(rest)}. Mark a slot as [words](slot), with "
        "no space between the brackets and no slot inside another, and remove other [ and ]. "
        "In YAML, each of a line's commands may be marked as [words]<intent>."
    )
