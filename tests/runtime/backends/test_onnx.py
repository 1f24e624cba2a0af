import multiprocessing
import pickle
import shutil
from concurrent.futures import ProcessPoolExecutor

import pytest

import midword

TEXTS = ["dim the kitchen and call tim", "dim the cookhouse", "lock up"]


def test_a_pickled_parser_needs_no_folder_and_keeps_its_settings(toy_copy):
    parser = midword.load(toy_copy, threshold=0.25).with_values(room={"galley": ["kitchen"]})
    sent = pickle.dumps(parser)
    shutil.rmtree(toy_copy)
    other = pickle.loads(pickle.dumps(pickle.loads(sent)))
    assert other.parse_many(TEXTS) == parser.parse_many(TEXTS) and other.threshold == 0.25
    assert other.parse(TEXTS[0]).frames[0].slots[0].value == "galley"
    assert other.stream().update(TEXTS[0]) == parser.stream().update(TEXTS[0])


def test_other_weights_are_never_sent_in_a_parsers_name(toy_copy):
    parser = midword.load(toy_copy)
    (toy_copy / "reviser.onnx").write_bytes(b"retrained")
    with pytest.raises(midword.MidwordError, match="Load it again"):
        pickle.dumps(parser)


def test_two_workers_give_what_one_process_does(parser):
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert list(pool.map(parser.parse, TEXTS)) == parser.parse_many(TEXTS)
