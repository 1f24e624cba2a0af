import pytest

import midword
from midword import MidwordError, corpus
from midword.cli import main
from midword.generation.client import Client

KEY = "sk-test-1234"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "written.yml"


@pytest.fixture
def write(llm, tools, out):
    def write(data=tools, **options):
        return midword.write(data, out, **{"llm": llm.url, "model": "m", "examples": 8} | options)

    return write


def test_tools_alone_give_a_file_that_trains(llm, tools, out, tmp_path, capsys):
    options = ["--llm", llm.url, "--model", "m", "--out", str(out), "--examples", "8"]
    assert main(["write", str(tools), *options]) == 0
    printed = capsys.readouterr()
    assert f"Sending to m at {llm.url}" in printed.err and "Wrote 25 examples" in printed.out
    assert out.read_text().startswith("# Model-written") and corpus.check([out]) == []
    alone, both = corpus.read([out]), corpus.read([tools, out])
    assert alone == both and alone.schema.slots["drink"].closed
    assert {len(row.frames) for row in alone.utterances} == {0, 1, 2}
    assert {path.name for path in tmp_path.iterdir()} == {tools.name, out.name}
    config = tmp_path / "toy.yml"
    config.write_text(
        "backbone: scratch\nscratch: {layers: 1, width: 16, feed_forward: 16, heads: 2, "
        "embedding: 16}\naugment: false\nfirst_pass: false\nreviser: {steps: 2}"
    )
    midword.train([tools, out], tmp_path / "model", config=config)
    assert midword.load(tmp_path / "model").manifest.schema == both.schema


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("a [tea(drink)", "broken markup"),
        ("a [tea](drink) (polite)", "broken markup"),
        ("a [tea](beverage)", "wrong slot or intent"),
        ("[a [tea](drink)]<pay>", "wrong slot or intent"),
        ("a [beer](drink)", "unreadable value"),
        ("a [flat white](drink:tea)", "unreadable value"),
        ("[purple](cups) [tea](drink)", "unreadable value"),
        ("three [tea](drink)", "unmarked value"),
        ("a tea for [al](name)", "unmarked value"),
        ("[tea](drink) for jo", "at odds with other examples"),
        ("[tea](drink)pot", "at odds with other examples"),
        ("A [Tea](drink), for [Jo](name)!", "repeated"),
        ("...", "not an example"),
    ],
)
def test_a_bad_line_is_counted_and_left_out(llm, write, out, line, fault):
    llm.script = [f"- a [tea](drink) for [jo](name)\n- {line}"]
    written = write()
    assert written.left_out == {fault: 1} and written.kept["requests"] == 15
    assert corpus.check([out]) == []


def test_chatter_and_a_cut_off_line_are_no_examples(llm, write, out):
    text = '<think>\n- hmm\n</think>Here:\n```\n1. "[2](cups:2) [tea](drink)"\n- [tea](drink) wi'
    llm.script = [(text, "length"), None, "I'm sorry, I can't do that."]
    assert write().left_out == {"not an example": 2, "cut off": 1}
    assert "- [2](cups) [tea](drink)\n" in out.read_text()
    assert not any(words in out.read_text() for words in ("hmm", " wi\n", "sorry"))


def test_empty_malformed_and_rate_limited_replies_are_asked_again(llm, write):
    limited = 429, {"Retry-After-Ms": "1"}, '{"error": {"message": "slow down"}}'
    llm.script = [limited, limited, "", (200, {}, "<html>"), None, (200, {}, '{"choices": []}')]
    llm.script += [(None, "stop")]
    written = write()
    assert written.empty_replies == 4 and written.kept["requests"] == 15
    assert len(llm.requests) == written.requests + 2


def test_an_llm_that_gives_nothing_is_given_up_on(llm, write, tools, tmp_path):
    llm.script = [""] * 99
    with pytest.raises(MidwordError, match="8 replies gave no usable request"):
        write()
    assert list(tmp_path.iterdir()) == [tools]


def test_an_interrupted_run_goes_on_and_no_file_is_overwritten(llm, write, out):
    llm.script = [None, None, None, (400, {}, "{}")]
    with pytest.raises(MidwordError, match="answered 400.*goes on"):
        write()
    assert not out.exists()
    assert write().requests + 1 == len(llm.requests)
    sent, before = len(llm.requests), out.read_text()
    with pytest.raises(MidwordError, match="never overwritten"):
        write()
    assert (len(llm.requests), out.read_text()) == (sent, before)


def test_own_examples_are_shown_and_never_the_test_split(llm, write, out, tmp_path):
    (folder := tmp_path / "data").mkdir()
    own = "intents:\n  order: ['[two](cups) [tea](drink) now']\n  pay: [settle up]"
    (folder / "train.yml").write_text(own)
    (folder / "test.yml").write_text("intents:\n  pay: [held back]")
    llm.script = ["- [two](cups) [tea](drink) now"]
    assert write(folder).left_out == {"repeated": 1}
    prompts = "".join(prompt for *_, prompt in llm.requests)
    assert "- [two](cups) [tea](drink) now" in prompts and "held back" not in prompts
    assert corpus.check([folder / "train.yml", out]) == []


def test_the_key_goes_only_to_the_url(llm, start_llm, write, monkeypatch):
    other = start_llm()
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    for name in ("OPENAI_BASE_URL", "http_proxy", "all_proxy"):
        monkeypatch.setenv(name, other.url)
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    llm.script = [(307, {"Location": other.url}, ""), (401, {}, f'{{"error": "bad key {KEY}"}}')]
    for cause in ("Redirects are not followed", "OPENAI_API_KEY"):
        with pytest.raises(MidwordError, match=cause) as caught:
            write()
        assert KEY not in str(caught.value)
    assert {each[:2] for each in llm.requests} == {("/v1/chat/completions", f"Bearer {KEY}")}
    assert not other.requests


def test_the_key_does_not_cross_a_network_unencrypted(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    # Making a client sends nothing.
    clients = [Client(f"{scheme}://llm.invalid/v1", "m") for scheme in ("http", "https")]
    assert [client.has_key for client in clients] == [False, True]
    for client in clients:
        client.close()


@pytest.mark.parametrize("change", ["{bare}", "http://me:secret@{bare}", "{url}?key=secret"])
def test_a_faulty_url_is_refused_and_not_repeated(llm, write, change):
    with pytest.raises(MidwordError, match="`llm`") as caught:
        write(llm=change.format(url=llm.url, bare=llm.url.removeprefix("http://")))
    assert "secret" not in str(caught.value) and not llm.requests
