"""Whole runs at toy size."""

import json
from datetime import UTC, datetime
from itertools import product
from statistics import mean

import pytest

import midword

SMALL = {"embedding": 16, "layers": 1, "width": 24, "controller_layers": 1, "controller_width": 8}


def test_the_same_seed_gives_the_same_folder(train, backbone):
    settings = {
        "backbone": backbone("bert"),
        "reviser": {"steps": 20},
        "first_pass": SMALL | {"schedule": {"steps": 20}},
    }
    one, other = (train(out=name, **settings) for name in ("one", "other"))
    for path in one.iterdir():
        assert path.read_bytes() == (other / path.name).read_bytes(), path.name


def test_the_tapir_recipe_with_a_delay_on_slots_alone(train, tmp_path, gist, share_right):
    data = tmp_path / "data"
    data.mkdir()
    towns = ["ely", "york", "kings lynn"]
    rows = [(f"{way} {town} please", way, town) for way in ("to", "from") for town in towns]
    tags = [f"O B-{way}{f' I-{way}' * town.count(' ')} O" for _, way, town in rows]
    (data / "seq.in").write_text("\n".join(text for text, _, _ in rows))
    (data / "seq.out").write_text("\n".join(tags))
    schedule = {"steps": 120, "rate": 0.02, "patience": False}
    generator = {"layers": 1, "feed_forward": 16, "schedule": {"steps": 30}}
    first_pass = SMALL | {"delay": 1, "schedule": schedule, "generator": generator}
    reviser = schedule | {"rate": 0.005}
    parser = midword.load(train(data, extends="tapir", reviser=reviser, first_pass=first_pass))

    assert share_right(parser, {text: [(None, town)] for text, _, town in rows}) >= 0.8
    right = 0
    for text, way, town in rows:  # by the first pass alone
        stream = parser.stream(tau=1)
        assert gist(stream.update(" ".join(text.split()[:2]))) == []  # the town is held back
        heard, final = stream.update(text), stream.finish()
        slots = [(slot.name, slot.value) for frame in final.frames for slot in frame.slots]
        assert not final.revised and slots in ([], [(way, town)])
        right += gist(heard) == gist(final) == [(None, town)]
    assert right / len(rows) >= 0.8
    with pytest.raises(midword.MidwordError, match="trained with that delay"):
        parser.stream(delay=0)


def test_intents_alone_with_no_first_pass_and_a_test_split_left_unread(
    train, tmp_path, share_right
):
    data = tmp_path / "data"
    data.mkdir()
    (data / "train.yml").write_text("intents:\n  yes: [yes, yes please]\n  no: [no, no way]")
    (data / "test.yml").write_text("[ not even YAML")
    parser = midword.load(train(data, export="fp32"))
    expected = {text: [(text.split()[0],)] for text in ("yes", "yes please", "no", "no way")}
    assert share_right(parser, expected) >= 0.75
    assert parser.stream().update("no").revised
    with pytest.raises(midword.MidwordError, match="no first pass"):
        parser.stream(tau=0.5)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"text": "hello", "frames": []}', "no example of an intent"),
        (f'{{"text": "{"go " * 300}", "frames": [{{"intent": "go"}}]}}', "data.jsonl:1.*tokens"),
    ],
    ids=["no intents", "too long"],
)
def test_data_that_cannot_train_is_refused(train, tmp_path, content, cause):
    (tmp_path / "data.jsonl").write_text(content)
    with pytest.raises(midword.MidwordError, match=cause):
        train(tmp_path / "data.jsonl")
    assert not (tmp_path / "model").exists()


def test_typed_and_unmarked_slots_in_a_trained_model(train, tmp_path):
    (tmp_path / "data.yml").write_text(
        "intents:\n  pay: ['pay $5 [tomorrow](day)', 'pay $9 [today](day)']\n  stop: [stop]\n"
        "slots: {day: {type: date}, price: {type: money, find: anywhere}}"
    )
    parser = midword.load(train(tmp_path / "data.yml", augment=False))
    now = datetime(2026, 12, 31, 23, tzinfo=UTC)
    understood = []
    for price, (day, date) in product(
        (5, 9), [("today", "2026-12-31"), ("tomorrow", "2027-01-01")]
    ):
        stream = parser.stream(now=now)
        stream.update(text := f"pay ${price} {day}")
        for result in (parser.parse(text, now=now), stream.finish()):
            slots = [(s.name, s.value, s.unit) for frame in result.frames for s in frame.slots]
            assert slots in ([], [("price", price, "USD"), ("day", date, None)])
            understood.append(bool(slots))
    assert mean(understood) >= 0.75


def test_where_a_bare_hour_falls_is_saved_with_the_model(train, tmp_path):
    (tmp_path / "data.yml").write_text(
        "intents:\n  wake: ['up at [6 am](time)', 'up at [7 am](time)']\n  stop: [stop]\n"
        "slots: {time: {type: time}}"
    )
    parser = midword.load(train(tmp_path / "data.yml", reviser={"steps": 2}))
    now = datetime(2026, 3, 11, 15, tzinfo=UTC)
    [frame] = parser.parse("seven", expect=("wake", "time"), now=now).frames
    assert frame.slots[0].value == "2026-03-12T07:00:00+00:00"


def test_cross_validation_scores_each_row_with_a_model_that_never_saw_it(train, tmp_path):
    # `odd` has one example, so the model that scores it cannot know that intent.
    rows = {name: [f"{name} {number}" for number in range(6)] for name in ("go", "stop")}
    (tmp_path / "data.yml").write_text(json.dumps({"intents": rows | {"odd": ["odd one"]}}))
    model = train(tmp_path / "data.yml", augment=False, export="fp32")
    scores = midword.evaluate(model, tmp_path / "data.yml", folds=2)
    assert scores.count == 13 and scores.by_intent["odd"].right == 0
    assert scores.intent_accuracy > 0.7


def test_a_joint_label_keeps_the_order_that_the_data_had(train, tmp_path):
    (tmp_path / "nlu.yml").write_text("nlu:\n- intent: z+a\n  examples: |\n    - yes and go\n")
    model = train(tmp_path / "nlu.yml", reviser={"steps": 2})
    assert midword.load(model).manifest.joint_labels == (("z", "a"),)
