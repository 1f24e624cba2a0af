"""Hand-written data: intents with marked-up examples, slots, and things to ignore."""

import re
from collections.abc import Iterator
from pathlib import Path

from midword.corpus.dataset import Template
from midword.corpus.declarations import INTENT_KEYS, SCHEMA_KEYS, Declarations
from midword.corpus.formats.labels import label_whole, split_intents
from midword.corpus.formats.markup import Markup, read_example, read_markup
from midword.corpus.syntax.messages import quote
from midword.corpus.syntax.node import Node
from midword.corpus.syntax.yaml_tree import USE_A_BLOCK, Scalar, parse_yaml
from midword.errors import MidwordError
from midword.utterance import Frame, Utterance

_DASH = re.compile(r"^-(\s+|$)")


def read_yaml(path: Path, text: str, declared: Declarations) -> list[Utterance]:
    """The examples in `text`, from the file at `path`. What it declares joins `declared`."""
    root = parse_yaml(path, text)
    if not root.is_mapping:
        raise root.error("the file has no 'intents'. Start it with `intents:`, and indent them.")
    fields = root.fields("the top level", (*SCHEMA_KEYS, "none", "expansion_rules"))
    if node := fields.get("expansion_rules"):
        for key, rule in node.entries("'expansion_rules'"):
            name = key.name("a rule's name")
            if declared.rules.setdefault(name, rule).value != rule.value:
                there = declared.rules[name].where
                raise key.error(f"the rule {quote(name)} differs from that at {there}. Rename one.")
    declared.add_language_and_slots(fields)
    utterances: list[Utterance] = []
    if node := fields.get("intents"):
        for key, body in node.entries("'intents'"):
            utterances += _intent(path, key, body, declared)
    if node := fields.get("none"):
        for example, where in _examples(path, node):
            bare, slots = read_markup(example, where, declared.add_value)
            if slots:
                raise MidwordError(
                    f"{where}: an example under 'none' has a slot. "
                    "Remove the markup, or move the example to an intent."
                )
            utterances.append(Utterance(bare, origin=where))
    return utterances


def _intent(path: Path, key: Node, body: Node, declared: Declarations) -> list[Utterance]:
    label = key.name("an intent's name")
    what = f"intent {quote(label)}"
    intents = split_intents(label, "+", key.where)
    keys = ("examples", "templates", *INTENT_KEYS)
    fields = body.fields(what, keys) if body.is_mapping else {"examples": body}
    given = fields.pop("templates", None)
    templates = (
        [Template(tuple(intents), *each) for each in _examples(path, given)] if given else []
    )
    declared.templates += templates
    listed = fields.pop("examples", None)
    examples = list(_examples(path, listed)) if listed else []
    if fields and len(intents) > 1:
        raise key.error(f"{what} is several intents. Give 'required' and 'set' under each one.")
    if fields:
        declared.add_intent(label, fields)
    elif not examples and not templates:
        raise key.error(f"{what} has no examples. List some under it, or remove it.")
    utterances = []
    for example, where in examples:
        read = read_example(example, where, declared.add_value)
        if read.commands:
            utterances.append(label_commands(read, intents, where))
        else:
            utterances.append(label_whole(read.text, intents, list(read.groups), where))
    return utterances


def label_commands(read: Markup, intents: list[str], where: str) -> Utterance:
    """A frame for each marked command. The key above must name the same intents."""
    marked = dict.fromkeys(command.intent for command in read.commands)
    if marked.keys() != set(intents):
        raise MidwordError(
            f"{where}: the example marks {quote('+'.join(marked))}, but is listed under "
            f"{quote('+'.join(intents))}. Correct the names, or list it under the intents it marks."
        )
    frames = []
    for intent, start, end in read.commands:
        words = read.text[start:end]
        if not words.strip():
            raise MidwordError(f"{where}: the command {quote(intent)} has no words. Add them.")
        start, end = end - len(words.lstrip()), start + len(words.rstrip())
        slots = tuple(slot for slot in read.groups if start <= (slot.start or 0) < end)
        frames.append(Frame(intent, start, end, slots))
    owned = {slot for frame in frames for slot in frame.slots}
    if stray := next((slot for slot in read.groups if slot not in owned), None):
        raise MidwordError(
            f"{where}: slot {quote(stray.name)} is outside every command. "
            "Move a command's brackets around it."
        )
    return Utterance(read.text, tuple(frames), origin=where)


def _examples(path: Path, node: Node) -> Iterator[tuple[str, str]]:
    """Each example and its `file:line`."""
    if isinstance(node, Scalar) and not node.is_blank:
        yield from _block(path, node)
        return
    for item in node.items("the list of examples"):
        if item.is_mapping:
            raise item.error(f"YAML takes a `: ` or `{{` here for a mapping. {USE_A_BLOCK}")
        if isinstance(item.value, list):
            raise item.error(f"YAML takes a leading `[` or `- ` for a list. {USE_A_BLOCK}")
        if item.value is not None and (example := item.text("an example").strip()):
            yield example, item.where


def _block(path: Path, node: Scalar) -> Iterator[tuple[str, str]]:
    literal = node.style == "|"
    if node.wrapped and node.style in ("", ">"):
        raise node.error(
            "YAML joins these lines into one example. "
            "Start each with `- `, or put `|` after the colon above them."
        )
    for offset, line in enumerate(node.text("an example").split("\n"), 1):
        where = f"{path}:{node.line + offset}" if literal else node.where
        line = line.strip()
        # YAML leaves comments inside a block string alone, but people write them there.
        if literal and line.startswith("#"):
            if line[1:2].isalnum():
                raise MidwordError(
                    f"{where}: {quote(line)} could be a comment or an example. "
                    "Start a comment with `# `, and an example with `- `."
                )
        elif example := _DASH.sub("", line):
            yield example, where
