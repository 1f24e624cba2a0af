"""Results in the shape of Rasa 3.6's `POST /model/parse`."""

import json
import math
import re
from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError

from midword.calls import may_be_qualified
from midword.errors import MidwordError
from midword.runtime.parser import Parser
from midword.serving.compat.duckling import duckling_entity
from midword.serving.replies import explain
from midword.serving.schemas import RasaMessage
from midword.utterance import Frame, Slot

VERSION = {"version": "3.6.0", "minimum_compatible_version": "3.0.0"}

_FALLBACK = "nlu_fallback"
_RANKED = 10
_BUTTON = re.compile(r"/([^{@]+)(?:@(\d+\.?\d*|\.\d+))?(\{.*\})?", re.DOTALL)


def read_text(body: bytes) -> str:
    try:
        return RasaMessage.model_validate_json(body).text
    except ValidationError as error:
        raise MidwordError(f'{explain(error.errors())}. Send {{"text": "…"}}.') from None


def parse(parser: Parser, text: str) -> dict[str, Any]:
    if button := _BUTTON.match(text.strip()):
        return _pressed(button)
    result, chances = parser.parse_ranked(text)
    label, frames = _label(parser, () if may_be_qualified(result) else result.frames)
    # A fallback's confidence is the threshold in Rasa too, and tops the ranking.
    confidence = max(parser.threshold, 0.01)
    if label != _FALLBACK:
        confidence = min(frame.confidence or 0 for frame in frames)
    name, _, response = label.partition("/")
    ranking = {name: confidence}
    for other, chance in chances:
        share = min(confidence, chance * (1 - confidence))
        ranking.setdefault(other.partition("/")[0], round(share, 4))
    ranked = [{"name": key, "confidence": value} for key, value in ranking.items()][:_RANKED]
    answer = {
        "text": text,
        "intent": ranked[0],
        "intent_ranking": ranked,
        "entities": _entities(parser, frames),
        "frames": [frame.to_dict() for frame in result.frames],
    }
    if response:
        chosen = {"intent_response_key": label, "utter_action": f"utter_{label}"}
        selection = {"response": {**chosen, "confidence": confidence}, "ranking": []}
        answer["response_selector"] = {"all_retrieval_intents": [name], name: selection}
    return answer


def _label(parser: Parser, frames: Sequence[Frame]) -> tuple[str, Sequence[Frame]]:
    """Rasa has room for one intent: a label such as `a+b` that the data had, or else the first.

    The frames are those that the label stands for.
    """
    named = [frame for frame in frames if frame.intent]
    for label in parser.manifest.joint_labels:
        if set(label) == {frame.intent for frame in named}:
            return "+".join(label), named
    if not named:
        return _FALLBACK, frames
    first = named[0].intent or _FALLBACK
    return first, [frame for frame in named if frame.intent == first]


def _entities(parser: Parser, frames: Sequence[Frame]) -> list[dict[str, Any]]:
    """The slots of the `frames`. Those of one intent, such as an order's items, are groups."""
    if len(frames) > 1 and len({frame.intent for frame in frames}) == 1:
        return [
            _entity(parser, slot, frame) | {"group": str(group)}
            for group, frame in enumerate(frames, 1)
            for slot in frame.slots
        ]
    slots = dict.fromkeys(slot for frame in frames for slot in frame.slots)
    return [_entity(parser, slot, frames[0]) for slot in slots]


def _entity(parser: Parser, slot: Slot, frame: Frame) -> dict[str, Any]:
    said = slot.start is not None
    entity = {
        "entity": slot.name,
        "start": slot.start if said else frame.start,
        "end": slot.end if said else frame.start,
        "value": slot.text if slot.value is None else slot.value,
        "extractor": "midword",
        "confidence_entity": slot.confidence,
        **({"role": slot.role} if slot.role else {}),
    }
    spec = parser.manifest.schema.slots.get(slot.name)
    if said and spec and spec.type:
        entity |= duckling_entity(spec.type, slot, parser.language)
    return entity


def _pressed(button: re.Match[str]) -> dict[str, Any]:
    """`/inform{"kind": "deposit"}` names its own intent, which need not be one of the model's."""
    intent = {"name": button[1].strip(), "confidence": min(1.0, float(button[2] or 1))}
    try:
        given = json.loads(button[3] or "{}", parse_constant=_finite, parse_float=_finite)
    except (ValueError, RecursionError):
        given = {}  # as in Rasa, the intent stands without its entities
    entities = [
        {"entity": name, "value": value, "start": button.start(3), "end": button.end(3)}
        | {"extractor": "RegexMessageHandler"}
        for name, values in given.items()
        for value in (values if isinstance(values, list) else [values])
    ]
    return {
        "text": button.string,
        "intent": intent,
        "intent_ranking": [intent],
        "entities": entities,
    }


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError("JSON cannot hold it")
    return number
