import pytest

import midword
from midword.cli import main


@pytest.mark.parametrize(
    ("arguments", "flags", "in_python", "in_the_command"),
    [
        ({"tau": 0.5}, ["--tau=0.5"], "`stream=True`", "`--stream`"),
        ({"chart": ["go"]}, ["--chart=go"], '`report="FILE.html"`', "`--report FILE.html`"),
        ({"folds": 2, "noise": True}, ["--folds=2", "--noise"], "`folds=N`", "`--folds N`"),
    ],
)
def test_an_error_names_what_its_caller_can_type(
    toy_model, toy_data, capsys, arguments, flags, in_python, in_the_command
):
    with pytest.raises(midword.MidwordError, match=in_python):
        midword.evaluate(toy_model, toy_data, **arguments)
    assert main(["eval", str(toy_model), str(toy_data), *flags]) == 2
    assert in_the_command in capsys.readouterr().err
