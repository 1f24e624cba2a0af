"""From trained networks to the files of a model folder."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch

from midword.augment.example import Example
from midword.requests.grammar import grammar_of
from midword.runtime.manifest import (
    CENTROIDS,
    CONFIG,
    FIRST_PASS,
    SCOPE,
    TOKENIZER,
    Manifest,
    Streaming,
)
from midword.runtime.model import Model, Reviser, open_sentence_encoder
from midword.runtime.subwords import PieceEncoder
from midword.schema import Schema
from midword.training.calibration.scope_index import build_scope_index
from midword.training.config.io import dump_config
from midword.training.config.schema import ENGLISH, Config
from midword.training.context import Context
from midword.training.data.vocabulary import collect_vocabulary
from midword.training.data.wording import collect_wording
from midword.training.export import onnx as export
from midword.training.export.reviser import ExportedReviser
from midword.training.export.sentence_encoder import save_sentence_encoder
from midword.training.models.first_pass import FirstPassModel
from midword.training.stages.calibration import Calibrated


def assemble(
    context: Context,
    reviser: ExportedReviser,
    calibrated: Calibrated,
    first_pass: FirstPassModel | None,
    schema: Schema,
    folder: Path,
) -> Manifest:
    """Add to the `reviser` in `folder` every other file but the manifest, and return that."""
    config, encoder = context.config, context.batcher.encoder
    decoding, calibration, centroids = calibrated
    if centroids:
        np.save(folder / CENTROIDS, centroids.table)
    streaming = Streaming(marks_prefixes=context.marks_prefixes)
    if first_pass is not None:
        settings = first_pass.settings
        precision: export.Precision = "fp32" if config.export == "fp32" else "int8"
        export.save(export.step_graph(first_pass), folder / FIRST_PASS, precision)
        streaming = replace(
            streaming,
            window=settings.window,
            delay=settings.delay,
            tau=streaming.tau if settings.tau is None else settings.tau,
            revise_at_end=settings.revise_at_end,
        )
    (folder / TOKENIZER).write_text(encoder.tokenizer.to_str(), encoding="utf-8")
    (folder / CONFIG).write_text(dump_config(config), encoding="utf-8")

    limits = encoder.before, encoder.after, context.sampler.max_tokens
    examples = context.sampler.augmenter.examples
    manifest = replace(
        Manifest(context.labels, schema, *limits, decoding, streaming, calibration),
        backend="onnx" if reviser.session else "torch",
        wording=collect_wording(examples, context.labels, schema),
        # Training itself reads slips as they are, and so learns those that respelling misses.
        vocabulary=collect_vocabulary(examples, schema, encoder.knows) if config.respell else (),
    )
    if reviser.session and _has_scope_check(config, manifest):
        _save_scope(examples, manifest, encoder, reviser.session, folder)
        manifest = replace(manifest, has_scope_index=True)
    return manifest


def _has_scope_check(config: Config, manifest: Manifest) -> bool:
    """The check's weights fit the default backbone. With ample data the reviser needs no help."""
    few = manifest.wording is not None and not manifest.wording.is_complete
    default = config.backbone == ENGLISH and not config.student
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
    build_scope_index(examples, knowledge, sentences, torch.get_num_threads()).save(folder / SCOPE)
