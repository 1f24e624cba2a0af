"""The HTTP routes, and how an error becomes a status."""

from datetime import datetime
from functools import partial
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.exceptions import HTTPException

from midword.errors import MidwordError, TooLongError
from midword.serving import schemas
from midword.serving.batches import Batcher, parse_in_parts
from midword.serving.compat import rasa
from midword.serving.guard import Guard
from midword.serving.playground.data_file import DataFile, DataFileError
from midword.serving.playground.routes import add_playground
from midword.serving.replies import explain, refusal, reply
from midword.serving.service import Service
from midword.serving.websocket import Streams
from midword.serving.workers import OverloadError


def make_app(service: Service, token: str | None, data: DataFile | None = None) -> FastAPI:
    """The ASGI application that answers from `service`'s model.

    `token` is the secret that clients must send. With None, they must call the server by a loopback
    name. The playground keeps corrections in `data`, or without it in the browser.
    """
    refusals: Any = {status: {"model": schemas.Refusal} for status in ("4XX", 422, 503)}
    # FastAPI's own documentation pages load scripts from elsewhere.
    app = FastAPI(
        title="midword",
        version=version("midword"),
        docs_url=None,
        redoc_url=None,
        responses=refusals,
    )
    app.add_middleware(Guard, service=service, token=token)
    for kind in (MidwordError, OverloadError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    _add_parsing(app, service)
    _add_rasa(app, service)
    _add_monitoring(app, service)
    add_playground(app, service, data)
    app.add_api_websocket_route("/stream", Streams(service).serve)
    return app


def _add_parsing(app: FastAPI, service: Service) -> None:
    batcher = Batcher(service)

    @app.post("/parse", response_model=schemas.Result)
    async def parse(body: schemas.ParseRequest) -> Response:
        def work() -> Response:
            parser = service.with_values(body.values)
            return reply(parser.parse(body.text, **body.of_parse()).to_dict())

        with service.admit("parse"):
            if body.values or body.expect is not None or body.intents is not None:
                return await service.run(work)
            return reply((await batcher.parse(body.text, body.now)).to_dict())

    @app.post("/parse/batch", response_model=schemas.Results)
    async def parse_batch(body: schemas.Batch) -> Response:
        if len(body.texts) > service.limits.batch:
            return refusal(413, f"A batch holds at most {service.limits.batch} texts. Split it.")
        options: dict[str, Any] = body.of_parse() | {"now": body.now or datetime.now()}
        with service.admit("batch"):
            parser = await service.run(partial(service.with_values, body.values))
            # Parsing no texts checks the options, so that a bad one refuses the whole request.
            # A bad text, below, gets an error in its own place and spares the others.
            await service.run(partial(parser.parse_many, (), **options))
            results = await parse_in_parts(service, parser, body.texts, **options)
        return reply({"results": results})

    @app.get("/model")
    async def model() -> Response:
        """The names of the intents and slots."""
        manifest = service.parser.manifest
        slots = {*(slot.name for slot in manifest.labels.slots), *manifest.schema.slots}
        return reply({"intents": service.parser.intents, "slots": sorted(slots)})


def _add_rasa(app: FastAPI, service: Service) -> None:
    schema = schemas.RasaMessage.model_json_schema()
    described = {
        "requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}
    }

    @app.post("/model/parse", openapi_extra=described)
    async def rasa_parse(request: Request) -> Response:
        # Read here, because Rasa takes JSON under any content type, and its docs' curl names none.
        text = rasa.read_text(await request.body())
        with service.admit("rasa"):
            return reply(await service.run(partial(rasa.parse, service.parser, text)))

    @app.get("/version")
    async def rasa_version() -> Response:
        return reply(rasa.VERSION | {"midword": app.version})

    @app.get("/status")
    async def rasa_status() -> Response:
        return reply({"model_file": service.folder.name, "num_active_training_jobs": 0})


def _add_monitoring(app: FastAPI, service: Service) -> None:
    @app.get("/health")
    async def health() -> Response:
        return reply({"status": "ok"})

    @app.get("/metrics", response_class=Response)
    async def metrics() -> Response:
        return Response(generate_latest(service.metrics.registry), media_type=CONTENT_TYPE_LATEST)


async def _refuse(_: Request, error: Exception) -> Response:
    """Turn an exception into a JSON refusal with the status that fits it."""
    if isinstance(error, RequestValidationError):
        return refusal(422, f"{explain(error.errors())}. Send JSON, as `application/json`.")
    if isinstance(error, HTTPException):
        response = refusal(error.status_code, error.detail)
        response.headers.update(error.headers or {})
        return response
    statuses: dict[type, int] = {OverloadError: 503, TooLongError: 413, DataFileError: 409}
    return refusal(statuses.get(type(error), 422), str(error))
