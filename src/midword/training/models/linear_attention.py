"""Linear attention (Katharopoulos et al. 2020), which only TAPIR's action generator uses."""

from torch import Tensor
from torch.nn import functional

from midword.training.models.word_transformer import Block

_EPSILON = 1e-6  # keeps a row of padding from dividing by zero


class LinearAttentionBlock(Block):
    """Causal while it learns; afterwards each word sees the whole of its input."""

    def attention_weights(self, query: Tensor, key: Tensor, mask: Tensor | None) -> Tensor:
        """The kernel elu(x) + 1 in place of the softmax."""
        scores = (functional.elu(query) + 1) @ (functional.elu(key) + 1).transpose(-1, -2)
        scores = scores.tril() if self.training else scores
        scores = scores if mask is None else scores * mask[:, None, None]
        return scores / (scores.sum(-1, keepdim=True) + _EPSILON)
