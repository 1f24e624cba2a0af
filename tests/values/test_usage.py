import json

import pytest

from midword import corpus
from midword.schema import Schema
from midword.values import with_usage

SLOTS = "slots: {time: {type: time}, day: {type: date}, level: {type: number}}\n"


@pytest.fixture
def learn(tmp_path):
    def learn(**intents):
        (path := tmp_path / "data.yml").write_text(f"{SLOTS}intents: {json.dumps(intents)}")
        data = corpus.read([path])
        return with_usage(data.schema, data.utterances)

    return learn


def test_each_intent_learns_its_own_hours(learn):
    schema = learn(
        alarm=["up at [5 am](time)", "ring at [seven](time) in the morning", "at [nine](time)"],
        table=["a table at [seven](time) [tonight](day)", "a table [friday at 8 pm](time)"],
    )
    assert {5, 6, 7, 8} <= set(schema.usage["alarm"]["time"].hours)
    assert {12, 13, 18, 19, 20, 21} <= set(schema.usage["table"]["time"].hours)
    assert Schema.from_dict(json.loads(json.dumps(schema.to_dict()))) == schema


def test_an_example_without_a_time_can_still_name_the_part_of_the_day(learn):
    schema = learn(table=["a table at [six](time)", "a table [tonight](day)", "dinner for two"])
    assert 19 in schema.usage["table"]["time"].hours


def test_bare_hours_or_one_example_teach_nothing(learn):
    assert not learn(remind=["at [seven](time)", "at [nine](time)", "at [8 pm](time)"]).usage


def test_examples_on_both_sides_leave_the_hour_to_the_clock(learn):
    schema = learn(remind=[f"at [{time}](time)" for time in ("7 am", "8 am", "7 pm", "8 pm")])
    assert not {7, 8, 19, 20} & set(schema.usage["remind"]["time"].hours)


def test_examples_show_what_half_is_half_of(learn):
    schema = learn(
        dim=["to [thirty](level) percent"], buy=["[half](level) a kilo"], heat=["to [20](level)"]
    )
    assert {name: slots["level"].whole for name, slots in schema.usage.items()} == {
        "dim": 100,
        "buy": 1,
    }
