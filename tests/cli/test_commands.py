import json
import subprocess
import sys

import pytest

TWO = "dim the kitchen and set a timer for ten minutes"


def run(*arguments, stdin=b"", before=""):
    program = f"import sys\n{before}\nfrom midword.cli import main\nsys.exit(main())"
    command = [sys.executable, "-c", program, *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True)
    assert b"Traceback" not in done.stderr
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def objects(output):
    return [json.loads(line) for line in output.splitlines()]


def test_parse_prints_what_the_library_gives(toy_model, parser):
    code, output, messages = run("parse", toy_model, "--json", TWO, "lock up")
    assert (code, messages) == (0, "")
    assert objects(output) == [parser.parse(text).to_dict() for text in (TWO, "lock up")]


def test_a_refused_line_leaves_the_others_parsed(toy_model):
    lines = b"\xef\xbb\xbflock up\r\n\r\n" + b"word " * 300 + b"\ncall \xff\ncall tim"
    code, output, messages = run("parse", toy_model, "--json", stdin=lines)
    rows = objects(output)
    assert code == 2 and "line 3" in messages and "line 4" in messages
    assert ["error" in row for row in rows] == [False, False, True, True, False]
    assert (rows[0]["text"], rows[1]["frames"]) == ("lock up", [])
    assert rows[4]["frames"][0]["intent"] == "call"


def test_text_cannot_drive_the_terminal(toy_model):
    _, output, _ = run("parse", toy_model, "call tim \x1b[2J")
    assert "call(" in output and "\x1b" not in output


def test_stream_prints_a_line_for_each_line_and_ends_an_open_turn(toy_model):
    _, output, _ = run("stream", toy_model, "--json", stdin=b"call tim\ncall tom\n\nlock up\n")
    rows = objects(output)
    assert [row["final"] for row in rows] == [False, False, True, False, True]
    assert [row["text"] for row in rows[2:]] == ["call tom", "lock up", "lock up"]
    assert [event["type"] for row in rows[:3] for event in row["events"]] == [
        "added",
        "changed",
        "stable",
    ]


def test_stream_shows_frames_forming(toy_model):
    _, output, _ = run("stream", toy_model, stdin=b"call tim\ncall tom\n")
    endings = [line.split()[-1] for line in output.splitlines()]
    assert endings == ["+call(person=tim)", "~call(person=tom)", "✓call(person=tom)"]


def test_predictions_score_as_the_model_does(toy_model, toy_data, tmp_path):
    rows = objects(run("convert", toy_data)[1])[1:]
    texts = "\n".join(row["text"] for row in rows).encode()
    predictions = tmp_path / "predictions.jsonl"
    predictions.write_text(run("parse", toy_model, "--json", stdin=texts)[1], encoding="utf-8")
    (scores,) = objects(run("eval", toy_model, toy_data, "--json")[1])
    assert objects(run("eval", predictions, toy_data, "--json")[1]) == [scores]
    assert scores["count"] == len(rows) and scores["overall_accuracy"] > 0.9


def test_eval_scores_streams_under_either_policy(toy_model, toy_data):
    arguments = ("eval", toy_model, toy_data, "--stream")
    (learned,) = objects(run(*arguments, "--json")[1])
    (restart,) = objects(run(*arguments, "--json", "--policy", "restart")[1])
    assert learned["slot_f1"] == restart["slot_f1"]
    assert learned["call_rate"] < restart["call_rate"] == 1
    assert "edit overhead" in run(*arguments)[1]


@pytest.mark.parametrize(
    ("content", "cause"), [("intents:\n  dim:\n    - dim [the hall\n", "data.yml:3"), ("", "data")]
)
def test_a_mistake_is_one_message(tmp_path, content, cause):
    (tmp_path / "data.yml").write_text(content)
    code, output, messages = run("train", tmp_path / "data.yml", "--out", tmp_path / "model")
    assert (code, output, messages.count("\n")) == (2, "", 1)
    assert cause in messages and not (tmp_path / "model").exists()


def test_training_without_the_extra_names_the_install_command(toy_data, tmp_path):
    hide = "sys.modules['torch'] = None"
    code, _, messages = run("train", toy_data, "--out", tmp_path / "model", before=hide)
    assert code == 2 and "pip install" in messages and "[train]" in messages


def test_eval_fails_below_a_bar(toy_model, tmp_path):
    (tmp_path / "test.yml").write_text("intents:\n  lock: [lock up, call tim]")
    arguments = ("eval", toy_model, tmp_path / "test.yml", "--fail-under")
    assert run(*arguments, "50")[0] == 0
    code, _, messages = run(*arguments, "intent_accuracy=50.1")
    assert code == 1 and "intent_accuracy is 50.00" in messages
    assert run(*arguments, "0.9")[0] == 2


def test_check_lists_faults_and_fails(toy_data):
    code, output, _ = run("check", toy_data)
    assert code == 1 and "toy.yml:25: intent 'lock' has only 3" in output


def test_eval_scores_under_noise_and_with_another_threshold(toy_model, toy_data):
    (scores,) = objects(run("eval", toy_model, toy_data, "--json", "--noise")[1])
    noisy = {kind: each["overall_accuracy"] for kind, each in scores["by_noise"].items()}
    assert noisy["self-repair"] < noisy["case and punctuation"] == scores["overall_accuracy"]
    (strict,) = objects(run("eval", toy_model, toy_data, "--json", "--threshold", "1")[1])
    assert strict["slot_recall"] == 0 and "by_noise" not in strict
