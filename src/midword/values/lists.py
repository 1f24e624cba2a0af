"""Lists of canonical entries and their synonyms."""

from midword.schema import Schema
from midword.text.words import plain


class ValueLists:
    def __init__(self, schema: Schema) -> None:
        self._entries: dict[str, dict[str, str]] = {}
        for name, spec in schema.slots.items():
            entries = {
                plain(said): entry for entry, others in spec.values.items() for said in others
            }
            # An entry's own name wins over the same words as another entry's synonym.
            self._entries[name] = entries | {plain(entry): entry for entry in spec.values}

    def resolve(self, slot: str, text: str) -> str:
        """The canonical entry for the text, or else the text as it was said."""
        entries = self._entries.get(slot)
        return entries.get(plain(text), text) if entries else text
