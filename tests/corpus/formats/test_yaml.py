import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from midword.corpus import read
from midword.corpus.declarations import Declarations
from midword.corpus.formats.markup import read_markup
from midword.errors import MidwordError
from midword.schema import IntentSpec, Schema, SlotSpec
from midword.utterance import Frame, Slot, Utterance

HOME = """\
language: en
intents:
  dim:
    - dim the [lounge](room)
  set_timer:
    required: [duration]
    set: {domain: timer}
    examples: |
      [ten minutes](duration) timer

      # a comment
      - start a timer
slots:
  room:
    values:
      kitchen:
      living room: [lounge]
  colour: {values: [red, teal]}
  price: {type: money, find: anywhere}
  order: {pattern: "[A-Z]{5}"}
none:
  - how tall is a giraffe
"""


def block(example):
    return f"intents:\n  go: |\n    {example}\n"


def test_reads_examples_schema_and_lines(load):
    corpus = load("a.yml", HOME)
    dim, timer, start, none = corpus.utterances
    room = Slot("room", 8, 14, "lounge", "lounge")
    assert dim == Utterance("dim the lounge", (Frame("dim", 0, 14, (room,)),))
    assert (timer.text, start.text, none.frames) == ("ten minutes timer", "start a timer", ())
    assert [u.origin.rpartition(":")[2] for u in corpus.utterances] == ["4", "9", "12", "22"]
    assert corpus.schema == Schema(
        "en",
        {"set_timer": IntentSpec(("duration",), {"domain": "timer"})},
        {
            "room": SlotSpec({"kitchen": (), "living room": ("lounge",)}),
            "colour": SlotSpec({"red": (), "teal": ()}),
            "price": SlotSpec(type="money", find="anywhere"),
            "order": SlotSpec(pattern="[A-Z]{5}"),
        },
    )


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + HOME,
        HOME.replace("\n", "\r\n"),
        HOME.replace("intents", "Intents"),
        "---\n" + HOME,
    ],
    ids=["bom", "crlf", "key case", "marker"],
)
def test_the_way_a_file_is_saved_changes_nothing(load, saved):
    assert load("b.txt", saved) == load("a.yml", HOME)


def test_scalars_stay_as_typed(load):
    corpus = load("a.yml", "intents:\n  no: [yes, 007, 7:30, null]\nslots: {s: {values: [off]}}")
    assert [u.text for u in corpus.utterances] == ["yes", "007", "7:30", "null"]
    assert corpus.utterances[0].frames[0].intent == "no"
    assert corpus.schema.slots["s"].values == {"off": ()}


@pytest.mark.parametrize(
    ("label", "value", "role"),
    [
        ("(city)", "Zoë", None),
        ("(city:7:30 (am))", "7:30 (am)", None),
        ('{"entity": "city", "role": "to", "value": "O}"}', "O}", "to"),
        ('[{"entity": "city", "value": 2}]', 2, None),
    ],
)
def test_markup_forms(load, label, value, role):
    corpus = load("a.yml", block(f"🎉 to[ Zoë]{label} now"))
    (utterance,) = corpus.utterances
    assert utterance.text == "🎉 to Zoë now"
    assert utterance.frames[0].slots == (Slot("city", 5, 8, "Zoë", value, role=role),)
    synonyms = {} if value == "Zoë" else {"city": SlotSpec({str(value): ("Zoë",)})}
    assert corpus.schema.slots == synonyms


def test_joined_intents_share_span_and_slots(load):
    first, second = load("a.yml", "intents:\n  a+b: ['go [up](way)']").utterances[0].frames
    assert (first.intent, second.intent) == ("a", "b")
    assert (first.start, first.end, first.slots) == (second.start, second.end, second.slots)


def test_only_real_line_ends_end_lines(load):
    corpus = load("a.yml", 'intents:\n  a:\n  - x\u2028y\n  - "\\ud83c\\udf89"\n')
    assert [(u.text, u.origin[-1]) for u in corpus.utterances] == [("x\u2028y", "3"), ("🎉", "4")]


def test_what_is_left_out_is_reported(load, caplog):
    load("a.yml", "intents:\n  a:\n  - play the #1 hit\n  - fine # a comment\n")
    load("b.yml", block('[x]{"entity": "s", "group": "1"}'))
    cut, group = caplog.messages
    assert "a.yml:3" in cut and "b.yml:3" in group


