import io
import json
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from midword import MidwordError
from midword.corpus import read, read_test, read_training, to_jsonl
from midword.corpus.formats.markup import read_markup
from midword.schema import IntentSpec, SlotSpec
from tests.corpus.importers.summary import rows

RASA_YAML = """version: "3.1"
nlu:
- intent: fly
  examples: |
    - to [Oslo]{"entity": "city", "role": "to"}
    - with code [AB12](code)
- intent: greet+fly
  examples:
  - text: hi fly
- intent: out_of_scope
  examples: |
    - pizza
- synonym: Oslo
  examples: |
    - the capital
- lookup: city
  examples: |
    - Bergen
- regex: code
  examples: |
    - [A-Z]{2}\\d+
- regex: greet
  examples: |
    - hey+
"""
RASA_MARKDOWN = """<!-- flights -->
## intent:fly
- to [Oslo]{"entity": "city", "role": "to"}
* with code [AB12](code)  <!-- a code -->
## intent:greet+fly
- hi fly
## intent:out_of_scope
- pizza
## synonym:Oslo
- the capital
## lookup:city
- Bergen
## regex:code
- [A-Z]{2}\\d+
"""
RASA_DATA = {
    "common_examples": [
        {
            "text": "to Oslo",
            "intent": "fly",
            "entities": [{"start": 3, "end": 7, "entity": "city", "role": "to", "value": "Oslo"}],
        },
        {
            "text": "with code AB12",
            "intent": "fly",
            "entities": [{"start": 10, "end": 14, "entity": "code"}],
        },
        {"text": "hi fly", "intent": "greet+fly"},
        {"text": "pizza", "intent": "out_of_scope"},
    ],
    "entity_synonyms": [{"value": "Oslo", "synonyms": ["the capital"]}],
    "lookup_tables": [{"name": "city", "elements": ["Bergen"]}],
    "regex_features": [{"name": "code", "pattern": "[A-Z]{2}\\d+"}],
}


@pytest.mark.parametrize(
    "content", [RASA_YAML, RASA_MARKDOWN, json.dumps({"rasa_nlu_data": RASA_DATA})], ids=len
)
def test_rasas_three_forms_agree_whatever_the_file_is_called(load, content):
    corpus = load("data.txt", "\ufeff" + content.replace("\n", "\r\n"))
    assert rows(corpus) == [
        ("to Oslo", ["fly"], {"city:to": "Oslo"}),
        ("with code AB12", ["fly"], {"code": "AB12"}),
        ("hi fly", ["greet", "fly"], {}),
        ("pizza", [], {}),
    ]
    assert corpus.schema.slots == {
        "city": SlotSpec({"Bergen": (), "Oslo": ("the capital",)}),
        "code": SlotSpec(pattern="[A-Z]{2}\\d+"),
    }
    assert load("again.jsonl", "\n".join(to_jsonl(corpus))) == corpus


def test_a_rasa_project_gives_its_language_and_ducklings_slots(write, caplog):
    write("bot/data/nlu.yml", "nlu:\n- intent: pay\n  examples: |\n    - pay [Bob] $5\n")
    write("bot/data/rules.yml", "version: '3.1'\nrules: []\n")
    write("bot/domain.yml", "intents:\n- pay\n")
    write("bot/credentials.yml", "rest:\n")
    step = "- name: DucklingEntityExtractor\n  dimensions: [amount-of-money, email]\n"
    corpus = read([write("bot/config.yml", f"language: de\npipeline:\n{step}").parent])
    assert rows(corpus) == [("pay [Bob] $5", ["pay"], {})]
    assert corpus.schema.language == "de"
    assert corpus.schema.slots == {"amount-of-money": SlotSpec(type="money", find="anywhere")}
    assert "nlu.yml:4" in caplog.text and "'email'" in caplog.text


@given(st.lists(st.sampled_from([*'[](){}:," a', "[a b]", "(s)", '{"entity":"s"}', "[{"])))
def test_forgiving_markup_never_fails_and_gives_true_offsets(pieces):
    text, slots = read_markup("".join(pieces), "a.yml:1", lambda *_: None, forgiving=True)
    assert all(text[slot.start : slot.end] == slot.text for slot in slots)
    assert slots or text == "".join(pieces)


