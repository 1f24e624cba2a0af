"""From pieces of audio to a recogniser's partial and final results."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, Protocol

import numpy as np
import pocketsphinx

from midword.errors import MidwordError
from midword.voice.audio import PIECE, RATE

_SECONDS = PIECE / RATE
# These three are in pieces.
_LEAD = 10  # kept from before speech is detected
_PAUSE = 40  # of silence, which end a turn
_LONGEST = 950  # in one segment; Whisper reads 30 seconds
# Languages that Whisper knows under another code.
_WHISPER_CODES = {"nb": "no", "jv": "jw", "fil": "tl", "cmn": "zh", "iw": "he", "in": "id"}


class Recogniser(Protocol):
    def feed(self, piece: bytes) -> str:
        """The open segment's text so far."""

    def close(self) -> str:
        """The segment's final text."""


class Hypothesis(NamedTuple):
    seconds: float  # of the audio that had been read
    text: str
    ends: Literal["segment", "turn"] | None = None


class PocketSphinx:
    """True partial results, in English, with no download."""

    def __init__(self) -> None:
        self._decoder = pocketsphinx.Decoder(samprate=RATE, loglevel="FATAL")
        self._audio = bytearray()

    def feed(self, piece: bytes) -> str:
        if not self._audio:
            self._decoder.start_utt()
        self._audio += piece
        self._decoder.process_raw(piece)
        return self._text()

    def close(self) -> str:
        self._decoder.end_utt()
        # Once more with the whole segment in view, from which it learns the microphone's sound.
        self._decoder.start_utt()
        self._decoder.process_raw(bytes(self._audio), full_utt=True)
        self._decoder.end_utt()
        self._audio.clear()
        return self._text()

    def _text(self) -> str:
        hypothesis = self._decoder.hyp()
        return hypothesis.hypstr if hypothesis else ""


class Whisper:
    """More accurate, in many languages, but only whole segments."""

    def __init__(self, name: str, language: str) -> None:
        import transformers

        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        try:
            self._model = transformers.pipeline("automatic-speech-recognition", name)
        except Exception as error:  # the hub, its HTTP client and transformers each have their own
            cause = str(error).strip().split("\n")[0].rstrip(".")
            raise MidwordError(
                f"Cannot load {name!r}: {cause}. Give a Whisper model's name or folder."
            ) from error
        if self._model.model.config.model_type != "whisper":
            raise MidwordError(f"{name!r} is not Whisper. Give a Whisper model's name or folder.")
        settings, code = self._model.model.generation_config, _WHISPER_CODES.get(language, language)
        multilingual = getattr(settings, "is_multilingual", False)
        if f"<|{code}|>" not in (settings.lang_to_id if multilingual else ["<|en|>"]):
            raise MidwordError(
                f"{name!r} cannot hear the model's language, {language!r}. Give a Whisper model "
                "that can, or stream the text from another recogniser."
            )
        self._options = {"num_beams": 1} | ({"language": code} if multilingual else {})
        self._audio = bytearray()

    def feed(self, piece: bytes) -> str:
        self._audio += piece
        return ""

    def close(self) -> str:
        samples = np.frombuffer(self._audio, np.int16).astype(np.float32) / 32768
        self._audio = bytearray()
        return str(self._model(samples, generate_kwargs=self._options)["text"]).strip()


def recognise(pieces: Iterable[bytes], recogniser: Recogniser) -> Iterator[Hypothesis]:
    """Each change in what is heard. A pause ends the turn, and so does the end of the audio."""
    detector = pocketsphinx.Vad(pocketsphinx.Vad.MEDIUM_STRICT, RATE, _SECONDS)
    waiting: deque[bytes] = deque(maxlen=_LEAD)
    fed, quiet, shown, seconds = 0, 0, "", 0.0
    for count, piece in enumerate(pieces, 1):
        seconds = round(count * _SECONDS, 2)
        quiet = 0 if detector.is_speech(piece) else quiet + 1
        waiting.append(piece)
        if quiet and not fed:
            continue
        if fed >= _LONGEST:
            yield Hypothesis(seconds, recogniser.close(), "segment")
            fed, shown = 0, ""
        while waiting:
            text, fed = recogniser.feed(waiting.popleft()), fed + 1
        if quiet >= _PAUSE:
            yield Hypothesis(seconds, recogniser.close(), "turn")
            fed, shown = 0, ""
        elif text != shown:
            yield Hypothesis(seconds, shown := text)
    if fed:
        yield Hypothesis(seconds, recogniser.close(), "turn")