@pytest.mark.parametrize(
    ("content", "line", "hint"),
    [
        ("intents:\n  a:\n    - [hall](room) off\n", 3, "block string"),
        ("intents:\n  a:\n    - [hall]\n", 3, "block string"),
        ('intents:\n  a:\n    - to [x]{"entity": "s"}\n', 3, "block string"),
        ("intents:\n  a:\n    - note: milk\n", 3, "quotes"),
        ("intents:\n  a:\n    - 'tis late\n    - go\n", 3, "quotes"),
        ("intents:\n  a:\n    - !go now\n", 3, "quotes"),
        ("intents:\n  a:\n    one\n    two\n", 3, "joins these lines"),
        ("intents:\n  a:\n    - one\n      - two\n", 4, "Line up"),
        ("intents:\n\ta: [x]\n", 2, "tabs"),
        ("intents:\n  a: [x]\n  a: [y]\n", 3, "twice"),
        ("language:\xa0en\nintents:\n", 2, "no-break"),
        ("```yaml\nintents:\n", 1, "fence"),
        ("intents:\n  a:\n", 2, "no examples"),
        ("intents:\n  a+: [x]\n", 2, "empty intent"),
        ("intents:\n  a+b: {required: [s]}\n", 2, "several intents"),
        ("intents: [a]\n", 1, "mapping"),
        ("intent:\n  a: [x]\n", 1, "Did you mean 'intents'"),
        ("intents:\n  a:\n    exmaples: [x]\n", 3, "Did you mean 'examples'"),
        ("slots:\n  s: {type: nubmer}\n", 2, "Did you mean 'number'"),
        ("slots:\n  s: {find: here}\n", 2, "anywhere"),
        ("slots:\n  s: {pattern: '('}\n", 2, "regular expression"),
        ("slots:\n  s:\n    values:\n      a: [x]\n      b: [X]\n", 5, "one meaning"),
        ("none:\n  - a [b](c)\n", 2, "has a slot"),
        ('none: ["\\ud83c"]\n', 1, "surrogate"),
        ("none:\n  - \x07\n", 2, "character"),
        ("none: [a]\n---\nnone: [b]\n", 2, "---"),
        ("none: &a [*a]\n", 1, "deeply"),
        ("# nothing\n", 1, "intents"),
        (block("#1 hit"), 3, "comment or an example"),
        (block("[a] (b)"), 3, "markup"),
        (block("[a](b"), 3, "markup"),
        (block("[a [b](c)](d)"), 3, "markup"),
        (block("[a]()"), 3, "empty"),
        (block("[a]{entity: b}"), 3, "JSON"),
        (block('[a]{"role": "b"}'), 3, "entity"),
        (block('[a][{"entity": "b"}, {"entity": "c"}]'), 3, "overlap"),
    ],
)
def test_mistakes_name_line_and_remedy(refusal, content, line, hint):
    message = refusal("a.yml", content)
    assert f"a.yml:{line}: " in message
    assert hint in message


def test_aliases_work_but_nesting_and_expansion_are_bounded(load, refusal):
    assert len(load("a.yml", "intents: {a: &x [go], b: *x}").utterances) == 2
    assert "deeply" in refusal("a.yml", "none:\n" + "- " * 5000)
    rows = [f"k{n}: &k{n} [{f'*k{n - 1}, ' * 9}]" for n in range(1, 12)]
    assert "aliases" in refusal("a.yml", "\n".join(["k0: &k0 [x]", *rows]))


def test_schemas_merge_unless_they_conflict(write):
    home = write("a.yml", HOME)
    more = write("b.yml", "slots: {room: {values: {kitchen: [galley]}}, price: {type: money}}")
    values = read([home, more]).schema.slots["room"].values
    assert values == {"kitchen": ("galley",), "living room": ("lounge",)}
    for clash in (
        "language: de",
        "slots: {price: {type: number}}",
        "intents: {set_timer: {set: {domain: clock}}}",
        "intents: {set_timer: {required: [name]}}",
        block("[lounge](room:bar)"),
    ):
        with pytest.raises(MidwordError, match=r"c\.yml:\d+: .* at .*a\.yml:\d+"):
            read([home, write("c.yml", clash)])


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from([*'[](){}:," aé', "[a b]", "(s)", "(s:v)", '{"entity":"s"}'])))
def test_markup_gives_true_offsets_or_a_message(pieces):
    try:
        text, slots = read_markup("".join(pieces), "a.yml:1", Declarations().add_value)
    except MidwordError as error:
        assert str(error).startswith("a.yml:1: ")
    else:
        assert all(slot.text and text[slot.start : slot.end] == slot.text for slot in slots)
