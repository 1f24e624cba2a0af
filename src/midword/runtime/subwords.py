"""From words to a tokenizer's sub-word pieces."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import accumulate, chain
from typing import Any

from tokenizers import Tokenizer

from midword.text.respelling import Speller

# Byte-level tokenizers mark a word by the space before it. Reading every word after this one
# gives it the same pieces wherever it stands, so a stream can encode one word at a time.
_LEAD = "a"
# Enough for a domain's vocabulary. Long words are not cached, which bounds the cache's memory.
_CACHED_WORDS, _LONGEST_CACHED = 8192, 32

Pieces = tuple[int, ...]


class PieceEncoder:
    """Tokenizes each word on its own, so that a stream never has to encode a word twice."""

    def __init__(
        self,
        tokenizer: Tokenizer,
        before: Pieces,
        after: Pieces,
        vocabulary: Sequence[str] = (),
        language: str = "",
    ) -> None:
        """`before` and `after` are the special tokens around a finished text.

        A slip for a word of the `vocabulary`, which is in this `language`, gets that word's pieces.
        """
        tokenizer.no_truncation()
        tokenizer.no_padding()
        self.tokenizer = tokenizer
        self.before = before
        self.after = after
        self._arguments = tokenizer, before, after, vocabulary, language
        lead = tuple(tokenizer.encode(_LEAD, add_special_tokens=False).ids)
        self._cut = _cached(partial(_cut, tokenizer, lead, tokenizer.token_to_id("▁")))
        self._speller = Speller(vocabulary, partial(_is_one_piece, self._cut), language)

    def __reduce__(self) -> tuple[Any, ...]:
        return PieceEncoder, self._arguments

    def split(self, forms: Sequence[str]) -> list[Pieces]:
        """The pieces of each word; never none, even for a word that the tokenizer discards."""
        return [self._cut(self._speller.respelt(form)) for form in forms]

    def knows(self, form: str) -> bool:
        """Whether a word is common enough to be one piece: a real word or name, and no typo."""
        return _is_one_piece(self._cut, form)

    def sequence(self, words: Sequence[Pieces], finished: bool) -> tuple[list[int], list[int]]:
        """The reviser's input for `words`, and the position of each word's first piece in it.

        Only a `finished` text gets the closing special tokens.
        """
        ids = [*self.before, *chain.from_iterable(words), *(self.after if finished else ())]
        return ids, list(accumulate(map(len, words), initial=len(self.before)))[:-1]

    def length(self, words: Sequence[Pieces]) -> int:
        """The number of tokens in a finished text of these `words`."""
        return len(self.before) + sum(map(len, words)) + len(self.after)


def _cached(cut: Callable[[str], Pieces]) -> Callable[[str], Pieces]:
    recent = lru_cache(_CACHED_WORDS)(cut)
    return lambda form: (recent if len(form) <= _LONGEST_CACHED else cut)(form)


def _is_one_piece(cut: Callable[[str], Pieces], form: str) -> bool:
    return len(cut(form)) == 1


def _cut(tokenizer: Tokenizer, lead: Pieces, space: int | None, form: str) -> Pieces:
    encoding = tokenizer.encode(f"{_LEAD} {form}", add_special_tokens=False)
    pieces = encoding.ids[len(lead) :]
    # A character of an unspaced script has no space before it in the text that models saw.
    if len(form) == 1 and not form.isascii() and pieces[1:] and pieces[0] == space:
        del pieces[0]
    return tuple(pieces) or lead
