import pickle
from pathlib import Path

import numpy as np
import pytest
import torch

import midword
from midword.runtime.model import Model
from midword.training.config.schema import Config, Scratch
from midword.training.engine.device import Machine
from midword.training.models import backbones
from midword.training.models.backbones import load_backbone
from midword.training.models.linear_attention import LinearAttentionBlock
from midword.training.models.word_transformer import WordTransformer, word_tokenizer, word_vectors

CPU = Machine(torch.device("cpu"), bf16=False)


def assert_bidirectional(network):
    alone = torch.tensor([[5, 6, 7]])
    padded = torch.tensor([[5, 6, 7, 0, 0], [5, 6, 8, 0, 0], [5, 6, 7, 8, 9]])
    first = network(padded, (padded > 0).long())[:, 0]
    assert not torch.allclose(first[0], first[1], atol=1e-3)
    assert torch.allclose(first[0], network(alone)[0, 0], atol=1e-4)


@pytest.mark.parametrize("family", ["llama", "mistral", "qwen2", "qwen3"])
def test_a_decoder_looks_ahead_in_training_and_after_merging(backbone, family):
    loaded = load_backbone(Config(backbone=backbone(family)), [], CPU)
    tuned = [name for name, weight in loaded.network.named_parameters() if weight.requires_grad]
    assert loaded.kind == "decoder" and tuned and all("lora" in name for name in tuned)
    assert_bidirectional(loaded.network.train())
    loaded.network.merge()
    assert_bidirectional(loaded.network.eval())


@pytest.mark.parametrize("family", ["bert", "roberta"])
def test_an_encoder_reads_its_longest_input(backbone, family):
    loaded = load_backbone(Config(backbone=backbone(family)), [], CPU)
    assert loaded.kind == "encoder"
    assert_bidirectional(loaded.network)
    assert loaded.network(torch.full((1, loaded.max_tokens), 5)).isfinite().all()


def test_a_word_has_the_same_pieces_wherever_it_stands(backbone):
    encoder = load_backbone(Config(backbone=backbone("llama")), [], CPU).encoder
    words = ["dim", "the", "kitchenette", "12", "%", "dim"]
    whole = encoder.tokenizer.encode(" ".join(("a", *words)), add_special_tokens=False).ids
    assert list(sum(encoder.split(words), ())) == whole[1:]


def test_bmlm_exports_a_decoder_that_still_looks_ahead(train, backbone, tmp_path, share_right):
    data = tmp_path / "mix.txt"
    rows = [
        "dim O\nhall B-room\ndim",
        "lock O\nup O\nlock",
        "dim O\nporch B-room\nlock O\ndim#lock",
    ]
    data.write_text("\n\n".join(rows))
    schedule = {"steps": 150, "batch": 3, "rate": 0.01}
    folder = train(data, extends="bmlm", backbone=backbone("llama"), reviser=schedule)
    expected = {"dim hall": [("dim", "hall")], "lock up": [("lock",)]}
    expected["dim porch lock"] = [("dim", "porch"), ("lock", "porch")]
    assert share_right(midword.load(folder), expected) > 0.6
    model = Model.open(folder, threads=1)
    texts = (["dim", "hall"], ["dim", "lock"])
    one, other = (model.revise(model.encoder.split(words), True)[0] for words in texts)
    assert np.abs(one - other).max() > 0.5


def test_the_ablation_keeps_a_decoder_causal(backbone):
    network = load_backbone(Config(backbone=backbone("llama"), causal=True), [], CPU).network
    first = network.eval()(torch.tensor([[5, 6, 7], [5, 6, 8]]))[:, 0]
    assert torch.equal(first[0], first[1])


def test_a_large_decoder_runs_on_torch_and_gives_what_onnx_does(
    train, backbone, monkeypatch, tmp_path, gist
):
    settings = {"backbone": backbone("mistral"), "reviser": {"steps": 40, "rate": 0.01}}
    onnx = Model.open(train(out="onnx", export="fp32", **settings), threads=1)
    monkeypatch.setattr(backbones, "LARGE", 1000)
    folder = train(**settings).rename(tmp_path / "moved")
    assert not list(folder.glob("*.onnx"))
    saved = (path for path in folder.iterdir() if path.name != "config.yml")  # it is the recipe
    assert not any(Path(settings["backbone"]).name.encode() in path.read_bytes() for path in saved)

    model = Model.open(folder, threads=1)
    texts = (["dim", "hall"], ["dim", "lock"])
    one, other = (model.revise(model.encoder.split(words), True).rows for words in texts)
    assert np.abs(one[0] - other[0]).max() > 0.01
    expected = onnx.revise(onnx.encoder.split(texts[0]), True).rows
    assert np.exp(one) == pytest.approx(np.exp(expected), abs=0.1)

    parser = pickle.loads(pickle.dumps(midword.load(folder, threshold=0)))
    texts, stream = ("dim the kitchen", "call tim", "lock up", "start a timer"), parser.stream()
    parsed = [gist(parser.parse(text)) for text in texts]
    assert any(parsed)
    for text, expected in zip(texts, parsed, strict=True):
        stream.update(text)
        assert gist(stream.finish()) == expected


def test_an_unknown_backbone_is_one_message(tmp_path):
    with pytest.raises(midword.MidwordError, match="Cannot load the backbone.*Give the name"):
        load_backbone(Config(backbone=str(tmp_path)), [], CPU)


def test_the_generator_is_causal_only_while_it_learns():
    sizes = Scratch(layers=1, width=8, feed_forward=8, heads=2, embedding=4, unknown_rate=0)
    network = WordTransformer(torch.randn(10, 4), sizes, LinearAttentionBlock)

    def first(last):
        torch.manual_seed(0)  # the same dropout
        return network(torch.tensor([[5, 6, last]]))[0, 0]

    assert torch.equal(first(7), first(8))
    assert_bidirectional(network.eval())


def test_glove_vectors_are_used_and_a_wrong_size_is_named(tmp_path):
    path, tokenizer = tmp_path / "glove.txt", word_tokenizer(["dim", "hall"])
    path.write_bytes(b"the 9 9\r\nhall 0.5 -2\r\n")
    table = word_vectors(tokenizer, Scratch(embedding=2, glove=str(path)))
    assert table[tokenizer.token_to_id("hall")].tolist() == [0.5, -2]
    with pytest.raises(midword.MidwordError, match="glove.txt:2.*3 numbers"):
        word_vectors(tokenizer, Scratch(embedding=3, glove=str(path)))
