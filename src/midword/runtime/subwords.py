"""From words to a tokenizer's sub-word pieces."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import accumulate, chain
from typing import Any

from tokenizers import Tokenizer

# Byte-level tokenizers mark a word by the space before it. Reading every word after this one
# gives it the same pieces wherever it stands, so a stream can encode one word at a time.
_LEAD = "a"
# Enough for a domain's vocabulary. Long words are not cached, which bounds the cache's memory.
_CACHED_WORDS, _LONGEST_CACHED = 8192, 32

Pieces = tuple[int, ...]


class PieceEncoder:
    """Tokenizes each word on its own, so that a stream never has to encode a word twice."""

    def __init__(self, tokenizer: Tokenizer, before: Pieces, after: Pieces) -> None:
        """`before` and `after` are the special tokens around a finished text."""
        tokenizer.no_truncation()
        tokenizer.no_padding()
        self.tokenizer = tokenizer
        self.before = before
        self.after = after
        lead = tuple(tokenizer.encode(_LEAD, add_special_tokens=False).ids)
        self._cut = partial(_cut, tokenizer, lead, tokenizer.token_to_id("▁"))
        self._recent = lru_cache(_CACHED_WORDS)(self._cut)

    def __reduce__(self) -> tuple[Any, ...]:
        return PieceEncoder, (self.tokenizer, self.before, self.after)

    def split(self, forms: Sequence[str]) -> list[Pieces]:
        """The pieces of each word; never none, even for a word that the tokenizer discards."""
        return [(self._recent if len(f) <= _LONGEST_CACHED else self._cut)(f) for f in forms]

    def knows(self, form: str) -> bool:
        """Whether a word is common enough to be one piece: a real word or name, and no typo."""
        return len(self.split([form])[0]) == 1

    def sequence(self, words: Sequence[Pieces], finished: bool) -> tuple[list[int], list[int]]:
        """The reviser's input for `words`, and the position of each word's first piece in it.

        Only a `finished` text gets the closing special tokens.
        """
        ids = [*self.before, *chain.from_iterable(words), *(self.after if finished else ())]
        return ids, list(accumulate(map(len, words), initial=len(self.before)))[:-1]

    def length(self, words: Sequence[Pieces]) -> int:
        """The number of tokens in a finished text of these `words`."""
        return len(self.before) + sum(map(len, words)) + len(self.after)


def _cut(tokenizer: Tokenizer, lead: Pieces, space: int | None, form: str) -> Pieces:
    encoding = tokenizer.encode(f"{_LEAD} {form}", add_special_tokens=False)
    pieces = encoding.ids[len(lead) :]
    # A character of an unspaced script has no space before it in the text that models saw.
    if len(form) == 1 and not form.isascii() and pieces[1:] and pieces[0] == space:
        del pieces[0]
    return tuple(pieces) or lead
