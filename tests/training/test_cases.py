"""Kinds of input on which other parsers have failed, through a trained model."""

from statistics import mean

import pytest

import midword
from benchmarks.common import DATA
from midword import corpus
from midword.evaluation import score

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


def test_scripts_marks_codes_and_lists(train, tmp_path, share_right):
    (tmp_path / "data.yml").write_text(EXAMPLES, "utf-8")
    settings = {"reviser": {"steps": 300, "rate": 0.01}, "augment": {"compose": 0}}
    parser = midword.load(train(tmp_path / "data.yml", **settings))
    kinds = [
        {f"打开{room}的灯": [("lights", room)] for room in ("厨房", "卧室")},
        {f"{city} का मौसम": [("weather", city)] for city in ("दिल्ली", "मुंबई")},
        {f"drive to {to}": [("drive", to)] for to in ("4 Elm St., Flat B", "9 Oak Rd")},
        {"what is 8 - 3": [("sum", 8, "-", 3)], "what is 3 + 8": [("sum", 3, "+", 8)]},
        {f"order number {code}": [("order", code)] for code in ("QX7B2", "7KD4M")},
        {f"a teal {thing}": [("buy", "teal")] for thing in ("mug", "cup")},
    ]
    shares = [share_right(parser, expected) for expected in kinds]
    assert all(shares) and mean(shares) >= 0.8, shares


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
    model = train(path, augment=False, reviser={"steps": 800, "rate": 0.01}, export="fp32")
    parser = midword.load(model)
    assert expected[0] in parser.intents
    assert [frame[: len(expected)] for frame in gist(parser.parse(text))] in ([], [expected])
    rows = [row for row in corpus.read_training([path])[0].utterances if row.frames][::3]
    assert score(rows, parser.parse_many(row.text for row in rows)).intent_accuracy > 0.7
