"""The playground's files, and what its page asks of the server."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from fastapi import FastAPI, Request, Response
from pydantic import BaseModel

from midword.errors import TooLongError
from midword.runtime.parser import Parser
from midword.serving.playground.data_file import DataFile, DataFileError
from midword.serving.playground.examples import Example, check_example, known_intents, known_slots
from midword.serving.playground.samples import sample_sentences
from midword.serving.replies import reply
from midword.serving.service import Service
from midword.text.words import MAX_CHARACTERS, split_words

_FOLDER = Path(__file__).parent / "page"
_SCRIPTS = ("playground", "common", "editor", "kept", "results")
# Each file's path on the server, with its name and media type.
PAGES = {
    "/": ("index.html", "text/html"),
    "/playground.css": ("playground.css", "text/css"),
    **{f"/{name}.js": (f"{name}.js", "text/javascript") for name in _SCRIPTS},
}
_PAGE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}


class Sentence(BaseModel):
    """A text to split into words."""

    text: str


def add_playground(app: FastAPI, service: Service, data: DataFile | None) -> None:
    """Add the page to `app`, for `service`'s model. Corrections go to `data`, if there is one."""
    for path, (name, kind) in PAGES.items():
        app.add_route(path, partial(_page, (_FOLDER / name).read_bytes(), kind), name=name)

    described: WeakKeyDictionary[Parser, dict[str, Any]] = WeakKeyDictionary()

    async def answer(work: Callable[[], object]) -> Response:
        with service.admit("playground"):
            return await service.run(lambda: reply(work()))

    def listing() -> dict[str, Any]:
        kept = [example.to_entry() for example in data.examples()] if data else []
        return {"file": data.name if data else None, "examples": kept}

    def file() -> DataFile:
        if data is None:
            raise DataFileError("The server keeps no corrections. Start it with --data FILE.jsonl.")
        return data

    @app.get("/playground/model")
    async def describe_model() -> Response:
        """The intents with sample sentences, and the slots with their types."""

        def work() -> object:
            if (parser := service.parser) not in described:
                described[parser] = _describe(parser)
            return {"name": service.folder.absolute().name, **described[parser]}

        return await answer(work)

    @app.post("/playground/words")
    async def words(body: Sentence) -> Response:
        """Where the words are that a correction can mark."""
        if len(body.text) > MAX_CHARACTERS:
            raise TooLongError(f"The text is over {MAX_CHARACTERS:,} characters. Shorten it.")
        return await answer(lambda: {"words": [word[1:] for word in split_words(body.text)]})

    @app.post("/playground/check")
    async def check(example: Example) -> Response:
        """Check a correction that the browser keeps."""

        def work() -> object:
            check_example(example, service.parser)
            return example.to_entry()

        return await answer(work)

    @app.get("/playground/examples")
    async def list_examples() -> Response:
        """The corrections in the file of `--data`."""
        return await answer(listing)

    @app.post("/playground/examples")
    async def keep_example(example: Example) -> Response:
        """Write a correction to the file."""

        def work() -> object:
            check_example(example, service.parser)
            file().add(example)
            return listing()

        return await answer(work)

    @app.delete("/playground/examples/{identity}")
    async def remove_example(identity: str) -> Response:
        """Take a correction out of the file."""

        def work() -> object:
            file().remove(identity)
            return listing()

        return await answer(work)


def _describe(parser: Parser) -> dict[str, Any]:
    manifest, samples = parser.manifest, sample_sentences(parser)
    descriptions = {name: spec.description for name, spec in manifest.schema.intents.items()}
    return {
        "intents": [
            {"name": name, "about": descriptions.get(name or ""), "samples": samples.get(name, [])}
            for name in known_intents(manifest)
        ],
        "joint": manifest.joint_labels,
        "slots": [slot._asdict() for slot in known_slots(manifest)],
        "types": {name: spec.type for name, spec in manifest.schema.slots.items()},
    }


async def _page(content: bytes, kind: str, _: Request) -> Response:
    return Response(content, headers=_PAGE_HEADERS, media_type=kind)
