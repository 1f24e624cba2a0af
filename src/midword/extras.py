"""The optional installs, and the message for one that is missing."""

from importlib.util import find_spec

from midword.errors import MidwordError

_TORCH = ("torch", "transformers")
_TRAIN = (
    *_TORCH,
    "peft",
    "accelerate",
    "onnx",
    "onnxscript",
    "optuna",
    "platformdirs",
    "pydantic",
    "scipy",
    "tqdm",
)
_SERVE = ("fastapi", "filelock", "prometheus_client", "uvicorn", "websockets")
_VOICE = ("pocketsphinx", "soundfile", "soxr")
_MODULES = {
    "train": _TRAIN,
    "torch": _TORCH,
    "serve": _SERVE,
    "wyoming": (*_SERVE, "wyoming"),
    # A trained model is served without `train`, which training asks for by itself.
    "home-assistant": ("home_assistant_intents", "jinja2", "websockets", "wyoming"),
    "write": ("openai", "tqdm"),
    "excel": ("openpyxl",),
    "voice": _VOICE,
    "whisper": (*_VOICE, *_TORCH),
}


def need_extra(extra: str) -> None:
    if missing := [name for name in _MODULES[extra] if find_spec(name) is None]:
        raise MidwordError(
            f"This needs the `{extra}` extra ({missing[0]} is not installed). Run "
            f'`pip install "midword[{extra}]"`, or `pip install ".[{extra}]"` in a clone.'
        )
