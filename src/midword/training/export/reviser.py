"""Saving the reviser in the fastest form that gives training's answers."""

import logging
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from midword.errors import MidwordError
from midword.runtime.backends.onnx import ReviserSession
from midword.runtime.decoding.decoder import Decoder
from midword.runtime.labels import LogProbs
from midword.runtime.manifest import REVISER
from midword.training.config.schema import Config
from midword.training.context import Context
from midword.training.export import onnx as export
from midword.training.export.quantisation import Samples, random_texts
from midword.training.models.backbones import Backbone, Pretrained
from midword.training.models.predictor import Predictor
from midword.training.models.tagger import Tagger

log = logging.getLogger("midword")

_AGREEMENT = 0.97  # the share of dev rows that an export must parse as torch does
_COMPARED_ROWS = 300  # the most that are compared, which bounds the time
_FIRST_COMPARED = 64  # if all of these agree, the rest are spared
_SAMPLED_ROWS = 24  # dev rows that join the random texts in setting the ranges of int8
_TIE = 0.1  # parses may differ where no probability differs by this much


class ExportedReviser(NamedTuple):
    """The reviser as it was saved."""

    session: ReviserSession | None  # None for safetensors, which hold torch's own weights
    predictor: Predictor  # runs the saved form
    quickest: Predictor  # that one, or torch's where this machine runs it sooner


def export_reviser(
    context: Context, backbone: Backbone, reviser: Tagger, folder: Path
) -> ExportedReviser:
    """Write `reviser`, which stands on `backbone`, into `folder`."""
    labels, encoder = context.labels, backbone.encoder
    in_torch = reviser.predictor(context.batcher, context.machine)
    items = [context.batcher.encode(example) for example in context.dev[:_COMPARED_ROWS]]
    sampled = items[:: max(1, len(items) // _SAMPLED_ROWS)]
    samples = [encoder.sequence(item.pieces, True)[0] for item in sampled]
    samples += random_texts(encoder, backbone.max_tokens)
    decoder = Decoder(labels, context.decoding)
    for form in _saved_forms(context.config, backbone, reviser, folder, samples):
        reviser.to(context.machine.device)  # saving took it to the CPU
        if form == "safetensors":
            return ExportedReviser(None, in_torch, in_torch)
        session = ReviserSession(folder / REVISER, threads=1)
        saved, same = in_torch.through(session), list[bool]()
        for some in (items[:_FIRST_COMPARED], items[_FIRST_COMPARED:]):
            pairs = zip(saved.predict(some), in_torch.predict(some), strict=True)
            same += [_agree(decoder, *pair) for pair in pairs]
            if all(same):
                break
        log.info("The %s export agrees with training on %d of %d rows.", form, sum(same), len(same))
        if sum(same) >= _AGREEMENT * len(same):
            quicker = form == "int8" and context.machine.device.type == "cpu"
            return ExportedReviser(session, saved, saved if quicker else in_torch)
    raise MidwordError(
        f"The ONNX export of {context.config.backbone!r} does not give torch's results. "
        "Set `export: torch` in the config, or use another backbone."
    )


def _saved_forms(
    config: Config, backbone: Backbone, reviser: Tagger, folder: Path, samples: Samples
) -> Iterator[str]:
    """Saves each form in turn, the fastest first."""
    log.info("Exporting.")
    network = reviser.network
    if isinstance(network, Pretrained) and (config.export == "torch" or network.large):
        export.save_for_torch(network, reviser.heads, folder)
        yield "safetensors"
        return
    graph = export.reviser_graph(reviser, backbone.max_tokens)
    precisions: list[export.Precision] = ["int8", "int8 weights", "fp32"]
    if config.export == "fp32":
        precisions = ["fp32"]
    elif backbone.kind == "decoder":
        precisions.remove("int8")
    for precision in precisions:
        export.save(graph, folder / REVISER, precision, samples)
        yield precision


def _agree(decoder: Decoder, found: LogProbs, expected: LogProbs) -> bool:
    """The same parse, or scores so close that rounding only broke a tie."""
    parses = [[each.meaning for each in decoder.decode(rows)] for rows in (found, expected)]
    return parses[0] == parses[1] or bool(abs(np.exp(found) - np.exp(expected)).max() < _TIE)
