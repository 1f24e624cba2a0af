"""SNIPS as calls, against the same draw with spans: python -m benchmarks.accuracy.logs.snips

By itself it scores the alignment. With --train it also trains a model on each form.
"""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

import midword
from benchmarks.accuracy.logs import training
from benchmarks.accuracy.logs.turns import write_log
from benchmarks.common import record
from benchmarks.draws import per_intent, write_splits
from midword import Utterance, corpus
from midword.corpus.formats.spans import spoken


def alignment_scores(gold: Sequence[Utterance], log: Path) -> dict[str, Any]:
    """Slots are right by name and both edges. Those of a row that is left out count as missed."""
    aligned = corpus.read([log], align=True).utterances
    wanted, given = (
        {(row.text, *span) for row in rows for frame in row.frames for span in spoken(frame)}
        for rows in (gold, aligned)
    )
    return {
        "rows": len(gold),
        "aligned": len(aligned) / len(gold),
        "precision": len(wanted & given) / len(given),
        "recall": len(wanted & given) / len(wanted),
    }


def main(argv: Sequence[str] | None = None) -> None:
    options = training.options(__doc__)
    options.add_argument("--per-intent", type=int, default=70)
    options.add_argument("--train", nargs="*", choices=("spans", "calls"), help="default: both")
    arguments = training.parsed(options, argv)
    train, _ = corpus.read_training([arguments.data])
    drawn = per_intent(train.utterances, arguments.per_intent, Random(arguments.seed))

    def save(name: str, model: Path | None, figures: dict[str, Any]) -> None:
        record(training.result_name(name, arguments.seed), model, figures, arguments.results)

    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        forms = {
            "spans": write_splits({"train": drawn}, train.schema, scratch)[0],
            "calls": write_log(drawn, scratch / "log.jsonl"),
        }
        save("snips-alignment", None, alignment_scores(drawn, forms["calls"]))
        for form in () if arguments.train is None else arguments.train or forms:
            name = f"snips{arguments.per_intent}-{form}"
            model = training.train_once(forms[form], name, arguments, scratch)
            save(f"snips-{form}", model, midword.evaluate(model, arguments.data).totals().to_dict())


if __name__ == "__main__":
    main()
