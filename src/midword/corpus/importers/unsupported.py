"""Name the tools whose files are not read, so that they are not taken for something else."""

import re
from pathlib import Path

from midword.corpus.syntax.messages import NotDataError
from midword.corpus.syntax.node import Node

_CHATITO = re.compile(r"^%\[[^\]\n]+\]", re.M)
# An INI section, then a line that is no INI setting, or a setting that is a rule of a grammar.
_RHASSPY = re.compile(r"^\[[\w.:-]+\][ \t]*\n(?:[ \t]*(?:#.*)?\n)*(?:[^=\n#]+$|\w+ *= *\()", re.M)
_WATSON_KEYS = ("dialog_nodes", "workspace_id", "counterexamples", "skill_id", "assistant_id")


def refuse_known_text(path: Path, text: str) -> None:
    """Raise `NotDataError` if `text`, from `path`, is a grammar for Chatito or Rhasspy."""
    suffix = path.suffix.lower()
    if suffix in (".chatito", ".chatl", ".chatette") or _CHATITO.search(text):
        raise NotDataError(
            f"{path}: this is a Chatito grammar, which midword does not read. "
            "Generate Rasa or Snips data from it with Chatito, and give that."
        )
    if path.name.lower() == "sentences.ini" or (
        suffix in (".ini", ".txt") and _RHASSPY.search(text)
    ):
        raise NotDataError(
            f"{path}: these are Rhasspy sentence templates, which midword does not read. "
            "Write each section as an intent with its sentences, under `intents:` in YAML."
        )


def refuse_known_json(root: Node) -> None:
    """Raise `NotDataError` if `root` is a skill of IBM's Watson Assistant."""
    intents = root.get("intents") if root.has("intents") else Node(None, root.where)
    listed = intents.items("'intents'") if isinstance(intents.value, list) else []
    if any(map(root.has, _WATSON_KEYS)) or any(
        each.has("intent") and each.has("examples") for each in listed
    ):
        raise NotDataError(
            f"{root.where}: this is a Watson Assistant skill, which midword does not read. "
            "Download its intents as CSV, add the first line `text,intent`, and give that."
        )
