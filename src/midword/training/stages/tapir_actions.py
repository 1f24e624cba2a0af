"""The paper's WRITE and REVISE targets: where a linear transformer changes its mind."""

from collections.abc import Sequence
from dataclasses import replace

from torch import Tensor

from midword.evaluation.incremental.charts import actions
from midword.runtime.decoding.decoder import Decoder
from midword.runtime.subwords import Pieces
from midword.training.calibration.word_metrics import word_labels
from midword.training.config.schema import Generator
from midword.training.context import Context
from midword.training.data.batches import Encoded
from midword.training.engine.loop import Plan
from midword.training.models.tagger import Tagger
from midword.training.models.word_transformer import WordTransformer
from midword.training.stages.reviser import fit_tagger


class ActionGenerator:
    def __init__(self, context: Context, vectors: Tensor, settings: Generator) -> None:
        """Trains the generator, with its causal mask."""
        sizes = replace(
            context.config.scratch,
            layers=settings.layers,
            feed_forward=settings.feed_forward,
            embedding=vectors.shape[1],
        )
        network = WordTransformer(vectors, sizes, linear=True)
        self._tagger = Tagger(network, sizes.width, context.labels)
        plan = Plan.of(settings.schedule, context.rows, context.draws(), batch=64, rate=3e-4)
        fit_tagger(
            "generator", self._tagger, plan, context, context.batches(plan.batch), dropout=True
        )
        self._context = context
        self._decoder = Decoder(context.labels, context.decoding)
        # Keyed by the sentence itself, so that actions can never meet the wrong one.
        self._actions: dict[tuple[Pieces, ...], list[bool]] = {}

    def __call__(self, items: Sequence[Encoded]) -> list[list[bool]]:
        """For each word of each item, whether to REVISE."""
        context, slots = self._context, len(self._context.labels.slots)
        new = [item for item in items if tuple(item.pieces) not in self._actions]
        charts = self._tagger.read_prefixes(new, context.batcher, context.machine, finished=True)
        for item, chart in zip(new, charts, strict=True):
            labels = [word_labels(self._decoder.decode(rows), len(rows), slots) for rows in chart]
            tags = [[str(tag) for tag, _ in row] for row in labels]
            self._actions[tuple(item.pieces)] = actions(tags)
        return [self._actions[tuple(item.pieces)] for item in items]
