"""Put a prompt together: the application, the intent, what exists already, and the task."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import TypeVar

import yaml

from midword.corpus.formats.markup import to_markup
from midword.generation.domain import Intent
from midword.generation.tasks import Kind, Task
from midword.languages import language_data
from midword.schema import Schema, SlotLabel, SlotSpec
from midword.utterance import Utterance

T = TypeVar("T")

_TEXTS = yaml.safe_load(Path(__file__).with_suffix(".yml").read_text(encoding="utf-8"))
SYSTEM: str = _TEXTS["system"]

# These keep a prompt within the 4,000 tokens that local servers often start with.
MOST_EXAMPLES = 8  # of the user's own, for an intent
MOST_VALUES = 30  # of a list
_MOST_WRITTEN = 15
_MOST_USED = 12  # values of a slot that are named as used up
_MOST_INTENTS = 60
_LONGEST_DESCRIPTION = 400  # characters; the list of all intents has a quarter of it
_STYLES = {Kind.REQUESTS: 4, Kind.NEAR_MISSES: 7, Kind.UNRELATED: 6}


class Prompter:
    """Writes the prompts for the `intents` of a `schema`. `rng` chooses what each one shows."""

    def __init__(self, intents: Mapping[str, Intent], schema: Schema, rng: Random) -> None:
        self._intents, self._schema, self._rng = intents, schema, rng
        self._turns: Counter[Kind] = Counter()
        # Drawn once, so that no more of the user's sentences leave the machine than was said.
        self._shown = {name: self._some(i.examples, MOST_EXAMPLES) for name, i in intents.items()}

    def prompt(self, task: Task, count: int, written: Sequence[Utterance]) -> str:
        """The prompt for `count` lines of a `task`. `written` are its lines so far."""
        parts = [self._overview(task)]
        parts += (self._about(intent, task, written) for intent in task.intents)
        labels = [label for intent in task.intents for label in intent.slots]
        if labels and not task.kind.asks_nothing:
            listed = any(self._spec(label).values for label in labels)
            parts.append(_TEXTS["markup"] + (_TEXTS["synonyms"] if listed else ""))
        if written:
            lines = _bullets(self._some(written, _MOST_WRITTEN))
            parts.append(f"These are written already. Do not repeat their patterns:\n{lines}")
        parts.append(self._instruction(task, count))
        if self._schema.base_language != "en":
            parts.append(
                f'Write as native speakers of the language with the code "{self._schema.language}" '
                "do. Leave the names of slots and intents, and values after a colon, as they are."
            )
        return "\n\n".join(part.strip() for part in parts)

    def _overview(self, task: Task) -> str:
        others = [each for each in self._intents.values() if each not in task.intents]
        lines = []
        for intent in (*task.intents, *self._some(others, _MOST_INTENTS)):
            about = intent.spec.description or "".join(
                f'as in "{row.text}"' for row in self._shown[intent.name][:1]
            )
            lines.append(f"* {intent.name}: {about[: _LONGEST_DESCRIPTION // 4]}".rstrip(": "))
        return "What the application does:\n" + "\n".join(lines)

    def _about(self, intent: Intent, task: Task, written: Sequence[Utterance]) -> str:
        about = (intent.spec.description or "")[:_LONGEST_DESCRIPTION]
        lines = [f"The intent {intent.name}. {about}".strip()]
        shown = self._shown[intent.name][: MOST_EXAMPLES // len(task.intents)]
        if task.kind.asks_nothing:
            values = (
                v for label in intent.slots for v in self._some([*self._spec(label).values], 5)
            )
            lines += [
                f"It concerns things such as: {things}." for things in [", ".join(values)] if things
            ]
            shown = [Utterance(row.text) for row in shown]
        elif intent.slots:
            lines += ["Its slots:", *(self._slot(intent, label, written) for label in intent.slots)]
        else:
            lines.append("It has no slots, so its words have no marks of slots.")
        if intent.unspoken and not task.kind.asks_nothing:
            lines.append(f"The speaker never says anything about: {', '.join(intent.unspoken)}.")
        if shown:
            lines += ["Real requests, which show its meaning. Do not copy them:", _bullets(shown)]
        return "\n".join(lines)

    def _slot(self, intent: Intent, label: SlotLabel, written: Sequence[Utterance]) -> str:
        spec = self._spec(label)
        slots = (slot for row in written for frame in row.frames for slot in frame.slots)
        used = Counter(str(slot.value) for slot in slots if slot.name == label.name)
        notes = ["required" if label.name in intent.required else "optional"]
        if label.role:
            notes.append(f'mark it as [words]{{"entity": "{label.name}", "role": "{label.role}"}}')
        notes += [
            (intent.slots[label] or "")[:_LONGEST_DESCRIPTION],
            _TEXTS["types"].get(spec.type),
        ]
        if spec.pattern:
            notes.append(f"when written it matches {spec.pattern}")
        if spec.hours:
            notes.append(f"within {spec.hours}")
        if spec.values:
            # The least used first, so that a long list is covered over several prompts.
            entries = sorted(self._some([*spec.values], len(spec.values)), key=used.__getitem__)
            lead = "only these values" if spec.closed else "these values, and others like them"
            notes.append(f"{lead}: {', '.join(entries[:MOST_VALUES])}")
        elif used:
            worn = ", ".join(value for value, _ in used.most_common(_MOST_USED))
            notes.append(f"use other values than: {worn}")
        if spec.many:
            notes.append("may have several values in a line, each marked by itself")
        return f"* {label.name}: {'; '.join(note.rstrip('.') for note in notes if note)}"

    def _instruction(self, task: Task, count: int) -> str:
        first = task.intents[0] if task.intents else None
        has_slots = bool(first and first.slots)
        # `check` knows a correction by these words.
        phrases = language_data(self._schema.base_language, "words").get("repairs", ())
        repairs = ", ".join(f'"{phrase}"' for phrase in dict.fromkeys(phrases))
        instruction: str = _TEXTS[task.kind.value].format(
            count=count,
            intent=first and first.name,
            styles="\n".join(f"* {style}" for style in self._styles(task.kind)),
            slot_advice=_TEXTS["slot_advice"] if has_slots else "",
            again=_TEXTS["again"] if has_slots else "",
            repairs=f"Correct with words such as {repairs}." if repairs else "",
        )
        return instruction

    def _styles(self, kind: Kind) -> Iterator[str]:
        styles = _TEXTS["styles"].get(kind.value, ())
        for _ in range(_STYLES.get(kind, 0)):
            yield styles[self._turns[kind] % len(styles)]
            self._turns[kind] += 1

    def _spec(self, label: SlotLabel) -> SlotSpec:
        return self._schema.slots.get(label.name, SlotSpec())

    def _some(self, items: Sequence[T], most: int) -> list[T]:
        return self._rng.sample(items, min(len(items), most))


def _bullets(rows: Sequence[Utterance]) -> str:
    return "\n".join(f"- {' '.join(to_markup(row).split())}" for row in rows)
