import os
import re
import shutil
import string
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors, trainers

import midword
from midword import corpus
from midword.augment.example import to_example

FIXTURES = Path(__file__).parent / "fixtures"
SIZES = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2}
SHARED_FIXTURES = {"demo", "car", "wheel"}
SERVER = """
import logging, pathlib, signal
from midword.serving.limits import Limits
from midword.serving.server import serve
logging.basicConfig(level="INFO")
signal.signal(signal.SIGTERM, signal.default_int_handler)
here, data = ("127.0.0.1", 0), {data!r} and pathlib.Path({data!r})
serve(pathlib.Path({model!r}), here, {token!r}, here, limits=Limits(**{limits!r}), data=data)
"""

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    about = "the seed of the toy and car trainings, to see that no test passes by luck"
    parser.addoption("--training-seed", type=int, default=0, help=about)


@pytest.hookimpl(tryfirst=True)  # before xdist reads the marks
def pytest_collection_modifyitems(items):
    """Tests that share a slow fixture go to one worker, so that it is made only once."""
    for item in items:
        if shared := SHARED_FIXTURES.intersection(item.fixturenames):
            item.add_marker(pytest.mark.xdist_group(min(shared)))


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """Tests neither read nor fill the user's cache folder."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MIDWORD_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def seed(request):
    return request.config.getoption("--training-seed")


@pytest.fixture(scope="session")
def toy_data():
    return FIXTURES / "toy.yml"


@pytest.fixture(scope="session")
def toy_model():
    """A folder saved in model format 1. Never retrain it: later releases must open this one."""
    return FIXTURES / "format-1"


@pytest.fixture
def toy_copy(toy_model, tmp_path):
    return Path(shutil.copytree(toy_model, tmp_path / "model"))


@pytest.fixture(scope="session")
def parser(toy_model):
    return midword.load(toy_model)


@pytest.fixture(scope="session")
def gist():
    """A result as [(intent, slot value, ...), ...], with spoken slots only."""
    return lambda result: [
        (frame.intent, *(slot.value for slot in frame.slots if slot.text))
        for frame in result.frames
    ]


@pytest.fixture(scope="session")
def share_right(gist):
    """The share of {text: gist} that a parser gets right. A wrong frame fails the test at once.

    A freshly trained model differs with the processor, so it may pass over any one sentence.
    """

    def share_right(parser, expected):
        found = {text: gist(parser.parse(text)) for text in expected}
        wrong = {text: got for text, got in found.items() if set(got) - set(expected[text])}
        assert not wrong
        return sum(found[text] == expected[text] for text in expected) / len(expected)

    return share_right


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    """What `midword demo` printed, and its model. MIDWORD_DEMO names a model to use instead."""
    if model := os.environ.get("MIDWORD_DEMO"):
        return None, Path(model).resolve()
    folder = tmp_path_factory.mktemp("demo")
    command = [sys.executable, "-m", "midword", "demo"]
    output = subprocess.check_output(command, cwd=folder, encoding="utf-8")
    return output, folder / "midword-demo"


@pytest.fixture(scope="session")
def home(demo):
    return midword.load(demo[1])


@pytest.fixture(scope="session")
def spoken(tmp_path_factory):
    """A WAV file of Piper saying "set a timer for ten minutes"."""
    import soundfile

    from benchmarks.accuracy import speech

    path = tmp_path_factory.mktemp("speech") / "timer.wav"
    soundfile.write(path, speech.piper()("set a timer for ten minutes"), speech.RATE)
    return path


@pytest.fixture
def serve(toy_model):
    """Starts `midword serve` on loopback, with a token, data file and limits given as keywords."""
    started = []

    def serve(model=toy_model, token=None, data=None, **limits):
        data = data and str(data)
        program = SERVER.format(model=str(model), token=token, data=data, limits=limits)
        server = subprocess.Popen(
            [sys.executable, "-c", program], stderr=subprocess.PIPE, text=True
        )
        started.append(server)
        lines = server.stderr.readline() + server.stderr.readline()
        server.wyoming, server.port = map(int, re.findall(r"//127.0.0.1:(\d+)", lines))
        server.url = f"http://127.0.0.1:{server.port}"
        return server

    yield serve
    for server in started:
        server.kill()
        server.communicate()


@pytest.fixture(scope="session")
def toy_rows(toy_data):
    return corpus.read([toy_data])


@pytest.fixture(scope="session")
def toy_examples(toy_rows):
    return [to_example(row) for row in toy_rows.utterances]


@pytest.fixture(scope="session")
def backbone(tmp_path_factory, toy_rows, seed):
    """Makes a folder with a small random model of a family, and a byte-level tokenizer."""
    import torch
    import transformers

    def make(family, **changes):
        folder = tmp_path_factory.mktemp(family)
        tokenizer = Tokenizer(models.BPE())
        tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
        trainer = trainers.BpeTrainer(
            special_tokens=["<s>", "<pad>", "</s>"],
            initial_alphabet=[*string.printable, "Ċ"],  # the last is a line end
            show_progress=False,
        )
        tokenizer.train_from_iterator([f" {row.text}" for row in toy_rows.utterances], trainer)
        tokenizer.post_processor, tokenizer.decoder = processors.ByteLevel(), decoders.ByteLevel()
        wrapper = transformers.PreTrainedTokenizerFast(
            tokenizer_object=tokenizer, bos_token="<s>", eos_token="</s>"
        )
        wrapper.save_pretrained(folder)
        sizes = transformers.AutoConfig.for_model(
            family,
            vocab_size=len(wrapper) + 8,
            num_attention_heads=4,
            num_key_value_heads=2,
            max_position_embeddings=130,
            initializer_range=0.1,
            tie_word_embeddings=True,
            **SIZES | changes,
        )
        torch.manual_seed(seed)
        transformers.AutoModel.from_config(sizes).save_pretrained(folder)
        return str(folder)

    return make


@pytest.fixture(scope="session")
def booking_model():
    """A small saved model whose commands have required slots. `booking.yml` is its data."""
    return FIXTURES / "booking"
