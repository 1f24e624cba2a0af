"""Results as a person reads them at a terminal."""

import os
import sys

from midword.cli.output import escape
from midword.utterance import Frame, Slot, Update, Utterance

_MARKS = {
    "added": ("+", "36"),
    "changed": ("~", "33"),
    "stable": ("✓", "32"),
    "removed": ("✗", "31"),
}
_FAINT = "2"


def describe(result: Utterance) -> str:
    lines = [escape(result.text)]
    lines += [
        f"  {_frame(frame)}  {_paint(f'{frame.confidence:.2f}', _FAINT)}" for frame in result.frames
    ]
    if not result.frames:
        reasons = (f": {span.reason}" for span in result.unparsed[:1])
        return f"{lines[0]}\n  (no frames{''.join(reasons)})"
    lines += [
        f"  unparsed ({span.reason}): {escape(result.text[span.start : span.end])}"
        for span in result.unparsed
    ]
    return "\n".join(lines)


def describe_update(update: Update) -> str:
    """One line: what the stream did, what it has heard, and each frame with its latest news."""
    news = {event.frame.id: event.type for event in update.events}
    removed = [event.frame for event in update.events if event.type == "removed"]
    shown = []
    for frame in (*removed, *update.frames):
        kind = news.get(frame.id, "stable" if frame.stable else "")
        mark, colour = _MARKS.get(kind, ("", "0"))
        shown.append(_paint(f"{mark}{_frame(frame)}", colour))
    action = "FINAL" if update.final else "REVISE" if update.revised else "WRITE"
    return f"{_paint(f'{action:<6}', _FAINT)} {escape(update.text):<48} {'  '.join(shown)}".rstrip()


def _frame(frame: Frame) -> str:
    said = {slot.name for slot in frame.slots}
    slots = [*map(_slot, frame.slots), *(f"{name}=?" for name in frame.missing if name not in said)]
    return escape(f"{frame.intent or ''}({', '.join(slots)})")


def _slot(slot: Slot) -> str:
    name = f"{slot.name}:{slot.role}" if slot.role else slot.name
    value = f"{slot.text!r}?" if slot.value is None else str(slot.value)
    return " ".join(filter(None, (f"{name}={value}", slot.unit, slot.until and f"to {slot.until}")))


def _paint(text: str, colour: str) -> str:
    plain = not sys.stdout.isatty() or os.environ.get("NO_COLOR")
    return text if plain else f"\033[{colour}m{text}\033[0m"
