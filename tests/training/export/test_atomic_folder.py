import errno

import pytest

from midword import MidwordError
from midword.training.export.atomic_folder import replacing


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("fault", "raised"),
    [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(errno.ENOSPC, "No space"), MidwordError)],
)
def test_a_failed_run_leaves_the_old_model_and_nothing_else(toy_copy, fault, raised):
    before = contents(toy_copy.parent)
    with pytest.raises(raised), replacing(toy_copy) as folder:
        (folder / "reviser.onnx").write_text("half")
        raise fault
    assert contents(toy_copy.parent) == before


def test_a_model_is_replaced_whole(toy_copy):
    with replacing(toy_copy) as folder:
        (folder / "new").write_text("new")
    assert contents(toy_copy.parent) == {toy_copy / "new": b"new"}


def test_other_files_are_never_replaced(toy_copy):
    (toy_copy / "notes.txt").write_text("mine")
    before = contents(toy_copy.parent)
    for out in (toy_copy, toy_copy.parent, toy_copy / "notes.txt"):
        with pytest.raises(MidwordError, match="[Cc]hoose"), replacing(out):
            pytest.fail("training began")
    assert contents(toy_copy.parent) == before
