"""midword in a base install. Its models are those of `benchmarks.run`."""

from pathlib import Path
from typing import Any

import midword


def load(folder: Path) -> Any:
    parser = midword.load(folder)

    def answer(frames: tuple[midword.Frame, ...]) -> dict[str, Any]:
        slots = [[slot.start, slot.end, slot.name] for frame in frames for slot in frame.slots]
        return {"intent": "+".join(sorted({f.intent or "" for f in frames})), "slots": slots}

    return lambda texts: [answer(parser.parse(text).frames) for text in texts]
