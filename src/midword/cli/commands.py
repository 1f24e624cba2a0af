"""What each command does. It returns the exit code, or None for success.

Each imports what only it needs, so that `parse` starts quickly.
"""

import logging
import os
import shlex
import sys
import time
from argparse import Namespace
from collections.abc import Callable
from itertools import chain
from pathlib import Path
from typing import Any

from midword import api
from midword.cli.display import describe, describe_update
from midword.cli.input import arrivals
from midword.cli.output import print_coloured, reader_left
from midword.errors import MidwordError
from midword.extras import need_extra
from midword.runtime.parser import Parser
from midword.utterance import Utterance, json_line

FOUND_WANTING = 1  # faults in the data, or a score below the bar
MISTAKE = 2

_EXAMPLE = Path(__file__).parent.parent / "examples" / "home"
_DEMO_TEXT = "dim the kitchen and set a timer for ten minutes"
_DEMO_REWRITE = ["call", "call tim", "call tom", "Call Tom."]
_SPEAKING_PAUSE = 0.35


def demo(arguments: Namespace) -> None:
    api.train(_EXAMPLE, arguments.out)
    parser = api.load(arguments.out)
    print(f"On the example's test file: {api.evaluate(parser, _EXAMPLE).summary()}\n")
    print_coloured(describe(parser.parse(_DEMO_TEXT)))
    words = _DEMO_TEXT.split()
    growing = [" ".join(words[: count + 1]) for count in range(len(words))]
    live = parser.stream()
    for title, turn in (("Word by word", growing), ("A recogniser thinks again", _DEMO_REWRITE)):
        print(f"\n{title}:")
        for hypothesis in turn:
            print_coloured(describe_update(live.update(hypothesis)))
            if sys.stdout.isatty():
                time.sleep(_SPEAKING_PAUSE)
        print_coloured(describe_update(live.finish()))
    print(f'\nTry your own: midword parse {arguments.out} "lock the front door and call mum"')


def train(arguments: Namespace) -> None:
    speaks = os.environ.get("RANK", "0") == "0"  # for all of torchrun's processes
    if not speaks:
        logging.getLogger("midword").setLevel(logging.ERROR)
    scores = api.train(
        arguments.data, arguments.out, from_model=arguments.from_model, **_recipe(arguments)
    )
    if speaks:
        print(scores.summary())


def write(arguments: Namespace) -> None:
    options = {key: getattr(arguments, key) for key in ("llm", "model", "examples", "seed")}
    print(api.write(arguments.data, arguments.out, **options).summary())
    sources = shlex.join([*arguments.data, arguments.out])
    print(f"Read it, then: midword train {sources} --out model", file=sys.stderr)


def tune(arguments: Namespace) -> None:
    scores = api.tune(arguments.data, arguments.out, arguments.trials, **_recipe(arguments))
    print(f"Best score {100 * max(scores):.1f}, from {100 * scores[0]:.1f}.")
    print(f"Train with `--config {arguments.out}`.", file=sys.stderr)


def parse(arguments: Namespace) -> int:
    parser = load_parser(arguments)
    printer = _Printer(arguments.json, describe)
    for texts in [arguments.texts] if arguments.texts else arrivals():
        results = parser.parse_each((text, arguments.now) for text in texts)
        for text, result in zip(texts, results, strict=True):
            printer.show(text, result)
    return printer.code


def stream(arguments: Namespace) -> int:
    live = load_parser(arguments).stream(**policy_options(arguments), now=arguments.now)
    printer = _Printer(arguments.json, describe_update)
    speaking = False
    for line in chain.from_iterable(arrivals()):
        speaking = bool(line.strip())
        printer.answer(line, live.update if speaking else lambda _: live.finish())
    if speaking:
        printer.answer("", lambda _: live.finish())
    return printer.code


def check(arguments: Namespace) -> int:
    from midword import corpus

    findings = corpus.check(arguments.data)
    for finding in findings:
        print(finding)
    print(f"Faults found: {len(findings)}.", file=sys.stderr)
    return FOUND_WANTING if findings else 0


def convert(arguments: Namespace) -> None:
    from midword import corpus

    write = corpus.to_jsonl if arguments.to == "jsonl" else corpus.to_conll
    for line in write(corpus.read(arguments.data, arguments.align)):
        print(line)


def serve(arguments: Namespace) -> None:
    need_extra("wyoming" if arguments.wyoming else "serve")
    from midword.serving.server import serve

    token = os.environ.get("MIDWORD_TOKEN") or None
    address = arguments.host, arguments.port
    data = None if arguments.data is None else Path(arguments.data)
    serve(Path(arguments.model), address, token, arguments.wyoming, arguments.threshold, data=data)


def home_assistant(arguments: Namespace) -> None:
    need_extra("home-assistant")
    from midword.home_assistant.server import serve
    from midword.home_assistant.sources import FileSource, HomeSource, LiveSource

    source: HomeSource
    if arguments.url is None:
        source = FileSource(Path(arguments.home))
    else:
        source = LiveSource(arguments.url, os.environ.get("HASS_TOKEN", ""))
    sentences = [Path(path) for path in arguments.sentences]
    serve(Path(arguments.model), source, arguments.wyoming, arguments.language, sentences)


def listen(arguments: Namespace) -> None:
    from midword import voice

    parser = load_parser(arguments)
    updates = voice.listen(parser, arguments.audio, whisper=arguments.whisper, now=arguments.now)
    for seconds, update in updates:
        if arguments.json:
            print(json_line({"seconds": seconds, **update.to_dict()}), flush=True)
        else:
            print_coloured(f"{seconds:6.2f}s {describe_update(update)}")
        if reader_left():
            break


def load_parser(arguments: Namespace) -> Parser:
    return api.load(arguments.model, threshold=arguments.threshold)


def _recipe(arguments: Namespace) -> dict[str, Any]:
    keys = ("backbone", "config", "seed", "language", "teacher")
    return {key: getattr(arguments, key) for key in keys}


def policy_options(arguments: Namespace) -> dict[str, Any]:
    return {key: getattr(arguments, key) for key in ("policy", "tau", "delay")}


class _Printer:
    """Answers each line at once. A line that is refused does not stop the others."""

    def __init__(self, as_json: bool, describe: Callable[[Any], str]) -> None:
        self.code = 0
        self._lines = 0
        self._as_json = as_json
        self._describe = describe

    def answer(self, text: str, read: Callable[[str], Utterance]) -> None:
        try:
            result: Utterance | MidwordError = read(text)
        except MidwordError as error:
            result = error
        self.show(text, result)

    def show(self, text: str, result: Utterance | MidwordError) -> None:
        self._lines += 1
        if isinstance(result, MidwordError):
            self.code = MISTAKE
            print(f"midword: line {self._lines}: {result}", file=sys.stderr)
            refusal = {"text": text, "error": str(result)}
            print(json_line(refusal) if self._as_json else f"error: {result}", flush=True)
        elif self._as_json:
            print(json_line(result.to_dict()), flush=True)
        else:
            print_coloured(self._describe(result))
