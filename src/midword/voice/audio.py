"""Audio files as the short pieces of 16 kHz speech that recognisers take."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr

from midword.errors import MidwordError

RATE = 16_000
PIECE = 480  # samples: 30 ms

_BLOCK = 16_384
_LOWEST_RATE = 1000  # below it, a short file would resample to hours


def read_pieces(path: Path) -> Iterator[bytes]:
    """16-bit mono pieces, all of one length, from a file of any rate and any channels."""
    try:
        with path.open("rb") as opened, soundfile.SoundFile(opened) as file:
            if file.samplerate < _LOWEST_RATE:
                raise MidwordError(f"{path}: {file.samplerate} Hz is too low a rate for speech.")
            resampler, left = soxr.ResampleStream(file.samplerate, RATE, 1), b""
            while True:
                block = file.read(_BLOCK, "float32", always_2d=True)
                last = len(block) < _BLOCK
                samples = resampler.resample_chunk(np.nan_to_num(block).mean(1), last)
                left += (samples.clip(-1, 1) * 32767).astype(np.int16).tobytes()
                if last:
                    left += bytes(-len(left) % (2 * PIECE))
                whole = len(left) - len(left) % (2 * PIECE)
                yield from (left[at : at + 2 * PIECE] for at in range(0, whole, 2 * PIECE))
                left = left[whole:]
                if last:
                    return
    except OSError as error:
        raise MidwordError(f"{path}: {error.strerror}. Give the path of a WAV file.") from None
    except soundfile.LibsndfileError as error:
        raise MidwordError(f"{path}: {error.error_string} Save it as a WAV file.") from None
