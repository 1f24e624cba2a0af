"""A language's words around answers. A language without them takes bare values only."""

from dataclasses import dataclass
from functools import cache

from midword.languages import language_data
from midword.text.words import plain


@dataclass(frozen=True)
class Phrases:
    """The lists of `answers.yml`, in the form that `plain` gives."""

    cancellations: frozenset[str]
    before_values: frozenset[str]
    after_values: frozenset[str]
    courtesies: frozenset[str]
    corrections: frozenset[str]
    denials: frozenset[str]
    exclusions: frozenset[str]
    before_times: frozenset[str]
    before_amounts: frozenset[str]
    after_numbers: frozenset[str]

    def calls_off(self, text: str) -> bool:
        """Whether `text` holds a phrase such as "never mind"."""
        said = f" {plain(text)} "
        return any(f" {phrase} " in said for phrase in self.cancellations)

    def only_calls_off(self, text: str) -> bool:
        """Whether `text` holds such a phrase, and nothing else that matters."""
        said = f" {plain(text)} "
        for phrase in sorted(self.cancellations, key=len, reverse=True):
            said = said.replace(f" {phrase} ", " ")
        return self.calls_off(text) and self.is_padding(said)

    def excludes(self, text: str) -> bool:
        """Whether `text` has a word such as "not", which may rule out a value beside it."""
        return not self.exclusions.isdisjoint(plain(text).split())

    def is_courtesy(self, text: str) -> bool:
        """Whether `text` has only words such as "okay" and "thanks"."""
        return self.courtesies.issuperset(plain(text).split())

    def is_padding(self, text: str) -> bool:
        """Whether `text` has only words such as "um" and "please"."""
        return all(
            word in self.before_values or word in self.after_values for word in plain(text).split()
        )


@cache
def phrases(language: str) -> Phrases:
    """The phrases of the `language` with this code."""
    own, shared = language_data(language, "answers"), language_data(language, "words")
    lists = {name: frozenset(map(plain, own.get(name, ()))) for name in Phrases.__annotations__}
    for side in ("before", "after"):
        lists[f"{side}_values"] |= set(plain(" ".join(shared.get(f"{side}_answers", ()))).split())
    lists["before_values"] |= lists["corrections"]
    return Phrases(**lists)