def test_snips_yaml_fills_empty_slots_from_an_entity_in_another_file(write):
    write("set/city.yaml", "type: entity\nname: city\nvalues:\n- [oslo, the capital]\n")
    intent = (
        "---\ntype: intent\nname: fly\nslots:\n- {name: to, entity: city}\n"
        "utterances:\n- to [to]\n- leave [when:snips/datetime](today)\n"
    )
    corpus = read([write("set/fly.yaml", intent).parent])
    assert rows(corpus) == [
        ("to oslo", ["fly"], {"to": "oslo"}),
        ("leave today", ["fly"], {"when": "today"}),
    ]
    assert corpus.schema.slots == {
        "to": SlotSpec({"oslo": ("the capital",)}),
        "when": SlotSpec(type="time"),
    }


def test_snips_json(load):
    data = [{"text": "make "}, {"text": "two", "entity": "snips/number", "slot_name": "cups"}]
    project = {
        "language": "en",
        "entities": {},
        "intents": {"tea": {"utterances": [{"data": data}]}},
    }
    corpus = load("a.json", json.dumps(project))
    assert rows(corpus) == [("make two", ["tea"], {"cups": "two"})]
    assert corpus.schema.slots["cups"].type == "number"


AGENT = {
    "agent.json": {"language": "en"},
    "intents/Book.json": {
        "name": "book",
        "responses": [
            {"parameters": [{"name": "job", "required": True}, {"name": "shop", "value": "bikes"}]}
        ],
    },
    "intents/Book_usersays_en.json": [
        {
            "data": [
                {"text": "a ", "meta": "@sys.ignore"},
                {"text": "fix", "alias": "job", "meta": "@Job"},
            ]
        }
    ],
    "intents/Book_usersays_fr.json": [{"data": [{"text": "réparer"}]}],
    "intents/Other.json": {"name": "other", "fallbackIntent": True},
    "intents/Other_usersays_en.json": [{"data": [{"text": "pizza"}]}],
    "entities/Job.json": {"name": "Job"},
    "entities/Job_entries_en.json": [{"value": "repair", "synonyms": ["repair", "fix"]}],
}


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(f"bot/{name}", json.dumps(content))
    return buffer.getvalue()


def test_a_dialogflow_agent_as_a_folder_and_as_a_zip(write, load, caplog):
    paths = [write(f"bot/{name}", json.dumps(content)) for name, content in AGENT.items()]
    corpus = read([paths[0].parent])
    assert rows(corpus) == [("a fix", ["book"], {"job": "fix"}), ("pizza", [], {})]
    assert corpus.schema.intents == {"book": IntentSpec(("job",), {"shop": "bikes"})}
    assert corpus.schema.slots == {"job": SlotSpec({"repair": ("fix",)})}
    assert "other language, fr" in caplog.text
    assert load("bot.zip", zipped(AGENT)) == corpus


def test_a_large_or_broken_zip_is_refused(refusal, monkeypatch):
    assert "cannot read the zip" in refusal("cut.zip", zipped(AGENT)[:-30])
    monkeypatch.setattr("midword.corpus.syntax.archive.MOST_BYTES", 10**6)
    assert "over 1 MB" in refusal("big.zip", zipped(AGENT | {"big": " " * 10**6}))


def test_luis_keeps_the_innermost_slots_and_counts_utf16(load, caplog):
    size = {"entity": "Size", "startPos": 3, "endPos": 5}
    order = {"entity": "Order", "startPos": 3, "endPos": 11, "children": [size]}
    app = {
        "luis_schema_version": "7.0.0",
        "culture": "en-us",
        "entities": [{"name": "Order", "children": [{"name": "Size", "instanceOf": "Sizes"}]}],
        "closedLists": [{"name": "Sizes", "subLists": [{"canonicalForm": "L", "list": ["big"]}]}],
        "prebuiltEntities": [{"name": "number"}],
        "utterances": [
            {"text": "🍕 big pizza", "intent": "order", "entities": [order]},
            {"text": "penguins", "intent": "None", "entities": []},
        ],
    }
    corpus = load("app.json", content := json.dumps(app, indent=1))
    assert rows(corpus) == [("🍕 big pizza", ["order"], {"Size": "big"}), ("penguins", [], {})]
    assert corpus.schema.slots == {
        "Size": SlotSpec({"L": ("big",)}),
        "number": SlotSpec(type="number", find="anywhere"),
    }
    line = int(corpus.utterances[1].origin.rpartition(":")[2])
    assert "penguins" in content.split("\n")[line] and "overlap" in caplog.text


