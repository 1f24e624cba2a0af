"""See that a file's name never keeps an intent out of training unnoticed.

`home_test.yml` is a test split and `speed_test.yml` may be an intent, so such files are looked
into for the names of their intents. One that is called just `test` is not opened.
"""

import logging
from collections.abc import Collection, Iterable, Sequence

from midword.corpus.dataset import Split
from midword.corpus.declarations import Declarations
from midword.corpus.discovery import Source, names_only_a_split, split_of
from midword.corpus.formats.detect import read_file
from midword.corpus.syntax.messages import log, quote
from midword.errors import MidwordError
from midword.utterance import Utterance

_MOST_NAMED = 10  # intents in one message


def settle_splits(sources: Sequence[Source], splits: Collection[Split]) -> list[Source]:
    """`sources`, where those in `splits` that are named after their only intent have no split."""
    settled = []
    for source in sources:
        if source.split in splits and len(intents := _look_into(source)) == 1:
            source = source._replace(split=split_of(source.name, *intents))
        settled.append(source)
    return settled


def check_intents(held_out: Sequence[Source], train: Sequence[Utterance]) -> None:
    """Refuse a file of `held_out` that shares no intent with `train`, and warn of any unshared."""
    trained = _intents(train)
    for source in held_out:
        intents = _look_into(source)
        if intents and intents.isdisjoint(trained):
            raise MidwordError(
                f"{source.path}: its name makes it a {source.split} split, but training has none "
                f"of its intents ({_listed(intents)}). Rename it or name it yourself to train on "
                "it, or move it out of the folder."
            )
        if source.split == "test" and (untrained := intents - trained):
            log.warning(
                f"{source.path}: only in the test split, so not learned: {_listed(untrained)}."
            )


def report_untrained(
    split: Split, held_out: Iterable[Utterance], train: Iterable[Utterance]
) -> None:
    """Name the intents that are in the `held_out` rows of `split`, and not in `train`."""
    if untrained := _intents(held_out) - _intents(train):
        log.warning(f"Only in the {split} split, so not learned: {_listed(untrained)}.")


def _look_into(source: Source) -> set[str]:
    """The intents of a file whose name is in doubt. Its faults are told when it is really read."""
    if names_only_a_split(source.name):
        return set()

    def silence(_: logging.LogRecord) -> bool:
        return False

    log.addFilter(silence)
    try:
        rows = read_file(source.path, Declarations(), source.folder)
        return _intents(row.utterance for row in rows)
    except MidwordError:
        return set()
    finally:
        log.removeFilter(silence)


def _intents(utterances: Iterable[Utterance]) -> set[str]:
    return {frame.intent for each in utterances for frame in each.frames if frame.intent}


def _listed(intents: set[str]) -> str:
    more = len(intents) - _MOST_NAMED
    named = ", ".join(map(quote, sorted(intents)[:_MOST_NAMED]))
    return f"{named} and {more} more" if more > 0 else named
