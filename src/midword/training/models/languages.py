"""Which backbone a language gets, and whether it can read the data."""

import logging
from collections.abc import Sequence

import regex

from midword.errors import MidwordError
from midword.runtime.subwords import PieceEncoder
from midword.training.config.schema import ENGLISH, LARGER_ENGLISH, MULTILINGUAL

log = logging.getLogger("midword")

_NOT_LATIN = regex.compile(r"[\p{L}--\p{Latin}]", regex.VERSION1)
_UNREADABLE = 0.3  # the share of words past which it is not just a few foreign names


def default_backbone(language: str, larger: bool = False) -> str:
    """The backbone for `language` where the config names none. `larger` is its setting."""
    if language == "en":
        return LARGER_ENGLISH if larger else ENGLISH
    if larger:
        log.warning(
            "Only English has a larger backbone. Name a multilingual one as the `backbone`."
        )
    return MULTILINGUAL


def check_readable(backbone: str, encoder: PieceEncoder, words: Sequence[str]) -> None:
    """Refuse a `backbone` whose `encoder` cannot read the script of the data's `words`."""
    # The English backbones have single letters of many scripts, and understand none of them.
    if backbone in (ENGLISH, LARGER_ENGLISH):
        strange = [word for word in words if _NOT_LATIN.search(word)]
        remedy = (
            'Name the language of the data, as in `language="ru"`, for a multilingual backbone.'
        )
    else:
        unknown = {encoder.tokenizer.token_to_id(token) for token in ("[UNK]", "<unk>")}
        pairs = zip(words, encoder.split(words), strict=True)
        strange = [word for word, pieces in pairs if not unknown.isdisjoint(pieces)]
        remedy = "Name one that was trained on this script, with `backbone=NAME`."
    if len(strange) > _UNREADABLE * len(words):
        raise MidwordError(
            f"The backbone {backbone!r} cannot read {len(strange) / len(words):.0%} of the data's "
            f"words, such as {strange[0]!r}. {remedy}"
        )
