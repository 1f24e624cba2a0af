"""A day from one turn and a time from another, as one moment."""

from dataclasses import dataclass, replace
from datetime import datetime

from midword.utterance import Slot
from midword.values.typed import resolve
from midword.voice.conversation.slots import IntentSlots


@dataclass(frozen=True)
class When:
    """The latest words for a command's day and for its time of day."""

    day: str = ""
    time: str = ""
    now: datetime | None = None  # when the day was said, as midnight may pass between turns

    def after(self, said: tuple[Slot, ...], slots: IntentSlots, now: datetime) -> "When":
        """With the day and time among the slots `said` at `now` in place of the earlier ones."""
        when = self
        for slot in said:
            if slot.name in (slots.date, slots.time) and slot.text and slot.value is not None:
                day, time = day_and_time(slot.text, slots.language, now)
                if day:
                    when = replace(when, day=day, now=now)
                if time and slot.name == slots.time:
                    when = replace(when, time=time)
        return when

    def moment(self, time: Slot, slots: IntentSlots) -> Slot:
        """The slot `time`, moved to the day. It stays as it is if the two make no one moment."""
        if not (self.now and self.time):
            return time
        # "At" keeps "march 3" and "7" apart, but cannot stand before "in the evening".
        for words in (f"{self.day} at {self.time}", f"{self.day} {self.time}"):
            read = slots.read(time.name, words, self.now)
            if read.value is not None:
                return replace(time, value=read.value, until=read.until)
        return time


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
