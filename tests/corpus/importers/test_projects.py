import json
import shutil

import pytest

from midword import MidwordError
from midword.corpus import read, to_jsonl
from midword.schema import IntentSpec, SlotSpec
from tests.corpus.importers.summary import FORMATS, MISREAD, rows


@pytest.mark.parametrize(
    "path", [*FORMATS.glob("one-project/*"), *FORMATS.glob("dialogflow/*")], ids=lambda p: p.name
)
def test_one_project_is_the_same_in_every_format(path, load):
    corpus = read([path])
    assert sorted(rows(corpus)) == [
        ("dim the hall", ["dim"], {"room": "hall"}),
        ("sing me a song", [], {}),
        ("stop it", ["stop"], {}),
    ]
    assert load("again.jsonl", "\n".join(to_jsonl(corpus))) == corpus


def test_dialogflow_cx_as_a_zip_with_its_entities(tmp_path):
    folder = FORMATS / "dialogflow/cx"
    corpus = read([shutil.make_archive(tmp_path / "agent", "zip", folder)])
    assert corpus == read([folder])
    assert corpus.schema.slots == {"room": SlotSpec({"hall": ("hallway",)})}


@pytest.mark.parametrize(
    "files",
    [
        {"bot/agent.json": '{"language": "en"}', "bot/intents/a.json": "{}"},
        {"bot/agent.json": '{"defaultLanguageCode": "en"}', "bot/intents/a/a.json": "{}"},
        {"app.json": '{"luis_schema_version": "7"}'},
        {"a.json": '{"interactionModel": {"languageModel": {}}}'},
        {"a.csv": "text,intent\n"},
    ],
)
def test_a_source_without_examples_is_an_error_even_beside_others(write, tmp_path, files):
    for name, content in (files | {"good.yml": "intents: {go: [go]}"}).items():
        write(name, content)
    with pytest.raises(MidwordError, match="gives no examples"):
        read([tmp_path])


def test_lists_may_stand_beside_examples_but_not_alone(write):
    lists = write("lists.yml", "nlu:\n- lookup: city\n  examples: |\n    - Oslo\n")
    assert "city" in read([lists, write("a.yml", "intents: {go: [go]}")]).schema.slots
    with pytest.raises(MidwordError, match="no labelled examples"):
        read([lists])


def test_a_rasa_regex_that_no_example_marks_is_no_slot(caplog):
    corpus = read([MISREAD / "rasa-features.yml"])
    assert corpus.schema.slots == {}
    assert rows(corpus)[2] == ("sing me a song", [], {})
    assert "'postcode'" in caplog.text


def test_a_rasa_regex_may_be_marked_in_another_file_and_our_own_pattern_stays(write):
    other = write("a.yml", "intents:\n  go: ['to [12345](postcode)']\nslots: {id: {pattern: x}}")
    slots = read([MISREAD / "rasa-features.yml", other]).schema.slots
    assert slots == {"postcode": SlotSpec(pattern=r"\d{5}"), "id": SlotSpec(pattern="x")}


def grouped(words, slot, group):
    return f"[{words}]" + json.dumps({"entity": slot, "group": group})


def test_each_rasa_group_is_a_frame_with_its_own_slots(load):
    first = f"{grouped('small', 'size', '1')} {grouped('tea', 'item', 1)}"
    lines = [f"[now](when) a {first} and {grouped('cake', 'item', '2')} [to go](how)", first]
    block = "".join(f"    - {line}\n" for line in lines)
    corpus = load("a.yml", f"nlu:\n- intent: order\n  examples: |\n{block}")
    two, one = corpus.utterances
    assert [(f.intent, f.start, [slot.text for slot in f.slots]) for f in two.frames] == [
        ("order", None, ["now", "small", "tea"]),
        ("order", None, ["cake", "to go"]),
    ]
    assert [(frame.start, len(frame.slots)) for frame in one.frames] == [(0, 2)]
    assert load("again.jsonl", "\n".join(to_jsonl(corpus))) == corpus


def test_groups_in_rasas_json(load):
    marks = [{"start": at, "end": at + 3, "entity": "item", "group": str(at)} for at in (0, 4)]
    row = {"text": "tea pie", "intent": "order", "entities": marks}
    corpus = load("a.json", json.dumps({"rasa_nlu_data": {"common_examples": [row]}}))
    assert [[s.text for s in f.slots] for f in corpus.utterances[0].frames] == [["tea"], ["pie"]]


DOZEN = {"12": ("dozen",)}


@pytest.mark.parametrize(
    ("required", "marked", "expected"),
    [
        ([], True, SlotSpec(DOZEN, "number", r"\d+x", "anywhere")),
        (["learned"], True, SlotSpec(DOZEN, "number", r"\d+x")),
        (["learned"], False, SlotSpec(DOZEN, "number")),
        (["learned", "list"], True, SlotSpec(DOZEN, "number", r"\d+x", closed=True)),
        (["list"], True, SlotSpec(DOZEN, find="anywhere", closed=True)),
        (["prebuilts"], True, SlotSpec(type="number", find="anywhere")),
    ],
)
def test_clus_required_components(load, required, marked, expected):
    entity = {
        "category": "quantity",
        "requiredComponents": required,
        "prebuilts": [{"category": "Quantity.Number"}],
        "list": {"sublists": [{"listKey": "12", "synonyms": [{"values": ["dozen"]}]}]},
        "regex": {"expressions": [{"regexPattern": r"\d+x"}]},
    }
    marks = [{"category": "quantity", "offset": 0, "length": 1}] * marked
    assets = {
        "entities": [entity],
        "utterances": [{"text": "2 teas", "intent": "a", "entities": marks}],
    }
    corpus = load("a.json", json.dumps({"metadata": {}, "assets": assets}))
    assert corpus.schema.slots == {"quantity": expected}


