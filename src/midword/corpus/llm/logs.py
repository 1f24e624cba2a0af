"""Files of tool definitions, and chat logs. A log's turns become rows of calls."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from midword.corpus.dataset import Row
from midword.corpus.formats.calls import read_clock
from midword.corpus.formats.jsonl import parse_line
from midword.corpus.importers.importer import Importer
from midword.corpus.llm.definitions import listed_tools, read_tools
from midword.corpus.llm.messages import ChatTurn, messages_of, read_turns
from midword.corpus.syntax.files import split_lines
from midword.corpus.syntax.json_tree import parse_json
from midword.corpus.syntax.messages import log
from midword.corpus.syntax.node import Node
from midword.labelled import LabelledUtterance
from midword.languages import language_data
from midword.text.words import plain
from midword.utterance import Frame

_START = re.compile(r"\s*(?=[\[{])")
_LIKELY = re.compile(r'"(?:role|input|function|parameters|input_schema|inputSchema)"\s*[:,}]')
_AGREEMENT = 0.75  # of the answers to the same words. Below it, they depend on something else
_QUESTION_MARKS = ("?", "？", "؟")
_SENTENCE = re.compile(r"([^.!?。？！؟\n]*)([.!?。？！؟\n]|$)")


class _Logged(NamedTuple):
    """A turn, its conversation, and why it is left out if it is."""

    turn: ChatTurn
    root: Node
    doubt: str | None


def read_llm_file(text: str, into: Importer) -> list[Row] | None:
    """The rows of `text` if it is a chat log, none if it only defines tools, and else None."""
    if not (roots := _documents(text, into)):
        return None
    # A log of requests repeats a conversation's start in every later one.
    copies: dict[int, list[_Logged]] = defaultdict(list)
    for root in roots:
        tools = listed_tools(root.get("request") if root.has("request") else root)
        read_tools(tools, into)
        if not (messages := messages_of(root)) and not tools:
            raise root.error("this has no 'messages'. Give one conversation on each line.")
        history, before = 0, None
        for turn in read_turns(messages):
            history = hash((history, turn.text))
            copies[history].append(_Logged(turn, root, _doubt(turn, before)))
            before = turn
    turns = list(map(_settled, copies.values()))
    rows = []
    for turn, root, doubt in turns:
        if doubt:
            into.lose(f"turns where {doubt}", turn.where)
            continue
        frames = tuple(Frame(call.intent, None, None) for call in turn.calls)
        now = read_clock(root.get("now")) if root.has("now") else None
        parts = turn.text, frames, (), turn.where, tuple(turn.calls)
        rows.append(Row(LabelledUtterance(*parts, marked=False, now=now)))
    if turns:
        idle = sum(not row.utterance.frames for row in rows)
        log.info(
            f"{into.path}: a chat log, {len(rows)} of its {len(turns)} distinct turns "
            f"({idle} without a call)."
        )
    else:
        log.info(f"{into.path}: the definitions of {len(into.declared.tools)} tools.")
    into.report_losses()
    return rows


def _documents(text: str, into: Importer) -> list[Node]:
    """Each conversation or list of tools in `text`; none if its first JSON value is neither."""
    start = _START.match(text)
    if not start or not _LIKELY.search(text):
        return []
    try:
        value, end = json.JSONDecoder(object_pairs_hook=tuple).raw_decode(text, start.end())
    except (ValueError, RecursionError):
        return []  # the other readers say what is wrong with it
    first = Node(value, f"{into.path}:1")
    inner = first.items("the file")[:1] if isinstance(value, list) else []
    several = not messages_of(first) and any(map(_is_conversation, inner))
    if first.has("text") or not (several or _is_conversation(first) or listed_tools(first)):
        return []
    if text[end:].strip():
        return list(_lines(text, into))
    root = parse_json(str(into.path), text)
    return root.items("the file") if several else [root]


def _is_conversation(root: Node) -> bool:
    keys = ("messages", "input")
    body = root.get("request") if root.has("request") else root
    listed = (
        isinstance(root.value, list)
        or root.has("response")
        or any(body.has(key) and isinstance(body.get(key).value, list) for key in keys)
    )
    return listed and any(message.has("role") for message in messages_of(root))


def _lines(text: str, into: Importer) -> Iterator[Node]:
    for number, line in enumerate(split_lines(text), 1):
        if line.strip():
            yield parse_line(line, f"{into.path}:{number}", '{"messages": [...]}', lists=True)


def _settled(copies: list[_Logged]) -> _Logged:
    """The last of the `copies` of a turn that was answered as it usually is."""
    by_tool: dict[str | None, list[_Logged]] = defaultdict(list)
    for copy in copies:
        if copy.turn.is_answered:
            by_tool[copy.turn.calls[0].intent if copy.turn.calls else None].append(copy)
    usual = max(by_tool.values(), key=len, default=copies)
    if len(usual) < _AGREEMENT * sum(map(len, by_tool.values())):
        return usual[-1]._replace(doubt="the same words led to different calls")
    return usual[-1]


def _doubt(turn: ChatTurn, before: ChatTurn | None) -> str | None:
    """Why the `turn`'s calls, or its lack of any, may not be what its own words ask for."""
    if turn.fault:
        return turn.fault
    if not turn.is_answered:
        return "no reply is logged"
    if not turn.calls and _asks_back(turn.reply):
        return "the assistant asked a question back"
    if before and _asks_back(before.reply):
        return "the user answered a question"
    return None


def _asks_back(reply: str) -> bool:
    # The log's language is not known yet. In another, every question counts.
    offers = language_data("en", "logs")["offers"]
    sentences = _SENTENCE.findall(reply)
    questions = (f" {plain(words)} " for words, mark in sentences if mark in _QUESTION_MARKS)
    return any(all(f" {offer} " not in words for offer in offers) for words in questions)
