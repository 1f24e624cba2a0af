"""A trained model turns away requests that are meant for something else."""

import midword

# Worded as the demo's commands are, and some with their verbs, which makes them hard to tell.
VERBS = ("audit", "explain", "raise", "lower", "check", "give me", "cut", "how is", "sell", "sign")
THINGS = (
    *("invoice", "senate", "theorem", "mortgage", "verdict", "payroll", "contract", "budget"),
    *("treaty", "pension", "deposit", "essay", "tariff", "manuscript", "lawsuit", "dividend"),
)
OTHERS = [f"{verb} the {thing}" for verb in VERBS for thing in THINGS]


def share_taken(parser):
    return sum(bool(result.frames) for result in parser.parse_many(OTHERS)) / len(OTHERS)


def test_most_are_turned_away_and_the_threshold_does_its_part(demo, home):
    taken, unguarded = share_taken(home), share_taken(midword.load(demo[1], threshold=0))
    assert taken < 0.25
    assert taken < unguarded or unguarded == 0
