"""One self-contained HTML page about an evaluation. It has no scripts and loads nothing."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from pathlib import Path

from midword.evaluation import analysis
from midword.evaluation.incremental.labels import slot_tags
from midword.evaluation.incremental.playback import Playback
from midword.evaluation.matching import slot_label
from midword.evaluation.outcomes.comparison import Change
from midword.evaluation.outcomes.tallies import outcome_table
from midword.evaluation.outcomes.thresholds import threshold_table
from midword.evaluation.outcomes.verdicts import Verdict
from midword.evaluation.plot import coverage_plot
from midword.evaluation.scores import Scores
from midword.evaluation.tables import Table, percent
from midword.labelled import labelled
from midword.utterance import Frame, Utterance

_LARGEST_MATRIX = 25  # past this many intents, only the confused ones are shown
_NO_FRAME = "(none)"
_NO_CONFIDENCES = "<p>The predictions have no confidences.</p>"
_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><title>midword evaluation</title>
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>{style}</style>
<h1>midword evaluation</h1>
{body}
</html>
"""


def render_report(verdicts: Sequence[Verdict], scores: Scores, turns: Sequence[Playback]) -> str:
    """The page for the rows' `verdicts` and their `scores`, with a chart of each of `turns`."""
    pairs, errors = [(each.gold, each.predicted) for each in verdicts], analysis.errors(verdicts)
    needs_model = "<p>This needs a model folder.</p>"
    labels = "".join(map(_table, scores.label_tables()))
    changes = vars(scores.against) if scores.against else {}
    sections = {
        "Right, wrong or passed on": _table(outcome_table(scores, scores.by_kind)),
        **{
            f"{title.capitalize()}: {len(found)}": "".join(map(_change, found))
            for title, found in reversed(changes.items())
        },
        "Coverage against wrong actions": _coverage(scores),
        "Scores": f'{_table(scores.totals_table())}<div class="beside">{labels}</div>',
        "Intent confusions": _matrix(pairs) if scores.by_intent else "<p>There are no intents.</p>",
        "Calibration": _calibration(analysis.reliability(pairs)),
        "Under noise": _table(scores.noise_table()) if scores.by_noise else needs_model,
        "Word by word": "".join(map(_chart, turns)) or needs_model,
        f"Errors: {len(errors)} of {len(pairs)}": "".join(map(_error, errors)),
    }
    body = "\n".join(f"<h2>{title}</h2>\n{content}" for title, content in sections.items())
    return _PAGE.format(style=Path(__file__).with_suffix(".css").read_text("utf-8"), body=body)


def _cell(content: object, kind: str = "", tag: str = "td") -> str:
    return f'<{tag} class="{kind}"><bdi>{escape(str(content))}</bdi></{tag}>'


def _grid(head: Iterable[object], rows: Iterable[Iterable[str]], kind: str = "") -> str:
    lines = ["".join(_cell(title, tag="th") for title in head), *map("".join, rows)]
    body = "".join(f"<tr>{line}</tr>" for line in lines)
    return f'<div class="wide"><table class="{kind}">{body}</table></div>'


def _table(table: Table) -> str:
    return _grid(table[0], (map(_cell, row) for row in table[1:]))


def _coverage(scores: Scores) -> str:
    if not (curve := scores.by_threshold):
        return _NO_CONFIDENCES
    note = "<p>A higher threshold makes fewer calls. The points are labelled with theirs.</p>"
    return f'{note}<div class="beside">{coverage_plot(curve)}{_table(threshold_table(curve))}</div>'


