"""The default recipe in a domain that it was not tuned on, and with no `none` examples."""

from pathlib import Path

import pytest

import midword

pytestmark = pytest.mark.slow

WINDOWS = ("sunroof", "passenger window", "driver window")
NOTHING_ASKED = [
    "qwfp zxcv",
    "who won the cup",
    "my brother has a new puppy",
    "please do not send my eta to Helen",
    *(f"don't open the {window}" for window in WINDOWS),
    *(f"open the {window} no don't" for window in WINDOWS),
]
REQUESTS = {
    **{f"ugh what a day anyway close the {each}": [("close_window", each)] for each in WINDOWS},
    **{f"OPEN THE {each.upper()}": [("open_window", each)] for each in WINDOWS},
    "cruise at sixty no seventy": [("set_speed", 70)],
    "cruise at fifty no forty": [("set_speed", 40)],
    "take me to Leeds sorry Hull": [("navigate", "Hull")],
    "drive to York sorry Bristol": [("navigate", "Bristol")],
    "Tune to, Radio-4.": [("tune_radio", "radio four")],
    "Tune to, Radio-2.": [("tune_radio", "radio two")],
    "find a resturant": [("find_stop", "restaurant")],
    "find a supermarkit": [("find_stop", "supermarket")],
    "were is the neerest farmacy": [("find_stop", "pharmacy")],
    "clothes the pasenger window": [("close_window", "passenger window")],
}


@pytest.fixture(scope="module")
def car(tmp_path_factory, seed):
    folder = tmp_path_factory.mktemp("car")
    (folder / "config.yml").write_text("first_pass: false")
    data = Path(midword.__file__).parent / "examples" / "car"
    midword.train(data, folder / "model", config=folder / "config.yml", seed=seed)
    return midword.load(folder / "model")


def test_requests_are_understood_through_chatter_repairs_and_slips(car, share_right):
    assert share_right(car, REQUESTS) >= 0.75


def test_nothing_is_done_where_nothing_was_asked(car, gist):
    assert {text: found for text in NOTHING_ASKED if (found := gist(car.parse(text)))} == {}
