"""What a reviser stands on: an encoder, a decoder made bidirectional, or a new Transformer."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

import torch
import transformers
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from midword.errors import MidwordError
from midword.runtime.subwords import PieceEncoder
from midword.text.words import plain
from midword.training.config.schema import SCRATCH, Config, Lora
from midword.training.engine.device import Machine
from midword.training.models import word_transformer

MAX_TOKENS = 512  # far more than a spoken turn, even where a backbone reads more
# Past this many weights, training saves memory where it can, and the model stays in torch.
LARGE = 1_000_000_000


@dataclass
class Backbone:
    """A network that gives each token a state, with its tokenizer and limits."""

    kind: Literal["encoder", "decoder", "scratch", "student"]
    network: nn.Module  # ids and mask [batch, tokens] to states [batch, tokens, width]
    width: int
    encoder: PieceEncoder
    max_tokens: int
    vectors: Tensor  # the input embeddings [pieces, width], from which the first pass starts

    def whole_words(self) -> tuple[str, ...]:
        """The vocabulary's plain lower-case entries, whichever way it marks a word's start."""
        entries = self.encoder.tokenizer.get_vocab()
        marked = [entry[1:] for entry in entries if entry[0] in "Ġ▁"]
        # BPE and SentencePiece mark the pieces that start a word. WordPiece marks the others.
        words = marked if len(marked) > len(entries) / 10 else entries
        spaced = (word for word in words if word.isdigit() or len(word) > 2)
        # In scripts without spaces a character is a word, and has no mark.
        unspaced = (entry for entry in entries if len(entry) == 1 and " " in plain(entry * 2))
        return tuple(sorted({w for w in (*spaced, *unspaced) if w.isalnum() and plain(w) == w}))

    def narrow_vectors(self, size: int) -> Tensor:
        """The embeddings cut to at most `size` columns by PCA, so unseen words keep a meaning."""
        vectors = self.vectors.cpu().float()
        if vectors.shape[1] <= size:
            return vectors.clone()
        vectors = functional.normalize(vectors - vectors.mean(0), dim=1)
        directions = torch.linalg.eigh(vectors.T @ vectors).eigenvectors[:, -size:]
        narrow: Tensor = vectors @ directions
        return narrow / narrow.std()


class Pretrained(nn.Module):
    """A Hugging Face model that returns only its last hidden states."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model = model

    @property
    def large(self) -> bool:
        """Whether it has over `LARGE` weights."""
        return bool(self.model.num_parameters() > LARGE)

    def forward(self, ids: Tensor, mask: Tensor | None = None) -> Tensor:
        """`ids` and `mask` [batch, tokens] to states [batch, tokens, width]."""
        states: Tensor = self.model(input_ids=ids, attention_mask=mask).last_hidden_state
        return states

    def merge(self) -> None:
        """Fold LoRA into the weights, in fp32 if that fits: bf16 rounds small changes away."""
        if hasattr(self.model, "merge_and_unload"):
            self.model = (self.model if self.large else self.model.float()).merge_and_unload()


def load_backbone(config: Config, words: Iterable[str], machine: Machine) -> Backbone:
    """The backbone that `config` names, ready to train. A decoder gets LoRA and loses its mask.

    `words` are the training data's, from which `scratch` makes its vocabulary.
    """
    if config.backbone == SCRATCH:
        tokenizer = word_transformer.word_tokenizer(words)
        vectors = word_transformer.word_vectors(tokenizer, config.scratch)
        network = word_transformer.WordTransformer(vectors, config.scratch)
        encoder = PieceEncoder(tokenizer, (), ())
        return Backbone(
            SCRATCH, network, config.scratch.width, encoder, word_transformer.MAX_WORDS, vectors
        )

    assert config.backbone is not None
    model, wrapper = _download(config.backbone)
    # Frozen: pieces that the examples lack stay where the rest of the network expects them.
    vectors = model.get_input_embeddings().weight.requires_grad_(False).detach()
    decoder = not _is_bidirectional(Pretrained(model))
    if decoder:
        model.config.use_cache = False
        if not config.causal:
            _remove_causal_mask(model, config.backbone)
        if Pretrained(model).large:
            model.gradient_checkpointing_enable({"use_reentrant": False})
        model = add_lora(model, config.lora, machine)
    else:
        model = model.float()
    # RoBERTa and MPNet count two positions that no token can have.
    positions = getattr(model.config, "max_position_embeddings", MAX_TOKENS)
    positions -= getattr(getattr(model, "embeddings", None), "padding_idx", -1) + 1
    return Backbone(
        "decoder" if decoder else "encoder",
        Pretrained(model),
        model.config.hidden_size,
        _piece_encoder(wrapper),
        min(MAX_TOKENS, positions),
        vectors,
    )


