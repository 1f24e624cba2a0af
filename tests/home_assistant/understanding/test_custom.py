import pytest

from midword import MidwordError
from midword.home_assistant.understanding import Recogniser

FEED = """
language: en
intents:
  FeedPet:
    data:
      - sentences: ["feed [the] {pet}", "turn on the desk lamp"]
lists:
  pet: {values: [cat, {in: dog, out: rex}]}
responses:
  intents: {FeedPet: {default: Fed}}
"""
EXAMPLES = """
intents:
  Brew/strong:
    set: {strength: high}
    examples:
      - brew [two](cups) cups of [tea](drink), (quickly) in the [kitchen](area)
slots:
  cups: {type: number}
  drink: {values: {tea: [], coffee: [java]}}
"""


def calls(house, text, *extra):
    found = Recogniser.from_templates("en", house, extra).recognise(text)
    return [(call.intent, call.slots) for call in found.calls]


def test_a_custom_sentences_folder_gives_its_own_language_and_wins(tmp_path, house):
    for language, text in (
        ("en", FEED),
        ("de", FEED.replace(": en", ": de").replace("Pet", "Tier")),
    ):
        (tmp_path / language).mkdir()
        (tmp_path / language / "pets.yaml").write_bytes(
            text.replace("\n", "\r\n").encode("utf-8-sig")
        )
    assert calls(house, "feed the dog", tmp_path) == [("FeedPet", {"pet": "rex"})]
    assert calls(house, "turn on the desk lamp", tmp_path) == [("FeedPet", {})]
    replies = Recogniser.from_templates("en", house, [tmp_path]).responses["intents"]
    assert replies["FeedPet"] == {"default": "Fed"}
    assert "FeedTier" not in replies


def test_midwords_examples_become_templates(tmp_path, house):
    (path := tmp_path / "drinks.yml").write_text(EXAMPLES)
    slots = {"cups": 5, "drink": "coffee", "area": "Bedroom", "strength": "high"}
    assert calls(house, "brew five cups of java quickly in the bedroom", path) == [("Brew", slots)]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{pet}", "{beast}", "'beast' is missing"),
        ("[the]", "<article>", "'article' is missing"),
        ("[the]", "[the", "not sentences as Home Assistant writes them"),
        ('["feed [the] {pet}", "turn on the desk lamp"]', "feed", "must be a list"),
        ("language: en", "language: de", "not in the model's language"),
        ("lists:", "lists: [", "not YAML"),
    ],
)
def test_a_faulty_file_is_named(tmp_path, house, old, new, message):
    (path := tmp_path / "pets.yaml").write_text(FEED.replace(old, new))
    with pytest.raises(MidwordError, match=f"pets.yaml.*{message}"):
        calls(house, "feed the cat", path)
