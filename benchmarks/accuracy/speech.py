"""Synthetic speech. It needs the `bench` extra, and for `espeak` the program espeak-ng."""

import io
import subprocess
from collections.abc import Callable

import numpy as np
import soundfile
import soxr
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray

RATE = 16_000
PIPER_VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"

Audio = NDArray[np.float32]


def espeak(text: str) -> Audio:
    command = ["espeak-ng", "-v", "en-us", "-s", "150", "--stdout", "--stdin"]
    wav = subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout
    samples, rate = soundfile.read(io.BytesIO(wav), dtype="float32")
    return soxr.resample(samples, rate, RATE)


def piper() -> Callable[[str], Audio]:
    from piper import PiperVoice, SynthesisConfig

    files = (hf_hub_download("rhasspy/piper-voices", PIPER_VOICE + end) for end in ("", ".json"))
    voice = PiperVoice.load(*files)
    steady = SynthesisConfig(noise_scale=0, noise_w_scale=0)  # else no two runs are alike

    def speak(text: str) -> Audio:
        chunks = [chunk.audio_float_array for chunk in voice.synthesize(text, steady)]
        return soxr.resample(np.concatenate(chunks), voice.config.sample_rate, RATE)

    return speak
