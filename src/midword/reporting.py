"""What an evaluation can add to its scores: scores under noise, and the report."""

from collections.abc import Callable, Sequence
from pathlib import Path

from midword.augment.robustness import noisy_copies
from midword.errors import MidwordError, TooLongError
from midword.evaluation import Scores, StreamLike, score
from midword.evaluation.analysis import wrong_rows
from midword.evaluation.html import render_report
from midword.evaluation.incremental.playback import play
from midword.evaluation.scores import Totals
from midword.runtime.parser import Parser
from midword.utterance import Utterance


def check_report_path(path: Path) -> None:
    # The suffix keeps a forgotten argument from putting the page over a data file.
    if path.suffix.lower() not in (".html", ".htm") or not path.parent.is_dir():
        raise MidwordError(f"{path}: name the report FILE.html, in a folder that exists.")


def write_report(
    path: Path,
    gold: Sequence[Utterance],
    predicted: Sequence[Utterance],
    scores: Scores,
    open_stream: Callable[[], StreamLike] | None,
    charted: Sequence[str],
) -> None:
    pairs = list(zip(gold, predicted, strict=True))
    turns = []
    if open_stream:
        # By default: the row with the most commands, and the first errors.
        busiest = max(predicted, key=lambda row: len(row.frames))
        texts = charted or [busiest.text, *(row.text for row, _ in wrong_rows(pairs)[:2])]
        turns = [play(text, open_stream()) for text in dict.fromkeys(texts)]
    try:
        path.write_text(render_report(pairs, scores, turns), "utf-8", "backslashreplace")
    except OSError as error:
        raise MidwordError(f"Cannot write {path}: {error.strerror}. Choose another file.") from None


def under_noise(parser: Parser, gold: Sequence[Utterance]) -> dict[str, Totals]:
    scores = {
        kind: score(rows, [_parsed(parser, row.text) for row in rows])
        for kind, rows in noisy_copies(gold, parser.language).items()
    }
    return {kind: each.totals() for kind, each in scores.items()}


def _parsed(parser: Parser, text: str) -> Utterance:
    try:
        return parser.parse(text)
    except TooLongError:  # the noise made it so, and a refusal counts as no frames
        return Utterance(text)
