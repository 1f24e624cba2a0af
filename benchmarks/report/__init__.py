"""The docs' tables and plots, made from the result files."""

import re

from benchmarks.report import bmlm, few_examples, home_assistant, logs, product, speed, tapir
from benchmarks.report.cells import NOT_RUN, NotRunError

PAGES = (
    "README.md",
    "docs/benchmarks.md",
    "docs/speed.md",
    "docs/papers.md",
    "docs/home-assistant.md",
)
_MODULES = (product, speed, bmlm, tapir, few_examples, logs, home_assistant)


def with_tables(page: str) -> str:
    """The page with a fresh table under each `<!-- table: MODULE.FUNCTION ARGUMENT... -->`."""

    def fill(match: re.Match[str]) -> str:
        module = next(each for each in _MODULES if each.__name__.endswith(f".{match[2]}"))
        try:
            head, *rows = getattr(module, match[3])(*match[4].split())
        except NotRunError:
            head, rows = ["Result"], [[NOT_RUN]]
        lines = (head, ["---"] * len(head), *rows)
        return match[1] + "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)

    return re.sub(r"(<!-- table: (\w+)\.(\w+)(.*) -->\n)(?:\|.*\n)*", fill, page)
