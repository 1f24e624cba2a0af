"""Coverage against wrong actions, drawn as SVG."""

from collections.abc import Mapping
from math import ceil, inf

from midword.evaluation.outcomes.tallies import Outcomes

_LEFT, _TOP, _WIDTH, _HEIGHT = 48, 16, 330, 200  # of the area inside the axes
_TICKS = 5
_LABEL_GAP = 36  # room for a threshold of three decimals


def coverage_plot(curve: Mapping[float, Outcomes]) -> str:
    """A line through the thresholds of `curve`, with as many of them labelled as fit."""
    rates = {t: (at.coverage or 0, at.error_rate or 0) for t, at in curve.items() if at.coverage}
    if not rates:
        return ""
    # Each axis ends at a whole number of percent for each tick.
    ends = [
        max(1, ceil(100 * max(axis) / _TICKS)) * _TICKS
        for axis in zip(*rates.values(), strict=True)
    ]
    points = {
        threshold: (_LEFT + _WIDTH * 100 * x / ends[0], _TOP + _HEIGHT * (1 - 100 * y / ends[1]))
        for threshold, (x, y) in rates.items()
    }
    bottom, parts = _TOP + _HEIGHT, []
    for tick in range(_TICKS + 1):
        x, y = _LEFT + _WIDTH * tick / _TICKS, bottom - _HEIGHT * tick / _TICKS
        parts += [
            f'<path class="grid" d="M{_LEFT} {y}h{_WIDTH}M{x} {_TOP}v{_HEIGHT}"/>',
            _text(x, bottom + 14, f"{ends[0] * tick // _TICKS}%", "middle"),
            _text(_LEFT - 4, y + 4, f"{ends[1] * tick // _TICKS}%", "end"),
        ]
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in points.values())
    parts.append(f'<polyline points="{line}"/>')
    last = inf
    for threshold, (x, y) in points.items():  # from right to left
        if last - x >= _LABEL_GAP and x >= _LEFT + _LABEL_GAP / 2:
            parts.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3"/>')
            parts.append(_text(x, y - 7, f"{threshold:g}", "middle"))
            last = x
    across = _text(_LEFT + _WIDTH / 2, bottom + 32, "coverage: turns with a call", "middle")
    up = _text(-_TOP - _HEIGHT / 2, 11, "error rate: wrong among them", "middle")
    return (
        f'<svg viewBox="0 0 {_LEFT + _WIDTH + 20} {bottom + 40}" role="img" '
        f'aria-label="Coverage against wrong actions">{"".join(parts)}{across}'
        f'<g transform="rotate(-90)">{up}</g></svg>'
    )


def _text(x: float, y: float, text: str, anchor: str) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{text}</text>'
