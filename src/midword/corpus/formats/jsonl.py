"""JSON Lines, in the shape that a parse has, or with calls in place of frames."""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from midword.corpus.dataset import Row
from midword.corpus.declarations import INTENT_KEYS, SCHEMA_KEYS, Declarations
from midword.corpus.formats.calls import read_calls, read_clock, read_kind
from midword.corpus.formats.spans import check_spans, spoken
from midword.corpus.syntax.files import split_lines
from midword.corpus.syntax.messages import log, quote
from midword.corpus.syntax.node import Node
from midword.errors import MidwordError
from midword.labelled import LabelledUtterance
from midword.utterance import Frame, Slot, Span, Utterance

# `final`, `events`, `id` and `stable` describe a stream, not what was said, so are passed over.
_LABEL_KEYS = ("calls", "kind", "now")
_ROW_KEYS = ("text", "frames", *_LABEL_KEYS, "unparsed", "error", "schema", "final", "events")
_FRAME_KEYS = ("intent", "start", "end", "slots", "confidence", "missing", "id", "stable")
_DETAILS = ("role", "unit", "until")
_SLOT_KEYS = ("name", "start", "end", "text", "value", "confidence", *_DETAILS, "many")
_MISPLACED = ("intent", "intents", "slots", "entities")
_JSON = json.JSONDecoder(object_pairs_hook=tuple)


def read_jsonl(path: Path, text: str, declared: Declarations) -> Iterator[Row]:
    rows = _Rows()
    for number, line in enumerate(split_lines(text), 1):
        if not line.strip():
            continue
        node = parse_line(line, f"{path}:{number}", '{"text": ..., "frames": [...]}')
        fields = rows.fields(node)
        if "schema" in fields:
            _declare(fields["schema"], declared)
        if "schema" not in fields or len(fields) > 1:
            yield rows.utterance(node, fields)


def parse_line(line: str, where: str, shape: str, lists: bool = False) -> Node:
    """The object, or with `lists` the list, in a `line` at `where`. `shape` shows a right one."""
    try:
        node = Node(_JSON.decode(line), where)
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at column {error.colno}"
    except RecursionError:
        cause = "nested too deeply"
    except ValueError:
        cause = "a number is too long"
    else:
        if node.is_mapping or (lists and isinstance(node.value, list)):
            return node
        cause = "not an object"
    raise MidwordError(
        f"{where}: cannot read this line as JSON ({cause}). "
        f"Write one whole {shape} object on each line."
    )


def _declare(node: Node, declared: Declarations) -> None:
    fields = node.fields("'schema'", SCHEMA_KEYS)
    declared.add_language_and_slots(fields)
    if intents := fields.get("intents"):
        for key, spec in intents.entries("'intents'"):
            name = key.name("an intent's name")
            declared.add_intent(name, spec.fields(f"intent {quote(name)}", INTENT_KEYS))


