"""An audio file, through a recogniser, into a stream."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from midword.errors import MidwordError
from midword.extras import need_extra
from midword.runtime.parser import Parser
from midword.runtime.streaming.stream import Stream
from midword.utterance import Update

if TYPE_CHECKING:
    from midword.voice.recognisers import Hypothesis


def listen(
    parser: Parser, audio: str | os.PathLike[str], *, whisper: str | None = None, **options: Any
) -> Iterator[tuple[float, Update]]:
    """Each update, with the seconds of audio that had been read.

    `whisper` names a Whisper model to use in place of pocketsphinx. `options` are the stream's.
    """
    need_extra("whisper" if whisper else "voice")
    from midword.voice import recognisers
    from midword.voice.audio import read_pieces

    if not whisper and parser.language != "en":
        raise MidwordError(
            f"pocketsphinx hears only English, and the model's language is {parser.language!r}. "
            "Add `whisper=NAME`, with a Whisper model such as openai/whisper-tiny."
        )
    stream = parser.stream(**options)
    ear = recognisers.Whisper(whisper, parser.language) if whisper else recognisers.PocketSphinx()
    return follow(stream, recognisers.recognise(read_pieces(Path(audio)), ear))


def follow(stream: Stream, hypotheses: Iterable["Hypothesis"]) -> Iterator[tuple[float, Update]]:
    for seconds, text, ends in hypotheses:
        update = stream.update(text)
        if update.events or not ends:
            yield seconds, update
        if ends:
            yield seconds, stream.finish() if ends == "turn" else stream.close_segment()
