"""Train a run with midword's own code, and score it on its test data."""

import resource
import shutil
from pathlib import Path
from typing import Any
from unittest.mock import patch

import midword
from benchmarks.common import Stopwatch, config_file
from benchmarks.draws import training_data
from benchmarks.measures import measures, on_noisy_dev, on_tests
from benchmarks.runs import Run
from midword import corpus
from midword.runtime.manifest import REVISER, Manifest
from midword.runtime.model import Model
from midword.training.config.schema import ENGLISH


def measure(run: Run, model: Path, scratch: Path) -> dict[str, Any]:
    data = training_data(run, scratch)
    watch = Stopwatch(model)  # before torch is imported, as a user would wait for it
    import torch

    from midword.training.export import onnx as export
    from midword.training.export.sentence_encoder import save_sentence_encoder

    options = {"config": config_file(run.settings, scratch), "language": run.language}
    teacher = run.teacher and model.with_name(run.teacher)
    # Keep the fp32 graph on its way to int8, to compare the two with the same weights.
    with patch.object(export, "save", wraps=export.save) as save:
        dev = midword.train(data, model, seed=run.seed, teacher=teacher, **options)
    saved = [call.args for call in save.call_args_list if call.args[1].name == REVISER]
    figures = {
        "threads": torch.get_num_threads(),
        "training_seconds": watch.seconds(),
        "training_peak_mb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
        "folder_mb": sum(path.stat().st_size for path in model.iterdir()) / 1e6,
        "precision": saved[-1][2] if saved else "torch",
        "dev": dev.totals().to_dict(),
    }
    parser = midword.load(model, threads=torch.get_num_threads())
    figures |= {"threshold": parser.threshold, **on_tests(run, parser.parse_many)}
    if "extends" not in run.settings:
        exact = Path(shutil.copytree(model, scratch / "fp32"))
        manifest = Manifest.read(exact)
        export.save(saved[-1][0], exact / REVISER, "fp32")
        if manifest.has_scope_index:  # its graph points into the reviser's file
            save_sentence_encoder(ENGLISH, Model.open(model, threads=1).encoder, exact)
        manifest.write(exact)
        test = corpus.read_test(run.test or run.data).utterances
        figures["test_fp32"] = measures(midword.load(exact, torch.get_num_threads()), test)
        figures["noisy_dev"] = on_noisy_dev(parser, run.data[0].name)
    return figures
