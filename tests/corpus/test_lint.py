import pytest

from midword.corpus import check

ROOMS = ["hall", "shed", "porch", "attic", "den"]
CLEAN = "intents:\n  dim:\n" + "".join(f"    - dim the [{room}](room)\n" for room in ROOMS)
MORE = "".join(f"    - go {number}\n" for number in range(5))


def test_clean_data_has_no_faults(write):
    others = f"  step_1:\n{MORE}  step_2:\n{MORE.replace('go', 'paint the hall')}"
    assert check([write("a.yml", CLEAN + others)]) == []


@pytest.mark.parametrize(
    ("added", "kind", "line"),
    [
        ("none:\n  - Dim the hall.\n", "two intents", 9),
        ("    - make the shed dark\n", "unmarked value", 8),
        ("    - dim both [cellar](room)s\n", "word edges", 8),
        ("  stop:\n    - stop\n    - Stop!\n", "few examples", 9),
        ("    - dim the [loft](Room)\n", "similar names", 8),
        (f"  lights_on:\n{MORE}  ligths-on:\n{MORE.replace('go', 'on')}", "similar names", 15),
    ],
)
def test_each_fault_is_named_with_its_line(write, added, kind, line):
    path = write("a.yml", CLEAN + added)
    assert [finding[:2] for finding in check([path])] == [(f"{path}:{line}", kind)]


def test_a_test_row_that_is_also_in_training(write):
    train, test = write("train.yml", CLEAN), write("test.yml", "none:\n  - DIM THE DEN\n  - hi\n")
    for paths in ([train.parent], [train, test]):
        (finding,) = check(paths)
        assert finding.where == f"{test}:2" and f"{train}:7" in finding.message


@pytest.mark.parametrize(
    ("example", "faults"),
    [
        ("dim the shed no [hall](room)", 0),
        ("dim the shed, uh, sorry, I mean the [hall](room)", 0),
        ("dim the shed no the den no the [hall](room)", 0),
        ("dim the shed and the [hall](room)", 1),
        ("dim the shed no [more](level)", 1),
        ("dim the [hall](room) no the shed", 1),
    ],
)
def test_a_value_that_is_taken_back_needs_no_mark(write, example, faults):
    findings = check([write("a.yml", f"{CLEAN}    - {example}\n")])
    assert [finding.kind for finding in findings] == ["unmarked value"] * faults
