"""A day from one turn and a time from another, as one moment."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime

from midword.text.words import Sentence, plain, split_words
from midword.utterance import Frame, Slot
from midword.values.times.clock import MEALS, Clues
from midword.values.times.context import Nearby, free_words, nearby
from midword.values.typed import Resolved, resolve
from midword.voice.conversation.slots import IntentSlots


@dataclass(frozen=True)
class When:
    """The latest that was said of a command's day, and of its time of day."""

    day: Resolved | None = None  # not its words, since midnight may pass between turns
    time: str = ""  # as it was said, since "seven" depends on the day
    # Parts of the day: the command's ("lunch"), the day's ("friday night"), and the one that the
    # time was said under, so that "saturday instead" does not move eight to the morning.
    command_part: str = ""
    day_part: str = ""
    time_part: str = ""

    @classmethod
    def of(cls, frame: Frame, text: str, slots: IntentSlots, now: datetime) -> "When":
        """From the `frame` of a turn's `text`, said at `now`. Words outside its `slots` count."""
        around = _outside_slots(frame, text, slots.values.language, now)
        when = cls(command_part=around.part)
        if len(around.days) == 1:
            when = when._on(around.days[0], slots.values.language, now)
        return when.after(frame.slots, slots, now)

    def after(self, said: Iterable[Slot], slots: IntentSlots, now: datetime) -> "When":
        """With the day and time among the `slots` `said` at `now` in place of the earlier ones."""
        when, new_time = self, ""
        for slot in said:
            if slot.name in (slots.date, slots.time) and slot.text:
                day, time = day_and_time(slot.text, slots.values.language, now)
                when = when._on(day, slots.values.language, now) if day else when
                new_time = time if slot.name == slots.time else new_time
        return replace(when, time=new_time, time_part=when.day_part) if new_time else when

    def with_meal(self, words: str) -> "When":
        """With the meal that an answer's `words` name, if any: "friday, for lunch"."""
        meals = [word for word in plain(words).split() if word in MEALS]
        return replace(self, command_part=meals[-1]) if meals else self

    def moment(self, time: Slot, slots: IntentSlots, now: datetime) -> Slot | None:
        """The slot `time` on the day, or None for the likes of "next week" and "seven"."""
        if not self.time:
            return time
        if self.day and self.day.until:
            return None
        day = date.fromisoformat(str(self.day.value)) if self.day else None
        read = slots.read(
            time.name, self.time, now, Clues(day, self.time_part or self.command_part)
        )
        if day and has_clock(read.value):
            # A night runs into the next day, but "in an hour" may be on quite another.
            days_later = (datetime.fromisoformat(str(read.value)).date() - day).days
            if days_later not in (0, 1):
                return None
        return replace(time, value=read.value, until=read.until)

    def _on(self, day: str, language: str, now: datetime) -> "When":
        part = _outside_slots(Frame(None, 0, len(day)), day, language, now).part
        resolved = resolve("date", day, language, now)
        return replace(self, day=resolved, day_part=part, time_part=part or self.time_part)


def day_and_time(said: str, language: str, now: datetime) -> tuple[str, str]:
    """The words of a date or time that name its day, and those that name its time of day."""
    whole, words = resolve("time", said, language, now), said.split()
    if has_clock(whole.value) and not whole.until:
        for cut in range(1, len(words)):
            sides = " ".join(words[:cut]).rstrip(",."), " ".join(words[cut:])
            for day, time in (sides, sides[::-1]):
                if _is_day(day, language, now) and not _is_day(time, language, now):
                    clock = resolve("time", time, language, now)
                    if has_clock(clock.value) and not clock.until:
                        return day, time
        return "", said
    return (said, "") if _is_day(said, language, now) else ("", said)


def has_clock(value: object) -> bool:
    """Whether an ISO `value` has a time of day."""
    return isinstance(value, str) and "T" in value


def _is_day(said: str, language: str, now: datetime) -> bool:
    return resolve("date", said, language, now).value is not None


def _outside_slots(frame: Frame, text: str, language: str, now: datetime) -> Nearby:
    """The days and the part of the day that the `frame` names outside its slots."""
    sentence = Sentence(text, split_words(text))
    free = free_words(sentence, frame)
    end = max(free, default=0) + 1
    return nearby(sentence, free, range(end, end), language, now)
