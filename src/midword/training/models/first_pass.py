"""TAPIR's incremental half: the LSTM first pass, its memory and the LSTMN controller."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from midword.runtime.backends.torch import normalise
from midword.runtime.labels import FIRST, LATER, Labels, LogProbs
from midword.training.config.schema import FirstPass
from midword.training.data.batches import IGNORE, Batcher, Encoded
from midword.training.engine.dropout import word_dropout
from midword.training.models.constants import DROPOUT, MASKED

_BATCH = 128  # for prediction
# The controller's extra inputs: see `_doubts` and `_clashes`.
_DOUBTS = 4  # one for each group of a row
_CLASHES = 4
_FEATURE_SCALE = 2  # both lie between 0 and 1, which is small beside the word's embedding
_ABOVE_ONE = 1.0001  # keeps the square root's slope finite at a probability of 1


class FirstPassModel(nn.Module):
    """An LSTM that labels each word as it comes, and the controller that may call the reviser."""

    def __init__(
        self, vectors: Tensor, labels: Labels, settings: FirstPass, unknown_rate: float
    ) -> None:
        """`vectors` [pieces, size] start the embeddings. `unknown_rate` is the word dropout."""
        super().__init__()
        self.unknown_rate = unknown_rate
        self.labels = labels
        self.settings = settings
        width, size = settings.width, vectors.shape[1]
        null = vectors.std() * torch.randn(1, size)
        self.table = nn.EmbeddingBag.from_pretrained(torch.cat([vectors, null]), freeze=False)
        self.drop = nn.Dropout(DROPOUT)
        between = DROPOUT if settings.layers > 1 else 0
        self.lstm = nn.LSTM(size, width, settings.layers, batch_first=True, dropout=between)
        self.heads = nn.Linear(width, labels.width)
        self.controller = Controller(size, labels, settings)

    def forward(self, pieces: Tensor, offsets: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """From `Batcher.bags` to three tensors of [batch, steps, ...].

        They are each word's embedding (the mean of its pieces), the LSTM's output, and the logits.
        """
        if self.training and self.unknown_rate:
            pieces = word_dropout(pieces, self.unknown_rate)
        words = self.table(pieces % len(self.table.weight), offsets.flatten())
        words = words.unflatten(0, offsets.shape)
        outputs = self.lstm(self.drop(words))[0]
        return words, outputs, self.heads(self.drop(outputs))

    @torch.no_grad()
    def predict(self, items: Sequence[Encoded], batcher: Batcher) -> list[LogProbs]:
        """For each item, the log-probabilities [words + delay, Labels.width]."""
        found, delay = [], self.settings.delay
        for start in range(0, len(items), _BATCH):
            batch = items[start : start + _BATCH]
            rows = normalise(self(*batcher.bags(batch, delay))[2], self.labels).cpu().numpy()
            found += [r[: len(item.pieces) + delay] for item, r in zip(batch, rows, strict=True)]
        return found


def action_loss(logits: Tensor, actions: Tensor) -> Tensor:
    """Cross-entropy of `logits` against `actions` (1 for REVISE), both [batch, steps]."""
    real = actions != IGNORE
    return functional.binary_cross_entropy_with_logits(logits[real], actions[real].float())


def windows(values: Tensor, size: int) -> Tensor:
    """[batch, step, width] to [batch, step, size, width]: what came before each step, or zeros."""
    return functional.pad(values, (0, 0, size, 0))[:, :-1].unfold(1, size, 1).transpose(-1, -2)


class Controller(nn.Module):
    """Decides at each word whether to WRITE the first pass's label or to REVISE.

    Below, `outputs` are the LSTM's, [batch, steps, width]. A `standing` row is the current output
    for a word: its log-probabilities, then 1 if the reviser wrote them.
    """

    def __init__(self, embedding: int, labels: Labels, settings: FirstPass) -> None:
        super().__init__()
        self.labels = labels
        self.reads_doubt = settings.reads_doubt
        hidden, width = settings.width, settings.controller_width
        entry = labels.width + (_DOUBTS + 1 if self.reads_doubt else 0)
        inputs = embedding + (width + 3 * _DOUBTS + _CLASHES + 1 if self.reads_doubt else 0)
        # The paper's z is as wide as the LSTM; a small controller needs no more than its own width.
        self.to_z = nn.Linear(entry, min(hidden, width))
        self.to_phi = nn.Linear(hidden + self.to_z.out_features, width)
        self.layers = nn.ModuleList(
            _Lstmn(width if index else inputs, hidden, width)
            for index in range(settings.controller_layers)
        )
        self.policy = nn.Linear(width, 1)
        # Masks in place of slices: a step's time goes by its number of operators.
        self.outside = nn.Buffer(torch.full((_DOUBTS, labels.width), MASKED))
        for mask, group in zip(self.outside, labels.groups, strict=True):
            mask[group] = 0
        for weight in self.parameters():
            if weight.dim() > 1:
                nn.init.xavier_uniform_(weight)

    def remember(self, outputs: Tensor, standing: Tensor) -> Tensor:
        """The paper's memory entry φ [..., controller width], from `outputs` and `standing`."""
        rows = standing[..., :-1]
        if self.reads_doubt:
            rows = torch.cat([rows.exp(), self._doubts(rows), standing[..., -1:]], -1)
        return torch.tanh(self.to_phi(torch.cat([outputs, torch.tanh(self.to_z(rows))], -1)))

    def inputs(self, words: Tensor, outputs: Tensor, rows: Tensor, standing: Tensor) -> Tensor:
        """The controller's input at each step: [batch, steps, features].

        The paper gives it only the embeddings, `words`. With `reads_doubt` it also sees how sure
        the new `rows` are, and how they fit the window `standing` [batch, steps, window, ...].
        """
        if not self.reads_doubt:
            return words
        last, doubts = standing[..., -1, :], self._doubts(standing)
        features = [
            self.remember(outputs, functional.pad(rows, (0, 1))),
            self._doubts(rows),
            doubts[..., -1, :],
            doubts.amax(-2),
            self._clashes(rows.exp(), last.exp()),
            last[..., -1:],
        ]
        return torch.cat([words, *features], -1)

    def forward(
        self, inputs: Tensor, outputs: Tensor, memory: Tensor, present: Tensor, past: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The logit of REVISE at each step, and each layer's last summary and cell.

        `memory` is the window of φ at each step and `present` marks its real entries. `past` has
        the summaries and cells of the window before the first step: [batch, window, layer, 2, C].
        """
        states = []
        for index, layer in enumerate(self.layers):
            summary, cells = past[:, -1, index, 0], past[:, :, index, 1]
            inputs, state = layer(inputs, outputs, memory, present, summary, cells)
            states.append(state)
        return self.policy(inputs)[..., 0], torch.stack(states, 1)

    def from_start(self, inputs: Tensor, outputs: Tensor, memory: Tensor) -> Tensor:
        """The logits of REVISE for whole turns."""
        batch, steps, size, width = memory.shape
        present = windows(memory.new_ones(batch, steps, 1), size)
        past = memory.new_zeros(batch, size, len(self.layers), 2, width)
        logits: Tensor = self(inputs, outputs, memory, present, past)[0]
        return logits

    def _doubts(self, rows: Tensor) -> Tensor:
        """How far each group's best label is from certain, stretched so that small doubts show."""
        best = (rows[..., None, : self.labels.width] + self.outside).amax(-1)
        return _FEATURE_SCALE * (_ABOVE_ONE - best.exp()).sqrt()

    def _clashes(self, now: Tensor, before: Tensor) -> Tensor:
        """Whether the new word's labels carry on from those of the word before."""
        labels = self.labels
        intents, offset = labels.groups.intent, labels.groups.slot.start
        begins, insides = (
            slice(offset + tags.start, offset + tags.stop)
            for tags in (labels.begin_tags, labels.inside_tags)
        )
        later = now[..., insides]
        open_slots = before[..., begins] + before[..., insides]
        clashes = [
            1 - (now[..., intents] * before[..., intents]).sum(-1),  # the intent changes
            (later * (1 - open_slots)).sum(-1),  # a slot goes on that had not begun
            now[..., LATER] * before[..., :FIRST].sum(-1),  # so does a command
            open_slots.sum(-1) * (1 - later.sum(-1)),  # a slot ends
        ]
        return _FEATURE_SCALE * torch.stack(clashes, -1)


class _Lstmn(nn.Module):
    """An LSTM cell whose previous state is an attention-weighted sum over the memory window."""

    def __init__(self, inputs: int, hidden: int, width: int) -> None:
        super().__init__()
        self.query = nn.Linear(hidden, width)
        self.keys = nn.Linear(width, width, bias=False)
        self.recur = nn.Linear(width, width, bias=False)
        self.score = nn.Linear(width, 1, bias=False)
        self.gates = nn.Linear(width + inputs, 4 * width)

    def forward(
        self,
        inputs: Tensor,
        outputs: Tensor,
        memory: Tensor,
        present: Tensor,
        summary: Tensor,
        cells: Tensor,
    ) -> tuple[Tensor, Tensor]:
        # The summaries do not depend on the cells, so all the gates are one matrix product.
        keys = self.query(outputs)[:, :, None] + self.keys(memory)
        attention, summaries = [], []
        for key, entries, real in zip(*(x.unbind(1) for x in (keys, memory, present)), strict=True):
            scores = self.score(torch.tanh(key + self.recur(summary)[:, None]))
            weights = (scores + (real - 1) * -MASKED).softmax(1) * real
            summary = (weights * entries).sum(1)
            attention.append(weights)
            summaries.append(summary)
        gates = self.gates(torch.cat([torch.stack(summaries, 1), inputs], -1))
        forget_gate, output_gate, input_gate, candidate = gates.chunk(4, -1)
        kept = forget_gate.sigmoid().unbind(1)
        added = (input_gate.sigmoid() * candidate.tanh()).unbind(1)
        written = []
        for weights, keep, add in zip(attention, kept, added, strict=True):
            written.append(keep * (weights * cells).sum(1) + add)
            cells = torch.cat([cells[:, 1:], written[-1][:, None]], 1)
        result = output_gate.sigmoid() * torch.stack(written, 1).tanh()
        return result, torch.stack([summary, written[-1]], 1)
