"""The settings of a training run. The defaults here are the `default` config."""

from dataclasses import dataclass, field
from typing import Annotated, Final, Literal

from midword.augment.settings import Augment, Share

SCRATCH: Final = "scratch"
ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
LARGER_ENGLISH = "sentence-transformers/all-mpnet-base-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

# Each carries the range that a config file is held to.
Amount = Annotated[float, 0, 1000]
Count = Annotated[int, 1, 10**9]


@dataclass(frozen=True)
class Schedule:
    steps: Count | None = None  # with neither steps nor epochs, they follow the size of the data
    epochs: Count | None = None
    length: Annotated[float, 0.01, 100] = 1.0  # multiplies the steps that follow the data
    patience: Count | None = None  # keep the best epoch on dev; stop after this many without one
    batch: Count | None = None
    rate: Amount | None = None
    warmup: Share = 0.06
    decay: Literal["linear", "halve", "none"] = "linear"
    weight_decay: Amount = 0.01
    beta2: Annotated[float, 0, 0.99999] = 0.99
    epsilon: Share = 1e-8
    clip: Amount | None = 1.0


@dataclass(frozen=True)
class Lora:
    """How a decoder backbone is tuned. Encoders are tuned whole."""

    rank: Count = 16
    alpha: Count = 32
    dropout: Share = 0.05
    targets: str = "all-linear"  # or module names with commas, such as "q_proj,v_proj"


@dataclass(frozen=True)
class Scratch:
    """TAPIR's Transformer over whole words, used when the backbone is `scratch`."""

    layers: Count = 3
    width: Count = 512
    feed_forward: Count = 1024
    heads: Count = 8
    embedding: Count = 300
    unknown_rate: Share = 0.02
    glove: str | None = None


@dataclass(frozen=True)
class Student:
    """A small new reviser, which takes only its word pieces from the backbone."""

    layers: Count = 4
    width: Count = 176


@dataclass(frozen=True)
class Generator:
    """The linear transformer whose changes of mind are TAPIR's REVISE targets."""

    layers: Count = 4
    feed_forward: Count = 2048
    schedule: Schedule = field(default_factory=Schedule)


@dataclass(frozen=True)
class FirstPass:
    supervision: Literal["reviser", "generator"] = "reviser"
    embedding: Count = 128
    layers: Count = 1
    width: Count = 256
    controller_layers: Count = 1
    controller_width: Count = 64
    window: Count = 5
    reads_doubt: bool = True  # the controller also sees how sure each label is, and who wrote it
    delay: Annotated[int, 0, 2] = 0
    tau: Share | None = None  # None: chosen on dev data
    revise_at_end: bool = True
    schedule: Schedule = field(default_factory=Schedule)
    generator: Generator = field(default_factory=Generator)


@dataclass(frozen=True)
class Config:
    backbone: str | None = None  # None: by the language
    larger: bool = False  # where no backbone is named, English gets a larger one
    seed: Annotated[int, 0, 2**63 - 1] = 0
    pooled: bool = False  # BMLM's bag of intents for the whole text, in place of spans
    alpha: Share = 0.5  # the weight of the intent loss; slots have the rest
    contrast: Amount = 0.3  # the weight of the loss that draws a slot's words together
    names: bool = True  # an encoder's heads start from the labels' names
    dropout: bool = False
    causal: bool = False  # a decoder keeps its mask: BMLM's ablation
    teacher: str | None = None  # a model folder, or a config to train one with first
    export: Literal["int8", "fp32", "torch"] = "int8"
    reviser: Schedule = field(default_factory=Schedule)
    lora: Lora = field(default_factory=Lora)
    scratch: Scratch = field(default_factory=Scratch)
    student: Student | None = None
    augment: Augment | None = field(default_factory=Augment)
    first_pass: FirstPass | None = field(default_factory=FirstPass)
