"""A whole training run: data, reviser, first pass, export, calibration and dev scores."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from typing import TypeVar

import numpy as np
import onnx

from midword.corpus import Corpus
from midword.errors import MidwordError
from midword.evaluation import Scores, score
from midword.runtime.confidence import Judge
from midword.runtime.decoder import Decoder
from midword.runtime.labels import Rows
from midword.runtime.manifest import (
    CENTRES,
    CONFIG,
    FIRST_PASS,
    REVISER,
    TOKENIZER,
    Calibration,
    Manifest,
    Streaming,
)
from midword.runtime.model import Model
from midword.runtime.parser import Parser
from midword.runtime.sessions import FirstPassSession, ReviserSession
from midword.schema import Schema
from midword.training import export
from midword.training.augment.augmenter import Augmenter
from midword.training.augment.sources import Sources
from midword.training.backbones import Backbone, load_backbone
from midword.training.batches import Batcher, Encoded
from midword.training.boundaries import infer_boundaries
from midword.training.confidence import calibrate, find_centres, sit
from midword.training.config import Config
from midword.training.config_file import dump_config
from midword.training.context import Context
from midword.training.data import hold_out, joint_labels, to_examples
from midword.training.example import Example, collect_labels, forms
from midword.training.first_pass import train_first_pass
from midword.training.folder import replacing
from midword.training.machine import Machine, find_machine, seeded
from midword.training.meanings import Meanings
from midword.training.reviser import train_reviser
from midword.training.scripts import check_readable, default_backbone
from midword.training.tuning import tune_decoding, tune_streaming, varied_dev
from midword.utterance import Utterance
from midword.values import understood_types

log = logging.getLogger("midword")

T = TypeVar("T")
_DEV_ROWS = 1000  # the most that are used to choose settings
_AGREEMENT = 0.97  # the share of dev rows that an export must parse as torch does


def train_model(corpus: Corpus, dev: Corpus | None, config: Config, out: Path) -> Scores:
    """Write a model to `out`, and return the exported model's dev scores."""
    if not any(row.frames for row in corpus.utterances):
        raise MidwordError("The data has no example of an intent or a slot. Add some to train on.")
    if corpus.unlabelled:
        log.warning("%d rows have no `frames` key and are not trained on.", len(corpus.unlabelled))
    _warn_of_types(corpus.schema)
    if dev and dev.utterances:
        rows, dev_rows = list(corpus.utterances), list(dev.utterances)
    else:
        rows, dev_rows = hold_out(corpus.utterances, config.seed)
    own_rows = dev_rows or _some(rows)
    machine = find_machine()
    with replacing(out) as folder, seeded(config.seed, machine):
        context, backbone, checks = prepare(rows, dev_rows, corpus.schema, config, machine)
        manifest = _build(context, backbone, checks, corpus.schema, folder)
        replace(manifest, joint_labels=joint_labels(rows)).write(folder)
        parser = Parser(Model.open(folder, threads=1))
        scores = score(own_rows, parser.parse_many(row.text for row in own_rows))
    if dev_rows:
        log.info("Saved %s. Its scores on the dev data:", out)
    else:
        log.info(
            "Saved %s. With too few examples to hold any out, it is scored on its own training "
            "examples; `midword eval` on other sentences gives a fair score.",
            out,
        )
    return scores


def prepare(
    rows: Sequence[Utterance],
    dev_rows: Sequence[Utterance],
    schema: Schema,
    config: Config,
    machine: Machine,
) -> tuple[Context, Backbone, list[Example]]:
    """The run's context, its backbone, and the varied dev examples that settings are chosen on."""
    slots_only = all(frame.intent is None for row in rows for frame in row.frames)
    everything = to_examples([*rows, *dev_rows], config.pooled, slots_only)
    words = [word for example in everything[: len(rows)] for word in forms(example)]
    name = config.backbone or default_backbone(schema.base_language)
    config = replace(config, backbone=name)
    backbone = load_backbone(config, words, machine)
    check_readable(name, backbone.encoder, _some(words))
    if not config.pooled:
        everything = infer_boundaries(everything, len(rows))
    examples = everything[: len(rows)]
    labels = collect_labels(examples)
    batcher = Batcher(labels, backbone.encoder, machine)
    for row, example in zip([*rows, *dev_rows], everything, strict=True):
        length = backbone.encoder.length(batcher.split(forms(example)))
        if length > backbone.max_tokens:
            raise MidwordError(
                f"{row.origin}: the example has {length} tokens, and the backbone reads at most "
                f"{backbone.max_tokens}. Split it into shorter ones."
            )
    log.info(
        "Training on %d examples, %d intents and %d slots with %s (%s).",
        *(len(rows), sum(map(bool, labels.intents)), len(labels.slots), config.backbone, machine),
    )
    augmenter = Augmenter(examples, schema, _sources(examples, schema, config, backbone, batcher))
    dev = _some(everything[len(rows) :] or examples)
    rng = Random(config.seed)
    context = Context(
        config, machine, batcher, augmenter, dev, bool(dev_rows), backbone.max_tokens, rng
    )
    checks = varied_dev(context, augmenter.of(dev), len(dev))
    return context, backbone, checks or dev


