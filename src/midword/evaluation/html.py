"""One self-contained HTML page about an evaluation. It has no scripts and loads nothing."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from pathlib import Path

from midword.evaluation import analysis
from midword.evaluation.incremental.labels import slot_tags
from midword.evaluation.incremental.playback import Playback
from midword.evaluation.matching import slot_label
from midword.evaluation.scores import HEADLINES, Scores, Totals
from midword.evaluation.tables import percent
from midword.utterance import Utterance

_LARGEST_MATRIX = 25  # past this many intents, only the confused ones are shown
_NO_FRAME = "(none)"
_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><title>midword evaluation</title>
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>{style}</style>
<h1>midword evaluation</h1>
{body}
</html>
"""


def render_report(pairs: analysis.Pairs, scores: Scores, turns: Sequence[Playback]) -> str:
    wrong, noisy = analysis.wrong_rows(pairs), scores.by_noise
    needs_model = "<p>This needs a model folder.</p>"
    sections = {
        "Scores": _scores(scores),
        "Intent confusions": _matrix(pairs) if scores.by_intent else "<p>There are no intents.</p>",
        "Calibration": _calibration(analysis.reliability(pairs)),
        "Under noise": _totals({"as written": scores, **noisy}) if noisy else needs_model,
        "Word by word": "".join(map(_chart, turns)) or needs_model,
        f"Errors: {len(wrong)} of {len(pairs)}": "".join(_error(*pair) for pair in wrong),
    }
    body = "\n".join(f"<h2>{title}</h2>\n{content}" for title, content in sections.items())
    return _PAGE.format(style=Path(__file__).with_suffix(".css").read_text("utf-8"), body=body)


def _cell(content: object, kind: str = "", tag: str = "td") -> str:
    return f'<{tag} class="{kind}"><bdi>{escape(str(content))}</bdi></{tag}>'


def _grid(head: Iterable[object], rows: Iterable[Iterable[str]], kind: str = "") -> str:
    lines = ["".join(_cell(title, tag="th") for title in head), *map("".join, rows)]
    body = "".join(f"<tr>{line}</tr>" for line in lines)
    return f'<div class="wide"><table class="{kind}">{body}</table></div>'


def _table(head: Iterable[object], rows: Iterable[Iterable[object]]) -> str:
    return _grid(head, (map(_cell, row) for row in rows))


def _totals(parts: Mapping[str, Totals]) -> str:
    rows = (
        [title, part.count, *(percent(getattr(part, name)) for name in HEADLINES)]
        for title, part in parts.items()
    )
    return _table(["", "utterances", *HEADLINES.values()], rows)


def _scores(scores: Scores) -> str:
    counts = sorted(scores.by_intent_count.items()) if len(scores.by_intent_count) > 1 else []
    tables = [_totals({"all": scores, **{f"intents: {count}": part for count, part in counts}})]
    for title, parts in (("intent", scores.by_intent), ("slot", scores.by_slot)):
        rows = [
            [
                label,
                part.gold,
                part.predicted,
                *map(percent, (part.precision, part.recall, part.f1)),
            ]
            for label, part in sorted(parts.items())
        ]
        if rows:
            tables.append(_table([title, "gold", "predicted", "precision", "recall", "F1"], rows))
    return f'{tables[0]}<div class="beside">{"".join(tables[1:])}</div>'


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
        return "<p>The predictions have no confidences.</p>"
    rows = [[percent(each.confidence), percent(each.right), each.frames] for each in bins]
    error = f"<p>Expected calibration error of frames: {analysis.calibration_error(bins):.3f}.</p>"
    return error + _table(["mean confidence", "right", "frames"], rows)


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


def _error(gold: Utterance, predicted: Utterance) -> str:
    sides = "".join(
        f'<p><b>{title}</b><span class="intents">{escape(_intents(row))}</span>{_marked(row)}</p>'
        for title, row in (("gold", gold), ("predicted", predicted))
    )
    return f'<div class="error"><small>{escape(gold.origin)}</small>{sides}</div>\n'


def _intents(row: Utterance) -> str:
    return ", ".join(frame.intent or "" for frame in row.frames) or _NO_FRAME


def _marked(row: Utterance) -> str:
    slots = {
        (slot.start, slot.end, slot_label(slot))
        for frame in row.frames
        for slot in frame.slots
        if slot.start is not None and slot.end is not None
    }
    html, done = "", 0
    for start, end, label in sorted(slots):
        before, said = (escape(part) for part in (row.text[done:start], row.text[start:end]))
        html, done = f"{html}{before}<mark>{said}<small>{escape(label)}</small></mark>", end
    return f"<bdi>{html}{escape(row.text[done:])}</bdi>"
