"""One text, in the form that the grammar's patterns read."""

from collections.abc import Iterable

from midword.requests.clauses import WHOLE_TURN, Context
from midword.runtime.decoding.decoder import Command
from midword.runtime.decoding.slots import SlotSpan
from midword.runtime.frames import PreparedText
from midword.runtime.knowledge import Knowledge
from midword.values import SlotValues


class Turn:
    """The words of a turn, with what each step of interpretation asks about them."""

    def __init__(
        self,
        prepared: PreparedText,
        length: int,
        knowledge: Knowledge,
        values: SlotValues,
        context: Context = WHOLE_TURN,
    ) -> None:
        """Only the first `length` words are read: a stream may hold back the newest.

        `context` stands for the rest of the turn, where these words are only a part.
        """
        self.context = context
        self.prepared = prepared
        self.knowledge = knowledge
        self.grammar = knowledge.grammar
        self.words = [knowledge.speller.respelt(word.form) for word in prepared.words[:length]]
        self.codes = self.grammar.encode(self.words)
        self.discarded: set[int] = set()  # the words of repairs that were taken back
        self.accounted: set[int] = set()  # those that values use, such as "lunch" beside a time
        self.values = values
        self._fits: dict[tuple[int, int, int], bool] = dict.fromkeys(prepared.hints, True)

    def is_a(self, kind: str, place: int) -> bool:
        """Whether the word at `place` matches the grammar's pattern of this `kind`."""
        return self.grammar.is_a(kind, self.codes[place])

    def meaningful_words(self) -> set[int]:
        """The places of the words that do more than join two commands, such as "yesterday"."""
        joining = self.knowledge.joining_words
        return {
            place
            for place, word in enumerate(self.words)
            if word not in joining and not self.is_a("padding", place)
        }

    def is_slip(self, place: int) -> bool:
        """Whether the word at `place` was said otherwise than it is read."""
        return self.words[place] != self.prepared.words[place].form

    def fits(self, slot: int, start: int, end: int) -> bool:
        """Whether these words are a value of the `slot` by its list, type or pattern."""
        if (key := (slot, start, end)) not in self._fits:
            text, words = self.prepared.text, self.prepared.words
            said = text[words[start].start : words[end - 1].end]
            name = self.knowledge.slots[slot].name
            checked = not self.knowledge.is_free(slot) or name in self.values.lists
            self._fits[key] = checked and self.values.fits(name, said, self.prepared.now)
        return self._fits[key]

    def encoded(self, commands: Iterable[Command]) -> list[str]:
        """The words' codes, with a tag in place of the values of the `commands`.

        A value that nothing confirms may have swallowed an "is" or a "not", so those stay.
        """
        codes, tags = list(self.codes), self.grammar.tags
        for place in self.accounted:
            codes[place] = tags["slot"]
        for command in commands:
            for span in command.slots:
                foreign = self.knowledge.is_foreign(span.slot, command.intents)
                whole = not foreign and self._is_trusted(span, command)
                tag = tags[self.knowledge.slot_tags[span.slot]]
                for place in range(span.start, span.end):
                    hidden = whole or not (foreign or self.is_a("structural", place))
                    codes[place] = tag if hidden else self.codes[place]
        for place in self.discarded:
            codes[place] = tags["skipped"]
        return codes

    def polite_words(self, text: str) -> set[int]:
        """The places in an encoded `text` of polite phrases, and of words that were taken back."""
        if self.knowledge.is_help_desk:  # how a message opens tells much of its topic
            return set()
        tags = self.grammar.tags["lead"], self.grammar.tags["skipped"]
        return {place for place, code in enumerate(text) if code in tags}

    def _is_trusted(self, span: SlotSpan, command: Command) -> bool:
        titled = span.slot in self.knowledge.wording.titles and span.start > command.start
        titled = titled and not self.is_a("joiner", span.start)  # "anything [but jazz]"
        return titled or self.fits(span.slot, span.start, span.end)
