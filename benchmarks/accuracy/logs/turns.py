"""Make a corpus with marked slots look like what an LLM did with it."""

import json
import zlib
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from midword import Frame, Utterance
from midword.calls import Call
from midword.labelled import LabelledUtterance
from midword.utterance import Value
from midword.values.numbers import in_digits

_STYLES = (str.title, str.upper, lambda words: words.replace(" ", "_"))
_COUNTS = ("rating_value", "best_rating", "party_size_number")  # SNIPS's


def as_row(
    text: str, calls: Sequence[Call], origin: str, now: datetime | None = None
) -> LabelledUtterance:
    """A row that has only `calls`."""
    frames = tuple(Frame(call.intent, None, None) for call in calls)
    return LabelledUtterance(text, frames, (), origin, tuple(calls), marked=False, now=now)


def restyled_calls(row: Utterance) -> list[Call]:
    """The calls of a marked `row`: counts as integers, other values in their slot's own style."""
    calls = []
    for frame in row.frames:
        values: dict[str, list[Value]] = {}
        for slot in frame.slots:
            values.setdefault(slot.name, []).append(_restyled(slot.name, slot.text))
        # By name, so that their order does not give away the spoken one.
        arguments = {k: v[0] if len(v) == 1 else v for k, v in sorted(values.items())}
        calls.append(Call(frame.intent, arguments))
    return calls


def _restyled(slot: str, words: str) -> Value:
    if slot in _COUNTS and (digits := in_digits(words, "en")).isdigit():
        return int(digits)
    return _STYLES[zlib.crc32(slot.encode()) % len(_STYLES)](words)


def write_log(rows: Sequence[Utterance], path: Path) -> Path:
    """Write the marked `rows` to `path` as an OpenAI chat log, a conversation for each."""
    lines = []
    for row in rows:
        calls = [
            {"type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
            for name, arguments in restyled_calls(row)
        ]
        reply = {"tool_calls": calls} if calls else {"content": "I cannot help with that."}
        messages = [{"role": "user", "content": row.text}, {"role": "assistant", **reply}]
        lines.append(json.dumps({"messages": messages}))
    path.write_text("\n".join(lines), encoding="utf-8")
    return path
