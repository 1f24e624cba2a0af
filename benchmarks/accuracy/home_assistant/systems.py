"""Each system that is scored, as a function from a case to calls."""

from collections.abc import Callable, Sequence
from typing import Any

from gazetteer_matcher import GazetteerMatcher

from benchmarks.accuracy.home_assistant.cases import ROOM, Case
from midword.home_assistant.home import Home
from midword.home_assistant.recognition import IntentCall
from midword.home_assistant.understanding import Recogniser
from midword.home_assistant.understanding.matching import entity_context

System = Callable[[Case], Sequence[IntentCall]]


def _for_each_home(make: Callable[[Home], Any]) -> Callable[[Home], Any]:
    made: dict[int, tuple[Home, Any]] = {}  # it holds the home, whose id is then not used again

    def get(home: Home) -> Any:
        if id(home) not in made:
            made[id(home)] = home, make(home)
        return made[id(home)][1]

    return get


def ours(recogniser: Recogniser, exact: bool = True) -> System:
    """midword; or hassil, as Home Assistant's agent uses it, for a `recogniser` with no model."""
    get = _for_each_home(recogniser.with_home)
    return lambda case: get(case.home).recognise(case.text, area=ROOM, exact=exact).calls


def with_fuzzy_matcher(hassil: System) -> System:
    """`hassil`, and then gazetteer-matcher, as in Home Assistant's agent. It has only English."""
    config = GazetteerMatcher(home=_gazetteer(Home())).config
    shared = {name: getattr(config, name) for name in ("vocabulary", "intents", "responses")}
    get = _for_each_home(lambda home: GazetteerMatcher(home=_gazetteer(home), **shared))

    def system(case: Case) -> Sequence[IntentCall]:
        if calls := hassil(case):
            return calls
        matcher = get(case.home)
        found = matcher.interpret(case.text, context_area=ROOM.id)
        if not found.accepted or any(frame.response_key is None for frame in found.frames):
            return ()
        return [
            IntentCall(
                frame.intent,
                {
                    slot: matcher.display_name(slot, value) if slot in _PLACES else value
                    for slot, value in frame.slots.items()
                },
                frame.response_key,
            )
            for frame in found.frames
        ]

    return system


_PLACES = ("name", "area", "floor")


def _gazetteer(home: Home) -> dict[str, Any]:
    def named(each: Any, **more: Any) -> dict[str, Any]:
        return {"name": each.name, "aliases": list(each.aliases), **more}

    return {
        "floors": {each.id: named(each) for each in home.floors},
        "areas": {each.id: named(each, floor=each.floor_id) for each in home.areas},
        "entities": {
            each.id: named(each, area=each.area_id, **entity_context(each))
            for each in home.entities
        },
    }
