"""Write a corpus as lines, without their line ends."""

import re
from collections.abc import Iterator
from itertools import pairwise

from midword.corpus.dataset import Corpus
from midword.corpus.formats.spans import spoken
from midword.corpus.formats.tokens import INTENT_JOINERS
from midword.corpus.syntax.messages import log
from midword.labelled import LabelledUtterance
from midword.text.tags import Chunk, to_tags
from midword.utterance import Utterance, json_line


def to_jsonl(corpus: Corpus) -> Iterator[str]:
    """JSON Lines that read back as the same `corpus`."""
    if schema := corpus.schema.to_dict():
        yield json_line({"schema": schema})
    for utterance in corpus.utterances:
        yield json_line(utterance.to_dict())
    for text in corpus.unlabelled:
        yield json_line({"text": text})


def to_conll(corpus: Corpus) -> Iterator[str]:
    """`corpus` in the Mix form, with one warning at the end about whatever that cannot hold."""
    lost: set[str] = set()
    if corpus.schema.to_dict():
        lost.add("the schema")
    if corpus.unlabelled:
        lost.add("unlabelled rows")
    for utterance in corpus.utterances:
        tokens, tags = _tagged(utterance)
        if not tokens:
            lost.add("rows without words")
            continue
        intents = [
            re.sub(rf"[\s{INTENT_JOINERS}]", "_", frame.intent)
            for frame in utterance.frames
            if frame.intent is not None
        ]
        lost.update(_losses(utterance, tokens, intents))
        yield from map(" ".join, zip(tokens, tags, strict=True))
        if intents:
            yield "#".join(intents)
        yield ""
    if lost:
        log.warning(
            f"The CoNLL form cannot hold {', '.join(sorted(lost))}. JSON Lines keeps everything."
        )


def _tagged(utterance: Utterance) -> tuple[list[str], list[str]]:
    """Tokens end at spaces and at the edges of slots, so that every slot keeps its text."""
    slots = {slot for frame in utterance.frames for slot in spoken(frame)}
    names = {start: re.sub(r"\s", "_", name) for start, _, name in slots}
    edges = {0, len(utterance.text), *names, *(end for _, end, _ in slots)}
    tokens: list[str] = []
    chunks = []
    for start, end in pairwise(sorted(edges)):
        words = utterance.text[start:end].split()
        if start in names:
            chunks.append(Chunk(names[start], len(tokens), len(tokens) + len(words)))
        tokens += words
    return tokens, to_tags(chunks, len(tokens))


def _losses(utterance: Utterance, tokens: list[str], intents: list[str]) -> list[str]:
    frames = utterance.frames
    slots = [slot for frame in frames for slot in frame.slots]
    whole = (0, len(utterance.text))
    kinds = {
        "exact spacing": " ".join(tokens) != utterance.text,
        "frame boundaries": any((frame.start, frame.end) != whole for frame in frames),
        "slot values": any(slot.value != slot.text for slot in slots),
        "calls, kinds and clocks": isinstance(utterance, LabelledUtterance),
        "roles": any(slot.role for slot in slots),
        "unspoken slots": any(not (slot.text or "").strip() for slot in slots),
        "spaces, # or + in names": intents != [frame.intent for frame in frames if frame.intent]
        or any(len(slot.name.split()) > 1 for slot in slots),
        "confidences": any(frame.confidence is not None for frame in frames)
        or any(slot.confidence is not None for slot in slots),
        "missing slots": any(frame.missing for frame in frames),
        "unparsed spans": bool(utterance.unparsed),
        "frames without an intent": any(
            frame.intent is None and (len(frames) > 1 or not slots) for frame in frames
        ),
    }
    return [kind for kind, present in kinds.items() if present]
