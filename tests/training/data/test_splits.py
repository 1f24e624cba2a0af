from midword import Frame, Utterance
from midword.training.data.splits import split_dev


def test_held_out_rows_leave_no_copy_behind_and_spare_rare_labels():
    texts = [f"row {number}" for number in range(2000)]
    rows = [
        Utterance(text, (Frame("common", 0, 3),)) for text in texts + [t.upper() for t in texts]
    ]
    rare = [Utterance(f"rare {number}", (Frame("rare", 0, 3),)) for number in range(20)]
    kept, held = split_dev(rows + rare, seed=0)
    assert held and not {row.text.lower() for row in held} & {row.text.lower() for row in kept}
    assert set(rare) <= set(kept)
    assert split_dev(rare, seed=0) == (rare, [])
