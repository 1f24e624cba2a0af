"""Sharing many texts out into batches, and the batches among threads."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain
from typing import TypeVar

from midword.runtime.backends.threads import TurnLock

Item = TypeVar("Item")
Result = TypeVar("Result")

_BATCH_TOKENS = 192  # a larger batch is no quicker, and leaves other threads idle at the end


def map_batches(
    work: Callable[[list[Item]], Sequence[Result]],
    items: Sequence[Item],
    tokens: Callable[[Item], int],
    threads: int,
) -> list[Result]:
    """Give the `items` to `work` in batches, on up to `threads`, and return its results in order.

    Those with equally many `tokens` are put together, since a network reads them in one run.
    """
    lengths = [tokens(item) for item in items]
    order = sorted(range(len(items)), key=lengths.__getitem__, reverse=True)
    packs = packed(order, lengths.__getitem__, _BATCH_TOKENS)
    batches = [[items[place] for place in pack] for pack in packs]
    if threads > 1 and len(batches) > 1:
        with ThreadPoolExecutor(threads) as pool:  # none outlives the call, so forking is safe
            results = list(pool.map(partial(TurnLock().call, work), batches))
    else:
        results = [work(batch) for batch in batches]
    found = dict(zip(order, chain.from_iterable(results), strict=True))
    return [found[place] for place in range(len(items))]


def packed(items: Iterable[Item], size: Callable[[Item], int], full: int) -> Iterator[list[Item]]:
    """The `items` in lists, each of which ends once the sum of their `size` reaches `full`."""
    pack, total = [], 0
    for item in items:
        pack.append(item)
        total += size(item)
        if total >= full:
            yield pack
            pack, total = [], 0
    if pack:
        yield pack
