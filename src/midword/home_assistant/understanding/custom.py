"""A user's own sentences: Home Assistant's `custom_sentences`, and midword's examples."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import yaml
from hassil.errors import HassilError
from hassil.intents import Intents
from hassil.parser import ParseError
from hassil.util import merge_dict

from midword import corpus
from midword.corpus.syntax.files import read_text
from midword.errors import MidwordError
from midword.home_assistant.understanding.blocks import HOME_LISTS, find_blocks
from midword.home_assistant.understanding.sentences import CUSTOM, load_sentences
from midword.schema import Schema, base_language
from midword.utterance import Utterance

_YAML = (".yaml", ".yml")
_SECTIONS = {"lists", "expansion_rules", "responses", "skip_words"}
_LARGEST_NUMBER = 1000  # for a slot of midword's type `number`; hassil lists a range's words
_SYNTAX = re.compile(r"[\\()\[\]{}<>|;]")  # in a template


def read_custom(extra: Sequence[Path], language: str) -> dict[str, Any]:
    """The sentences for `language` in the files and folders `extra`, as one document for hassil."""
    merged: dict[str, Any] = {}
    examples: list[Path] = []
    for path in extra:
        files = (
            sorted(f for f in path.rglob("*") if f.suffix.lower() in _YAML)
            if path.is_dir()
            else [path]
        )
        documents = {file: document for file in files if (document := _custom_sentences(file))}
        if not documents:
            examples.append(path)
        for file, document in documents.items():
            # A `custom_sentences` folder has a subfolder for each language.
            if base_language(str(document.pop("language", language))) == base_language(language):
                merge_dict(merged, document)
            elif file == path:
                raise MidwordError(f"{file} is not in the model's language, {language}.")
    if examples:
        merge_dict(merged, _from_examples(corpus.read_training(examples)[0]))
    if merged:
        _check(merged, language, extra)
    return merged


def _custom_sentences(file: Path) -> dict[str, Any] | None:
    """The content of `file`, if it is in Home Assistant's format."""
    if file.suffix.lower() not in _YAML:
        return None
    try:
        document = yaml.safe_load(read_text(file))
    except (yaml.YAMLError, RecursionError) as error:
        raise MidwordError(f"{file} is not YAML: {error}") from error
    if not isinstance(document, dict):
        return None
    intents = document.get("intents")
    if isinstance(intents, dict):
        has_blocks = any(isinstance(each, dict) and "data" in each for each in intents.values())
        return document if has_blocks else None
    return document if _SECTIONS & document.keys() else None


def _check(custom: dict[str, Any], language: str, extra: Sequence[Path]) -> None:
    """Mark the blocks as a user's, and find now what would else stop training or a request."""
    where = ", ".join(map(str, extra))
    try:
        for intent in custom.get("intents", {}).values():
            for block in intent["data"]:
                if not isinstance(block["sentences"], list):
                    raise TypeError("`sentences` must be a list")
                block.setdefault("metadata", {})[CUSTOM] = True
        find_blocks(Intents.from_dict(load_sentences(language, custom)))
    except KeyError as error:
        raise MidwordError(f"{where}: the list, rule or key {error} is missing. Add it.") from error
    except (
        HassilError,
        ParseError,
        AssertionError,
        AttributeError,
        TypeError,
        ValueError,
        RecursionError,
    ) as error:
        raise MidwordError(
            f"{where}: these are not sentences as Home Assistant writes them ({error!r})."
        ) from error


def _from_examples(examples: corpus.Corpus) -> dict[str, Any]:
    """midword's `examples` as templates. The home fills the slots `name`, `area` and `floor`."""
    intents: dict[str, Any] = {}
    said: dict[str, dict[str, Any]] = {}
    for row in examples.utterances:
        if len(row.frames) != 1 or not (frame := row.frames[0]).intent:
            continue
        spec = examples.schema.intents.get(frame.intent)
        # As on the Wyoming route, only the part of a name before "/" is Home Assistant's.
        blocks = intents.setdefault(frame.intent.partition("/")[0], {"data": []})["data"]
        fixed = dict(spec.set) if spec else {}
        if not (block := next((each for each in blocks if each["slots"] == fixed), None)):
            blocks.append(block := {"slots": fixed, "sentences": []})
        spoken = [slot for slot in frame.slots if slot.text]
        if len({slot.name for slot in spoken}) == len(spoken):
            block["sentences"].append("".join(_template(row)))
        for slot in spoken:
            said.setdefault(slot.name, {})[slot.text or ""] = slot.value
    lists = {
        f"own_{slot}": _list(slot, values, examples.schema)
        for slot, values in said.items()
        if slot not in HOME_LISTS
    }
    return {"intents": intents, "lists": lists}


def _template(row: Utterance) -> Iterator[str]:
    place = 0
    spans = ((s.start, s.end, s.name) for s in row.frames[0].slots if s.start is not None and s.end)
    for start, end, slot in sorted(spans):
        yield _literal(row.text[place:start])
        yield f"{{{slot}}}" if slot in HOME_LISTS else f"{{own_{slot}:{slot}}}"
        place = end
    yield _literal(row.text[place:])


def _literal(text: str) -> str:
    return re.sub(r"[,.!?]+(?= |$)", "", _SYNTAX.sub(" ", text))


def _list(slot: str, said: dict[str, Any], schema: Schema) -> dict[str, Any]:
    spec = schema.slots.get(slot)
    if spec and spec.type == "number":
        return {"range": {"from": 0, "to": _LARGEST_NUMBER}}
    if spec and spec.type:
        raise MidwordError(
            f"The slot `{slot}` has the type `{spec.type}`, which Home Assistant's sentences "
            "lack. Use `number`, a list of values or no type."
        )
    if not spec or not spec.values:
        return {"wildcard": True}
    values = {text: entry for entry, others in spec.values.items() for text in (entry, *others)}
    return {"values": [{"in": _literal(text), "out": out} for text, out in (said | values).items()]}
