"""midword in a base install. Its models are those of `benchmarks.run`."""

import os
from pathlib import Path
from typing import Any

import midword


def load(folder: Path) -> Any:
    parser = midword.load(folder, threads=1 if os.environ.get("OMP_NUM_THREADS") == "1" else None)

    def answer(frames: tuple[midword.Frame, ...]) -> dict[str, Any]:
        slots = [[slot.start, slot.end, slot.name] for frame in frames for slot in frame.slots]
        return {"intent": "+".join(sorted({f.intent or "" for f in frames})), "slots": slots}

    def parse(texts: list[str]) -> list[dict[str, Any]]:
        results = parser.parse_many(texts) if texts[1:] else map(parser.parse, texts)
        return [answer(result.frames) for result in results]

    return parse