def _sources(
    examples: Sequence[Example],
    schema: Schema,
    config: Config,
    backbone: Backbone,
    batcher: Batcher,
) -> Sources:
    if config.augment is None:
        return Sources(schema.base_language, examples, ())
    meanings, vocabulary = Meanings(backbone, batcher, examples), backbone.whole_words()
    similar = meanings.similar_words(vocabulary)
    return Sources(schema.base_language, examples, vocabulary, meanings.unrelated, similar)


def _warn_of_types(schema: Schema) -> None:
    known = (None, *understood_types(schema.base_language))
    for name, spec in schema.slots.items():
        if spec.type not in known:
            log.warning(
                "In language %r, the %s slot %r has a value only where it is written in digits.",
                *(schema.language, spec.type, name),
            )


def _some(items: Sequence[T]) -> list[T]:
    return Random(0).sample(items, min(len(items), _DEV_ROWS))


def _build(
    context: Context, backbone: Backbone, checks: list[Example], schema: Schema, folder: Path
) -> Manifest:
    config, encoder = context.config, backbone.encoder
    reviser, sitting = train_reviser(context, backbone)
    items = [context.batcher.encode(example) for example in (*context.dev, *checks)]
    rows = reviser.read(items, context.batcher, context.machine)
    decoding = tune_decoding(context, items, rows)
    calibration, centres = Calibration(), None
    if context.held_out:
        sitting = sit(context, reviser, context.augmenter, context.dev)
        centres = sitting.centres
    elif sitting:
        centres = find_centres(context, reviser, context.augmenter)
    if sitting:
        calibration = calibrate(context, sitting, decoding, centres)
    if centres:
        np.save(folder / CENTRES, centres.table)
    decoder = Decoder(context.labels, decoding, Judge(calibration))

    streaming = Streaming(marks_prefixes=context.marks_prefixes)
    step = None
    if settings := config.first_pass:
        first_pass = train_first_pass(context, settings, backbone, reviser, decoder)
        export.save(export.step_graph(first_pass), folder / FIRST_PASS, config.export)
        step = FirstPassSession(folder / FIRST_PASS)
        streaming = replace(
            streaming,
            window=settings.window,
            delay=settings.delay,
            tau=streaming.tau if settings.tau is None else settings.tau,
            revise_at_end=settings.revise_at_end,
        )

    log.info("Exporting to ONNX.")
    graph = export.reviser_graph(reviser, backbone.max_tokens)
    plain = slice(min(len(context.dev), 300))
    session = _export(context, backbone, graph, folder, decoder, items[plain], rows[plain])

    log.info("Calibrating streams.")
    limits = encoder.before, encoder.after, backbone.max_tokens
    manifest = Manifest(context.labels, schema, *limits, decoding, streaming, calibration)
    # Each τ that is tried reads the same prefixes.
    remembered = cache(session)
    model = Model(manifest, encoder, lambda *ids: remembered(*map(tuple, ids)), step, centres)
    streaming = tune_streaming(context, model, checks)

    (folder / TOKENIZER).write_text(encoder.tokenizer.to_str(), encoding="utf-8")
    (folder / CONFIG).write_text(dump_config(config), encoding="utf-8")
    return replace(manifest, streaming=streaming)


def _export(
    context: Context,
    backbone: Backbone,
    graph: onnx.ModelProto,
    folder: Path,
    decoder: Decoder,
    items: Sequence[Encoded],
    expected: Sequence[Rows],
) -> ReviserSession:
    """Save the fastest form of the reviser that still gives torch's answers."""
    precisions: list[export.Precision] = ["int8", "int8 weights", "fp32"]
    start = 2 if context.config.export == "fp32" else int(backbone.kind == "decoder")
    for precision in precisions[start:]:
        export.save(graph, folder / REVISER, precision)
        session = ReviserSession(folder / REVISER, threads=1)
        inputs = (backbone.encoder.sequence(item.pieces, True) for item in items)
        found = [session(*each)[:, : context.labels.width] for each in inputs]
        same = sum(_agree(decoder, *pair) for pair in zip(found, expected, strict=True))
        log.info("The %s export agrees with torch on %d of %d rows.", precision, same, len(items))
        if same >= _AGREEMENT * len(items):
            return session
    raise MidwordError(
        f"The ONNX export of {context.config.backbone!r} does not give torch's results. "
        "Use another backbone."
    )


def _agree(decoder: Decoder, found: Rows, expected: Rows) -> bool:
    """The same parse, or scores so close that rounding only broke a tie."""
    meanings = [[each.meaning for each in decoder.decode(rows)] for rows in (found, expected)]
    return meanings[0] == meanings[1] or bool(abs(np.exp(found) - np.exp(expected)).max() < 0.1)
