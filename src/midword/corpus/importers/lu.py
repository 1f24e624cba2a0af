"""LUIS's text form, `.lu`."""

import re

from midword.corpus.importers import luis
from midword.corpus.importers.importer import Importer, Mark
from midword.corpus.syntax.files import split_lines
from midword.corpus.syntax.messages import log, quote

_DEFINITION = re.compile(
    r"""@ *(\w+)(?: +("[^"]+"|'[^']+'|[^\s=(]+))?[^=]*(?:= *(?:/(.*)/)?)?""", re.IGNORECASE
)
_CULTURE = re.compile(r"> *!# *@app\.culture *= *(\S+)")
_BRACE = re.compile(r"\\(.)|\{@?([^{}=\\]+)=\s*|[{}]")
_KINDS = ("ml", "list", "regex", "prebuilt", "phraselist", "composite", "patternany", "intent")


def read_lu(text: str, into: Importer) -> None:
    kind = name = entry = ""
    kinds: dict[str, str] = {}
    for number, line in enumerate(map(str.strip, split_lines(text)), 1):
        where, item = f"{into.path}:{number}", line[1:].strip()
        if culture := _CULTURE.match(line):
            into.declared.offer_language(culture[1], where)
        elif not line or line[0] == ">":
            continue
        elif line[0] == "#":
            name = line.lstrip("# \t")
            kind = "question" if name[:1] in ("?", "") else "examples"
        elif definition := _DEFINITION.match(line):
            kind, name = definition[1].lower(), (definition[2] or "").strip("\"'")
            if kind not in _KINDS:  # `@ name = ...` goes on with an earlier definition
                kind, name = kinds.get(definition[1], ""), definition[1]
            kinds[name], entry = kind, ""
            _define(kind, name, definition[3], where, into)
        elif line[0] in "-*+" and kind == "examples":
            _example(item, name, where, into)
        elif line[0] in "-*+" and kind == "list":
            if item.endswith(":") or not entry:
                into.values(name, item.rstrip(": "), (), where)
                entry = item.rstrip(": ") if item.endswith(":") else ""
            else:
                into.values(name, entry, re.split("[,;]", item), where)
        elif kind == "ml" and (child := _DEFINITION.match(item)):
            if child[1] in luis.TYPES and child[2]:
                luis.add_prebuilt(child[2].strip("\"'"), child[1], where, into)
        else:
            into.lose("phrase lists, questions, imports and other lines", where)


def _define(kind: str, name: str, pattern: str | None, where: str, into: Importer) -> None:
    if kind in ("list", "regex") and name:
        into.slot(name, where, anywhere=True)
    if kind == "regex" and pattern:
        luis.add_regex(name, pattern, where, into)
    if kind == "prebuilt":
        luis.add_prebuilt(name, name, where, into)


def _example(example: str, intent: str, where: str, into: Importer) -> None:
    """Read `{@slot=words}`, which may nest."""
    if re.search(r"(?<!\\)\{[^{}=]*\}", example):
        into.lose("patterns", where)
        return
    text, done, marks = "", 0, []
    opened: list[tuple[str, int]] = []
    broken = False
    for match in _BRACE.finditer(example):
        text, done = text + example[done : match.start()] + (match[1] or ""), match.end()
        if match[2]:
            opened.append((match[2].strip(), len(text)))
        elif match[0] == "}" and opened:
            label, start = opened.pop()
            name, _, role = label.partition(":")
            marks.append(Mark(name, start, len(text), role or None))
        elif not match[1]:
            broken = True
    text += example[done:]
    if broken or opened:
        log.warning(f"{where}: the braces in {quote(example)} do not match, so it stays text.")
        text, marks = example, []
    into.command(text, [] if intent == luis.NONE else [intent], marks, where)
