"""LUIS's text form, `.lu`, with the files that it refers to."""

import os
import re
from collections import deque
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from midword.corpus.importers.importer import Importer, Mark
from midword.corpus.importers.microsoft import luis
from midword.corpus.importers.microsoft.lu_syntax import Document, Line, parse_lu
from midword.corpus.syntax.files import read_text
from midword.corpus.syntax.messages import log, quote
from midword.errors import MidwordError

_BRACE = re.compile(r"\\(.)|\{\s*+@?+([^{}=\\]++)=\s*|(?<!\s)\s*+\}|[{}]")
_ESCAPED = re.compile(r"\\.")
# An [optional] part, a (choice|of words), or an {entity} without words.
_PATTERN = re.compile(r"^[^\[]*\[[^\]]*\]|^[^(]*\([^|]*\|[^)]*\)|\{[^{}=]*\}")
# What follows `#`: an intent, a kind of line between stars, or both.
_SELECTOR = re.compile(r"([^*]*)(?:\*(\w+)\*)?")


def read_lu(text: str, into: Importer) -> None:
    """Add the file at `into.path`, which holds `text`, and what it imports or refers to."""
    files = _Files(text, into)
    documents, examples = files.follow()
    roles = {role: name for each in files.opened.values() for role, name in each.roles.items()}
    defined = {name for each in documents for name in (*each.entities, *each.instances)}
    nearby = cache(files.roles_in_folder)

    def entity_of(label: str) -> str | None:
        return roles.get(label) or (None if label in defined else nearby().get(label))

    trained = {line.intent for line in examples if _example(line, entity_of, into)}
    for document in documents:
        into.declared.offer_language(document.culture, f"{into.path}:1")
        for intent, where in document.intents.items():
            if intent not in trained and intent != luis.NONE:
                into.lose_intent(intent, where)
        for where in document.unread:
            into.lose("phrase lists, questions and other lines", where)
    _declare(documents, into)


class _Files:
    """The files that one `.lu` file leads to. None outside the given folder is opened."""

    def __init__(self, text: str, into: Importer) -> None:
        self._into = into
        self._folder = into.folder or into.path.parent
        self.opened = {into.path.resolve(): parse_lu(str(into.path), text)}

    def follow(self) -> tuple[list[Document], list[Line]]:
        """The documents that are read whole, and all examples, each under its final intent."""
        documents, seen = [], set()
        examples: dict[Line, None] = {}
        # A file; the intent wanted from it, if only one; and the intent that takes its examples.
        waiting = deque([(self._into.path, "", "")])
        while waiting:
            path, wanted, taker = waiting.popleft()
            if (path.resolve(), wanted, taker) in seen:
                continue
            seen.add((path.resolve(), wanted, taker))
            document = self._open(path)
            if not taker:
                documents.append(document)
            for line in document.examples:
                if wanted in ("", line.intent):
                    examples[line._replace(intent=taker or line.intent)] = None
            for line in document.references:
                if wanted in ("", line.intent):
                    waiting += self._reference(path, line, taker or line.intent)
        return documents, list(examples)

    def roles_in_folder(self) -> dict[str, str]:
        """An app is often a folder, with its entities in a file of their own."""
        paths = sorted(self._into.folder.rglob("*.lu")) if self._into.folder else []
        documents = [self._open(path) for path in paths if path.is_file() and self._inside(path)]
        return {role: name for each in documents for role, name in each.roles.items()}

    def _reference(self, source: Path, line: Line, taker: str) -> Iterator[tuple[Path, str, str]]:
        name, _, selector = line.text.strip().partition("#")
        parts = _SELECTOR.fullmatch(selector)
        if not parts or "?" in selector or name.lower().endswith(".qna"):
            self._into.lose("references to questions", line.where)
            return
        if (parts[2] or "").lower() in ("patterns", "answers", "alterations"):
            self._into.lose(f"references to {parts[2]}", line.where)
            return
        for path in self._paths(source, name.replace("\\", "/"), line) if name else [source]:
            wanted, intents = parts[1].strip(), self._open(path).intents
            if wanted and wanted not in intents:  # a link writes a space as a dash
                wanted = wanted.replace("-", " ")
            if not wanted or wanted in intents:
                yield path, wanted, taker
            elif "*" not in name:
                raise MidwordError(
                    f"{line.where}: {path} has no intent {quote(parts[1])}. Correct the reference."
                )

    def _paths(self, source: Path, name: str, line: Line) -> list[Path]:
        path = Path(os.path.normpath(source.parent / name))
        if "://" in name or "\0" in name or not self._inside(path):
            raise MidwordError(
                f"{line.where}: {quote(name)} is outside {self._folder}, so it is not followed. "
                "Give a folder that holds both files, or copy the file here."
            )
        if path.name in ("*", "**"):
            found = path.parent.glob("*.lu" if path.name == "*" else "**/*.lu")
            return sorted(file for file in found if file.is_file() and self._inside(file))
        if not os.path.isfile(path):  # noqa: PTH113 (`Path` raises if the name is too long)
            raise MidwordError(
                f"{line.where}: there is no file {quote(name)}. Add it, or remove the reference."
            )
        return [path]

    def _inside(self, path: Path) -> bool:
        return Path(os.path.realpath(path)).is_relative_to(self._folder.resolve())

    def _open(self, path: Path) -> Document:
        if (real := path.resolve()) not in self.opened:
            self.opened[real] = parse_lu(str(path), read_text(path))
        return self.opened[real]


def _declare(documents: list[Document], into: Importer) -> None:
    # An entity that others are instances of describes those, and is no slot itself.
    instances: dict[str, list[str]] = {}
    for document in documents:
        for slot, name in document.instances.items():
            instances.setdefault(name, []).append(slot)
    for name, entity in (item for each in documents for item in each.entities.items()):
        for slot in instances.get(name, [name]):
            if entity.kind in ("list", "regex"):
                into.slot(slot, entity.where, anywhere=slot == name)
            if entity.pattern:
                luis.add_regex(slot, entity.pattern, entity.where, into)
            if entity.kind == "prebuilt":
                luis.add_prebuilt(slot, name, entity.where, into)
            for entry, synonyms, where in entity.values:
                into.values(slot, entry, synonyms, where)


def _example(line: Line, entity_of: Callable[[str], str | None], into: Importer) -> bool:
    """Read `{@slot=words}`, which may nest. False for a pattern, which is no sentence."""
    intent, example, where = line
    if _PATTERN.search(_ESCAPED.sub("", example)):
        into.lose("patterns", where)
        return False
    text, done, marks = "", 0, []
    opened: list[tuple[str, int]] = []
    broken = False
    for match in _BRACE.finditer(example):
        text, done = text + example[done : match.start()] + (match[1] or ""), match.end()
        if match[2]:
            opened.append((match[2].strip().strip("\"'"), len(text)))
        elif match[0].strip() == "}" and opened:
            label, start = opened.pop()
            name, _, role = (part.strip(": ") for part in label.partition(":"))
            if not role and (entity := entity_of(name)):
                name, role = entity, name
            marks.append(Mark(name, start, len(text), role or None))
        elif not match[1]:
            broken = True
    text += example[done:]
    if broken or opened:
        log.warning(f"{where}: the braces in {quote(example)} do not match, so it stays text.")
        text, marks = example, []
    into.command(text, [] if intent == luis.NONE else [intent], marks, where)
    return True
