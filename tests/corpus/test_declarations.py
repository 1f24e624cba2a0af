import json

import pytest

from midword import MidwordError, corpus
from midword.schema import Schema, SlotSpec


@pytest.fixture
def read(tmp_path):
    def read(text, name="data.yml"):
        (path := tmp_path / name).write_text(text)
        return corpus.read([path])

    return read


def test_declarations_survive_every_format(read):
    data = read(
        """
intents:
  add: {description: Add a dish, examples: ["add [ham](extra)"]}
slots:
  extra: {values: [ham], many: True, closed: yes}
  room: {many: false}
  time: {type: time, hours: 11:00-23:00}
  phone: {type: digits}
"""
    )
    schema = data.schema
    assert schema.intents["add"].description == "Add a dish"
    assert schema.slots == {
        "extra": SlotSpec({"ham": ()}, many=True, closed=True),
        "room": SlotSpec(many=False),
        "time": SlotSpec(type="time", hours="11:00-23:00"),
        "phone": SlotSpec(type="digits"),
    }
    assert read("\n".join(corpus.to_jsonl(data)), "data.jsonl").schema == schema
    assert Schema.from_dict(json.loads(json.dumps(schema.to_dict()))) == schema


@pytest.mark.parametrize(
    ("slot", "message"),
    [
        ("{many: several}", "true or false"),
        ("{type: time, hours: evenings}", "24-hour clock"),
        ("{type: time, hours: '11:00-25:00'}", "24-hour clock"),
        ("{hours: '11:00-23:00'}", "type: time"),
    ],
)
def test_a_faulty_declaration_names_its_line(read, slot, message):
    with pytest.raises(MidwordError, match=f"data.yml:2: .*{message}"):
        read(f"intents: {{a: [hello]}}\nslots: {{s: {slot}}}")


def test_a_parsed_list_reads_back(read):
    slot = {"name": "extra", "start": 0, "end": 3, "text": "ham", "value": "ham", "many": True}
    row = {"text": "ham", "frames": [{"intent": "add", "slots": [slot]}]}
    assert read(json.dumps(row), "a.jsonl").utterances[0].frames[0].slots[0].to_dict() == slot
