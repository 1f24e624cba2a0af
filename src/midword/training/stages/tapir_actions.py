"""The paper's WRITE and REVISE targets: where a linear transformer changes its mind."""

from collections.abc import Sequence
from dataclasses import replace

from torch import Tensor
from torch.nn import functional

from midword.evaluation.incremental.charts import actions
from midword.runtime.backends.torch import normalise
from midword.runtime.decoding.decoder import Decoder
from midword.runtime.subwords import Pieces
from midword.training.calibration.word_metrics import word_labels
from midword.training.config.schema import Generator
from midword.training.context import Context
from midword.training.data.batches import IGNORE, Encoded
from midword.training.engine.loop import Plan
from midword.training.models.first_pass import FirstPassModel, action_loss, windows
from midword.training.models.linear_attention import LinearAttentionBlock
from midword.training.models.tagger import Tagger
from midword.training.models.word_transformer import WordTransformer
from midword.training.stages.reviser import fit_tagger

_BATCH, _RATE = 64, 3e-4  # where the config does not say; the `tapir` preset does


class ActionGenerator:
    """A tagger whose changes of label, from one prefix to the next, mark where to REVISE."""

    def __init__(self, context: Context, vectors: Tensor, settings: Generator) -> None:
        """Trains the tagger, with its causal mask. Its embeddings start from `vectors`."""
        sizes = replace(
            context.config.scratch,
            layers=settings.layers,
            feed_forward=settings.feed_forward,
            embedding=vectors.shape[1],
        )
        network = WordTransformer(vectors, sizes, LinearAttentionBlock)
        self._tagger = Tagger(network, sizes.width, context.labels)
        plan = Plan.of(settings.schedule, context.rows, context.example_budget(), _BATCH, _RATE)
        batches = context.sampler.batches(plan.batch, context.rng)
        fit_tagger("generator", self._tagger, plan, context, batches, dropout=True)
        self._context = context
        self._decoder = Decoder(context.labels, context.decoding)
        # Keyed by the sentence itself, so that actions can never meet the wrong one.
        self._actions: dict[tuple[Pieces, ...], list[bool]] = {}

    def policy_loss(
        self,
        model: FirstPassModel,
        items: list[Encoded],
        words: Tensor,
        outputs: Tensor,
        logits: Tensor,
    ) -> Tensor:
        """The controller's loss on `items`. The tensors are the results of `model.forward`."""
        controller, size, delay = model.controller, model.settings.window, model.settings.delay
        # As in the paper, the memory holds the LSTM's own rows, as if every step had been WRITE.
        rows = normalise(logits, model.labels)
        own = functional.pad(rows, (0, 1))
        memory = windows(controller.remember(outputs, own), size)
        inputs = controller.inputs(words, outputs, rows, windows(own, size))
        delayed = [[0] * delay + [*row] for row in self._revisions(items)]
        wanted = self._context.batcher.pad(delayed, IGNORE)
        return action_loss(controller.from_start(inputs, outputs, memory), wanted)

    def _revisions(self, items: Sequence[Encoded]) -> list[list[bool]]:
        """For each word of each item, whether to REVISE."""
        context, decode = self._context, self._decoder.decode
        new = [item for item in items if tuple(item.pieces) not in self._actions]
        predictor = self._tagger.predictor(context.batcher, context.machine)
        charts = predictor.predict_prefixes(new, finished=True)
        for item, chart in zip(new, charts, strict=True):
            labels = [word_labels(decode(rows), len(rows), context.labels) for rows in chart]
            tags = [[str(word.tag) for word in row] for row in labels]
            self._actions[tuple(item.pieces)] = actions(tags)
        return [self._actions[tuple(item.pieces)] for item in items]
