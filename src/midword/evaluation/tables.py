"""Plain-text tables."""

from collections.abc import Sequence

Table = list[list[object]]  # the heading, then the rows


def percent(value: float | None) -> str:
    return number(None if value is None else 100 * value)


def number(value: float | None) -> str:
    return "-" if value is None else f"{value:.2f}"


def table(rows: Sequence[Sequence[object]]) -> str:
    """Names to the left, figures to the right."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join(
        "  ".join([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])])
        for name, *figures in cells
    )