def skill(*samples):
    kinds = {"drink": "Drinks", "count": "AMAZON.NUMBER", "who": "AMAZON.Actor"}
    order = {
        "name": "Order",
        "slots": [{"name": name, "type": kind} for name, kind in kinds.items()],
        "samples": samples,
    }
    values = [
        {"id": "T", "name": {"value": "tea", "synonyms": ["brew"]}},
        {"name": {"value": "cola"}},
    ]
    language = {
        "intents": [order, {"name": "AMAZON.StopIntent", "samples": []}],
        "types": [{"name": "Drinks", "values": values}],
    }
    asked = {"name": "Order", "slots": [{"name": "drink", "elicitationRequired": True}]}
    return json.dumps(
        {"interactionModel": {"languageModel": language, "dialog": {"intents": [asked]}}}
    )


def test_alexas_samples_are_filled_with_their_slots_values(load, caplog):
    corpus = load("en-GB.json", skill("{count} {drink}", "a {drink}", "for {who}", "for {Jo|who}"))
    assert rows(corpus) == [
        ("two tea", ["Order"], {"count": "two", "drink": "tea"}),
        ("a cola", ["Order"], {"drink": "cola"}),
        ("for Jo", ["Order"], {"who": "Jo"}),
    ]
    assert corpus.schema.intents == {"Order": IntentSpec(("drink",))}
    assert corpus.schema.slots == {
        "drink": SlotSpec({"tea": ("brew",), "cola": ()}),
        "count": SlotSpec(type="number"),
    }
    assert "samples with a slot of 'AMAZON.Actor'" in caplog.text
    assert "the intent 'AMAZON.StopIntent'" in caplog.text


def test_an_alexa_model_in_another_language_gets_no_english_words(load, refusal):
    corpus = load("de-DE.json", skill("bitte {count}"))
    assert (corpus.schema.language, corpus.utterances[0].text) == ("de", "bitte 2")
    assert "no slot 'size'" in refusal("a.json", skill("a {size} one"))


WATSON = {
    "intents": [{"intent": "a", "examples": [{"text": "b"}]}],
    "entities": [],
    "language": "en",
}


@pytest.mark.parametrize(
    ("name", "content", "tool"),
    [
        ("skill.json", json.dumps(WATSON), "Watson"),
        ("actions.json", '{"name": "a", "assistant_id": "1", "workspace": {}}', "Watson"),
        ("sentences.ini", "[GetTime]\nwhat time is it\n", "Rhasspy"),
        ("lights.ini", "[Light]\nstate = (on | off)\nturn <state>{state}\n", "Rhasspy"),
        ("a.chatito", "~[hi]\n    hi\n", "Chatito"),
        ("a.txt", "%[greet]('training': '2')\n    ~[hi] @[name?]\n", "Chatito"),
    ],
)
def test_other_tools_files_are_named(refusal, name, content, tool):
    assert tool in refusal(name, content)


def test_plain_settings_are_not_taken_for_rhasspys(refusal):
    assert "Rhasspy" not in refusal("tox.ini", "[tox]\nenvlist = py311\n")


def test_a_faulty_part_stops_the_command(write, refusal, tmp_path):
    snips = (FORMATS / "one-project/snips.yaml").read_text()
    assert "'type'" in refusal("a.yaml", snips.replace("type: intent", "type: intnet", 1))
    shutil.copytree(FORMATS / "dialogflow/cx", tmp_path / "bot")
    write("bot/intents/dim/trainingPhrases/en.json", "")
    with pytest.raises(MidwordError, match="en.json: the file is empty"):
        read([tmp_path / "bot"])


def test_a_slot_that_holds_a_list_is_many(write):
    slot = {"name": "n", "type": "AMAZON.NUMBER", "multipleValues": {"enabled": True}}
    intent = {"name": "add", "slots": [slot], "samples": ["add {n}"]}
    files = {
        "alexa.json": {"languageModel": {"intents": [intent]}},
        "es/agent.json": {"language": "en"},
        "es/intents/add.json": {
            "userSays": [{"data": [{"text": "two", "alias": "n"}]}],
            "responses": [{"parameters": [{"name": "n", "isList": True}]}],
        },
        "cx/agent.json": {"defaultLanguageCode": "en"},
        "cx/intents/add/add.json": {"parameters": [{"id": "n", "isList": True}]},
        "cx/intents/add/trainingPhrases/en.json": {
            "trainingPhrases": [{"parts": [{"text": "two", "parameterId": "n"}]}]
        },
    }
    paths = {name: write(name, json.dumps(content)) for name, content in files.items()}
    for name in ("alexa.json", "es/agent.json", "cx/agent.json"):
        assert read([paths[name]]).schema.slots["n"].many
