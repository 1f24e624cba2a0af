"""`midword eval`: its options, and the limits that make it fail a CI run."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from operator import attrgetter

from midword import api
from midword.cli.commands import FOUND_WANTING, load_parser, policy_options
from midword.errors import MidwordError
from midword.evaluation.scores import HEADLINES, Scores


def _by_side(name: str) -> tuple[str, ...]:
    return name, f"requests.{name}", f"non_requests.{name}"


_HIGHER_IS_BETTER = (*_by_side("right"), "coverage", *HEADLINES)
_LOWER_IS_BETTER = (*_by_side("wrong"), *_by_side("passed_on"), "error_rate")


def add_options(parser: ArgumentParser) -> None:
    """Give `parser` the options that no other command has."""
    add = parser.add_argument
    add("--against", metavar="OTHER_MODEL", help="list the sentences that MODEL mends and breaks")
    add("--stream", action="store_true", help="score it word by word")
    add("--noise", action="store_true", help="score it under each kind of noise")
    add("--report", metavar="FILE.html", help="also write a page of details")
    add("--chart", action="append", default=[], metavar="TEXT", help="chart this in the report")
    add("--folds", type=int, metavar="N", help="cross-validate; MODEL may then be a config")
    for flag, read, about in (
        (
            "--fail-under",
            floor,
            "below this; SCORE is overall_accuracy, or right for rows of calls",
        ),
        ("--fail-over", ceiling, "above this; SCORE is wrong"),
    ):
        about = f"exit with code 1 {about}, unless named"
        add(flag, action="append", default=[], type=read, metavar="[SCORE=]PERCENT", help=about)
    about = "with --against, exit with code 1 if more sentences are broken"
    add("--max-broken", type=count, metavar="N", help=about)


def floor(text: str) -> tuple[str, float]:
    """Named for argparse's message: "invalid floor value"."""
    name, number = _limit(text, _HIGHER_IS_BETTER)
    # 0.9 could mean 90%, and a check that can never fail is worse than none.
    if not 1 < number <= 100:
        raise ArgumentTypeError("give a percentage above 1, such as 90")
    return name, number


def ceiling(text: str) -> tuple[str, float]:
    name, number = _limit(text, _LOWER_IS_BETTER)
    if not 0 <= number < 100:
        raise ArgumentTypeError("give a percentage below 100, such as 5")
    return name or "wrong", number


def count(text: str) -> int:
    if int(text) < 0:
        raise ValueError(text)
    return int(text)


def _limit(text: str, names: tuple[str, ...]) -> tuple[str, float]:
    name, _, number = text.rpartition("=")
    name = name.replace("-", "_")  # as the tables spell "non-requests"
    if name and name not in names:
        raise ArgumentTypeError(f"the score must be one of {', '.join(names)}")
    return name, float(number.removesuffix("%"))


def evaluate(arguments: Namespace) -> int:
    if arguments.max_broken is not None and arguments.against is None:
        raise MidwordError("`--max-broken` needs a model to compare with. Add `--against MODEL`.")
    keys = ("now", "against", "noise", "folds", "report", "chart")
    options = {key: getattr(arguments, key) for key in keys} | policy_options(arguments)
    model = arguments.model if arguments.threshold is None else load_parser(arguments)
    scores = api.evaluate(model, arguments.data, arguments.stream, **options)
    print(json.dumps(scores.to_dict(), ensure_ascii=False) if arguments.json else scores)
    failures = list(_failures(scores.final if arguments.stream else scores, arguments))
    for failure in failures:
        print(f"midword: {failure}", file=sys.stderr)
    return FOUND_WANTING if failures else 0


def _failures(scores: Scores, arguments: Namespace) -> Iterator[str]:
    for name, bar in arguments.fail_under:
        name = name or ("right" if scores.unmarked else "overall_accuracy")
        if (found := _percentage(scores, name, "--fail-under")) < bar:
            yield f"{name} is {found:.2f}, below {bar:g}."
    for name, bar in arguments.fail_over:
        if name == "error_rate" and not scores.coverage:  # no call was made, so none was wrong
            continue
        if (found := _percentage(scores, name, "--fail-over")) > bar:
            yield f"{name} is {found:.2f}, above {bar:g}."
    most = arguments.max_broken
    if scores.against and most is not None and len(scores.against.broken) > most:
        yield f"broken sentences: {len(scores.against.broken)}, above {most}."


def _percentage(scores: Scores, name: str, flag: str) -> float:
    found: float | None = attrgetter(name)(scores)
    if found is None:
        raise MidwordError(f"This data has no {name}. Name another score in `{flag}`.")
    return round(100 * found, 9)
