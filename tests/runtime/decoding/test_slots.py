import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from midword.runtime.decoding.slots import SlotFinder
from midword.runtime.labels import Labels
from midword.runtime.manifest import Decoding
from midword.schema import SlotLabel

LABELS = Labels(("a",), tuple(map(SlotLabel, "xyz")), ((0, 1),), 1)


@given(st.lists(st.sampled_from([0, 0, 1, 2, 3, 4, 4, 5, 6]), min_size=1, max_size=5))
def test_the_short_cut_gives_what_the_search_does(best):
    tags = -np.random.default_rng(best).uniform(1, 3, (len(best), 7)).astype(np.float32)
    tags[range(len(best)), best] = -0.5
    finder = SlotFinder(LABELS, Decoding(repeat_cost=2))
    assert finder.find(tags, 3, (0,), ()) == finder._fill(tags, (0,), 3)
