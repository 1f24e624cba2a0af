"""A whole training run: data, teacher, reviser, calibration, first pass, export and scores."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from midword.corpus import Corpus
from midword.errors import MidwordError
from midword.evaluation import Scores, score
from midword.requests.grammar import grammar_of
from midword.runtime.manifest import MANIFEST, MEMORISED, Manifest
from midword.runtime.model import Model
from midword.runtime.parser import Parser
from midword.schema import Schema
from midword.training.calibration.thresholds import tune_streaming
from midword.training.config.io import load_config
from midword.training.config.schema import SCRATCH, Config
from midword.training.data.memorising import memorise
from midword.training.data.splits import split_dev, subsample
from midword.training.engine.checkpoint import resumable
from midword.training.engine.device import Machine, find_machine, seeded
from midword.training.export.assembly import assemble
from midword.training.export.atomic_folder import check_writable, replacing
from midword.training.export.reviser import export_reviser
from midword.training.preparation import PreparedRun, prepare
from midword.training.stages.calibration import calibrate
from midword.training.stages.distillation import Teacher
from midword.training.stages.first_pass import train_first_pass
from midword.training.stages.reviser import TrainedReviser, train_reviser
from midword.training.warm_start.earlier import EarlierModel
from midword.training.warm_start.stages import WarmStart
from midword.utterance import Utterance
from midword.values import understood_types, with_usage

log = logging.getLogger("midword")


def train_model(
    corpus: Corpus,
    dev: Corpus | None,
    config: Config,
    out: Path,
    distributed: bool = False,
    earlier: EarlierModel | None = None,
) -> Scores:
    """Train on `corpus` by `config`, write the model to `out`, and return its `dev` scores.

    Without `dev`, a large corpus spares some rows. With `distributed`, the processes that torchrun
    started train it together. The run goes on from an `earlier` model, where that is possible.
    """
    if not any(row.frames for row in corpus.utterances):
        raise MidwordError("The data has no example of an intent or a slot. Add some to train on.")
    if config.export == "torch" and (config.student or config.backbone == SCRATCH):
        raise MidwordError("`export: torch` is for pretrained backbones. Use `int8` or `fp32`.")
    if corpus.unlabelled and not config.teacher:
        log.warning(
            "%d rows have no `frames` key and are not trained on. A `teacher` would label them.",
            len(corpus.unlabelled),
        )
    _warn_of_language(corpus.schema)
    corpus = replace(corpus, schema=with_usage(corpus.schema, corpus.utterances))
    if dev and dev.utterances:
        dev_rows = list(dev.utterances)
    else:
        rows, dev_rows = split_dev(corpus.utterances, config.seed)
        corpus = replace(corpus, utterances=tuple(rows))
    spared = not (dev and dev.utterances)
    machine = find_machine(distributed)
    scores = _train(corpus, dev_rows, config, out, machine, spared, earlier)
    machine.disconnect_at_exit()
    if dev_rows:
        log.info("Saved %s. Its scores on the dev data:", out)
    else:
        log.info(
            "Saved %s. With too few examples to hold any out, it is scored on its own training "
            "examples; `midword eval` on other sentences gives a fair score.",
            out,
        )
    return scores


def _train(
    corpus: Corpus,
    dev: list[Utterance],
    config: Config,
    out: Path,
    machine: Machine,
    spared: bool = False,
    earlier: EarlierModel | None = None,
) -> Scores:
    """`spared` says that the `dev` rows were taken from the user's own examples."""
    if machine.is_main_process:
        check_writable(out)
    rows, schema, scores = list(corpus.utterances), corpus.schema, Scores()
    scored = dev or subsample(rows)
    inputs = corpus, dev, config, _stamps(config), earlier and earlier.digests
    with resumable(out, inputs, machine) as (checkpoint, spare), seeded(config.seed, machine):
        if teacher := _teacher(corpus, dev, config, spare, machine):
            teacher.check(rows)
            if corpus.unlabelled:
                rows += machine.broadcast(teacher.label(corpus.unlabelled, [*rows, *dev]))
        run = prepare(rows, dev, schema, config, machine, checkpoint)
        # The user's own rows come first, and then any that a teacher labelled.
        own = run.context.sampler.augmenter.examples[: len(corpus.utterances)]
        written = [*own, *(run.context.dev if spared and dev else ())]
        finish: Callable[[Schema, Path], Manifest]
        if earlier and (warm_start := WarmStart.of(earlier, run, written)):
            warm_start.train_reviser()
            finish = warm_start.finish
        else:
            finish = partial(_finish, run, train_reviser(run.context, run.backbone, teacher))
        if machine.is_main_process:
            with replacing(out) as folder:
                manifest = finish(schema, folder)
                manifest = replace(manifest, joint_labels=_joint_labels(corpus.utterances))
                # Scored before its examples are memorised, or the score could only be perfect.
                manifest.write(folder)
                parser = Parser(Model.open(folder, threads=1))
                scores = score(scored, parser.parse_many(row.text for row in scored))
                if config.memorise:
                    memorise(written, manifest.labels).save(folder / MEMORISED)
                    replace(manifest, has_memorised=True).write(folder)
        return machine.broadcast(scores)


