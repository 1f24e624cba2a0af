import onnxruntime
import pytest
import torch

from midword.runtime.backends.torch import normalise
from midword.runtime.labels import Labels
from midword.training.cache import cached
from midword.training.config.schema import Scratch
from midword.training.export import onnx as export
from midword.training.models.tagger import Tagger
from midword.training.models.word_transformer import WordTransformer

IDS = torch.tensor([[3, 1, 4, 1, 5, 9, 2]])


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("MIDWORD_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@torch.no_grad()
def assert_exported_exactly(intents, heads):
    sizes = Scratch(layers=1, width=8, feed_forward=8, heads=heads, embedding=4)
    labels = Labels(intents, (), ((),) * len(intents), 1)
    tagger = Tagger(WordTransformer(torch.randn(10, 4), sizes), 8, labels).eval()
    graph = export.reviser_graph(tagger, 20).SerializeToString()
    [found] = onnxruntime.InferenceSession(graph).run(["rows"], {"ids": IDS.numpy()})
    states = tagger.network(IDS)
    expected = torch.cat([normalise(tagger.heads(states), labels), states], -1)
    assert found == pytest.approx(expected.numpy(), abs=1e-4)


def test_other_weights_and_labels_share_a_trace_and_other_settings_do_not(cache):
    torch.manual_seed(0)
    assert_exported_exactly(("a", "b"), heads=2)
    assert_exported_exactly(("a", "b", "c"), heads=2)
    assert len(list(cache.iterdir())) == 1
    assert_exported_exactly(("a", "b"), heads=4)  # with the same shapes of weights
    assert len(list(cache.iterdir())) == 2


@pytest.mark.parametrize("kept", [0, 10, -1])
def test_an_entry_that_was_cut_short_is_made_again(cache, kept):
    assert cached("key", lambda: b"first") == cached("key", lambda: b"second") == b"first"
    [entry] = cache.iterdir()
    entry.write_bytes(entry.read_bytes()[:kept])
    assert cached("key", lambda: b"third") == cached("key", lambda: b"fourth") == b"third"


def test_a_cache_that_cannot_be_written_costs_only_time(cache):
    cache.write_text("a file, where the folder should be")
    assert cached("key", lambda: b"made") == b"made"
