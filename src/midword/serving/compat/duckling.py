"""Typed slots with the details that Rasa's Duckling entities have."""

from datetime import datetime, timedelta
from typing import Any

from midword.utterance import Slot

_UNITS = {"week": 604_800, "day": 86_400, "hour": 3600, "minute": 60, "second": 1}
_SIGNS = {"USD": "$", "GBP": "£"}  # Duckling keeps the sign, unless the code itself was said


def duckling_entity(kind: str, slot: Slot) -> dict[str, Any]:
    """What to add to the entity; nothing, for a value that is not of its type."""
    try:
        info = _details(kind, slot)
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


def _details(kind: str, slot: Slot) -> dict[str, Any]:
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
        unit = next((unit for unit, size in _UNITS.items() if value and not value % size), "second")
        count = value if unit == "second" else int(value // _UNITS[unit])
        info |= {"value": count, "unit": unit, unit: count}
        info["normalized"] = {"value": value, "unit": "second"}
    return info


def _moment(iso: str, last: bool = False) -> dict[str, str]:
    moment, grain = datetime.fromisoformat(iso), "day"
    if "T" in iso:
        grain = "second" if moment.second else "minute" if moment.minute else "hour"
    else:  # Duckling's periods end where the next day starts
        moment = (moment + timedelta(days=last)).astimezone()
    return {"value": moment.isoformat(timespec="milliseconds"), "grain": grain}
