import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from midword import corpus

CHROMIUM = shutil.which("chromium")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs chromium on the PATH")
expect.set_options(timeout=30_000)


@pytest.fixture
def page(serve):
    server, problems = serve(token="s3cret"), []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM).new_page()
        page.on("pageerror", lambda error: problems.append(error))
        page.on("request", lambda r: r.url.startswith(server.url) or problems.append(r.url))
        page.goto(f"{server.url}/#token=s3cret")
        yield page
    assert not problems


def test_frames_form_and_become_stable_while_typing(page):
    page.locator("#text").press_sequentially("dim the kitchen and set a timer for ten minutes")
    expect(page.locator(".frame mark")).to_have_text(["kitchen", "ten minutes", "timer"])
    expect(page.locator(".frame.stable b")).to_have_text(["dim"])
    expect(page.locator("#words li")).to_have_count(10)
    expect(page.locator("#words li").filter(has_text="WRITE").first).to_contain_text(" ms")
    page.keyboard.press("Enter")
    expect(page.locator(".frame.stable")).to_have_count(2)


def test_markup_stays_text(page):
    markup = "call <img/src=x/onerror=alert(1)><b>tim</b>"
    page.fill("#text", markup)
    page.keyboard.press("Enter")
    expect(page.locator("#correction")).to_be_visible()
    expect(page.locator("#words")).to_contain_text(markup[5:])
    assert page.locator("img, #words b").count() == 0


def test_a_corrected_result_is_training_data(page):
    page.fill("#text", "🎉 call the old barn, lock up")
    page.keyboard.press("Enter")
    expect(page.locator("#correction")).to_be_visible()
    labels = {
        "intent": ["(none)", "dim", "", "", "", "lock", ""],
        "slot": ["", "", "", "room", "…", "", ""],
    }
    for kind, values in labels.items():
        for place, value in enumerate(values):
            page.locator(f"input.{kind}").nth(place).fill(value)
    page.click("#keep")
    with page.expect_download() as download:
        page.click("#download")
    (row,) = corpus.read([download.value.path()]).utterances
    found = [(frame.intent, [slot.text for slot in frame.slots]) for frame in row.frames]
    assert found == [("dim", ["old barn"]), ("lock", [])]
