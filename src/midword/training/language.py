"""What augmentation knows about a language."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

from midword.text.words import plain
from midword.training.example import Example, Words

_FOLDER = Path(__file__).parent / "languages"
_COMMON_WORDS = 300


@dataclass(frozen=True)
class Language:
    common: Words
    joiners: tuple[Words, ...] = ()
    fillers: tuple[Words, ...] = ()
    function_words: frozenset[str] = frozenset()
    keyboard: tuple[str, ...] = ()


def load_language(code: str, examples: Sequence[Example]) -> Language:
    """A language's own file, or else what the examples show: their words outside slots."""
    files = {path.stem: path for path in _FOLDER.glob("*.yml")}
    path = files.get(code)
    if path is None:
        runs = (run for example in examples for part in example for run in part.runs)
        counts = Counter(word for run in runs if run.slot is None for word in run.words)
        return Language(tuple(word for word, _ in counts.most_common(_COMMON_WORDS)))
    data = yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)
    return Language(
        tuple(data["common"].split()),
        tuple(tuple(plain(phrase).split()) for phrase in data["joiners"]),
        tuple(tuple(phrase.split()) for phrase in data["fillers"]),
        frozenset(data["function_words"]),
        tuple(data["keyboard"]),
    )
