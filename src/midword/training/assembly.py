"""From a trained reviser to a model folder: calibration, the first pass and export."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Literal

import numpy as np

from midword.errors import MidwordError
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
from midword.runtime.model import Model, Reviser, open_reviser
from midword.runtime.sessions import FirstPassSession
from midword.schema import Schema
from midword.training import export
from midword.training.backbones import Backbone, Pretrained
from midword.training.batches import Encoded
from midword.training.confidence import Sitting, calibrate, find_centres, sit
from midword.training.config import Config
from midword.training.config_file import dump_config
from midword.training.context import Context
from midword.training.example import Example
from midword.training.first_pass import train_first_pass
from midword.training.tagger import Tagger
from midword.training.tuning import tune_decoding, tune_streaming

log = logging.getLogger("midword")

Backend = Literal["onnx", "torch"]
_AGREEMENT = 0.97  # the share of dev rows that an export must parse as torch does


def assemble(
    context: Context,
    backbone: Backbone,
    reviser: Tagger,
    sitting: Sitting | None,
    checks: list[Example],
    schema: Schema,
    folder: Path,
) -> Manifest:
    """Fill the folder with everything but the manifest."""
    config, encoder = context.config, backbone.encoder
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
    model = Model(manifest, encoder, lambda *ids: remembered(*map(tuple, ids)), step, centres)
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
    expected: Sequence[Rows],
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


def _agree(decoder: Decoder, found: Rows, expected: Rows) -> bool:
    """The same parse, or scores so close that rounding only broke a tie."""
    meanings = [[each.meaning for each in decoder.decode(rows)] for rows in (found, expected)]
    return meanings[0] == meanings[1] or bool(abs(np.exp(found) - np.exp(expected)).max() < 0.1)
