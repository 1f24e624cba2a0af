"""Kinds of input on which other parsers have failed, through a trained model."""

import pytest

import midword
from benchmarks.common import DATA

EXAMPLES = """
intents:
  lights: ['打开[厨房](room)的灯', '打开[卧室](room)的灯']
  weather: ['[दिल्ली](city) का मौसम', '[मुंबई](city) का मौसम']
  drive: ['drive to [4 Elm St., Flat B](address)', 'drive to [9 Oak Rd](address)']
  sum: ['what is 8 [-](operator) 3', 'what is 3 [+](operator) 8']
  order: ['order number 12', 'order it']
  buy: ['a [red](colour) mug', 'a [blue](colour) cup', 'a mug', 'a big cup']
slots:
  colour: {values: [teal]}
  code: {pattern: '[A-Z0-9]{5}'}
  count: {type: number, find: anywhere}
"""


def test_scripts_marks_codes_and_lists(train, tmp_path, gist):
    (tmp_path / "data.yml").write_text(EXAMPLES, "utf-8")
    settings = {"reviser": {"steps": 300, "rate": 0.01}, "augment": {"compose": 0}}
    parser = midword.load(train(tmp_path / "data.yml", **settings))
    expected = {
        "打开厨房的灯": ("lights", "厨房"),
        "दिल्ली का मौसम": ("weather", "दिल्ली"),
        "drive to 4 Elm St., Flat B": ("drive", "4 Elm St., Flat B"),
        "what is 8 - 3": ("sum", 8, "-", 3),
        "order number QX7B2": ("order", "QX7B2"),
        "a teal mug": ("buy", "teal"),
    }
    assert {text: gist(parser.parse(text))[0] for text in expected} == expected


@pytest.mark.skipif(not (DATA / "formats").is_dir(), reason="needs the shared data")
@pytest.mark.parametrize(
    ("project", "text", "expected"),
    [
        ("rasa/*financial-demo", "I want to transfer $100 to Bob", ("transfer_money", 100, "Bob")),
        ("rasa-md/*/06_hotel_bot", "good morning", ("greet",)),
        ("snips/*/*/beverage*", "Make me two cups of cappucino please", ("prepareBeverage", 2)),
        ("dialogflow-es/*BahnBot", "ich grüße dich", ("Default Welcome Intent",)),
        ("luis/*/*/*/*.lu", "go ahead", ("Confirm",)),
        ("clu/*/*/*/clu_utterances.json", "My SIM card isn’t working.", ("TroubleshootDevice",)),
    ],
)
def test_a_real_project_of_each_format_trains_and_parses(train, gist, project, text, expected):
    (path,) = (DATA / "formats").glob(project)
    model = train(path, augment=False, reviser={"steps": 300, "rate": 0.01}, export="fp32")
    assert gist(midword.load(model).parse(text))[0][: len(expected)] == expected
