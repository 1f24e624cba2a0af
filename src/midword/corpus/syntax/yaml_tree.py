"""Parse YAML into nodes whose scalars stay as typed, and explain the usual slips."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

import yaml

from midword.corpus.syntax.files import split_lines
from midword.corpus.syntax.messages import log
from midword.corpus.syntax.node import Node
from midword.errors import MidwordError

USE_A_BLOCK = (
    "Put the example in single quotes, or write the examples as one block string: "
    "`|` after the colon, then an example a line."
)
_HASH_WORD = re.compile(r" #\w")
_MAX_DEPTH = 20
_MAX_GROWTH = 50  # how many times its own size a file may become through aliases

# PyYAML ends lines at these three characters too, so noncharacters stand in for them.
_HIDE = str.maketrans("\x85\u2028\u2029", "\ufdd0\ufdd1\ufdd2")
_RESTORE = {hidden: real for real, hidden in _HIDE.items()}


@dataclass(frozen=True, slots=True)
class Scalar(Node):
    """`style` is `|`, `>`, a quote or empty. `wrapped` says that it runs over several lines."""

    line: int
    style: str
    wrapped: bool


def parse_yaml(path: Path, text: str) -> Node:
    """The one document in `text`, from the file at `path`."""
    documents = _parse(path, text, lambda *arguments: [yaml.compose(*arguments)])
    return documents[0] if documents else Node(None, f"{path}:1")


def parse_yaml_documents(path: Path, text: str) -> list[Node]:
    """Each document in `text`, from the file at `path`."""
    return _parse(path, text, yaml.compose_all)


def _parse(path: Path, text: str, compose: Callable[..., Iterable[yaml.Node | None]]) -> list[Node]:
    try:
        roots = list(compose(text.translate(_HIDE), yaml.BaseLoader))
    except yaml.MarkedYAMLError as error:
        raise _explain(error, path, text) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise MidwordError(
            f"{path}:{line}: YAML does not allow the character {text[error.position]!r}. Remove it."
        ) from None
    except RecursionError:
        raise _too_deep(str(path)) from None
    except (ValueError, OverflowError):
        raise MidwordError(
            f"{path}: a \\U escape or %YAML version is out of range. Correct or remove it."
        ) from None
    converter = _Converter(path, text)
    return [converter.convert(root, 0) for root in roots if root]


class _Converter:
    """Turns PyYAML's nodes into ours, within the limits on depth and aliases."""

    def __init__(self, path: Path, text: str) -> None:
        self._name = str(path)
        self._text = text
        self._budget = _MAX_GROWTH * len(text)

    def convert(self, node: yaml.Node, depth: int) -> Node:
        line = node.start_mark.line + 1
        where = f"{self._name}:{line}"
        self._budget -= 1 + len(node.value)
        if self._budget < 0:
            raise MidwordError(f"{where}: aliases repeat this too often. Use fewer *aliases.")
        if depth > _MAX_DEPTH:
            raise _too_deep(where)
        if not node.tag.startswith("tag:yaml.org"):
            raise MidwordError(
                f"{where}: YAML takes a leading ! for a tag. Put the text in quotes."
            )
        if isinstance(node, yaml.ScalarNode):
            return self._scalar(node, where, line)
        if isinstance(node, yaml.SequenceNode):
            return Node([self.convert(item, depth + 1) for item in node.value], where)
        pairs = [(self.convert(k, depth + 1), self.convert(v, depth + 1)) for k, v in node.value]
        for key, _ in pairs:
            if key.value == "<<":
                raise key.error("merge keys (<<) are not supported. Write the keys out.")
        return Node(tuple(pairs), where)

    def _scalar(self, node: yaml.ScalarNode, where: str, line: int) -> Scalar:
        source = self._text[node.start_mark.index : node.end_mark.index]
        style = node.style or ""
        # YAML would quietly join such a line to the item above it.
        if not style and (item := re.search(r"\n *- ", source)):
            line += source.count("\n", 0, item.end())
            raise MidwordError(
                f"{self._name}:{line}: this item is indented further than the one above it. "
                "Line up the dashes, each followed by a space."
            )
        if not style and source and _HASH_WORD.match(self._text, node.end_mark.index):
            log.warning(
                f"{where}: YAML takes the rest of this line, from the #, for a comment. "
                "If it is part of the text, put the text in quotes."
            )
        value = node.value.translate(_RESTORE)
        if style == '"':
            # JSON tools write an emoji as two escapes, which PyYAML leaves apart.
            value = value.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
        return Scalar(value if value or style else None, where, line, style, "\n" in source)


def _too_deep(where: str) -> MidwordError:
    return MidwordError(f"{where}: lists or mappings are nested too deeply. Flatten them.")


def _explain(error: yaml.MarkedYAMLError, path: Path, text: str) -> MidwordError:
    lines = split_lines(text)
    problem = error.problem or ""
    # An unclosed quote or bracket, or a missing colon, is noticed only on a later line.
    unclosed = re.search("quoted scalar|flow|simple key", error.context or "")
    mark = error.context_mark if unclosed and error.context_mark else error.problem_mark
    number = min(mark.line + 1 if mark else 1, len(lines))
    line = lines[number - 1]
    if "'\\t'" in problem:
        remedy = "Use spaces instead of tabs."
    elif "\xa0" in line or "\xa0" in lines[max(number - 2, 0)]:
        remedy = "Replace the no-break spaces on this line or the one above with plain spaces."
    elif line.startswith("```"):
        remedy = "Remove the Markdown fence."
    elif "another document" in problem:
        remedy = "Remove this `---`, or move what follows it to another file."
    elif re.match(r"\s*(- +)?\[", line):
        remedy = f"A line cannot start with `[`. {USE_A_BLOCK}"
    elif re.search(r"\][({]", line) or re.match(r"\s*- +(\W|.*: )", line):
        remedy = f"Check the indentation. If that is right: {USE_A_BLOCK}"
    else:
        remedy = "Check the indentation, colons and quotes on this line and the one above."
    return MidwordError(f"{path}:{number}: not valid YAML ({problem}). {remedy}")
