"""Public corpora in forms of their own: NLU++, CLINC150 and xSID."""

import re
from collections.abc import Iterator

from midword.corpus.dataset import Split
from midword.corpus.formats.conll import blocks
from midword.corpus.formats.labels import split_intents
from midword.corpus.formats.tokens import INTENT_JOINERS, read_tag
from midword.corpus.importers.importer import Importer, Mark
from midword.corpus.syntax.messages import quote
from midword.corpus.syntax.node import Node
from midword.errors import MidwordError
from midword.text.tags import to_chunks

NUMBERED = re.compile(r"^1\t[^\t\n]+\t(?:[^\t\n]*\t)?(?:O|[BI]-\S+)[ \t]*$", re.M)
_COMMENT = re.compile(r"# *(text|intent) *[=:](.*)")
_CLINC_SPLITS: dict[str, Split] = {"train": "train", "val": "dev", "test": "test"}
_NLUPP_TYPES = {
    "amount_of_money": "money",
    **dict.fromkeys(("date", "date_from", "date_to", "date_period"), "date"),
    **dict.fromkeys(("time", "time_from", "time_to", "time_period"), "time"),
    **dict.fromkeys(("number", "rooms", "people", "adults", "kids"), "number"),
}


def read_nlupp(root: Node, into: Importer) -> None:
    """Add the rows of the NLU++ fold in `root` to `into`."""
    for row in root.items("the file"):
        marks = []
        for key, slot in row.get("slots").entries("'slots'"):
            name = key.name("a slot's name")
            span = [offset.integer("an offset") for offset in slot.get("span").items("'span'")]
            if len(span) != 2:
                raise slot.error(f"slot {quote(name)} has no span. Give it as [start, end].")
            marks.append(Mark(name, span[0], span[1]))
            if name in _NLUPP_TYPES:
                into.slot(name, slot.where, _NLUPP_TYPES[name])
        into.example(row.get("text").text("'text'"), row.texts("intents"), marks, row.where)


def read_clinc(root: Node, into: Importer) -> None:
    """Add the CLINC150 splits in `root` to `into`."""
    for key, rows in root.entries("the file"):
        split = _CLINC_SPLITS.get(key.value.removeprefix("oos_"))
        for index, row in enumerate(rows.items(quote(key.value))):
            where = f"{into.path}:{key.value}[{index}]"
            pair = [item.name("an example's text or intent") for item in row.items("an example")]
            if len(pair) != 2 or split is None:
                raise MidwordError(f"{where}: give [text, intent] pairs under train, val or test.")
            into.example(pair[0], [] if pair[1] == "oos" else pair[1:], (), where, split)


def read_xsid(text: str, into: Importer) -> None:
    """`# text` and `# intent` comments, then a number, a word, maybe the intent, and a tag."""
    for first, lines in blocks(text):
        notes, tokens, tags = {}, [], []
        for number, line in enumerate(lines, first):
            where, fields = f"{into.path}:{number}", line.strip().split("\t")
            if note := _COMMENT.match(line):
                notes[note[1]] = note[2].strip()
            elif len(fields) in (3, 4) and fields[0].isdigit():
                tokens.append(fields[1])
                tags.append(read_tag(fields[-1], where))
                notes.setdefault("intent", "".join(fields[2:-1]))
            elif not line.startswith("#"):
                raise MidwordError(
                    f"{where}: expected a number, a word and a tag, found {quote(line)}. "
                    "Separate them with tabs."
                )
        if not tokens and not notes:
            continue
        where, said = f"{into.path}:{first}", notes.get("text", "")
        if "".join(said.split()) != "".join("".join(tokens).split()):
            said = " ".join(tokens)
        places = list(_places(said, tokens))
        marks = [Mark(name, places[a][0], places[b - 1][1]) for name, a, b in to_chunks(tags)]
        label = notes.get("intent")
        into.example(
            said, split_intents(label, INTENT_JOINERS, where) if label else (), marks, where
        )


def _places(text: str, tokens: list[str]) -> Iterator[tuple[int, int]]:
    """Each token's offsets in a text that differs from the tokens only in its spaces."""
    letters = [at for at, char in enumerate(text) if not char.isspace()] or [0]
    done = 0
    for token in tokens:
        start, done = done, done + len("".join(token.split()))
        yield letters[min(start, len(letters) - 1)], letters[done - 1] + 1
