import json
from datetime import datetime

import pytest

import midword
from midword.cli import main

ROWS = [
    {"text": "call tim", "kind": "plain", "calls": [["call", {"person": "Tim"}]]},
    {"text": "lock up", "kind": "plain", "calls": [["lock", {}]]},
    {"text": "call tom", "kind": "past", "calls": []},  # which the toy model acts on
]


@pytest.fixture(autouse=True)
def log_level(caplog):
    """`main` sets the logger's level, which caplog then puts back for other tests."""
    caplog.set_level("WARNING", "midword")


@pytest.fixture
def file(tmp_path):
    def write(name, rows):
        (tmp_path / name).write_text("\n".join(map(json.dumps, rows)))
        return tmp_path / name

    return write


@pytest.fixture
def run(toy_model, file, capsys):
    def run(*options):
        code = main(["eval", *map(str, (toy_model, file("test.jsonl", ROWS), *options))])
        return code, *capsys.readouterr()

    return run


@pytest.fixture
def other(file):
    """Another system's calls: it misses the first request, and ignores the non-request."""
    return file("other.jsonl", [ROWS[0] | {"calls": []}, *ROWS[1:]])


def test_eval_leads_with_the_outcomes(run):
    lines = [" ".join(line.split()) for line in run()[1].splitlines()]
    assert lines[:2] == ["turns right wrong passed on", "requests 2 100.00 0.00 0.00"]
    scores = json.loads(run("--json")[1])
    assert scores["by_kind"]["past"]["non_requests"]["wrong"] == 1
    assert scores["slot_f1"] is None and "0.05" in scores["threshold_for"]


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ("--fail-under 66", 0),
        ("--fail-under 67", 1),
        ("--fail-under requests.right=100", 0),
        ("--fail-under slot_f1=50", 2),
        ("--fail-over 34", 0),
        ("--fail-over 33%", 1),
        ("--fail-over requests.wrong=0", 0),
        ("--fail-over non-requests.wrong=5", 1),
        ("--fail-over error_rate=0 --threshold 1", 0),
        ("--fail-over non_requests.wrong=5 --stream", 1),
        ("--max-broken 0", 2),
    ],
)
def test_limits(run, options, code):
    found, _, messages = run(*options.split())
    assert (found, bool(messages)) == (code, bool(code))


@pytest.mark.parametrize(
    "option", ["--fail-under=wrong=5", "--fail-over=right=90", "--fail-over=100"]
)
def test_a_limit_that_could_not_work_is_refused(run, option):
    with pytest.raises(SystemExit, match="2"):
        run(option)


def test_against_lists_what_is_mended_and_broken(run, other, tmp_path):
    code, output, _ = run("--against", other, "--report", tmp_path / "a.html")
    assert code == 0 and "mended: call tim" in output and "broken: call tom" in output
    assert "Broken: 1" in (tmp_path / "a.html").read_text("utf-8")
    code, output, messages = run("--against", other, "--max-broken", 0, "--json")
    (broken,) = json.loads(output)["against"]["broken"]
    assert broken["after"] == {"outcome": "wrong", "calls": [["call", {"person": "tom"}]]}
    assert code == 1 and "broken sentences: 1" in messages
    assert run("--against", other, "--max-broken", 1)[0] == 0


def test_a_model_changes_nothing_against_itself(run, toy_model):
    assert run("--against", toy_model)[1].endswith("0 mended, 0 broken\n")


def test_data_cannot_drive_the_terminal(toy_model, file, capsys):
    row = {"text": "call tim \x1b[2J", "kind": "\x1b[2J", "calls": []}
    data = file("test.jsonl", [row])
    main(["eval", str(toy_model), str(data), "--against", str(data)])
    shown = capsys.readouterr().out
    assert "1 broken" in shown and "\x1b" not in shown


def test_the_report_says_why_a_turn_was_passed_on(file, tmp_path, caplog):
    unparsed = [{"start": 0, "end": 7, "reason": "condition"}]
    found = file("found.jsonl", [{"text": "lock up", "frames": [], "unparsed": unparsed}])
    midword.evaluate(found, file("test.jsonl", ROWS[1:2]), report=tmp_path / "a.html")
    assert "unparsed (condition)" in (tmp_path / "a.html").read_text("utf-8") and not caplog.text


def test_a_row_without_labels_is_named(parser, file, caplog):
    assert midword.evaluate(parser, file("test.jsonl", [*ROWS, {"text": "hello"}])).count == 3
    assert "not scored: 1, such as 'hello'" in caplog.text


def test_noise_keeps_the_calls(parser, file):
    noisy = midword.evaluate(parser, file("test.jsonl", ROWS), noise=True).by_noise
    assert noisy["case and punctuation"].requests.right == 1


@pytest.mark.parametrize("stream", [False, True])
def test_a_rows_own_clock_comes_before_now(home, file, stream):
    def row(day):
        return {"text": "what's the weather tomorrow", "calls": [["get_weather", {"day": day}]]}

    data = file("test.jsonl", [row("2026-03-12"), row("2030-01-02") | {"now": "2030-01-01T09:00"}])
    scores = midword.evaluate(home, data, stream, now=datetime(2026, 3, 11, 10))
    assert (scores.final if stream else scores).right == 1


def test_other_words_for_the_same_value_are_right(file):
    def row(start, **more):
        slot = {"name": "time", "start": start, "end": 19, **more}
        return {"text": "wait about ten days", "frames": [{"intent": "wait", "slots": [slot]}]}

    data = file("test.jsonl", [{"schema": {"slots": {"time": {"type": "duration"}}}}, row(11)])
    scores = midword.evaluate(file("found.jsonl", [row(5, value=864000)]), data)
    assert (scores.right, scores.slot_f1) == (1, 0)


def test_part_of_a_list_is_a_wrong_call(file):
    def row(*spans):
        slots = [{"name": "without", "start": start, "end": end} for start, end in spans]
        return {"text": "no ham or egg", "frames": [{"intent": "add", "slots": slots}]}

    schema = {"schema": {"slots": {"without": {"many": True}}}}
    data = file("test.jsonl", [schema, row((3, 6), (10, 13))])
    assert midword.evaluate(file("found.jsonl", [row((3, 6))]), data).wrong == 1


def test_a_folder_shows_thresholds_below_its_own(toy_model, file):
    model, data = toy_model.with_name("format-1-calibrated"), file("test.jsonl", ROWS)
    assert min(midword.evaluate(model, data).by_threshold) == 0
    assert min(midword.evaluate(midword.load(model, threshold=0.5), data).by_threshold) == 0.5
