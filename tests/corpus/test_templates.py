import pytest
from hassil import Intents, recognize

from midword import corpus
from midword.corpus.templates.sampling import MOST_FOR_A_TEMPLATE


def data(template, rules="{}"):
    return f"""
expansion_rules: {rules}
intents:
  add:
    templates: |
      {template}
slots:
  item: {{values: {{coke: [cola], green_tea: []}}}}
"""


def test_a_small_template_gives_all_its_sentences(load):
    rows = load("a.yml", data("(add|get me) {item} [please]")).utterances
    assert len({row.text for row in rows}) == len(rows) == 12
    slots = {
        (s.text, row.text[s.start : s.end], s.value) for row in rows for s in row.frames[0].slots
    }
    assert slots == {
        ("coke",) * 3,
        ("cola", "cola", "coke"),
        ("green tea", "green tea", "green_tea"),
    }


def test_hassil_recognises_what_is_drawn(load):
    template = "<want> (now;{1..20:count} {item:drink}) [thank[s| you]]"
    rows = load("a.yml", data(template, "{want: '(get|i want) [me]'}")).utterances
    intents = Intents.from_dict(
        {
            "language": "en",
            "intents": {"add": {"data": [{"sentences": [template]}]}},
            "lists": {"item": {"values": ["coke", "cola", "green tea"]}},
            "expansion_rules": {"want": "(get|i want) [me]"},
        }
    )
    assert len(rows) == MOST_FOR_A_TEMPLATE
    for row in rows:
        found = {
            name: each.text.strip() for name, each in recognize(row.text, intents).entities.items()
        }
        assert found == {slot.name: slot.text for slot in row.frames[0].slots}


def test_a_huge_template_is_sampled_the_same_each_time(load):
    text = data("(a|b|c|d) " * 60 + "{0..99999999999999999999:n}")
    rows = load("a.yml", text).utterances
    assert len(rows) == MOST_FOR_A_TEMPLATE and rows == load("b.yml", text).utterances


def test_slots_are_filled_from_other_files_and_splits_are_kept(write, tmp_path):
    write("a.yml", "intents:\n  call:\n    templates: ['ring {who} in {wait}']")
    write("b.yml", "intents:\n  call: ['call [tim](who)']\nslots:\n  wait: {type: duration}")
    write("dev.yml", "intents:\n  call:\n    templates: ['hold {wait}']")
    train, dev = corpus.read_training([tmp_path])
    assert "ring tim in ten minutes" in {row.text for row in train.utterances}
    assert {row.text.split()[0] for row in dev.utterances} == {"hold"}


@pytest.mark.parametrize(
    ("template", "rules", "cause"),
    [
        ("add (a|b", "{}", "cannot read the template"),
        ("add a] b", "{}", "cannot read the template"),
        ("add {}", "{}", "cannot read the template"),
        ("(" * 3000 + "a" + ")" * 3000, "{}", "cannot read the template"),
        ("add [{thing}]", "{}", "nothing can fill 'thing'"),
        ("<wnat>", "{want: a}", "Did you mean 'want'"),
        ("<a>", "{a: '<a> <a>'}", "refers to itself"),
    ],
    ids=lambda value: value[:12],
)
def test_a_faulty_template_is_named(refusal, template, rules, cause):
    message = refusal("a.yml", data(template, rules))
    assert "a.yml:6" in message and cause in message
