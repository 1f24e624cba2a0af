"""Tool definitions: OpenAI's two shapes, Anthropic's, and an MCP server's list."""

from collections import defaultdict
from collections.abc import Mapping

from midword.corpus.declarations import Declarations
from midword.corpus.importers.importer import Importer
from midword.corpus.llm.parameters import flattened, read_parameter
from midword.corpus.syntax.messages import log, quote
from midword.corpus.syntax.node import Node
from midword.corpus.tools import Parameter, Tool

_SCHEMA_KEYS = ("parameters", "input_schema", "inputSchema")


def listed_tools(root: Node) -> list[Node]:
    """The definitions in `root`: one, a list, a request's body or an MCP reply. Else none."""
    root = root.get("result") if root.has("result") else root
    root = next((root.get(key) for key in ("tools", "functions") if root.has(key)), root)
    listed = root.items("the tools") if isinstance(root.value, list) else [root]
    return listed if any(map(_is_function, listed)) else []


def _is_function(node: Node) -> bool:
    if node.has("function") or (node.has("type") and node.get("type").value == "function"):
        return _body(node).has("name")
    return node.has("name") and any(node.get(key).is_mapping for key in _SCHEMA_KEYS)


def _body(node: Node) -> Node:
    return node.get("function") if node.has("function") else node


def read_tools(listed: list[Node], into: Importer) -> None:
    """Add the `listed` definitions to what `into` has declared."""
    for node in listed:
        # The older `functions` may have a name alone. A provider's own tools have another type.
        if _is_function(node) or (node.has("name") and not node.has("type")):
            _read_tool(_body(node), into)
        else:
            kind = node.optional("type") or "?"
            into.lose(f"the tool of type {quote(kind)}, which has no parameters", node.where)


def _read_tool(node: Node, into: Importer) -> None:
    name = node.get("name").name("a tool's 'name'")
    root = next((node.get(key) for key in _SCHEMA_KEYS if node.has(key)), Node((), node.where))
    spec, blank, lost = flattened(root, root), Node(None, node.where), list[str]()
    parameters = {
        key.value.strip(): read_parameter(key.value, each, root, lost.append)
        for key, each in spec.get("properties", blank).entries("'properties'")
    }
    required = [
        each.name("a required argument") for each in spec.get("required", blank).items("'required'")
    ]
    # OpenAI's strict mode lists every argument as required, and lets the optional ones be null.
    properties = spec.get("properties", blank)
    required = [key for key in required if not _may_be_null(properties.get(key))]
    if "+" in name:
        raise node.error(f"the tool {quote(name)} has a '+', which joins intents. Rename it.")
    about = " ".join((node.optional("description") or "").split()) or None
    tool = Tool(about, parameters, tuple(required), node.where)
    known = into.declared.tools.get(name)
    if known is None or known._replace(where=tool.where) != tool:
        for what in lost:
            into.lose(f"in {quote(name)}, {what}", node.where)
        if known:
            into.lose(f"an earlier definition of {quote(name)}", known.where)
        into.declared.tools[name] = tool


def _may_be_null(node: Node) -> bool:
    if not node.is_mapping:
        return False
    options = [node, *node.get("anyOf").items("'anyOf'")]
    kinds = [option.get("type") for option in options if option.is_mapping]
    return any(
        kind.value == "null" or (isinstance(kind.value, list) and "null" in kind.value)
        for kind in kinds
    )


def declare_tools(declared: Declarations) -> None:
    """Turn the tools of `declared` into its intents and slots, where its own files say nothing."""
    uses: dict[str, dict[str, Parameter]] = defaultdict(dict)
    for name, tool in declared.tools.items():
        declared.offer_tool(name, tool.description, tool.required)
        for slot, parameter in tool.parameters.items():
            if parameter.spoken:
                uses[slot][name] = parameter
    for slot, by_tool in uses.items():
        _declare_slot(slot, by_tool, declared)


def _declare_slot(slot: str, by_tool: Mapping[str, Parameter], declared: Declarations) -> None:
    """A slot is one thing in all intents, so it gets what all its tools agree on."""
    where, parameters = declared.tools[next(iter(by_tool))].where, by_tool.values()
    kinds, lists = {p.type for p in parameters}, {p.many for p in parameters}
    choices = {frozenset(p.values) for p in parameters}
    for what, found in (("type", kinds), ("array", lists), ("enum", choices)):
        if len(found) > 1:
            log.warning(
                f"{where}: not carried over: the {what} of {quote(slot)}, which differs between "
                f"{', '.join(map(quote, by_tool))}. Give the arguments different names."
            )
    declared.offer_slot(
        slot,
        kinds.pop() if len(kinds) == 1 else None,
        anywhere=False,
        closed=all(choices),
        many=lists.pop() if len(lists) == 1 else None,
    )
    for value in dict.fromkeys(value for each in parameters for value in each.values):
        declared.offer_value(slot, value, (), where)
