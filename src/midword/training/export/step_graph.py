"""One step of the first pass and its controller, in the form that the runtime calls."""

import torch
from torch import Tensor, nn

from midword.runtime.backends.torch import normalise
from midword.training.models.first_pass import FirstPassModel


class Step(nn.Module):
    """The first pass for one word, with its state passed in and out.

    A word's state is [LSTM outputs, LSTM cells, controller summaries and cells, 1]. The last value
    tells a real word from the zeros before the first.
    """

    def __init__(self, model: FirstPassModel) -> None:
        super().__init__()
        self.model = model
        settings = model.settings
        self.lstm_shape = (2, settings.layers, settings.width)
        self.controller_shape = (settings.controller_layers, 2, settings.controller_width)
        lstm = 2 * settings.layers * settings.width
        self.sizes = [lstm, 2 * settings.controller_layers * settings.controller_width, 1]
        # Plain matrix products, which export and quantise where an LSTM operator would not.
        self.cells = nn.ModuleList()
        for inputs, recurrent, bias, more_bias in model.lstm.all_weights:
            cell = nn.Linear(inputs.shape[1] + settings.width, 4 * settings.width)
            cell.weight.data = torch.cat([inputs, recurrent], 1).detach()
            cell.bias.data = (bias + more_bias).detach()
            self.cells.append(cell)

    def sample_inputs(self) -> tuple[Tensor, Tensor, Tensor]:
        """Inputs of the right shapes, to trace the graph with."""
        window = self.model.settings.window
        states = torch.zeros(window, sum(self.sizes), dtype=torch.float16)
        return torch.tensor([0, 1, 0]), states, torch.zeros(window, self.model.labels.width + 1)

    def forward(self, pieces: Tensor, states: Tensor, standing: Tensor) -> tuple[Tensor, ...]:
        """The word's state, its row [Labels.width], and the probability of REVISE [1].

        `pieces` are the word's ids. `states` [window, state] and `standing` [window, Labels.width +
        1] are those of the words before it.
        """
        model, controller = self.model, self.model.controller
        lstm, past, present = states.float().split(self.sizes, 1)
        lstm = lstm.unflatten(1, self.lstm_shape)
        word = nn.functional.embedding(pieces, model.table.weight).mean(0)[None, None]
        output, outputs, cells = word, [], []
        for layer, cell in enumerate(self.cells):
            gates = cell(torch.cat([output, lstm[None, -1:, 0, layer]], -1))
            input_gate, forget_gate, candidate, output_gate = gates.chunk(4, -1)
            cells.append(
                forget_gate.sigmoid() * lstm[-1, 1, layer] + input_gate.sigmoid() * candidate.tanh()
            )
            output = output_gate.sigmoid() * cells[-1].tanh()
            outputs.append(output)
        row = normalise(model.heads(output), model.labels)
        standing = standing[None, None]
        logit, state = controller(
            controller.inputs(word, output, row, standing),
            output,
            controller.remember(lstm[None, None, :, 0, -1], standing),
            present[None, None],
            past.unflatten(1, self.controller_shape)[None],
        )
        state = torch.cat([*outputs, *cells, state.reshape(1, 1, -1), torch.ones(1, 1, 1)], -1)
        return state.flatten().half(), row.flatten(), logit.sigmoid().flatten()
