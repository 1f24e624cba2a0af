"""What a model knows about wording besides its networks: its language's and its examples'."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from midword.languages import language_data
from midword.requests.grammar import Grammar, Tag, grammar_of, slot_tag
from midword.requests.profiles import Profile, is_help_desk, learn_profiles, profile_from_name
from midword.requests.wording import Wording
from midword.runtime.manifest import Manifest
from midword.schema import IntentSpec, SlotLabel, SlotSpec
from midword.text.respelling import Speller
from midword.text.words import name_words


class Knowledge:
    """The grammar of a model's language, and the profile of each of its intents."""

    def __init__(
        self,
        manifest: Manifest,
        slots: Sequence[SlotLabel],
        grammar: Grammar,
        is_word: Callable[[str], bool],
    ) -> None:
        """`slots` are the model's own, and then those that only the schema declares.

        `is_word` tells common words from rare names and slips.
        """
        schema, self.labels = manifest.schema, manifest.labels
        self.grammar = grammar
        self.slots = slots
        self.specs = [schema.slots.get(slot.name, SlotSpec()) for slot in slots]
        self.slot_tags: list[Tag] = [slot_tag(spec.type) for spec in self.specs]
        self.intent_names = [name_words(name or "") for name in self.labels.intents]
        self.slot_names = [name_words(slot.name) for slot in slots]
        self.wording = manifest.wording or Wording(())
        self.profiles: list[Profile]
        if manifest.wording:
            self.profiles = learn_profiles(grammar, manifest.wording.carriers, self.slot_tags)
        else:  # model format 1 keeps nothing of the examples
            self.profiles = [profile_from_name(grammar, name) for name in self.intent_names]
        self.is_help_desk = is_help_desk(self.profiles, self.slot_tags)
        self.opposites = [self._opposites(place) for place in range(len(self.profiles))]
        self.free_values_each = [  # for each intent, the mean over its examples
            sum(isinstance(item, int) and self.is_open(item) for each in own for item in each)
            / max(1, len(own))
            for own in self.wording.carriers
        ]
        self.is_word = is_word
        joiners = language_data(schema.base_language, "words").get("joiners", ())
        self.joining_words = {word for joiner in joiners for word in joiner.split()}
        said = Counter(w for own in self.wording.carriers for each in own for w in each)
        words = [word for word, _ in said.most_common() if isinstance(word, str)]
        self.speller = Speller(
            [*words, *grammar.long_words],
            partial(_is_any_word, is_word, grammar),
            schema.base_language,
        )
        intents = [schema.intents.get(name or "", IntentSpec()) for name in self.labels.intents]
        self.required = [intent.required for intent in intents]
        # A slot in another role, or one that is required or that no example marks, is its own too.
        anywhere = {slot.name for slot in slots[len(self.labels.slots) :]}
        anywhere |= {name for name, spec in schema.slots.items() if spec.find}
        names_of = (
            {*anywhere, *intent.required, *intent.set, *(slots[place].name for place in seen)}
            for intent, seen in zip(intents, self.labels.seen, strict=True)
        )
        self.own_slots = [
            frozenset(place for place, slot in enumerate(slots) if slot.name in own)
            for own in names_of
        ]

    @classmethod
    def of(
        cls, manifest: Manifest, slots: Sequence[SlotLabel], is_word: Callable[[str], bool]
    ) -> "Knowledge | None":
        """None for a language without a grammar, and for the papers' one-span models."""
        grammar = None if manifest.decoding.whole else grammar_of(manifest.schema.base_language)
        return cls(manifest, slots, grammar, is_word) if grammar else None

    def is_foreign(self, slot: int, intents: Sequence[int]) -> bool:
        """Whether the examples of the `intents` never have this `slot`."""
        return not any(slot in self.own_slots[intent] for intent in intents)

    def is_free(self, slot: int) -> bool:
        """Whether the `slot` has no list, type or pattern to check a value by."""
        spec = self.specs[slot]
        return not (spec.values or spec.type or spec.pattern)

    def _opposites(self, intent: int) -> list[Profile]:
        """The intents that do the reverse to the same thing: its name's, or its slots' values."""
        own, slots = self.profiles[intent], self.labels.seen[intent]
        names = {word for word in self.intent_names[intent] if not self.is_minor(word)}
        return [
            other
            for other, seen, name in zip(
                self.profiles, self.labels.seen, self.intent_names, strict=True
            )
            if own.is_action and own.opposes(other) and seen == slots and (slots or names & {*name})
        ]

    def is_open(self, slot: int) -> bool:
        """Whether any words at all can be a value of the `slot`."""
        return self.is_free(slot) or slot in self.wording.titles

    def is_minor(self, word: str) -> bool:
        """Whether the `word` says nothing of what a request is about, as "the" does not."""
        return self.grammar.is_a("minor", self.grammar.encode([word])[0])


def _is_any_word(is_word: Callable[[str], bool], grammar: Grammar, word: str) -> bool:
    return is_word(word) or grammar.lists(word)
