"""How a model's examples are worded, as its folder keeps it."""

from dataclasses import dataclass
from typing import Any, NamedTuple

# An example without its values: each item is a word, or the index of a slot that stood there.
Carrier = tuple[str | int, ...]


class Order(NamedTuple):
    """An intent that takes orders, in which each item has modifiers of its own."""

    intent: int
    item: int  # the slot that names what is ordered
    leading: tuple[int, ...]  # the slots that stand before it, such as a quantity


@dataclass(frozen=True)
class Wording:
    """The examples' carrier phrases, and the slots whose values can be any phrase."""

    carriers: tuple[tuple[Carrier, ...], ...]  # for each intent
    titles: tuple[int, ...] = ()  # slots such as a song, where "don't" and "no" are only words
    quotes: tuple[int, ...] = ()  # those among them that hold whole sentences, such as a message
    orders: tuple[Order, ...] = ()
    is_complete: bool = False  # there were so many examples that the network knows best

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Wording":
        """From the `data` that JSON gives for these fields."""
        return cls(
            tuple(tuple(map(tuple, own)) for own in data["carriers"]),
            tuple(data["titles"]),
            tuple(data["quotes"]),
            tuple(Order(intent, item, tuple(leading)) for intent, item, leading in data["orders"]),
            data["is_complete"],
        )
