"""From words to a tokenizer's sub-word pieces."""

from collections.abc import Sequence
from itertools import accumulate, chain

from tokenizers import Tokenizer

# Byte-level tokenizers mark a word by the space before it. Reading every word after this one
# gives it the same pieces wherever it stands, so a stream can encode one word at a time.
_LEAD = "a"

Pieces = tuple[int, ...]


class PieceEncoder:
    def __init__(self, tokenizer: Tokenizer, before: Pieces, after: Pieces) -> None:
        """`before` and `after` are the special tokens around a finished text."""
        tokenizer.no_truncation()
        tokenizer.no_padding()
        self.tokenizer = tokenizer
        self.before = before
        self.after = after
        self._space = tokenizer.token_to_id("▁")
        self._lead: Pieces = tuple(tokenizer.encode(_LEAD, add_special_tokens=False).ids)

    def split(self, forms: Sequence[str]) -> list[Pieces]:
        """The pieces of each word; never none, even for a word that the tokenizer discards."""
        encoding = self.tokenizer.encode(" ".join((_LEAD, *forms)), add_special_tokens=False)
        found: list[list[int]] = [[] for _ in range(len(forms) + 1)]
        word, limit = 0, len(_LEAD)
        for piece, (start, end) in zip(encoding.ids, encoding.offsets, strict=True):
            # A bare space marker sits at the end of one word and belongs to the next.
            while word < len(forms) and (end > limit or start >= limit):
                limit += 1 + len(forms[word])
                word += 1
            found[word].append(piece)
        for form, pieces in zip(forms, found[1:], strict=True):
            # A character of an unspaced script has no space before it in the text that models saw.
            if len(form) == 1 and not form.isascii() and pieces[1:] and pieces[0] == self._space:
                del pieces[0]
        return [tuple(pieces) or self._lead for pieces in found[1:]]

    def knows(self, form: str) -> bool:
        """Whether a word is common enough to be one piece: a real word or name, and no slip."""
        return len(self.split([form])[0]) == 1

    def sequence(self, words: Sequence[Pieces], finished: bool) -> tuple[list[int], list[int]]:
        """The reviser's input, and the position of each word's first piece in it."""
        ids = [*self.before, *chain.from_iterable(words), *(self.after if finished else ())]
        return ids, list(accumulate(map(len, words), initial=len(self.before)))[:-1]

    def length(self, words: Sequence[Pieces]) -> int:
        return len(self.before) + sum(map(len, words)) + len(self.after)