def _matrix(pairs: analysis.Pairs) -> str:
    counts = analysis.confusions(pairs)
    labels = {label for pair in counts for label in pair}
    note = "Rows are gold, and columns are predicted."
    if len(labels) > _LARGEST_MATRIX:
        labels = {label for pair in counts if pair[0] != pair[1] for label in pair}
        note += " Intents that were never confused are left out."
    ordered = sorted(labels, key=lambda label: (label is None, label or ""))

    def cell(gold: str | None, found: str | None) -> str:
        count = counts[gold, found]
        return _cell(count, "right" if gold == found else "wrong") if count else "<td></td>"

    rows = ([_cell(gold or _NO_FRAME), *(cell(gold, each) for each in ordered)] for gold in ordered)
    return f"<p>{note}</p>" + _grid(["", *(each or _NO_FRAME for each in ordered)], rows, "matrix")


def _calibration(bins: Sequence[analysis.Bin]) -> str:
    if not bins:
        return _NO_CONFIDENCES
    rows: Table = [[percent(each.confidence), percent(each.right), each.frames] for each in bins]
    error = f"<p>Expected calibration error of frames: {analysis.calibration_error(bins):.3f}.</p>"
    return error + _table([["mean confidence", "right", "frames"], *rows])


def _chart(turn: Playback) -> str:
    """A row for each step, with the labels that it changed marked."""
    shown = [*turn.shown(slot_tags), slot_tags(turn.final, turn.words)]
    rows = []
    before: Sequence[object] = ()
    for update, labels in zip((*turn.updates, turn.final), shown, strict=True):
        action = "FINAL" if update.final else "REVISE" if update.revised else "WRITE"
        intents = ", ".join(f"{f.intent or ''}{' ✓' if f.stable else ''}" for f in update.frames)
        cells = [
            _cell(tag, "changed" if at < len(before) and tag != before[at] else "")
            for at, tag in enumerate(labels)
        ]
        rows.append([_cell(action), _cell(intents), *cells])
        before = labels
    return _grid(["", "frames (✓ stable)", *(word.form for word in turn.words)], rows, "chart")


def _change(change: Change) -> str:
    lines = {title: escape(said) for title, said in change.details().items()}
    return _entry(change.after.gold.origin, {"said": escape(change.text), **lines})


def _error(verdict: Verdict) -> str:
    sides = {
        "gold": (verdict.gold, verdict.describe_wanted()),
        "predicted": (verdict.predicted, verdict.describe_given()),
    }
    lines = {
        title: f'{_marked(row)}<br><span class="calls">{escape(calls)}</span>'
        for title, (row, calls) in sides.items()
    }
    about = (verdict.outcome, verdict.gold.kind, verdict.gold.origin)
    return _entry(" · ".join(filter(None, about)), lines)


def _entry(about: str, lines: Mapping[str, str]) -> str:
    """`about` is text, and each line is HTML."""
    body = "".join(f"<p><b>{title}</b><bdi>{line}</bdi></p>" for title, line in lines.items())
    return f'<div class="error"><small>{escape(about)}</small>{body}</div>\n'


def _marked(row: Utterance) -> str:
    """The text with a box around each command, and its slots marked."""
    if not labelled(row).marked:
        return escape(row.text)
    commands: dict[tuple[int, int], list[Frame]] = {}
    for frame in row.frames:
        commands.setdefault((frame.start or 0, frame.end or len(row.text)), []).append(frame)
    html, done = "", 0
    for (start, end), frames in sorted(commands.items()):
        intents = escape(", ".join(frame.intent or "" for frame in frames))
        box = f"<small>{intents}</small>{_with_slots(row.text, start, end, frames)}"
        html += f'{escape(row.text[done:start])}<span class="command">{box}</span>'
        done = end
    return html + escape(row.text[done:])


def _with_slots(text: str, done: int, stop: int, frames: Sequence[Frame]) -> str:
    slots = {
        (slot.start, slot.end, slot_label(slot))
        for frame in frames
        for slot in frame.slots
        if slot.start is not None and slot.end is not None
    }
    html = ""
    for start, end, label in sorted(slots):
        before, said = escape(text[done:start]), escape(text[start:end])
        html, done = f"{html}{before}<mark>{said}<small>{escape(label)}</small></mark>", end
    return html + escape(text[done:stop])
