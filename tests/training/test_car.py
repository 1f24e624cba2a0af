"""The default recipe in a domain that it was not tuned on, and with no `none` examples."""

from pathlib import Path

import pytest

import midword

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def car(tmp_path_factory):
    folder = tmp_path_factory.mktemp("car")
    (folder / "config.yml").write_text("first_pass: false")
    data = Path(midword.__file__).parent / "examples" / "car"
    midword.train(data, folder / "model", config=folder / "config.yml")
    return midword.load(folder / "model")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("qwfp zxcv", []),
        ("who won the cup", []),
        ("my brother has a new puppy", []),
        ("don't open the sunroof", []),
        ("please do not send my eta to Helen", []),
        ("open the sunroof no don't", []),
        ("ugh what a day anyway close the sunroof", [("close_window", "sunroof")]),
        ("cruise at sixty no seventy", [("set_speed", 70)]),
        ("take me to Leeds sorry Hull", [("navigate", "Hull")]),
        ("Tune to, Radio-4.", [("tune_radio", "radio four")]),
        ("OPEN THE SUNROOF", [("open_window", "sunroof")]),
        ("find a resturant", [("find_stop", "restaurant")]),
        pytest.param(
            "were is the neerest farmacy",
            [("find_stop", "pharmacy")],
            marks=pytest.mark.xfail(reason="three slips in five words look like no command"),
        ),
        ("clothes the pasenger window", [("close_window", "passenger window")]),
    ],
)
def test_speech(car, gist, text, expected):
    assert gist(car.parse(text)) == expected
