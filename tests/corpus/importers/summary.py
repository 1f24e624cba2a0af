"""What the importers' tests share."""

from pathlib import Path

FIXTURES = Path(__file__).parents[2] / "fixtures"
MISREAD, FORMATS = FIXTURES / "misread", FIXTURES / "formats"


def rows(corpus):
    """Each row as (text, intents, {slot[:role]: text})."""
    return [
        (
            row.text,
            [frame.intent for frame in row.frames],
            {
                ":".join(filter(None, (slot.name, slot.role))): row.text[slot.start : slot.end]
                for frame in row.frames
                for slot in frame.slots
            },
        )
        for row in corpus.utterances
    ]