class _Rows:
    """Reads the rows of one file, and reports each key that is not ours once."""

    def __init__(self) -> None:
        self._ignored: set[str] = set()

    def fields(self, row: Node) -> dict[str, Node]:
        extras: list[Node] = []
        fields = row.fields("a row", _ROW_KEYS, extras.append)
        for key in extras:
            # Else a labelled row would pass for an unlabelled one.
            if key.value.lower() in _MISPLACED and not fields.keys() & {"frames", "calls", "error"}:
                raise key.error(
                    f"the row has {quote(key.value)} but no 'frames'. "
                    'Write its labels as "frames": [{"intent": ..., "slots": [...]}].'
                )
            self._ignore(key)
        return fields

    def utterance(self, row: Node, fields: dict[str, Node]) -> Row:
        text = _required(fields, "text", "the row", row).text("'text'")
        listed, kind, now = (_given(fields, key) for key in _LABEL_KEYS)
        marked = _given(fields, "frames") is not None
        if _given(fields, "error") or not (marked or listed):
            return Row(Utterance(text, origin=row.where), labelled=False)
        calls = read_calls(listed) if listed else None
        if marked:
            frames = _place(
                [self._frame(item, text) for item in _listed(fields, "frames")], text, row
            )
            check_spans(frames, row.where)
        else:
            frames = [Frame(call.intent, None, None) for call in calls or ()]
        unparsed = tuple(self._unparsed(item, text) for item in _listed(fields, "unparsed"))
        parts = text, tuple(frames), unparsed, row.where
        if not (listed or kind or now):
            return Row(Utterance(*parts))
        group, clock = read_kind(kind) if kind else None, read_clock(now) if now else None
        return Row(LabelledUtterance(*parts, calls, marked, group, clock))

    def _frame(self, node: Node, text: str) -> Frame:
        fields = node.fields("a frame", _FRAME_KEYS, self._ignore)
        intent = _required(fields, "intent", "a frame", node)
        span = _span(fields, "a frame", text, node)
        slots = [self._slot(item, text) for item in _listed(fields, "slots")]
        slots.sort(key=lambda slot: len(text) if slot.start is None else slot.start)
        return Frame(
            None if intent.value is None else intent.name("'intent'"),
            span.start if span else None,
            span.end if span else None,
            tuple(slots),
            _confidence(fields),
            tuple(item.name("a missing slot") for item in _listed(fields, "missing")),
        )

    def _slot(self, node: Node, text: str) -> Slot:
        fields = node.fields("a slot", _SLOT_KEYS, self._ignore)
        name = _required(fields, "name", "a slot", node).name("a slot's name")
        what = f"slot {quote(name)}"
        span = _span(fields, what, text, node)
        if not span and not fields.keys() >= {"start", "value"}:
            raise node.error(
                f"{what} has no 'start' and 'end'. Give them; "
                "for a slot that is not spoken, make them null and give a 'value'."
            )
        said = text[span.start : span.end] if span else None
        if (given := _given(fields, "text")) and given.text("a slot's 'text'") != said:
            found = "nothing" if said is None else quote(said)
            raise node.error(
                f"{what} has the text {quote(given.value)}, but its offsets select {found}. "
                "Count code points from 0, with 'end' just past the last one."
            )
        details = {key: _given(fields, key) for key in _DETAILS}
        many = _given(fields, "many")
        role, unit, until = (
            node.name(repr(key)) if node else None for key, node in details.items()
        )
        return Slot(
            name,
            span.start if span else None,
            span.end if span else None,
            said,
            fields["value"].scalar(f"the value of {what}") if "value" in fields else said,
            _confidence(fields),
            role,
            unit,
            until,
            many.boolean("'many'") if many else False,
        )

    def _unparsed(self, node: Node, text: str) -> Span:
        what = "an unparsed span"
        fields = node.fields(what, ("start", "end", "reason"), self._ignore)
        span, reason = _span(fields, what, text, node), _given(fields, "reason")
        if not span:
            raise node.error(f"{what} has no offsets. Give its 'start' and 'end', or remove it.")
        return replace(span, reason=reason.name("'reason'") if reason else None)

    def _ignore(self, key: Node) -> None:
        if key.value not in self._ignored:
            self._ignored.add(key.value)
            log.warning(f"{key.where}: the key {quote(key.value)} is ignored, here and below.")


def _place(frames: list[Frame], text: str, row: Node) -> list[Frame]:
    """Put frames in spoken order, or give the whole text to those without offsets."""
    if all(frame.start is not None for frame in frames):
        return sorted(frames, key=lambda frame: frame.start or 0)
    if any(frame.start is not None for frame in frames):
        raise row.error("only some frames have 'start' and 'end'. Give them for all or for none.")
    if len({tuple(spoken(frame)) for frame in frames}) > 1:
        return frames
    return [replace(frame, start=0, end=len(text)) for frame in frames]


def _span(fields: dict[str, Node], what: str, text: str, node: Node) -> Span | None:
    first, last = _given(fields, "start"), _given(fields, "end")
    if not first and not last:
        return None
    if not first or not last:
        raise node.error(f"{what} has only one of 'start' and 'end'. Give both.")
    start, end = first.integer(f"'start' of {what}"), last.integer(f"'end' of {what}")
    if not 0 <= start < end <= len(text) and (start, end) != (0, len(text)):
        raise node.error(
            f"{what} is at {start}..{end}, which is empty or outside the text's 0..{len(text)}. "
            "Count code points from 0, with 'end' just past the last one."
        )
    return Span(start, end)


def _confidence(fields: dict[str, Node]) -> float | None:
    node = _given(fields, "confidence")
    return node.number("'confidence'") if node else None


def _given(fields: dict[str, Node], key: str) -> Node | None:
    node = fields.get(key)
    return node if node and node.value is not None else None


def _listed(fields: dict[str, Node], key: str) -> list[Node]:
    return fields[key].items(repr(key)) if key in fields else []


def _required(fields: dict[str, Node], key: str, what: str, node: Node) -> Node:
    if key not in fields:
        raise node.error(f"{what} has no {key!r}. Add it.")
    return fields[key]
