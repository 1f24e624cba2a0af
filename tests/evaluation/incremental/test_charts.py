import json
import random
from pathlib import Path

import pytest
from pytest import approx

from midword.evaluation.incremental import charts
from midword.evaluation.incremental.chart_scores import score_charts

VECTORS = Path(__file__).parents[2] / "fixtures" / "incremental-vectors.json"
NAMES = {
    "EO": "edit_overhead",
    "EO_d1": "edit_overhead_d1",
    "EO_d2": "edit_overhead_d2",
    "CT": "correction_time",
    "RC": "relative_correctness",
    "RC_d1": "relative_correctness_d1",
    "RC_d2": "relative_correctness_d2",
}
# One letter a label. The second word flips and flips back; the first changes at the very end.
CHART = ["a", "ab", "axc", "abcd", "zbcde"]


@pytest.fixture(scope="module")
def vectors():
    """Our own charts, with the scores that the papers' implementations give them."""
    return json.loads(VECTORS.read_text(encoding="utf-8"))


def value(entry):
    return None if entry is None else approx(entry["value"], abs=1e-9)


def assert_scores(cases, means, revisions):
    scores = score_charts([(case["chart"], case["gold"]) for case in cases], None)
    for name, entry in means.items():
        assert getattr(scores, NAMES[name]) == value(entry), name
    for target, found in (("final_output", scores.against_final), ("gold", scores.against_gold)):
        for name, entry in revisions[target].items():
            if name.startswith(("r_", "a_")):
                assert getattr(found, name) == value(entry), (target, name)
    return scores


def test_each_reference_chart(vectors):
    for case in vectors["cases"]:
        chart, against = case["chart"], case["revision_metrics_against"]
        assert_scores([case], case["expected"], against)
        assert charts.correction_steps(chart) == case["correction_steps_per_token"]
        assert charts.actions(chart) == [action == "REVISE" for action in case["actions"]]
        active = charts.active_recomputations(chart, case["recomputed"])
        assert active == case["n_active_recomputations"]
        for name, target in (("final_output", chart[-1]), ("gold", case["gold"])):
            assert charts.correctness(chart, target) == value(against[name]["relative_correctness"])
            effective = enumerate(charts.effective_revisions(chart, target), 1)
            assert [n for n, yes in effective if yes] == against[name]["effective_revision_steps"]


def test_the_reference_corpus(vectors):
    cases, corpus = vectors["cases"], vectors["corpus_of_all_cases"]
    pooled = assert_scores(
        cases, corpus["mean_over_sentences"], corpus["revision_metrics_pooled_counts"]
    ).against_final
    calls = sum(case["n_recomputations"] for case in cases)
    active = sum(charts.active_recomputations(case["chart"], case["recomputed"]) for case in cases)
    assert {name: value(entry) for name, entry in corpus["percent"].items()} == {
        "perc_revisions": 100 * pooled.revision_rate,
        "perc_recomputations": 100 * calls / pooled.steps,
        "perc_active_recomputations": 100 * active / calls,
    }


def test_a_chart_worked_by_hand():
    assert charts.actions(CHART) == [False, False, True, True, True]
    assert [charts.edit_overhead(CHART, d) for d in range(3)] == approx([3 / 8, 2 / 6, 1 / 4])
    assert charts.correction_steps(CHART) == [4, 2, 0, 0, 0]
    assert charts.correction_time(CHART) == approx(6 / 10)
    assert [charts.relative_correctness(CHART, d) for d in range(3)] == approx([0.2, 0.25, 1 / 3])
    assert charts.correctness(CHART, "abcde") == approx(3 / 5)
    assert charts.revisions(CHART, "abcde").to_dict() == approx(
        {
            "revision_rate": 3 / 5,
            "r_pertinence": 1 / 3,
            "a_pertinence": 1,
            "r_appropriateness": 1,
            "a_appropriateness": 2 / 4,
            "r_effective_pertinence": 1 / 3,
            "r_effective_appropriateness": 1,
        }
    )


@pytest.mark.parametrize("chart", [["a"], ["a", "ab", "abc"]])
def test_never_revising_is_perfect_until_gold_is_asked(chart):
    scores = score_charts([(chart, "xyz")], None)
    assert (scores.edit_overhead, scores.edit_overhead_d2, scores.correction_time) == (0, 0, 0)
    assert (scores.relative_correctness, scores.relative_correctness_d2) == (1, 1)
    assert (scores.prefix_accuracy, scores.against_gold.r_pertinence) == (0, None)


def test_random_charts_stay_within_the_bounds():
    rng = random.Random(0)
    for _ in range(300):
        n = rng.randint(1, 8)
        chart = [rng.choices("ab", k=length) for length in range(1, n + 1)]
        assert 0 <= charts.edit_overhead(chart) <= (n - 1) / (n + 1)
        assert 0 <= charts.correction_time(chart) <= 1
        assert 1 / n <= charts.relative_correctness(chart) <= 1
        assert (charts.relative_correctness(chart) < 1) == any(charts.actions(chart))
        counts = charts.revisions(chart, rng.choices("ab", k=n))
        assert counts.effective <= counts.revised_wrong <= min(counts.revised, counts.wrong)
