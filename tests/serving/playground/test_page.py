import json
import shutil

import pytest
import yaml
from playwright.sync_api import expect, sync_playwright

import midword
from midword import corpus

CHROMIUM = shutil.which("chromium")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs chromium on the PATH")
expect.set_options(timeout=30_000)
TOKEN = "s3c+ret"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def page(browser):
    """A blank page of a phone's width, which may call only our own servers and throw no error."""
    page, problems = browser.new_page(viewport={"width": 360, "height": 740}), []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("request", lambda r: r.url.startswith("http://127.0.0.1:") or problems.append(r.url))
    yield page
    page.close()
    assert not problems


@pytest.fixture
def visit(page, serve):
    def visit(**options):
        server = serve(token=TOKEN, **options)
        page.goto(f"{server.url}/#token={TOKEN}")
        expect(page.locator("#guide")).to_be_visible()
        return server

    return visit


def say(page, text):
    page.fill("#text", text)
    page.keyboard.press("Enter")
    expect(page.locator("#correction")).to_be_visible()


def word(page, text):
    return (
        page.locator("#marks")
        .get_by_role("button", name=text, exact=True)
        .and_(page.locator(".word"))
    )


def mark(page, words, kind, name):
    """Click the first and last of `words`, and pick `name` from the list of that `kind`."""
    for text in words.split():
        word(page, text).click()
    page.select_option(f"#{kind}", label=name)


def keep(page):
    page.click("#keep")
    expect(page.locator("#correction")).to_be_hidden()


def labels(path):
    return [
        [(frame.intent, *(slot.text for slot in frame.slots)) for frame in row.frames]
        for row in corpus.read([path]).utterances
    ]


def test_frames_form_and_become_stable_while_typing(page, visit):
    visit()
    expect(page.locator("#intents dt")).to_have_text(["call", "dim", "lock", "set_timer"])
    page.locator("#text").press_sequentially("dim the kitchen and set a timer for ten minutes")
    expect(page.locator(".frame mark")).to_have_text(["kitchen", "ten minutes", "timer"])
    expect(page.locator(".frame.stable b")).to_have_text(["dim"])
    expect(page.locator("#words li")).to_have_count(10)
    expect(page.locator("#words li").filter(has_text="WRITE").first).to_contain_text(" ms")
    page.keyboard.press("Enter")
    expect(page.locator(".frame.stable")).to_have_count(2)


def test_units_and_reasons_are_in_plain_words(page, visit, booking_model):
    visit(model=booking_model)
    say(page, "set a timer for ten minutes")
    expect(page.locator(".frame mark").first).to_have_text("600 seconds")
    reasons = ["past", "constructor", None]
    unparsed = [{"start": at, "end": at + 1, "reason": why} for at, why in enumerate(reasons)]
    update = {"text": "🎉bc", "frames": [], "events": [], "ms": 1, "unparsed": unparsed}
    page.evaluate("async (u) => (await import('/results.js')).showResult(u, {})", update)
    shown = ["Passed on 🎉: about the past", "Passed on b: constructor", "Passed on c"]
    expect(page.locator("#unparsed li")).to_have_text(shown)


def test_markup_stays_text_and_nothing_is_wider_than_a_phone(page, visit):
    visit()
    markup = f"call <img/src=x/onerror=alert(1)><i>tim</i> {'o' * 60}"
    say(page, markup)
    expect(page.locator("#words")).to_contain_text(markup.split()[1])
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    mark(page, "", "command", "— no command —")
    keep(page)
    expect(page.locator("#examples")).to_contain_text(markup)
    assert page.locator("img, i").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_without_a_file_corrections_survive_enter_and_a_reload(page, visit):
    visit()
    say(page, "🎉 call the old barn, then lock up")
    mark(page, "", "command", "— no command —")
    mark(page, "call barn,", "command", "dim")
    mark(page, "call barn,", "slot", "— no slot —")
    word(page, "barn,").drag_to(word(page, "old"))
    page.select_option("#slot", label="room")
    mark(page, "then", "command", "— joins two commands —")
    page.press("#text", "Enter")
    say(page, "call tim")
    expect(page.locator("#waiting")).to_contain_text("Keep or discard")
    mark(page, "lock up", "command", "lock")
    page.click("#keep")
    expect(page.locator("#marks .word")).to_have_text(["call", "tim"])
    page.reload()
    with page.expect_download() as download:
        page.click("#download")
    assert labels(download.value.path()) == [[("dim", "old barn"), ("lock",)]]
    assert json.loads(download.value.path().read_bytes())["unparsed"] == [{"start": 0, "end": 1}]


def test_kept_rows_can_be_undone_and_a_refusal_loses_nothing(page, visit, tmp_path):
    path, own = tmp_path / "fixes.jsonl", '{"text": "Lock up!", "frames": []}\n'
    path.write_text(own)
    visit(data=path)
    for intent in ("lock", "dim"):
        say(page, "what a day")
        mark(page, "", "command", intent)
        keep(page)
    assert labels(path) == [[], [("dim",)]]
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#examples small")).to_have_text(["lock"])
    page.get_by_role("button", name="Remove").click()
    expect(page.locator("#kept")).to_be_hidden()
    assert path.read_text() == own

    say(page, "lock up")
    mark(page, "", "command", "call")
    page.click("#keep")
    expect(page.locator("#refusal")).to_contain_text("fixes.jsonl:1 already labels")
    path.write_text("")
    keep(page)
    assert labels(path) == [[("call",)]]


def test_a_correction_is_learned_from_the_file(page, visit, toy_copy, toy_data, seed, tmp_path):
    path, sentence = tmp_path / "fixes.jsonl", "get hold of aunt edna"
    server = visit(model=toy_copy, data=path)
    say(page, sentence)
    assert page.locator(".frame mark").all_inner_texts() != ["aunt edna"]
    mark(page, "", "command", "— no command —")
    mark(page, "", "command", "call")
    mark(page, "get edna", "slot", "— no slot —")
    mark(page, "aunt edna", "slot", "person")
    keep(page)
    page.reload()
    expect(page.locator("#examples li")).to_have_count(1)

    sizes = {"layers": 1, "width": 32, "feed_forward": 32, "heads": 2, "embedding": 16}
    config = {"seed": seed, "backbone": "scratch", "scratch": sizes, "first_pass": False}
    config["reviser"] = {"steps": 300, "rate": 0.01}
    (tmp_path / "config.yml").write_text(yaml.safe_dump(config))
    midword.train([toy_data, path], toy_copy, config=tmp_path / "config.yml")
    assert "Loaded the new model" in server.stderr.readline()
    page.get_by_role("button", name="Try").click()
    expect(page.locator(".frame b")).to_have_text(["call"])
    expect(page.locator(".frame mark")).to_have_text(["aunt edna"])