def _finish(run: PreparedRun, reviser: TrainedReviser, schema: Schema, folder: Path) -> Manifest:
    """The stages after the reviser's, which the main process runs alone."""
    context, backbone, examples = run.context.alone(), run.backbone, run.augmented_dev
    exported = export_reviser(context, backbone, reviser.tagger, folder)
    calibrated = calibrate(context, exported.quickest, reviser.holdout, examples)
    first_pass = None
    if settings := context.config.first_pass:
        decoder = calibrated.decoder(context.labels)
        first_pass = train_first_pass(context, settings, backbone, exported.quickest, decoder)
    manifest = assemble(context, exported, calibrated, first_pass, schema, folder)
    log.info("Calibrating streams.")
    networks = exported.predictor, calibrated.centroids, folder
    return replace(manifest, streaming=tune_streaming(context, manifest, *networks, examples))


def _joint_labels(rows: Sequence[Utterance]) -> tuple[tuple[str, ...], ...]:
    """The sets of intents that label a row together."""
    whole = (row for row in rows if len({(frame.start, frame.end) for frame in row.frames}) == 1)
    labels = (tuple(dict.fromkeys(f.intent for f in row.frames if f.intent)) for row in whole)
    return tuple({frozenset(label): label for label in labels if len(label) > 1}.values())


def _teacher(
    corpus: Corpus, dev: list[Utterance], config: Config, spare: Path, machine: Machine
) -> Teacher | None:
    """The config's teacher. One that it names by a config is first trained, in `spare`."""
    if config.teacher is None:
        return None
    if (Path(config.teacher) / MANIFEST).is_file():
        return Teacher(Path(config.teacher))
    try:
        own = load_config(config.teacher, seed=config.seed)
    except MidwordError as error:
        raise MidwordError(f"The teacher is neither a model folder nor a config. {error}") from None
    if not machine.broadcast((spare / MANIFEST).is_file()):
        log.info("Training the teacher first.")
        own = replace(own, backbone=own.backbone or config.backbone, teacher=None, first_pass=None)
        _train(corpus, dev, own, spare, machine)
        log.info("The teacher is ready.")
    return Teacher(spare)


def _stamps(config: Config) -> list[tuple[str, int]]:
    """When the files that a config names were written: if they change, it is another run."""
    named = (Path(n) for n in (config.backbone, config.teacher, config.scratch.glove) if n)
    files = (file for path in named for file in (path, *sorted(path.glob("*"))) if file.is_file())
    return [(file.name, file.stat().st_mtime_ns) for file in files]


def _warn_of_language(schema: Schema) -> None:
    """Say what midword does not know of the `schema`'s language."""
    if grammar_of(schema.base_language) is None:
        log.warning(
            "midword does not know what a request is in language %r. The model may act on a "
            "command that is negated, conditional, delayed, reported or only asked about, and it "
            "reads no self-repairs. Add examples of such speech under `none`, and confirm before "
            "doing what cannot be undone.",
            schema.language,
        )
    known = (None, *understood_types(schema.base_language))
    for name, spec in schema.slots.items():
        if spec.type not in known:
            log.warning(
                "In language %r, the %s slot %r has a value only where it is written in digits.",
                *(schema.language, spec.type, name),
            )
