"""Orders: each item is a command, with its own modifiers and no other's."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from midword.requests.wording import Order
from midword.runtime.decoding.decoder import Command, merged
from midword.runtime.decoding.slots import SlotSpan
from midword.runtime.interpretation.turn import Turn

_LONGEST_LINK = 2  # words between a modifier and its item: "two [orders of] fries"
_LONGEST_JOINER = 2


def regroup_orders(turn: Turn, commands: Sequence[Command]) -> list[Command]:
    """Cut the `commands` of intents that take orders between their items, and only there."""
    orders: dict[tuple[int, ...], Order] = {
        (order.intent,): order for order in turn.knowledge.wording.orders
    }
    runs: list[Command] = []
    for command in commands:
        last = runs[-1] if runs else None
        order = orders.get(command.intents)
        if order and last and _goes_on(turn, last, command, order):
            runs[-1] = merged(last, command)
        else:
            runs.append(command)
    return [
        item
        for run in runs
        for item in (_split(turn, run, orders[run.intents]) if run.intents in orders else [run])
    ]


def _goes_on(turn: Turn, last: Command, command: Command, order: Order) -> bool:
    """Whether one of the two is only the other's modifiers."""
    if last.intents != command.intents or last.refusal or command.refusal:
        return False
    has_item = [any(span.slot == order.item for span in each.slots) for each in (last, command)]
    near = command.start - last.end <= _LONGEST_JOINER
    # The cut fell between the quantity and its item: "a salad four | large cokes".
    is_cut = bool(last.slots) and last.slots[-1].slot in order.leading
    is_cut = is_cut and last.slots[-1].end == last.end == command.start
    return near and bool(last.slots and command.slots) and (is_cut or not all(has_item))


def _split(turn: Turn, command: Command, order: Order) -> Iterator[Command]:
    spans = command.slots
    items = [at for at, span in enumerate(spans) if span.slot == order.item]
    firsts = [_first_modifier(turn, spans, order, *pair) for pair in pairwise(items)]
    start = command.start
    for first, stop in pairwise([0, *firsts, len(spans)]):
        end, following = command.end, command.end
        if stop < len(spans):
            end, following = spans[stop - 1].end, spans[stop].start
            while following > end and turn.is_a("article", following - 1):
                following -= 1
            gap = range(end, following)
            joiner = next((place for place in gap if turn.is_a("coordinator", place)), None)
            end, following = (following,) * 2 if joiner is None else (joiner, joiner + 1)
        yield command._replace(start=start, end=end, slots=spans[first:stop])
        start = following


def _first_modifier(
    turn: Turn, spans: Sequence[SlotSpan], order: Order, previous: int, item: int
) -> int:
    """The first of the `spans` that belongs to the `item`, and not to the `previous` one."""
    first = item
    while first - 1 > previous:
        before, gap = spans[first - 1], range(spans[first - 1].end, spans[first].start)
        repeats = any(span.slot == before.slot for span in spans[first:item])
        parted = any(turn.is_a(kind, place) for place in gap for kind in ("coordinator", "article"))
        if before.slot not in order.leading or repeats or parted or len(gap) > _LONGEST_LINK:
            break
        first -= 1
    return first
