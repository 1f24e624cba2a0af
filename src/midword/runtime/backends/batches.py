"""Sharing many texts out into batches, and the batches among threads."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain, groupby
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

    The items of a batch have the same number of `tokens`, so none needs padding or a mask.
    """
    lengths = [tokens(item) for item in items]
    order = sorted(range(len(items)), key=lengths.__getitem__, reverse=True)
    batches = []
    for length, places in groupby(order, lengths.__getitem__):
        alike, size = [items[place] for place in places], max(1, _BATCH_TOKENS // max(1, length))
        batches += [alike[start : start + size] for start in range(0, len(alike), size)]
    if threads > 1 and len(batches) > 1:
        with ThreadPoolExecutor(threads) as pool:  # none outlives the call, so forking is safe
            results = list(pool.map(partial(TurnLock().call, work), batches))
    else:
        results = [work(batch) for batch in batches]
    found = dict(zip(order, chain.from_iterable(results), strict=True))
    return [found[place] for place in range(len(items))]
