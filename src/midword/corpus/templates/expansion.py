"""Draw one sentence from a template that hassil has parsed.

hassil's own sampler lists every sentence, in order and without its slots. A walk down the tree
costs the same however many sentences there are.
"""

import re
from collections.abc import Mapping, Sequence
from random import Random

from hassil import expression as tree
from hassil.parse_expression import parse_sentence
from hassil.parser import ParseError

from midword.corpus.syntax.messages import quote, suggest
from midword.corpus.syntax.node import Node
from midword.errors import MidwordError
from midword.text.words import MAX_CHARACTERS
from midword.utterance import Slot, Value

_MOST_STEPS = 2000  # parts of one sentence; rules that double each other would pass any bound


class Expander:
    """Parses templates and draws from them.

    Args:
        rules: The template that each `<rule>` stands for.
        fillers: The words, each with its value, that each `{slot}` may be.
    """

    def __init__(
        self, rules: Mapping[str, Node], fillers: Mapping[str, Sequence[tuple[str, Value]]]
    ) -> None:
        self._fillers = fillers
        self._names = tuple(rules)
        self._rules = {n: self.parse(rule.text("a rule"), rule.where) for n, rule in rules.items()}

    def parse(self, text: str, where: str) -> tree.Expression:
        """The template `text` from `where`, once all that it refers to is known to exist."""
        if len(text) > MAX_CHARACTERS:
            raise MidwordError(
                f"{where}: the template has over {MAX_CHARACTERS:,} characters. Split it."
            )
        try:
            root = parse_sentence(text).expression
        except (ParseError, AssertionError, RecursionError):
            raise MidwordError(
                f"{where}: cannot read the template {quote(text)}. Close each (a|b), [optional], "
                "{slot} and <rule>, and leave none of them empty."
            ) from None
        waiting = [root]
        while waiting:
            node = waiting.pop()
            if isinstance(node, tree.Group):
                waiting += node.items
            else:
                self._check(node, where)
        return root

    def _check(self, node: tree.Expression, where: str) -> None:
        if isinstance(node, tree.RuleReference) and node.rule_name not in self._names:
            hint = suggest(node.rule_name, self._names) if self._names else ""
            raise MidwordError(
                f"{where}: there is no rule {quote(node.rule_name)} under `expansion_rules:`. "
                f"{hint or 'Add it.'}"
            )
        if isinstance(node, tree.ListReference) and not self._choices(node):
            raise MidwordError(
                f"{where}: nothing can fill {quote(node.list_name)}. List its `values` under "
                "`slots:`, or mark it in an example. A range is written {1..10:slot}."
            )

    def _choices(self, node: tree.ListReference) -> Sequence[tuple[str, Value]] | range:
        if not (bounds := node.get_inline_range()):
            return self._fillers.get(node.list_name.strip(), ())
        first, last, step = bounds
        return range(first, last + 1, step or 1)

    def draw(self, root: tree.Expression, where: str, rng: Random) -> tuple[str, list[Slot]]:
        """One sentence of the template `root` from `where`, and its slots."""
        text, slots, waiting = "", list[Slot](), [root]
        for _ in range(_MOST_STEPS):
            if not waiting:
                return text.rstrip(), slots
            node = waiting.pop()
            if isinstance(node, tree.Alternative):
                waiting.append(rng.choice(node.items))
            elif isinstance(node, tree.Permutation):
                waiting += rng.sample(node.items, len(node.items))
            elif isinstance(node, tree.Group):
                waiting += reversed(node.items)
            elif isinstance(node, tree.RuleReference):
                waiting.append(self._rules[node.rule_name])
            elif isinstance(node, tree.ListReference):
                said, value = self._fill(node, rng)
                if not node.is_capture:
                    name = node.slot_name.strip()
                    slots.append(Slot(name, len(text), len(text) + len(said), said, value))
                text += said
            elif isinstance(node, tree.TextChunk):
                words = re.sub(r"\s+", " ", node.original_text)
                text += words.lstrip() if not text or text.endswith(" ") else words
            if len(text) > MAX_CHARACTERS:
                break
        raise MidwordError(
            f"{where}: the template gives a sentence of over {_MOST_STEPS:,} parts or "
            f"{MAX_CHARACTERS:,} characters. See that no rule refers to itself."
        )

    def _fill(self, node: tree.ListReference, rng: Random) -> tuple[str, Value]:
        choices = self._choices(node)
        if not isinstance(choices, range):
            return rng.choice(choices)
        number = str(rng.randrange(choices.start, choices.stop, choices.step))
        return number, number
