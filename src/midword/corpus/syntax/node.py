"""Typed access to parsed YAML or JSON, with errors that say where."""

import json
import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from midword.corpus.syntax.messages import closest, quote, suggest
from midword.errors import MidwordError
from midword.utterance import Value

_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True, slots=True)
class Node:
    """A scalar, a list or a mapping, and its `file:line`.

    A mapping is a tuple of pairs, so that a repeated key can still be seen. A child that is
    not itself a node shares its parent's line.
    """

    value: Any
    where: str

    def error(self, message: str) -> MidwordError:
        """An error with `message`, at this node's place."""
        return MidwordError(f"{self.where}: {message}")

    @property
    def is_mapping(self) -> bool:
        """Whether the node has keys."""
        return isinstance(self.value, tuple)

    @property
    def is_blank(self) -> bool:
        """Whether the node is missing or null."""
        # YAML scalars stay as typed, so its spellings of nothing arrive as text.
        return self.value in (None, "~", "null")

    def text(self, what: str) -> str:
        """The text as typed. Here and below, `what` names the node if it is of another kind."""
        if not isinstance(self.value, str):
            raise self._wrong(what, "text in quotes")
        if found := _SURROGATE.search(self.value):
            raise self.error(
                f"{what} holds half a character, the lone surrogate {ascii(found[0])}. "
                "Type the character itself, or remove it."
            )
        return self.value

    def name(self, what: str) -> str:
        """The text without spaces around it, which may not be empty."""
        name = "" if self.value is None else self.text(what).strip()
        if not name:
            raise self.error(f"{what} is empty. Fill it in, or remove it.")
        return name

    def scalar(self, what: str) -> Value:
        """One text, number, truth value or null."""
        if isinstance(self.value, str):
            return self.text(what)
        if isinstance(self.value, float):
            return self.number(what)
        if self.value is None or isinstance(self.value, int):
            return self.value
        raise self._wrong(what, "one text or number")

    def number(self, what: str) -> float:
        """A finite number."""
        if type(self.value) not in (int, float) or not -math.inf < self.value < math.inf:
            raise self._wrong(what, "a finite number without quotes")
        number: float = self.value
        return number

    def integer(self, what: str) -> int:
        """A whole number."""
        # Data frames write whole numbers as `8.0`.
        if type(self.value) is int or (type(self.value) is float and self.value.is_integer()):
            return int(self.value)
        raise self._wrong(what, "a whole number without quotes")

    def boolean(self, what: str) -> bool:
        """True or false, which may be written yes or no."""
        word = str(self.value).strip().lower()  # YAML scalars stay as typed
        if word not in ("true", "yes", "false", "no"):
            raise self._wrong(what, "true or false")
        return word in ("true", "yes")

    def items(self, what: str) -> list["Node"]:
        """A list's items; none if the node is blank."""
        if self.is_blank:
            return []
        if not isinstance(self.value, list):
            raise self._wrong(what, "a list, as in [a, b]")
        return [self._child(item) for item in self.value]

    def entries(self, what: str) -> list[tuple["Node", "Node"]]:
        """The keys and values of a mapping whose keys are the user's own names."""
        if self.is_blank:
            return []
        if not self.is_mapping:
            raise self._wrong(what, "a mapping, as in {key: value}")
        pairs = [(self._child(key), self._child(value)) for key, value in self.value]
        seen: set[str] = set()
        for key, _ in pairs:
            name = key.name(f"a key of {what}")
            if name in seen:
                raise _repeated(key, what)
            seen.add(name)
        return pairs

    def get(self, key: str) -> "Node":
        """The value at `key`, or a blank node. For other tools' files, with their many keys."""
        if not self.is_blank and not self.is_mapping:
            raise self._wrong(f"what should hold {key!r}", "a mapping, as in {key: value}")
        pairs = self.value if self.is_mapping else ()
        found = [value for name, value in pairs if self._child(name).value == key]
        if found[1:]:
            raise _repeated(Node(key, self._child(found[1]).where), "this mapping")
        return self._child(found[0] if found else None)

    def has(self, key: str) -> bool:
        """Whether this is a mapping with a value at `key`."""
        return self.is_mapping and self.get(key).value is not None

    def optional(self, key: str) -> str | None:
        """The text at `key`, or None if it is missing or empty."""
        node = self.get(key)
        return None if node.is_blank else node.text(repr(key)).strip() or None

    def texts(self, key: str) -> list[str]:
        """The list of texts at `key`, which may be missing."""
        return [item.text(f"an item of {key!r}") for item in self.get(key).items(repr(key))]

    def fields(
        self, what: str, known: tuple[str, ...], on_extra: Callable[["Node"], None] | None = None
    ) -> dict[str, "Node"]:
        """A mapping with fixed keys, in any letter case.

        Another key is an error, unless there is an `on_extra` and it looks like no misspelling.
        """
        fields: dict[str, Node] = {}
        for key, value in self.entries(what):
            name = key.value.strip().lower()
            if name in fields:
                raise _repeated(key, what)
            if name in known:
                fields[name] = value
            elif on_extra and closest(name, known) in (None, *self._keys()):
                on_extra(key)
            else:
                raise key.error(f"{what} has no key {quote(key.value)}. {suggest(name, known)}")
        return fields

    def _keys(self) -> list[str]:
        return [self._child(key).value.lower() for key, _ in self.value]

    def _child(self, value: Any) -> "Node":
        return value if isinstance(value, Node) else Node(value, self.where)

    def _wrong(self, what: str, wanted: str) -> MidwordError:
        if isinstance(self.value, tuple | list):
            found = "a mapping" if self.is_mapping else "a list"
        else:
            found = quote(self.value) if isinstance(self.value, str) else json.dumps(self.value)
        return self.error(f"{what} is {found}. Write it as {wanted}.")


def _repeated(key: Node, what: str) -> MidwordError:
    return key.error(f"{quote(key.value)} comes twice in {what}. Merge the two, or rename one.")
