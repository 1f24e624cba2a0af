"""The conversation agent: from Home Assistant's transcript to intents, a question or a refusal."""

import hashlib
import logging
import time
import traceback
from collections import OrderedDict
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from wyoming.event import Eventable
from wyoming.handle import Handled
from wyoming.intent import Entity, Intent, NotRecognized

from midword.errors import MidwordError
from midword.home_assistant import replies, targets
from midword.home_assistant.connections import batch
from midword.home_assistant.home import Area, Home
from midword.home_assistant.recognition import Incomplete, IntentCall, Recognition
from midword.home_assistant.understanding import Recogniser
from midword.home_assistant.understanding.recogniser import LONGEST_TEXT
from midword.home_assistant.understanding.sentences import language_variant
from midword.serving.workers import Workers

log = logging.getLogger("midword")

MOST_QUESTIONS = 1000  # that wait for an answer; the oldest is forgotten first
ANSWER_SECONDS = 60  # enough to hear a question and think, and too few for the next passer-by
_SPEAKER = ("satellite_id", "device_id")  # in the order in which they give the room


class OpenQuestions:
    """The call that each conversation was asked to complete. `clock` gives seconds."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._asked: OrderedDict[bytes, tuple[float, Incomplete]] = OrderedDict()

    def put(self, conversation: bytes, incomplete: Incomplete) -> None:
        """Remember that `conversation` was asked for the slot of `incomplete`."""
        self._asked[conversation] = self._clock(), incomplete
        if len(self._asked) > MOST_QUESTIONS:
            self._asked.popitem(last=False)

    def take(self, conversation: bytes) -> Incomplete | None:
        """What `conversation` was just asked for. Only its next turn can answer."""
        when, incomplete = self._asked.pop(conversation, (0, None))
        return incomplete if self._clock() - when <= ANSWER_SECONDS else None


class Agent:
    """Answers for `home` with `recogniser`, on the threads of `workers`.

    With `check_targets`, the home is known to be complete, and a call that would reach nothing in
    it is refused.
    """

    def __init__(
        self, recogniser: Recogniser, home: Home, workers: Workers, check_targets: bool
    ) -> None:
        self.language = recogniser.language
        self._recogniser, self._home = recogniser, home
        self._workers, self._check_targets = workers, check_targets
        self._questions = OpenQuestions()

    async def move_to(self, home: Home) -> None:
        """Answer for `home` from now on."""
        if home != self._home:
            recogniser = await self._workers.run(partial(self._recogniser.with_home, home))
            self._recogniser, self._home = recogniser, home
            log.info("The home has changed (%s).", summary(home))

    async def answer(self, request: Mapping[str, Any]) -> list[Eventable]:
        """The events that answer `request`, the data of a `transcript` or `recognize` event."""
        text, context = request.get("text"), request.get("context") or {}
        conversation = _conversation(context)
        pending = self._questions.take(conversation) if conversation else None
        if (language := request.get("language")) and not _same_language(language, self.language):
            return [self._refuse_language(language)]
        if not isinstance(text, str) or len(text) > LONGEST_TEXT:
            return [self._refuse(Recognition())]
        area = self._area(context)
        work = partial(self._recognise, self._recogniser, self._home, text, area, pending)
        with self._workers.admit():
            found = await self._workers.run(work)
        if found.calls:
            return batch([self._intent(call, area) for call in found.calls])
        asking = found.incomplete
        if asking and conversation and (question := replies.question(asking.slot, self.language)):
            self._questions.put(conversation, asking)
            return [Handled(question, continue_conversation=True)]
        return [self._refuse(found)]

    def _area(self, context: Mapping[str, Any]) -> Area | None:
        known = self._home.speaker_areas
        area_id = next(filter(None, (known.get(str(context.get(key))) for key in _SPEAKER)), None)
        return next((area for area in self._home.areas if area.id == area_id), None)

    def _recognise(
        self,
        recogniser: Recogniser,
        home: Home,
        text: str,
        area: Area | None,
        pending: Incomplete | None,
    ) -> Recognition:
        try:
            found = recogniser.recognise(text, area=area, pending=pending)
        except MidwordError:
            return Recognition()
        except Exception as error:  # one turn's failure is spoken, and the next is served
            # Without the message, which may quote the speaker.
            where = "".join(traceback.format_tb(error.__traceback__))
            log.error("Recognition failed with %s:\n%s", type(error).__name__, where)
            return Recognition(error="handle_error")
        refusals = (targets.refusal(call, home, area) for call in found.calls)
        return next(filter(None, refusals), found) if self._check_targets else found

    def _intent(self, call: IntentCall, area: Area | None) -> Intent:
        # As Home Assistant's own agent does: it chooses among thermostats, players and namesakes.
        slots = {**call.slots, **({"preferred_area_id": area.id} if area else {})}
        template = replies.reply_template(call, self._recogniser.responses)
        return Intent(call.intent, [Entity(*pair) for pair in slots.items()], template)

    def _refuse(self, found: Recognition) -> NotRecognized:
        responses = self._recogniser.responses
        return NotRecognized(replies.error_text(found.error, found.error_slots, responses))

    def _refuse_language(self, language: str) -> NotRecognized:
        log.warning("Refused a request in %.20r: the model is for %r.", language, self.language)
        with suppress(MidwordError):
            return NotRecognized(replies.not_understood(language_variant(language)))
        return self._refuse(Recognition())


def summary(home: Home) -> str:
    """The size of `home`, for the log."""
    return f"entities: {len(home.entities)}, areas: {len(home.areas)}, floors: {len(home.floors)}"


def _conversation(context: Mapping[str, Any]) -> bytes | None:
    """A key of fixed size for the conversation and its speaker; None if neither is named."""
    ids = [context.get(key) for key in ("conversation_id", *_SPEAKER)]
    return hashlib.sha256(ascii(ids).encode()).digest() if any(ids) else None


def _same_language(*codes: str) -> bool:
    """Whether `codes` differ at most in region or script, as `en` and `en-GB` do."""
    return len({code.lower().replace("_", "-").partition("-")[0] for code in codes}) == 1
