"""The description of a model folder, and the checks made on opening one."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

from midword.errors import MidwordError
from midword.requests.wording import Wording
from midword.runtime.labels import Labels
from midword.schema import Schema, SlotLabel

FORMAT = 2
MANIFEST = "midword.json"
TOKENIZER = "tokenizer.json"
REVISER = "reviser.onnx"
FIRST_PASS = "first_pass.onnx"
CENTROIDS = "centres.npy"
SENTENCE_ENCODER, SCOPE = "sentence_encoder.onnx", "scope.npz"
MEMORISED = "examples.npz"
CONFIG = "config.yml"
BACKBONE, HEADS = "config.json", "heads.safetensors"  # in place of REVISER, for torch

_REMEDY = "Copy the whole folder again, or retrain it with `midword train`."


@dataclass(frozen=True)
class Decoding:
    """The decoder's settings. Training tunes the costs."""

    whole: bool = False  # one span for the whole text, as in BMLM and for slots-only corpora
    frame_cost: float = 1.0  # nats paid for each further command
    foreign_slot_cost: float = 2.0  # nats a word, for a slot never seen with the intent
    repeat_cost: float = 0.0  # nats, for a slot that one command fills again


class Logistic(NamedTuple):
    """The curve sigmoid(slope * x + offset). By default it turns log-odds back to a probability."""

    slope: float = 1.0
    offset: float = 0.0


_IDENTITY = Logistic()


@dataclass(frozen=True)
class Calibration:
    """How scores become a confidence, and the confidence that a frame needs.

    The first three curves read a network's own log-odds, and by default leave them alone.
    """

    intent: Logistic = _IDENTITY
    all_slots: Logistic = _IDENTITY
    slot: Logistic = _IDENTITY
    scope: Logistic | None = None  # reads the log distance from the intent's examples
    threshold: float = 0.0  # frames of a lower confidence are left out


@dataclass(frozen=True)
class Streaming:
    """When a stream calls the reviser, and when it marks a frame as stable."""

    window: int = 0  # the words that the controller looks back on; 0 without a first pass
    delay: int = 0  # the delay that the first pass was trained with
    tau: float = 0.5  # the reviser runs when the controller's probability reaches this
    revise_at_end: bool = True  # the reviser reads every finished turn
    marks_prefixes: bool = False  # unfinished text is read without its closing token
    settle_words: int = 3  # words of the next command to hear before a frame can be stable
    stable_score: float = 0.9  # the score from `IncrementalState.settled` that makes it so


@dataclass(frozen=True)
class Manifest:
    """The contents of `midword.json`. Its field names are part of the model format."""

    labels: Labels
    schema: Schema
    before: tuple[int, ...]  # the special tokens that open a text, such as [CLS]
    after: tuple[int, ...]  # and those that close it
    max_tokens: int
    decoding: Decoding = field(default_factory=Decoding)
    streaming: Streaming = field(default_factory=Streaming)
    calibration: Calibration = field(default_factory=Calibration)
    joint_labels: tuple[tuple[str, ...], ...] = ()  # such as `a+b`, in the order that the data had
    backend: Literal["onnx", "torch"] = "onnx"  # of the reviser
    wording: Wording | None = None  # model format 1 has none
    has_scope_index: bool = False
    has_memorised: bool = False
    vocabulary: tuple[str, ...] = ()  # the words that slips are respelt to, the commonest first

    def write(self, folder: Path) -> None:
        """Describe the folder as it now is; every other file must already be there."""
        files = {path.name: _digest(path) for path in sorted(folder.iterdir())}
        files.pop(MANIFEST, None)
        model = asdict(self) | {"schema": self.schema.to_dict()}
        data = {"format": FORMAT, "files": files, "model": model, "digest": _model_digest(model)}
        (folder / MANIFEST).write_text(json.dumps(data) + "\n", encoding="utf-8")

    @classmethod
    def read(cls, folder: Path) -> "Manifest":
        """Read the manifest in `folder`, and check that every file is the one that was saved."""
        if not folder.is_dir():
            raise MidwordError(
                f"{folder}: no such model folder. Make one with `midword train DATA --out FOLDER`."
            )
        if not (folder / MANIFEST).is_file():
            raise MidwordError(f"{folder} is not a model: it has no {MANIFEST}. {_REMEDY}")
        try:
            data = json.loads((folder / MANIFEST).read_bytes())
            if data["format"] > FORMAT:
                raise MidwordError(
                    f"{folder} has model format {data['format']}, and this midword reads up to "
                    f"format {FORMAT}. Upgrade midword, or retrain with this version."
                )
            if data["digest"] != _model_digest(data["model"]):
                raise ValueError("its contents have changed")
            _check_files(folder, data["files"])
            return cls._from_dict(data["model"])
        except (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            raise MidwordError(f"{folder / MANIFEST} is damaged ({error}). {_REMEDY}") from error

    @classmethod
    def _from_dict(cls, model: dict[str, Any]) -> "Manifest":
        labels = model["labels"]
        return cls(
            Labels(
                tuple(labels["intents"]),
                tuple(SlotLabel(*slot) for slot in labels["slots"]),
                tuple(map(tuple, labels["seen"])),
                labels["most_intents"],
            ),
            Schema.from_dict(model["schema"]),
            tuple(model["before"]),
            tuple(model["after"]),
            model["max_tokens"],
            Decoding(**model["decoding"]),
            Streaming(**model["streaming"]),
            _read_calibration(model.get("calibration", {})),
            tuple(map(tuple, model.get("joint_labels", ()))),
            model.get("backend", "onnx"),
            Wording.from_dict(model["wording"]) if model.get("wording") else None,
            model.get("has_scope_index", False),
            model.get("has_memorised", False),
            tuple(model.get("vocabulary", ())),
        )


def _read_calibration(saved: dict[str, Any]) -> Calibration:
    """JSON holds each curve as a list."""
    curves = {name: Logistic(*value) for name, value in saved.items() if isinstance(value, list)}
    fields: dict[str, Any] = saved | curves
    return Calibration(**fields)


def _check_files(folder: Path, digests: dict[str, str]) -> None:
    for name, digest in digests.items():
        path = folder / name
        # The config is a record for people, who may edit it to train the next model.
        if name == CONFIG:
            continue
        if not path.is_file():
            raise MidwordError(f"{path} is missing, so the model is damaged. {_REMEDY}")
        if _digest(path) != digest:
            raise MidwordError(f"{path} is damaged: it is not the file that was saved. {_REMEDY}")


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _model_digest(model: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(model, sort_keys=True).encode()).hexdigest()
