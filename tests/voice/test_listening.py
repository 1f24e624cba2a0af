import json

import numpy as np
import pytest
import soundfile
import soxr

from midword import MidwordError
from midword.cli import main
from midword.voice import listen
from midword.voice.audio import RATE, read_pieces
from midword.voice.recognisers import Whisper


@pytest.mark.parametrize(
    ("rate", "channels", "subtype"),
    [(8000, 1, "PCM_U8"), (44100, 2, "PCM_24"), (48000, 2, "FLOAT")],
)
def test_any_rate_and_channels_give_the_same_sound(tmp_path, rate, channels, subtype):
    tone = 0.5 * np.sin(2 * np.pi * 440 * np.arange(3 * rate) / rate)
    soundfile.write(tmp_path / "a.wav", np.tile(tone[:, None], channels), rate, subtype)
    samples = np.frombuffer(b"".join(read_pieces(tmp_path / "a.wav")), np.int16) / 32767
    assert len(samples) == 3 * RATE
    assert np.abs(np.fft.rfft(samples)).argmax() == 3 * 440 and 0.3 < samples.std() < 0.4


def test_what_is_no_audio_is_one_message_and_silence_is_nothing(toy_model, tmp_path, capsys):
    (tmp_path / "text.wav").write_text("hello")
    soundfile.write(tmp_path / "silent.wav", np.zeros(RATE), RATE)
    codes = [
        main(["listen", str(toy_model), str(tmp_path / f"{n}.wav")])
        for n in ("text", "no", "silent")
    ]
    output = capsys.readouterr()
    assert codes == [2, 2, 0] and output.err.count("WAV file") == 2 and not output.out


def test_speech_becomes_frames_with_their_times(toy_model, spoken, tmp_path, capsys):
    samples, rate = soundfile.read(spoken)
    samples = soxr.resample(np.concatenate([samples, np.zeros(2 * rate), samples]), rate, 44100)
    soundfile.write(tmp_path / "a.wav", np.stack([samples, samples], 1), 44100)
    assert main(["listen", str(toy_model), str(tmp_path / "a.wav"), "--json"]) == 0
    lines = list(map(json.loads, capsys.readouterr().out.splitlines()))
    times, finals = [line["seconds"] for line in lines], [line for line in lines if line["final"]]
    assert times == sorted(times) and times[0] < 2 and times[-1] > 5
    assert len(finals) == 2 and [frame["intent"] for frame in finals[1]["frames"]] == ["set_timer"]


@pytest.mark.slow
def test_whisper_hears_it_too(parser, gist, spoken):
    *_, (_, last) = listen(parser, spoken, whisper="openai/whisper-tiny")
    assert gist(last) in ([("set_timer", f"{ten} minutes")] for ten in ("ten", "10"))


@pytest.mark.slow
def test_whisper_takes_norwegian_by_its_usual_code_and_names_a_language_it_lacks(spoken):
    whisper = Whisper("openai/whisper-tiny", "nb")
    whisper._options["max_new_tokens"] = 4  # of English heard as Norwegian, it may write a page
    whisper.feed(b"".join(read_pieces(spoken)))
    assert whisper.close()
    with pytest.raises(MidwordError, match="cannot hear the model's language, 'zu'"):
        Whisper("openai/whisper-tiny", "zu")
