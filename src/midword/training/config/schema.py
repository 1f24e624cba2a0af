"""The settings of a training run. The defaults here are the `default` config."""

from dataclasses import dataclass, field
from typing import Annotated, Final, Literal

from pydantic import ConfigDict, Field, StrictBool, with_config

from midword.augment.settings import Augment, Share

SCRATCH: Final = "scratch"
ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
LARGER_ENGLISH = "sentence-transformers/all-mpnet-base-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

# Each carries the range that a config file is held to.
Amount = Annotated[float, Field(ge=0, le=1000)]
Count = Annotated[int, Field(ge=1, le=10**9)]


@dataclass(frozen=True)
class Schedule:
    """How long and how fast one network is trained, with AdamW."""

    steps: Count | None = None  # with neither steps nor epochs, they follow the size of the data
    epochs: Count | None = None
    # Multiplies the steps that follow the data.
    length: Annotated[float, Field(ge=0.01, le=100)] = 1.0
    patience: Count | None = None  # keep the best epoch on dev; stop after this many without one
    batch: Count | None = None
    rate: Amount | None = None  # the learning rate; None: by the stage and the backbone
    warmup: Share = 0.06
    decay: Literal["linear", "halve", "none"] = "linear"
    weight_decay: Amount = 0.01
    beta2: Annotated[float, Field(ge=0, le=0.99999)] = 0.99
    epsilon: Share = 1e-8
    clip: Amount | None = 1.0  # the gradients' largest norm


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
    unknown_rate: Share = 0.02  # word dropout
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
    """The LSTM that labels each word as it comes, and the controller that calls the reviser."""

    supervision: Literal["reviser", "generator"] = "reviser"
    embedding: Count = 128
    layers: Count = 1
    width: Count = 256
    controller_layers: Count = 1
    controller_width: Count = 64
    window: Count = 5  # the words that the controller looks back on
    # The controller also sees how sure each label is, and which pass wrote it.
    reads_doubt: StrictBool = True
    delay: Annotated[int, Field(ge=0, le=2)] = 0
    tau: Share | None = None  # None: chosen on dev data
    revise_at_end: StrictBool = True
    schedule: Schedule = field(default_factory=Schedule)
    generator: Generator = field(default_factory=Generator)


@with_config(ConfigDict(extra="forbid"))  # which the groups inherit
@dataclass(frozen=True)
class Config:
    """Every setting of a training run."""

    backbone: str | None = None  # None: by the language
    larger: StrictBool = False  # where no backbone is named, English gets a larger one
    seed: Annotated[int, Field(ge=0, le=2**63 - 1)] = 0
    pooled: StrictBool = False  # BMLM's bag of intents for the whole text, in place of spans
    alpha: Share = 0.5  # the weight of the intent loss; slots have the rest
    contrast: Amount = 0.3  # the weight of the loss that draws a slot's words together
    names: StrictBool = True  # an encoder's heads start from the labels' names
    respell: StrictBool = True  # a slip for a word of the examples is read as that word
    dropout: StrictBool = False
    causal: StrictBool = False  # a decoder keeps its mask: BMLM's ablation
    memorise: StrictBool = True  # a training example always parses as it was written
    teacher: str | None = None  # a model folder, or a config to train one with first
    export: Literal["int8", "fp32", "torch"] = "int8"
    reviser: Schedule = field(default_factory=Schedule)
    lora: Lora = field(default_factory=Lora)
    scratch: Scratch = field(default_factory=Scratch)
    student: Student | None = None
    augment: Augment | None = field(default_factory=Augment)
    first_pass: FirstPass | None = field(default_factory=FirstPass)
