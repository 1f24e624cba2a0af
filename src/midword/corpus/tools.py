"""A tool as its definition describes it."""

from dataclasses import dataclass
from typing import NamedTuple

from midword.calls import Argument


@dataclass(frozen=True)
class Parameter:
    """One argument of a tool, in midword's terms."""

    type: str | None = None  # a slot's type
    values: tuple[str, ...] = ()  # all that it may be; empty if anything
    many: bool = False
    default: Argument = None
    description: str | None = None
    spoken: bool = True  # false for what no slot can hold, such as a truth value


class Tool(NamedTuple):
    """A tool's definition, and its `file:line`."""

    description: str | None
    parameters: dict[str, Parameter]
    required: tuple[str, ...]
    where: str
