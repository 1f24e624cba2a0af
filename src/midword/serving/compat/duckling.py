"""Typed slots with the details that Rasa's Duckling entities have."""

from datetime import datetime, timedelta
from typing import Any

from midword.utterance import Slot
from midword.values.numbers import in_digits
from midword.values.times.durations import SECONDS, read_terms, spare_seconds

_UNITS = {unit: SECONDS[unit] for unit in ("week", "day", "hour", "minute")} | {"second": 1}
_SIGNS = {"USD": "$", "GBP": "£"}  # Duckling keeps the sign, unless the code itself was said


def duckling_entity(kind: str, slot: Slot, language: str) -> dict[str, Any]:
    """What to add to the entity of a `slot` said in `language`; nothing, if not of its `kind`."""
    try:
        info = _details(kind, slot, language)
    except (TypeError, ValueError, OverflowError):
        return {}
    ends = {end: info[end]["value"] for end in ("from", "to") if end in info}
    return {
        "text": slot.text,
        "value": ends or info["value"],
        "confidence": 1.0,
        "additional_info": info,
        "extractor": "DucklingEntityExtractor",
    }


def _details(kind: str, slot: Slot, language: str) -> dict[str, Any]:
    value: Any = slot.value
    if kind in ("date", "time"):
        if slot.until:
            return {
                "type": "interval",
                "from": _moment(value),
                "to": _moment(slot.until, last=True),
            }
        point = {"type": "value", **_moment(value)}
        return {**point, "values": [point]}
    if not isinstance(value, int | float):
        raise TypeError
    info: dict[str, Any] = {"type": "value", "value": value}
    if kind == "money":
        code = slot.unit or "unknown"
        info["unit"] = code if code in (slot.text or "").upper() else _SIGNS.get(code, code)
    elif kind == "duration":
        count, unit = _as_spoken(value, slot.text or "", language)
        info |= {"value": count, "unit": unit, unit: count}
        info["normalized"] = {"value": count * SECONDS.get(unit, 1), "unit": "second"}
    return info


def _as_spoken(seconds: float, text: str, language: str) -> tuple[float, str]:
    """A duration in the smallest unit that was said, or the next that makes it a whole number."""
    terms = read_terms(in_digits(spare_seconds(text), language))
    if sum(amount * SECONDS[unit] for amount, unit in terms) != seconds:
        terms = []  # the value came from a list, whatever its words say
    said = {unit for _, unit in terms}
    if said and said <= {"year", "month"}:  # a year is 12 months, though not in seconds
        months = sum(amount * (12 if unit == "year" else 1) for amount, unit in terms)
        if said == {"year"} and not months % 12:
            return int(months // 12), "year"
        if not months % 1:
            return int(months), "month"
    # Months and fortnights break into days, never weeks.
    sizes = (SECONDS["day" if unit in ("year", "month", "fortnight") else unit] for unit in said)
    smallest = min(sizes, default=seconds)
    for unit, size in _UNITS.items():
        if size <= smallest and not seconds % size:
            return int(seconds // size), unit
    return seconds, "second"


def _moment(iso: str, last: bool = False) -> dict[str, str]:
    moment, grain = datetime.fromisoformat(iso), "day"
    if "T" in iso:
        grain = "second" if moment.second else "minute" if moment.minute else "hour"
    else:  # Duckling's periods end where the next day starts
        moment = (moment + timedelta(days=last)).astimezone()
    return {"value": moment.isoformat(timespec="milliseconds"), "grain": grain}
