import codecs
import csv
import datetime
import io

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from midword import MidwordError
from midword.corpus import read, read_test, read_training
from tests.corpus.importers.summary import FORMATS, MISREAD, rows


def pairs(corpus):
    return [(text, "+".join(intents)) for text, intents, _ in rows(corpus)]


LINES = ("lights on", "turn on the lights", "switch the light on")
STRAY = [('"hello', "greet"), ("lights on", "on"), ('play the 12"', "play"), ("stop", "stop")]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("none-labels.csv", [("hello", ""), ("blah", "")]),
        ("stray-quote.tsv", STRAY),
        ("leading-quote.tsv", [('"hey jude" please', "play"), ('play "blue"', "play")]),
        ("cell-of-lines.csv", [(line, "lights_on") for line in LINES]),
    ],
)
def test_every_row_is_read_as_it_was_meant(name, expected):
    assert pairs(read([MISREAD / name])) == expected


@pytest.mark.parametrize("label", ["OUT-OF-SCOPE", "out_of_scope/x", "n.a.", "No intent", "-"])
def test_other_spellings_of_out_of_scope(load, label):
    corpus = load("a.csv", f"text,intent\nhi,{label}\ngo,scope\n")
    assert pairs(corpus) == [("hi", ""), ("go", "scope")]


def test_quotes_between_commas(load, refusal):
    assert pairs(load("a.csv", 'text,intent\n"hey jude" now,play\n')) == [
        ('"hey jude" now', "play")
    ]
    stray = (MISREAD / "stray-quote.tsv").read_text().replace("\t", ",")
    assert "a.csv:2: these 3 lines" in refusal("a.csv", stray)


def test_cells_of_several_lines(load, refusal):
    corpus = load("a.csv", 'text,intent\n"hi, turn it on\nlights on",on\n')
    assert pairs(corpus) == [("hi, turn it on", "on"), ("lights on", "on")]
    corpus = load("a.tsv", 'text\tintent\n"- go\n\n- go ""on"""\tgo\nstop\tstop\n')
    assert pairs(corpus) == [("go", "go"), ('go "on"', "go"), ("stop", "stop")]
    assert corpus.utterances[2].origin.endswith(":5")
    assert "several lines" in refusal("a.csv", 'text,intent\ngo,"a\nb"\n')


@settings(
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
@given(
    st.lists(st.text('ab ",;|\t').map(str.strip).filter(bool), min_size=1, max_size=4),
    st.sampled_from(",;|\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_whatever_the_csv_module_writes_is_read_back(load, texts, separator, quoting):
    expected, file = [(text, "go") for text in texts], io.StringIO()
    csv.writer(file, delimiter=separator, quoting=quoting).writerows(
        [("text", "intent"), *expected]
    )
    assert pairs(load("a.csv", file.getvalue())) == expected


@pytest.mark.parametrize(
    ("mark", "encoding"), [(codecs.BOM_UTF16_LE, "utf-16-le"), (codecs.BOM_UTF16_BE, "utf-16-be")]
)
def test_excels_unicode_text(load, mark, encoding):
    content = mark + "text\tintent\r\ncafé 🎉\torder\r\n".encode(encoding)
    assert pairs(load("a.txt", content)) == [("café 🎉", "order")]


@pytest.mark.parametrize("name", ["b.csv", "b.txt", "b.md", "b.json"])
def test_windows_1252_stops_the_command_in_a_folder_too(write, tmp_path, name):
    write("a.csv", "text,intent\ngo,go\n")
    write(name, "text,intent\ncafé,order\n".encode("cp1252"))
    with pytest.raises(MidwordError, match=f'{name}:2: .*Windows-1252.*"CSV UTF-8"'):
        read([tmp_path])


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for title, lines in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "old" else "visible"
        for line in lines:
            sheet.append(line)
    book.save(file)
    return file.getvalue()


def test_a_workbook_as_people_keep_one(write, caplog):
    header = [None, "Intent", "Utterance", "Added"]
    today = datetime.date(2026, 3, 11)
    content = workbook(
        notes=[["Ask about the lights"]],
        lights=[
            ["Our bot"],
            [],
            header,
            [None, "on", "lights on\nlamp on", today],
            [],
            [1, "n", 7],
        ],
        old=[header, [None, "off", "lights off"]],
        Test=[header, [None, "on", "light it"]],
    )
    path = write("a.xlsx", content)
    train, _ = read_training([path])
    assert pairs(train) == [("lights on", "on"), ("lamp on", "on"), ("7", "n")]
    assert train.utterances[2].origin.endswith("a.xlsx[lights]:6")
    assert pairs(read_test([path])) == [("light it", "on")]
    assert all(lost in caplog.text for lost in ("[notes]", "hidden", "'added'"))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ([datetime.time(7, 30), "alarm"], "[s]:2: Excel has made a date or time"),
        (["go"], "[s]:2: the row has no intent"),
        (["go", "#N/A"], "[s]:2: '#N/A'"),
        ([], "no examples"),
    ],
)
def test_a_faulty_sheet_names_the_cause(refusal, line, cause):
    assert cause in refusal("a.xlsx", workbook(s=[["text", "intent"], line]))


def test_workbooks_that_cannot_be_read(refusal, monkeypatch):
    content = (FORMATS / "one-project/table.xlsx").read_bytes()
    assert "cannot read the workbook" in refusal("a.xlsx", content[:-30])
    assert "cannot read the workbook" in refusal(
        "a.xlsx", content.replace(b"workbook.", b"workbool.")
    )
    assert "Save it as .xlsx" in refusal("a.xls", b"\xd0\xcf")
    assert "Add a header" in refusal("a.xlsx", workbook(s=[["go", "go"]]))
    monkeypatch.setattr("midword.corpus.syntax.archive.MOST_BYTES", 1000)
    assert "holds over" in refusal("a.xlsx", content)
