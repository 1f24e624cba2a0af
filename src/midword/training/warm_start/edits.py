"""What has changed in the data, found from what a model folder keeps of its examples."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from rapidfuzz import fuzz, process

from midword.augment.example import Example, Segment, Words, WordSpan, forms
from midword.runtime.decoding.decoder import Command
from midword.runtime.labels import Labels
from midword.runtime.manifest import Manifest
from midword.schema import SlotLabel
from midword.text.words import name_words
from midword.training.data.memorising import commands_of
from midword.training.data.wording import keeps_every_carrier
from midword.training.warm_start.earlier import CannotGoOnError, EarlierModel

# A command without its values, whatever its model's labels: words, and a slot for each value.
Phrase = tuple[str | SlotLabel, ...]

_NEIGHBOURS = 4  # the unchanged examples that are rehearsed beside each edit
_AS_COMMAND = 0.5  # the share of deleted wording that blurs the intent, and not the command's edges


class Edits(NamedTuple):
    """How some examples differ from those that a model was trained on."""

    added: list[Example]
    relabelled: list[Example]
    deleted: list[tuple[str | None, Phrase]]  # the intent and wording that no example has any more

    @property
    def changed(self) -> list[Example]:
        """The examples that the model has not learned as they now are."""
        return [*self.added, *self.relabelled]

    @classmethod
    def find(cls, earlier: EarlierModel, examples: Sequence[Example], labels: Labels) -> "Edits":
        """Compare the `examples`, which have these `labels`, with the `earlier` model's."""
        table, manifest = earlier.examples(), earlier.manifest
        added, relabelled, remaining = [], [], set[tuple[str | None, Phrase]]()
        for example in dict.fromkeys(examples):
            words = forms(example)
            before, now = table.commands(words), commands_of(example, labels)
            if before is None:
                added.append(example)
            elif _named(before, manifest.labels) != _named(now, labels):
                relabelled.append(example)
            remaining.update(_phrases(words, before or (), manifest.labels))
            remaining.update(_phrases(words, now, labels))
        if not (gone := table.others(map(forms, examples))):
            return cls(added, relabelled, [])
        _check_recorded(gone, table.others(()), manifest, labels)
        intents = {intent for commands in gone for each in commands for intent in each.intents}
        deleted = [each for each in _carriers(manifest, intents) if each not in remaining]
        return cls(added, relabelled, deleted)

    def unlearning(
        self, examples: Sequence[Example], labels: Labels, rng: Random
    ) -> Iterator[Example]:
        """The deleted wording without end, each time as other speech or as another random intent.

        That blurs what it meant. Its slots get values from the `examples`, of these `labels`.
        """
        values: dict[SlotLabel, list[Words]] = defaultdict(list)
        still_said: set[Phrase] = set()
        for example in examples:
            for span in (span for segment in example for span in segment.spans):
                if span.slot:
                    values[span.slot].append(span.words)
            own = _phrases(forms(example), commands_of(example, labels), labels)
            still_said.update(phrase for _, phrase in own)
        # Where an example has the same wording, it already says what that means now.
        unsaid = [(intent, phrase) for intent, phrase in self.deleted if phrase not in still_said]
        while unsaid:
            intent, phrase = rng.choice(unsaid)
            said = _said(phrase, {slot: rng.choice(own) for slot, own in values.items()})
            others = [other for other in labels.intents if other != intent]
            # With only one other intent, a random one would teach an action.
            is_command = len(others) > 1 and rng.random() < _AS_COMMAND
            yield (Segment((WordSpan(said),), (rng.choice(others),) if is_command else ()),)

    def neighbours(self, examples: Sequence[Example]) -> list[Example]:
        """Those of `examples` that are worded most like an edit, and so most at risk from it."""
        changed = set(self.changed)
        others = {" ".join(forms(each)): each for each in examples if each not in changed}
        edited = [*map(forms, self.changed), *(_said(phrase, {}) for _, phrase in self.deleted)]
        texts = list(others)
        found = (
            process.extract(" ".join(words), texts, scorer=fuzz.ratio, limit=_NEIGHBOURS)
            for words in edited
        )
        return [others[text] for nearest in found for text, _, _ in nearest]


def _check_recorded(
    gone: list[list[Command]], every: list[list[Command]], manifest: Manifest, labels: Labels
) -> None:
    """What is `gone` of `every` example can only be unlearned if the folder has its wording."""

    def counted(examples: list[list[Command]]) -> Counter[int]:
        return Counter(intent for own in examples for each in own for intent in each.intents)

    counts = counted(every)
    # An intent that is gone too has no head to give it.
    kept = (at for at in counted(gone) if manifest.labels.intents[at] in labels.intents)
    if not all(gone) or not all(keeps_every_carrier(manifest, counts[at]) for at in kept):
        raise CannotGoOnError("it does not keep the wording of a deleted example, to unlearn it")


def _carriers(manifest: Manifest, intents: set[int]) -> Iterator[tuple[str | None, Phrase]]:
    assert manifest.wording
    labels = manifest.labels
    for intent in sorted(intents):
        for carrier in manifest.wording.carriers[intent]:
            items = (labels.slots[item] if isinstance(item, int) else item for item in carrier)
            yield labels.intents[intent], tuple(items)


def _named(commands: Iterable[Command], labels: Labels) -> list[object]:
    """The `commands` in a form that can be compared between models with other `labels`."""
    return [
        (
            (each.start, each.end, {labels.intents[intent] for intent in each.intents}),
            [(labels.slots[slot], start, end) for slot, start, end in (s.span for s in each.slots)],
        )
        for each in commands
    ]


def _phrases(
    words: Sequence[str], commands: Iterable[Command], labels: Labels
) -> Iterator[tuple[str | None, Phrase]]:
    for command in commands:
        items: list[str | SlotLabel] = list(words[command.start : command.end])
        for slot, start, end in (each.span for each in reversed(command.slots)):
            items[start - command.start : end - command.start] = [labels.slots[slot]]
        yield from ((labels.intents[intent], tuple(items)) for intent in command.intents)


def _said(phrase: Phrase, values: dict[SlotLabel, Words]) -> Words:
    """A slot with none of the `values` is said as its name."""
    parts = (
        (item,) if isinstance(item, str) else values.get(item) or name_words(item.name) or ("it",)
        for item in phrase
    )
    return tuple(word for part in parts for word in part)