def load_untrained(name: str) -> nn.Module:
    """The encoder of this `name` as it was published: token ids to a state for each."""
    return Pretrained(_download(name)[0].float())


def _download(name: str) -> tuple[Any, Any]:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        settings = transformers.AutoConfig.from_pretrained(name, trust_remote_code=False)
        if settings.is_encoder_decoder:
            raise ValueError("it is an encoder-decoder model")
        model = transformers.AutoModel.from_pretrained(
            name, attn_implementation="eager", trust_remote_code=False
        )
        wrapper = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
        if not hasattr(wrapper, "backend_tokenizer"):
            raise ValueError("its tokenizer is not one of the `tokenizers` library's")
    except Exception as error:  # the hub, its HTTP client and transformers each have their own
        cause = str(error).strip().split("\n")[0].rstrip(".")
        raise MidwordError(
            f"Cannot load the backbone {name!r}: {cause}. Give the name of an encoder or "
            "decoder-only model on huggingface.co, or a folder that holds one. A first download "
            "needs the network."
        ) from error
    return model.eval(), wrapper


@torch.no_grad()
def _is_bidirectional(network: nn.Module) -> bool:
    """Whether a later token changes the first one, in a padded batch. A config may not say."""
    ids = torch.tensor([[5, 6, 7, 0], [5, 6, 8, 0]])
    first = network(ids, (ids > 0).long())[:, 0]
    return not torch.equal(first[0], first[1])


def _remove_causal_mask(model: Any, name: str) -> None:
    model.config.is_causal = False
    kinds = set(getattr(model.config, "layer_types", None) or ())
    if kinds - {"full_attention", "sliding_attention"} or not _is_bidirectional(Pretrained(model)):
        raise MidwordError(
            f"The backbone {name!r} stays left-to-right without its causal mask. Use an "
            "attention-only decoder, such as Llama, Mistral or Qwen, or an encoder."
        )


def add_lora(model: Any, lora: Lora, machine: Machine) -> Any:
    """`model` frozen, with the adapters that `lora` describes. Run it in `machine.autocast`."""
    import peft  # which takes half a second, and only decoders need

    names = [name.strip() for name in lora.targets.split(",")]
    settings = peft.LoraConfig(
        r=lora.rank,
        lora_alpha=lora.alpha,
        lora_dropout=lora.dropout,
        target_modules=lora.targets if lora.targets == "all-linear" else names,
    )
    try:
        model = peft.get_peft_model(model.to(machine.dtype), settings)
    except ValueError as error:
        raise MidwordError(f"`lora.targets` does not fit this backbone: {error}") from error
    for layer in model.modules():
        if isinstance(layer, peft.tuners.lora.LoraLayer):
            layer.cast_input_dtype_enabled = False  # to fp32, only for autocast to cast it back
    return model


def _piece_encoder(wrapper: Any) -> PieceEncoder:
    """Decoders add no tokens around a text, and are given their own start and end here."""
    tokenizer = Tokenizer.from_str(wrapper.backend_tokenizer.to_str())
    tokenizer.no_padding()
    sample = tokenizer.encode("a")
    inner = [place for place, added in enumerate(sample.special_tokens_mask) if not added]
    before = sample.ids[: inner[0]] or [wrapper.bos_token_id]
    after = sample.ids[inner[-1] + 1 :] or [wrapper.eos_token_id]
    first, last = (tuple(each for each in ids if each is not None) for ids in (before, after))
    return PieceEncoder(tokenizer, first, last)
