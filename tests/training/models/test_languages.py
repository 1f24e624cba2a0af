import pytest
from tokenizers import Tokenizer, models, pre_tokenizers

from midword import MidwordError
from midword.runtime.subwords import PieceEncoder
from midword.schema import Schema
from midword.training.config.schema import ENGLISH, LARGER_ENGLISH, MULTILINGUAL
from midword.training.models.languages import check_readable, default_backbone


@pytest.fixture
def encoder():
    entries = ["<unk>", "▁", "▁a", "▁dim", "灯"]
    tokenizer = Tokenizer(models.Unigram([(entry, -1.0) for entry in entries], 0))
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    return PieceEncoder(tokenizer, (), ())


def test_the_language_picks_the_backbone():
    chosen = [default_backbone(Schema(code).base_language) for code in (None, "EN_gb", "de-AT")]
    assert chosen == [ENGLISH, ENGLISH, MULTILINGUAL]


def test_a_larger_english_backbone_is_never_given_to_another_language(caplog):
    assert default_backbone("en", larger=True) == LARGER_ENGLISH and not caplog.text
    assert default_backbone("de", larger=True) == MULTILINGUAL and "`backbone`" in caplog.text


def test_a_script_that_the_backbone_cannot_read_is_refused(encoder):
    check_readable("other", encoder, ["dim", "灯"])
    with pytest.raises(MidwordError, match="'свет'.*backbone=NAME"):
        check_readable("other", encoder, ["dim", "свет"])
    with pytest.raises(MidwordError, match="'灯'.*language="):
        check_readable(ENGLISH, encoder, ["dim", "灯"])


def test_an_unspaced_character_gets_no_space_marker(encoder):
    assert encoder.split(["dim", "灯", "灯"]) == [(3,), (4,), (4,)]
