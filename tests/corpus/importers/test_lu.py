import pytest

from midword import MidwordError
from midword.corpus import read
from midword.schema import SlotSpec
from tests.corpus.importers.summary import FORMATS, MISREAD, rows


@pytest.mark.parametrize(
    "path",
    [*FORMATS.glob("lu/*.lu"), MISREAD / "roles.lu", MISREAD / "old-list.lu"],
    ids=lambda path: path.name,
)
def test_a_file_reads_as_the_app_that_microsofts_parser_makes_of_it(path):
    ours, theirs = read([path]), read([FORMATS / "bf-lu" / f"{path.stem}.json"])
    assert sorted(rows(ours), key=str) == sorted(rows(theirs), key=str)
    assert ours.schema.slots == theirs.schema.slots


def test_older_lists_are_lists_and_no_examples():
    corpus = read([MISREAD / "old-list.lu"])
    assert [text for text, *_ in rows(corpus)] == ["get me a tea", "one coffee please"]
    assert corpus.schema.slots == {
        "size": SlotSpec({"large": ("big", "huge")}, find="anywhere"),
        "number": SlotSpec(type="number", find="anywhere"),
    }


@pytest.mark.parametrize("names", [["roles.lu"], ["roles.lu", "more.lu"], ["more.lu", "roles.lu"]])
def test_roles_patterns_and_references(names, caplog):
    corpus = read([MISREAD / name for name in names])
    assert sorted(rows(corpus)) == [
        ("fly from Oslo to Lima", ["Book"], {"city:origin": "Oslo", "city:destination": "Lima"}),
        ("get me a ticket", ["Book"], {}),
    ]
    assert corpus.schema.slots["city"].values == {"Oslo": ("the capital",), "Lima": ()}
    assert "roles.lu:4: not carried over: patterns" in caplog.text


def test_an_app_as_a_folder_whose_files_import_each_other(write, tmp_path):
    write("a/fly.lu", "[up](../main.lu)\n# Fly\n- to {@to=Oslo}\n- [again](#Fly)\n")
    write("a/go.lu", "# Go\n- walk to {@to=Lima}\n")
    write("b/entities.lu", "@ list city to =\n  - Oslo\n")
    write("main.lu", "[all](a/*)\n[lists][1]\n\n[1]: b\\entities.lu\n")
    expected = [
        ("to Oslo", ["Fly"], {"city:to": "Oslo"}),
        ("walk to Lima", ["Go"], {"city:to": "Lima"}),
    ]
    assert rows(read([tmp_path])) == rows(read([tmp_path / "main.lu"])) == expected


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("../other.lu#Go", "outside"),
        ("link.lu#Go", "outside"),
        ("https://example.invalid/a.lu#Go", "outside"),
        ("gone.lu#Go", "no file"),
        ("#Stop", "no intent 'Stop'"),
    ],
)
def test_a_reference_that_cannot_be_followed_is_an_error(write, target, cause):
    path = write("app/a.lu", f"# Go\n- go\n- [more]({target})\n")
    path.with_name("link.lu").symlink_to(write("other.lu", "# Go\n- private\n"))
    with pytest.raises(MidwordError, match=f"a.lu:3: .*{cause}"):
        read([path])


def test_questions_are_no_examples_and_an_intent_of_patterns_is_named(load, caplog):
    answer = "# ? hours\n- when\n```markdown\n# Open\n- daily\n```\n"
    corpus = load("a.lu", f"# Go\n- go\n{answer}# Stop\n- (stop|halt) it\n")
    assert rows(corpus) == [("go", ["Go"], {})]
    assert "the intent 'Stop'" in caplog.text
