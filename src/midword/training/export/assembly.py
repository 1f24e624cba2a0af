"""From trained networks to the files of a model folder."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Literal

import numpy as np

from midword.augment.example import Example
from midword.errors import MidwordError
from midword.requests.grammar import grammar_of
from midword.runtime.backends.onnx import FirstPassSession
from midword.runtime.decoding.decoder import Decoder
from midword.runtime.labels import LogProbs
from midword.runtime.manifest import (
    CENTROIDS,
    CONFIG,
    FIRST_PASS,
    REVISER,
    SCOPE,
    TOKENIZER,
    Manifest,
    Streaming,
)
from midword.runtime.model import Model, Reviser, open_reviser, open_sentence_encoder
from midword.runtime.subwords import PieceEncoder
from midword.schema import Schema
from midword.training.calibration.scope_index import build_scope_index
from midword.training.config.io import dump_config
from midword.training.config.schema import ENGLISH, Config
from midword.training.context import Context
from midword.training.data.wording import collect_wording
from midword.training.export import onnx as export
from midword.training.export.quantisation import Samples, random_texts
from midword.training.export.sentence_encoder import save_sentence_encoder
from midword.training.models.backbones import Backbone, Pretrained
from midword.training.models.first_pass import FirstPassModel
from midword.training.models.tagger import Tagger
from midword.training.stages.calibration import Calibrated

log = logging.getLogger("midword")

Backend = Literal["onnx", "torch"]
_AGREEMENT = 0.97  # the share of dev rows that an export must parse as torch does
_COMPARED_ROWS = 300  # the most that are compared, which bounds the time
_SAMPLED_ROWS = 24  # dev rows that join the random texts in setting the ranges of int8
_TIE = 0.1  # parses may differ where no probability differs by this much


def assemble(
    context: Context,
    backbone: Backbone,
    reviser: Tagger,
    calibrated: Calibrated,
    first_pass: FirstPassModel | None,
    schema: Schema,
    folder: Path,
) -> Model:
    """Fill `folder` with everything but the manifest, and return the model that the files make.

    The model is for tuning streams, which read the same prefixes for each τ that is tried. So it
    remembers every output of its reviser.
    """
    config, encoder = context.config, backbone.encoder
    decoding, calibration, centroids = calibrated
    if centroids:
        np.save(folder / CENTROIDS, centroids.table)
    streaming, step = Streaming(marks_prefixes=context.marks_prefixes), None
    if first_pass is not None:
        settings = first_pass.settings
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
    decoder = calibrated.decoder(context.labels)
    backend, session = _export_reviser(context, backbone, reviser, folder, decoder)
    (folder / TOKENIZER).write_text(encoder.tokenizer.to_str(), encoding="utf-8")
    (folder / CONFIG).write_text(dump_config(config), encoding="utf-8")

    limits = encoder.before, encoder.after, backbone.max_tokens
    manifest = Manifest(
        context.labels, schema, *limits, decoding, streaming, calibration, backend=backend
    )
    examples = context.sampler.augmenter.examples
    wording = collect_wording(examples, context.labels, schema)
    manifest = replace(manifest, wording=wording, vocabulary=encoder.vocabulary)
    if _has_scope_check(config, manifest):
        _save_scope(examples, manifest, encoder, session, folder)
        manifest = replace(manifest, has_scope_index=True)
    remembered = cache(session)
    return Model(manifest, encoder, lambda *ids: remembered(*map(tuple, ids)), step, centroids)


def _has_scope_check(config: Config, manifest: Manifest) -> bool:
    """The check's weights fit the default backbone. With ample data the reviser needs no help."""
    few = manifest.wording is not None and not manifest.wording.is_complete
    default = config.backbone == ENGLISH and not config.student and manifest.backend == "onnx"
    reads_clauses = not manifest.decoding.whole and grammar_of(manifest.schema.base_language)
    return bool(few and default and reads_clauses and config.augment)


def _save_scope(
    examples: Sequence[Example],
    manifest: Manifest,
    encoder: PieceEncoder,
    reviser: Reviser,
    folder: Path,
) -> None:
    save_sentence_encoder(ENGLISH, encoder, folder)
    knowledge = Model(manifest, encoder, reviser, None, None).knowledge
    assert knowledge
    sentences = open_sentence_encoder(folder, manifest, encoder, reviser, threads=1)
    build_scope_index(examples, knowledge, sentences).save(folder / SCOPE)


def _export_reviser(
    context: Context, backbone: Backbone, reviser: Tagger, folder: Path, decoder: Decoder
) -> tuple[Backend, Reviser]:
    """Save the fastest form of the reviser that still gives training's answers."""
    items = [context.batcher.encode(example) for example in context.dev[:_COMPARED_ROWS]]
    expected = reviser.predict(items, context.batcher, context.machine)
    inputs = [backbone.encoder.sequence(item.pieces, True) for item in items]
    samples = [ids for ids, _ in inputs[:: max(1, len(inputs) // _SAMPLED_ROWS)]]
    samples += random_texts(backbone.encoder, backbone.max_tokens)
    for backend, form in _saved_forms(context.config, backbone, reviser, folder, samples):
        session = open_reviser(folder, backend, context.labels, threads=1)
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
    config: Config, backbone: Backbone, reviser: Tagger, folder: Path, samples: Samples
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
    if config.export == "fp32":
        precisions = ["fp32"]
    elif backbone.kind == "decoder":
        precisions.remove("int8")
    for precision in precisions:
        export.save(graph, folder / REVISER, precision, samples)
        yield "onnx", precision


def _agree(decoder: Decoder, found: LogProbs, expected: LogProbs) -> bool:
    """The same parse, or scores so close that rounding only broke a tie."""
    parses = [[each.meaning for each in decoder.decode(rows)] for rows in (found, expected)]
    return parses[0] == parses[1] or bool(abs(np.exp(found) - np.exp(expected)).max() < _TIE)
