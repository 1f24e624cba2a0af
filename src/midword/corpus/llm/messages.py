"""The messages of a logged conversation, in OpenAI's and Anthropic's shapes, as turns."""

from dataclasses import dataclass, field

from midword.calls import Call
from midword.corpus.formats.calls import read_argument
from midword.corpus.syntax.json_tree import parse_json
from midword.corpus.syntax.messages import quote, suggest
from midword.corpus.syntax.node import Node
from midword.errors import MidwordError

_ROLES = ("user", "assistant", "system", "developer", "tool", "function")
_TEXTS = ("text", "input_text", "output_text", "refusal")
_CALLS = ("tool_use", "function_call")
_RESULTS = ("tool_result", "function_call_output")


@dataclass
class ChatTurn:
    """What a user said, and all that the assistant did before the user spoke again."""

    where: str
    text: str = ""
    reply: str = ""  # the last thing that the assistant said
    calls: list[Call] = field(default_factory=list)
    fault: str | None = None  # why the calls cannot label the text

    @property
    def is_answered(self) -> bool:
        return bool(self.reply or self.calls or self.fault)


def messages_of(root: Node) -> list[Node]:
    """The messages in `root`: a list, a request's body, or a request with its response."""
    if isinstance(root.value, list):
        listed = root.items("the messages")
        return listed if any(each.has("role") for each in listed) else []
    request = root.get("request") if root.has("request") else root
    key = next((key for key in ("messages", "input") if request.has(key)), None)
    if key is None:
        return []
    sent = request.get(key)
    if isinstance(sent.value, str):
        sent = Node([(("role", "user"), ("content", sent))], sent.where)
    response = root.get("response") if root.has("response") else root
    if response.has("choices"):
        replies = [each.get("message") for each in response.get("choices").items("'choices'")[:1]]
    elif response.has("output") and isinstance(response.get("output").value, list):
        replies = response.get("output").items("'output'")
    else:
        replies = [response] if response.has("role") else []
    return [*sent.items(repr(key)), *replies]


def read_turns(messages: list[Node]) -> list[ChatTurn]:
    """The user's turns among `messages`. Several messages in a row are one turn."""
    turns: list[ChatTurn] = []
    for message in messages:
        role, parts = (message.optional("role") or "").lower(), _parts(message)
        if role and role not in _ROLES:
            raise message.error(f"a message has the role {quote(role)}. {suggest(role, _ROLES)}")
        kinds = [part.optional("type") or "text" for part in parts]
        texts = (p.optional("text") or p.optional("refusal") or "" for p in parts)
        text = " ".join(t for t, kind in zip(texts, kinds, strict=True) if t and kind in _TEXTS)
        if role == "user" and not any(kind in _RESULTS for kind in kinds):
            if not turns or turns[-1].is_answered:
                turns.append(ChatTurn(message.where))
            turns[-1].text = f"{turns[-1].text} {text}".strip()
            if not text or any(kind not in _TEXTS for kind in kinds):
                turns[-1].fault = "the user gave something besides words"
        elif turns and role in ("assistant", ""):  # the Responses API's calls have no role
            turns[-1].reply = text or message.optional("refusal") or turns[-1].reply
            _add_calls(turns[-1], message, parts)
    return turns


def _parts(message: Node) -> list[Node]:
    content = message.get("content")
    if isinstance(content.value, str):
        return [Node((("text", content),), content.where)]
    return content.items("'content'")


def _add_calls(turn: ChatTurn, message: Node, parts: list[Node]) -> None:
    found = [each for each in (message, *parts) if each.optional("type") in _CALLS]
    found += [each.get("function") for each in message.get("tool_calls").items("'tool_calls'")]
    found += [message.get("function_call")] if message.has("function_call") else []
    for node in found:
        try:
            turn.calls.append(_call(node))
        except MidwordError:  # an LLM's slip is no fault of the file
            turn.fault = "a call's arguments are nested, or are not valid JSON"


def _call(node: Node) -> Call:
    given = node.get("input" if node.has("input") else "arguments")
    if isinstance(given.value, str):
        given = parse_json(node.where, given.value.strip() or "{}")
    arguments = {k.value.strip(): read_argument(k.value, v) for k, v in given.entries("a call")}
    return Call(node.get("name").name("a call's 'name'"), arguments)
