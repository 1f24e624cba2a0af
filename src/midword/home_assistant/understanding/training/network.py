"""The network in torch, and its training. `reading/network.py` runs it."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import trange

from midword.home_assistant.understanding.knowledge import Knowledge
from midword.home_assistant.understanding.reading.network import LAYERS, word_ids
from midword.home_assistant.understanding.training.turns import Labelled, Turns

_WORD_WIDTH, _STATE_WIDTH = 96, 128
_BATCH_TURNS = 32
_LEARNING_RATE = 8e-3
_WARM_UP = 0.05  # the share of the steps over which the learning rate rises


class Tagger(nn.Module):
    """Gives each word a part in a command, an action and a tag, for the labels of `knowledge`."""

    def __init__(self, knowledge: Knowledge) -> None:
        super().__init__()
        self.words = nn.Embedding(len(knowledge.words), _WORD_WIDTH)
        nn.init.normal_(self.words.weight, std=0.4)
        self.lstm = nn.LSTM(_WORD_WIDTH, _STATE_WIDTH, LAYERS, batch_first=True, bidirectional=True)
        self.parts = nn.Linear(2 * _STATE_WIDTH, 3)
        self.actions = nn.Linear(2 * _STATE_WIDTH, len(knowledge.actions) + 1)
        self.tags = nn.Linear(2 * _STATE_WIDTH, len(knowledge.tags) + 1)

    def forward(self, ids: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        states = self.lstm(self.words(ids))[0][:, 1:-1]
        return self.parts(states), self.actions(states), self.tags(states)

    def save(self, path: Path) -> None:
        """Write the weights to `path`."""
        weights = {name: each.numpy() for name, each in self.state_dict().items()}
        np.savez(path, allow_pickle=False, **weights)


def fit(turns: Turns, knowledge: Knowledge, steps: int, seed: int) -> Tagger:
    """A network for `knowledge` that has learned from `steps` batches of `turns`."""
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)  # a fitted LSTM's tiny gradients would slow every step
    tagger = Tagger(knowledge)
    optimiser = torch.optim.AdamW(
        tagger.parameters(), _LEARNING_RATE, (0.9, 0.98), weight_decay=0.05, fused=True
    )
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (_WARM_UP * steps), 1 - step / steps)
    )
    batches = _batches(turns, knowledge)
    for _ in trange(steps, desc="Learning Home Assistant's sentences", disable=None):
        ids, labels = next(batches)
        losses = [
            nn.functional.cross_entropy(logits.flatten(0, 1), gold.flatten(), reduction="sum")
            for logits, gold in zip(tagger(ids), labels.unbind(2), strict=True)
        ]
        optimiser.zero_grad()
        (torch.stack(losses).sum() / labels[..., 0].numel()).backward()
        nn.utils.clip_grad_norm_(tagger.parameters(), 1.0, foreach=True)
        optimiser.step()
        schedule.step()
    return tagger.eval()


def _batches(turns: Turns, knowledge: Knowledge) -> Iterator[tuple[Tensor, Tensor]]:
    """Word ids and labels. A batch's turns have one length, so nothing is padded."""
    ids = {word: place for place, word in enumerate(knowledge.words)}
    waiting: dict[int, list[list[Labelled]]] = defaultdict(list)
    while True:
        turn = turns.draw()
        waiting[len(turn)].append(turn)
        if len(waiting[len(turn)]) == _BATCH_TURNS:
            batch = waiting.pop(len(turn))
            words = [word_ids([word.form for word in each], ids) for each in batch]
            labels = [[word[1:] for word in each] for each in batch]
            yield torch.from_numpy(np.array(words)), torch.from_numpy(np.array(labels))
