"""Take the example lines out of an LLM's reply."""

import re
from typing import NamedTuple

from midword.generation.client import Reply

_THINKING = re.compile(r"\A.*</think>|<think>.*", re.DOTALL)
_BULLET = re.compile(r"(?:[-*•–]|\d{1,3}[.)])\s+")
_QUOTED = re.compile(r"""(["'`])(.*)\1,?|“(.*)”""")
_MARKED = re.compile(r"\][({<]")
_FEWEST_BARE = 3  # lines without bullets; fewer may be an apology or a refusal


class Lines(NamedTuple):
    """The `examples` of a reply, how many `other` lines it has, and whether one was `cut_off`."""

    examples: list[str]
    other: int
    cut_off: bool


def split_reply(reply: Reply) -> Lines:
    """The lines of the list in `reply`, without their bullets and quotes."""
    text = _THINKING.sub("", reply.text)
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if cut_off := reply.cut_off and bool(lines) and not text.endswith("\n"):
        lines.pop()
    lines = [line for line in lines if not line.startswith("```")]
    bare = len(lines) >= _FEWEST_BARE and not any(map(_BULLET.match, lines))
    examples = []
    for line in lines:
        bullet = _BULLET.match(line)
        words = line[bullet.end() :] if bullet else line
        is_title = words.endswith(":") or words.startswith(("#", "**"))
        if (bullet or bare or _MARKED.search(words)) and not is_title:
            quoted = _QUOTED.fullmatch(words)
            examples.append(" ".join(((quoted[2] or quoted[3] or "") if quoted else words).split()))
    return Lines(examples, len(lines) - len(examples), cut_off)
