"""The bundled example's test file must be a fair test of its training file."""

import re
from importlib.resources import files

import yaml

from midword.text.words import plain

MARKUP = re.compile(r"\[([^]]+)\]\((\w+)\)")


def read(name):
    text = (files("midword") / "examples" / "home" / name).read_text(encoding="utf-8")
    data = yaml.load(text, yaml.BaseLoader)
    intents = {
        intent: body["examples"] if isinstance(body, dict) else body
        for intent, body in data["intents"].items()
    }
    return intents | {None: data["none"]}


def test_no_row_is_repeated_within_or_across_the_files():
    rows = [
        row for name in ("train.yml", "test.yml") for rows in read(name).values() for row in rows
    ]
    texts = [plain(MARKUP.sub(r"\1", row)) for row in rows]
    assert [text for text in set(texts) if texts.count(text) > 1] == []


def test_the_test_file_covers_every_intent_with_slots_seen_in_training():
    def slots(rows):
        return {name for row in rows for _, name in MARKUP.findall(row)}

    train, test = read("train.yml"), read("test.yml")
    assert train.keys() == test.keys()
    for intent, rows in test.items():
        assert slots(rows) <= slots(train[intent])
