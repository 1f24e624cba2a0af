import string

import pytest
import torch
import transformers
import yaml
from tokenizers import Tokenizer, models, pre_tokenizers, processors, trainers

import midword
from midword import corpus
from midword.training.example import to_example

SIZES = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2}


@pytest.fixture(scope="session")
def toy_rows(toy_data):
    return corpus.read([toy_data])


@pytest.fixture(scope="session")
def toy_examples(toy_rows):
    return [to_example(row) for row in toy_rows.utterances]


@pytest.fixture(scope="session")
def backbone(tmp_path_factory, toy_rows):
    """Makes a folder with a small random model of a family, and a byte-level tokenizer."""

    def make(family):
        folder = tmp_path_factory.mktemp(family)
        tokenizer = Tokenizer(models.BPE())
        tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
        trainer = trainers.BpeTrainer(
            special_tokens=["<s>", "<pad>", "</s>"],
            initial_alphabet=list(string.printable),
            show_progress=False,
        )
        tokenizer.train_from_iterator([f" {row.text}" for row in toy_rows.utterances], trainer)
        tokenizer.post_processor = processors.ByteLevel()
        wrapper = transformers.PreTrainedTokenizerFast(
            tokenizer_object=tokenizer, bos_token="<s>", eos_token="</s>"
        )
        wrapper.save_pretrained(folder)
        settings = transformers.AutoConfig.for_model(
            family,
            vocab_size=len(wrapper) + 8,
            num_attention_heads=4,
            num_key_value_heads=2,
            max_position_embeddings=130,
            initializer_range=0.1,
            **SIZES,
        )
        torch.manual_seed(0)
        transformers.AutoModel.from_config(settings).save_pretrained(folder)
        return str(folder)

    return make


@pytest.fixture
def config(tmp_path):
    """Writes a config with settings given as keywords, by default a very small reviser alone."""

    def config(name="config.yml", **settings):
        small = {
            "backbone": "scratch",
            "scratch": {"layers": 1, "width": 32, "feed_forward": 32, "heads": 2, "embedding": 16},
            "reviser": {"steps": 150, "rate": 0.01},
            "first_pass": False,
        }
        (tmp_path / name).write_text(yaml.safe_dump(small | settings))
        return tmp_path / name

    return config


@pytest.fixture
def train(tmp_path, toy_data, config):
    def train(data=toy_data, out="model", **settings):
        midword.train(data, tmp_path / out, config=config(**settings))
        return tmp_path / out

    return train
