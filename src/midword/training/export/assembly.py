"""From a trained reviser to a model folder: calibration, the first pass and export."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Literal

import numpy as np

from midword.augment.example import Example
from midword.errors import MidwordError
from midword.runtime.backends.onnx import FirstPassSession
from midword.runtime.decoding.confidence import ConfidenceModel
from midword.runtime.decoding.decoder import Decoder
from midword.runtime.labels import LogProbs
from midword.runtime.manifest import (
    CENTROIDS,
    CONFIG,
    FIRST_PASS,
    REVISER,
    TOKENIZER,
    Calibration,
    Manifest,
    Streaming,
)
from midword.runtime.model import Model, Reviser, open_reviser
from midword.schema import Schema
from midword.training.calibration.confidence import (
    HeldOutPredictions,
    calibrate,
    find_centroids,
    predict_holdout,
)
from midword.training.calibration.thresholds import tune_decoding, tune_streaming
from midword.training.config.io import dump_config
from midword.training.config.schema import Config
from midword.training.context import Context
from midword.training.data.batches import Encoded
from midword.training.export import onnx as export
from midword.training.models.backbones import Backbone, Pretrained
from midword.training.models.tagger import Tagger
from midword.training.stages.first_pass import train_first_pass

log = logging.getLogger("midword")

Backend = Literal["onnx", "torch"]
_AGREEMENT = 0.97  # the share of dev rows that an export must parse as torch does


def assemble(
    context: Context,
    backbone: Backbone,
    reviser: Tagger,
    holdout: HeldOutPredictions | None,
    checks: list[Example],
    schema: Schema,
    folder: Path,
) -> Manifest:
    """Fill the folder with everything but the manifest."""
    config, encoder = context.config, backbone.encoder
    items = [context.batcher.encode(example) for example in (*context.dev, *checks)]
    rows = reviser.read(items, context.batcher, context.machine)
    decoding = tune_decoding(context, items, rows)
    calibration, centroids = Calibration(), None
    if context.held_out:
        holdout = predict_holdout(context, reviser, context.augmenter, context.dev)
        centroids = holdout.centroids
    elif holdout:
        centroids = find_centroids(context, reviser, context.augmenter)
    if holdout:
        calibration = calibrate(context, holdout, decoding, centroids)
    if centroids:
        np.save(folder / CENTROIDS, centroids.table)
    decoder = Decoder(context.labels, decoding, ConfidenceModel(calibration))

    streaming = Streaming(marks_prefixes=context.marks_prefixes)
    step = None
    if settings := config.first_pass:
        first_pass = train_first_pass(context, settings, backbone, reviser, decoder)
        precision: export.Precision = "fp32" if config.export == "fp32" else "int8"
        export.save(export.step_graph(first_pass), folder / FIRST_PASS, precision)
        step = FirstPassSession(folder / FIRST_PASS)
        streaming = replace(
            streaming,
            window=settings.window,
            delay=settings.delay,
            tau=streaming.tau if settings.tau is None else settings.tau,
            revise_at_end=settings.revise_at_end,
        )

    plain = slice(min(len(context.dev), 300))
    backend, session = _export(
        context, backbone, reviser, folder, decoder, items[plain], rows[plain]
    )

    log.info("Calibrating streams.")
    limits = encoder.before, encoder.after, backbone.max_tokens
    manifest = Manifest(context.labels, schema, *limits, decoding, streaming, calibration)
    # Each τ that is tried reads the same prefixes.
    remembered = cache(session)
    model = Model(manifest, encoder, lambda *ids: remembered(*map(tuple, ids)), step, centroids)
    streaming = tune_streaming(context, model, checks)

    (folder / TOKENIZER).write_text(encoder.tokenizer.to_str(), encoding="utf-8")
    (folder / CONFIG).write_text(dump_config(config), encoding="utf-8")
    return replace(manifest, streaming=streaming, backend=backend)


def _export(
    context: Context,
    backbone: Backbone,
    reviser: Tagger,
    folder: Path,
    decoder: Decoder,
    items: Sequence[Encoded],
    expected: Sequence[LogProbs],
) -> tuple[Backend, Reviser]:
    """Save the fastest form of the reviser that still gives training's answers."""
    for backend, form in _saved_forms(context.config, backbone, reviser, folder):
        session = open_reviser(folder, backend, context.labels, threads=1)
        inputs = (backbone.encoder.sequence(item.pieces, True) for item in items)
        found = [session(*each)[:, : context.labels.width] for each in inputs]
        same = sum(_agree(decoder, *pair) for pair in zip(found, expected, strict=True))
        log.info("The %s export agrees with training on %d of %d rows.", form, same, len(items))
        # Safetensors differ only by bf16's rounding, and nothing is more exact.
        if same >= _AGREEMENT * len(items) or backend == "torch":
            return backend, session
    raise MidwordError(
        f"The ONNX export of {context.config.backbone!r} does not give torch's results. "
        "Set `export: torch` in the config, or use another backbone."
    )


def _saved_forms(
    config: Config, backbone: Backbone, reviser: Tagger, folder: Path
) -> Iterator[tuple[Backend, str]]:
    """Saves each form in turn, the fastest first."""
    log.info("Exporting.")
    network = reviser.network
    if isinstance(network, Pretrained) and (config.export == "torch" or network.large):
        export.save_for_torch(network, reviser.heads, folder)
        yield "torch", "safetensors"
        return
    graph = export.reviser_graph(reviser, backbone.max_tokens)
    precisions: list[export.Precision] = ["int8", "int8 weights", "fp32"]
    start = 2 if config.export == "fp32" else int(backbone.kind == "decoder")
    for precision in precisions[start:]:
        export.save(graph, folder / REVISER, precision)
        yield "onnx", precision


def _agree(decoder: Decoder, found: LogProbs, expected: LogProbs) -> bool:
    """The same parse, or scores so close that rounding only broke a tie."""
    parses = [[each.meaning for each in decoder.decode(rows)] for rows in (found, expected)]
    return parses[0] == parses[1] or bool(abs(np.exp(found) - np.exp(expected)).max() < 0.1)
