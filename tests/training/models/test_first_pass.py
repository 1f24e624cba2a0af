import numpy as np
import pytest
import torch
from torch.nn import functional

from midword.runtime.backends.torch import normalise
from midword.runtime.labels import Labels
from midword.runtime.streaming.memory import Memory
from midword.schema import SlotLabel
from midword.training.config.schema import FirstPass
from midword.training.export.step_graph import Step
from midword.training.models.first_pass import FirstPassModel, windows

LABELS = Labels(("a", "b"), (SlotLabel("x"),), ((0,), ()), 1)
WORDS = [3, 1, 4, 1, 5, 2, 6, 5]
WINDOW = 3


def build(reads_doubt):
    torch.manual_seed(0)
    sizes = {"layers": 2, "width": 6, "controller_layers": 2, "controller_width": 6}
    settings = FirstPass(embedding=4, window=WINDOW, reads_doubt=reads_doubt, **sizes)
    model = FirstPassModel(torch.randn(7, 4), LABELS, settings, unknown_rate=0).eval()
    return model, model(torch.tensor(WORDS), torch.arange(len(WORDS))[None])


def streamed(model, revisions):
    """The probability of REVISE at each step, through the runtime's memory."""
    step = Step(model)

    def session(pieces, states, standing):
        state, row, probability = step(*map(torch.tensor, (pieces, states, standing)))
        return state.numpy(), row.numpy(), probability.item()

    session.state_width = sum(step.sizes)
    memory, revision, probabilities = Memory(session, WINDOW), np.zeros((0, LABELS.width), "f"), []
    for at, word in enumerate(WORDS):
        probabilities.append(memory.advance((word,), revision, delay=0))
        revision = revisions[at].numpy() if at in revisions else revision
    return probabilities


@pytest.mark.parametrize("reads_doubt", [False, True])
@torch.no_grad()
def test_stepping_equals_what_training_computes(reads_doubt):
    model, (words, outputs, logits) = build(reads_doubt)
    controller, rows = model.controller, normalise(logits, LABELS)
    own = functional.pad(rows, (0, 1))
    inputs = controller.inputs(words, outputs, rows, windows(own, WINDOW))
    memory = windows(controller.remember(outputs, own), WINDOW)
    trained = controller.from_start(inputs, outputs, memory).sigmoid()[0]
    assert streamed(model, {}) == pytest.approx(trained.tolist(), abs=1e-3)


@torch.no_grad()
def test_stepping_equals_the_papers_equations_with_revisions():
    model, (words, outputs, logits) = build(reads_doubt=False)
    controller, h = model.controller, outputs[0]
    revisions = {at: normalise(4 * torch.randn(at + 1, LABELS.width), LABELS) for at in (2, 5)}

    def phi(position, row):
        return controller.to_phi(torch.cat([h[position], controller.to_z(row).tanh()])).tanh()

    cache, cells, summaries, expected = [], [[], []], [torch.zeros(6)] * 2, []
    for t in range(len(WORDS)):
        u, past = words[0, t], range(max(0, t - WINDOW), t)
        for index, layer in enumerate(controller.layers):
            summary = cell = torch.zeros(6)
            if past:
                entries = torch.stack([cache[i] for i in past])
                keys = layer.query(h[t]) + layer.keys(entries) + layer.recur(summaries[index])
                weights = layer.score(keys.tanh())[:, 0].softmax(0)
                summary = weights @ entries
                cell = weights @ torch.stack([cells[index][i] for i in past])
            f, o, g, m = layer.gates(torch.cat([summary, u])).chunk(4)
            cells[index].append(f.sigmoid() * cell + g.sigmoid() * m.tanh())
            summaries[index], u = summary, o.sigmoid() * cells[index][-1].tanh()
        expected.append(controller.policy(u).sigmoid().item())
        if t in revisions:
            cache = [phi(i, row) for i, row in enumerate(revisions[t])]
        else:
            cache.append(phi(t, normalise(logits[0, t], LABELS)))
    assert streamed(model, revisions) == pytest.approx(expected, abs=1e-3)
    assert streamed(model, {}) != pytest.approx(expected, abs=1e-3)