def test_lu(load):
    text = "# order\n- a {@Order={@Size=big} pizza}\n@ list Size =\n  - L :\n    - big, huge\n"
    corpus = load("app.lu", text + "@ regex code = /x\\d+/\n")
    assert rows(corpus) == [("a big pizza", ["order"], {"Size": "big"})]
    assert corpus.schema.slots["Size"].values == {"L": ("big", "huge")}
    assert corpus.schema.slots["code"].pattern == "(?i:x\\d+)"


def test_rows_that_clu_marks_for_testing_are_not_trained_on(write):
    utterances = [
        {
            "text": "🎉 tom",
            "intent": "call",
            "entities": [{"category": "who", "offset": 3, "length": 3}],
        },
        {"text": "tim", "intent": "call", "dataset": "Test"},
    ]
    path = write("a.json", json.dumps({"metadata": {}, "assets": {"utterances": utterances}}))
    assert rows(read_training([path])[0]) == [("🎉 tom", ["call"], {"who": "tom"})]
    assert rows(read_test([path])) == [("tim", ["call"], {})]


def test_clinc_keeps_its_splits(write):
    data = {
        key: [[key, "oos" if "oos" in key else "a"]] for key in ("train", "val", "test", "oos_test")
    }
    path = write("a.json", json.dumps(data))
    assert list(map(rows, read_training([path]))) == [[("train", ["a"], {})], [("val", ["a"], {})]]
    assert rows(read_test([path])) == [("test", ["a"], {}), ("oos_test", [], {})]


def test_nlupp(load):
    row = {
        "text": "book today",
        "intents": ["make", "booking"],
        "slots": {"date": {"span": [5, 10]}},
    }
    corpus = load("a.json", json.dumps([row, {"text": "hm"}]))
    assert rows(corpus) == [("book today", ["make", "booking"], {"date": "today"}), ("hm", [], {})]
    assert corpus.schema.slots["date"].type == "date"


def test_xsid_keeps_text_without_spaces(load):
    text = "# text = 打开厨房的灯\n# intent = on\n"
    text += "1\t打开\ton\tO\n2\t厨房\ton\tB-room\n3\t的灯\ton\tO\n"
    assert rows(load("a.conll", text)) == [("打开厨房的灯", ["on"], {"room": "厨房"})]


@pytest.mark.parametrize(
    "content",
    [
        'text,intent\n"dim the [hall](room), now",dim\npizza,none\n',
        "\ufeffTitle;\r\n;\r\n INTENT ;Text\r\ndim;dim the [hall](room), now\r\n;\r\nNone;pizza",
        "id\tUtterances\tLabel\n1\tdim the [hall](room), now\tdim\n\n2\tpizza\tnone\t\n",
        'sep=,\n"text","intent"\n"dim the [hall](room), now", "dim"\ntext,intent\npizza,none',
    ],
)
def test_tables_as_people_save_them(load, content):
    expected = [("dim the hall, now", ["dim"], {"room": "hall"}), ("pizza", [], {})]
    assert rows(load("a.csv", content)) == expected


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("text,intent\nstop,halt\nyes, please,affirm\n", "a.csv:3: the row has 3 cells"),
        ("text,intent\nstop,\n", "a.csv:2: the row has no intent"),
        ('text,intent\n"stop,halt\ngo,go\n', "a.csv:2: cannot read the row"),
        ("stop,halt\n", "Add a header"),
    ],
)
def test_an_ambiguous_table_names_the_cause(refusal, content, cause):
    assert cause in refusal("a.csv", content)


@pytest.mark.parametrize(
    "content",
    [
        '{"luis_schema_version": "7", "utterances": [7]}',
        '[{"intent": "a"}]',
        '{"assets": [',
        "// a note\n{}",
    ],
)
def test_a_faulty_export_is_one_message(load, content):
    with pytest.raises(MidwordError, match="a.json:1"):
        load("a.json", content)


def test_a_list_of_unknown_rows_is_not_taken_for_out_of_scope_examples(refusal):
    assert "format" in refusal("a.json", '[\n{"text": "stop", "label": "halt"}]')
