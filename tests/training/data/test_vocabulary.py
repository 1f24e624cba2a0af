import shutil
from dataclasses import replace

import midword
from midword import Frame, Utterance, corpus
from midword.augment.example import to_example
from midword.runtime.manifest import Manifest
from midword.runtime.model import Model
from midword.schema import Schema
from midword.training.data.vocabulary import collect_vocabulary

DATA = """
intents:
  call:
    examples:
      - phone [zorblat](person) tonight
      - phone [quenby](person)
      - ring [quenby](person) on [a7](line)
slots:
  line: {values: {landline: [house phone]}}
"""


def test_it_has_wording_and_lists_but_no_name(tmp_path):
    (tmp_path / "data.yml").write_text(DATA)
    rows = corpus.read([tmp_path / "data.yml"])
    examples = [to_example(row) for row in rows.utterances]
    words = collect_vocabulary(examples, rows.schema, lambda word: True)
    assert words[0] == "phone"
    assert set(words[1:]) == {"tonight", "ring", "on", "landline", "house"}


def test_it_has_a_value_that_many_examples_share(tmp_path):
    lines = "".join(f"  - go to [ely](place) at {hour}\n" for hour in range(20))
    (tmp_path / "data.yml").write_text(f"intents:\n  go:\n{lines}  - go to [zorblat](place)\n")
    rows = corpus.read([tmp_path / "data.yml"])
    examples = [to_example(row) for row in rows.utterances]
    assert set(collect_vocabulary(examples, rows.schema, bool)) == {"go", "to", "ely", "at"}


def test_the_examples_own_slips_are_left_out():
    texts = [*(f"dim lamp {number} tonight" for number in range(40)), "dim it tonihgt quickly"]
    examples = [to_example(Utterance(text, (Frame("dim", 0, len(text)),))) for text in texts]
    words = collect_vocabulary(examples, Schema(), lambda word: False)
    assert set(words) == {"dim", "lamp", "tonight", "it", "quickly"}


def test_a_saved_model_reads_a_slip_as_its_word_and_reports_what_was_said(
    train, backbone, tmp_path
):
    folder = train(backbone=backbone("bert"), reviser={"steps": 200, "rate": 0.003})
    encoder = Model.open(folder, threads=1).encoder
    assert encoder.split(["lihgts"]) == encoder.split(["lights"])
    assert not encoder.knows("lihgts")
    (frame,) = midword.load(folder, threshold=0).parse("dim the porch lihgts").frames
    assert (frame.intent, frame.end) == ("dim", len("dim the porch lihgts"))

    # A value's slip, where the vocabulary has that value.
    folder = shutil.copytree(folder, tmp_path / "with-a-value")
    replace(Manifest.read(folder), vocabulary=("kitchen",)).write(folder)
    encoder = Model.open(folder, threads=1).encoder
    assert encoder.split(["kitchn"]) == encoder.split(["kitchen"])
    (frame,) = midword.load(folder, threshold=0).parse("dim the kitchn").frames
    assert [slot.text for slot in frame.slots if slot.text] == ["kitchn"]
