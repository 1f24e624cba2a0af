"""The commands and their options."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from datetime import datetime

from midword.cli import commands, evaluation


def parse_arguments(argv: Sequence[str] | None) -> Namespace:
    root = ArgumentParser(
        prog="midword", description="Understand spoken commands while they are being spoken."
    )
    choices = root.add_subparsers(required=True, metavar="COMMAND", dest="command")

    def command(name: str, run: Callable[[Namespace], int | None], about: str) -> ArgumentParser:
        description = f"{about[0].upper()}{about[1:]}."
        parser = choices.add_parser(name, help=about, description=description)
        parser.set_defaults(run=run)
        return parser

    demo = command("demo", commands.demo, "train the bundled example, then parse and stream")
    demo.add_argument("--out", default="midword-demo", metavar="MODEL", help="default: %(default)s")

    train = command("train", commands.train, "train a model")
    _add_data(train)
    train.add_argument("--out", required=True, metavar="MODEL", help="the folder to write")
    about = "an earlier model to go on from, after a few edits to the data; it may be --out"
    train.add_argument("--from", dest="from_model", metavar="MODEL", help=about)
    _add_recipe(train)

    write = command("write", commands.write, "have a language model write training examples")
    _add_data(write)
    about = "an OpenAI-compatible API, such as http://localhost:11434/v1; key: OPENAI_API_KEY"
    write.add_argument("--llm", required=True, metavar="URL", help=about)
    write.add_argument("--model", required=True, metavar="NAME", help="the LLM's name there")
    write.add_argument("--out", required=True, metavar="FILE.yml", help="a file that is not there")
    about = "requests for each intent; default: %(default)s"
    write.add_argument("--examples", type=int, default=50, metavar="N", help=about)
    write.add_argument("--seed", type=int, default=0, metavar="N", help="varies the prompts")

    tune = command("tune", commands.tune, "search for a better config")
    _add_data(tune)
    tune.add_argument("--out", required=True, metavar="FILE", help="the config to write")
    tune.add_argument("--trials", type=int, default=10, metavar="N", help="default: %(default)s")
    _add_recipe(tune)

    parse = command("parse", commands.parse, "parse texts, or each line of standard input")
    _add_model(parse)
    parse.add_argument("texts", nargs="*", metavar="TEXT", help="one utterance each")
    _add_clock(parse)

    stream = command(
        "stream", commands.stream, "read a hypothesis from each line; a blank line ends the turn"
    )
    _add_model(stream)
    _add_policy(stream)
    _add_clock(stream)

    evaluate = command(
        "eval", evaluation.evaluate, "score a model, or predictions in a .jsonl file"
    )
    _add_model(evaluate)
    _add_data(evaluate)
    _add_clock(evaluate)
    evaluation.add_options(evaluate)
    _add_policy(evaluate)

    _add_data(command("check", commands.check, "find faults in training data"))

    convert = command("convert", commands.convert, "write data in another format")
    _add_data(convert)
    convert.add_argument("--to", choices=("jsonl", "conll"), default="jsonl")
    about = "mark the slots of logs and rows of calls, as training does"
    convert.add_argument("--align", action="store_true", help=about)

    serve = command("serve", commands.serve, "answer over HTTP and WebSocket")
    serve.add_argument("model", metavar="MODEL", help="a model folder; retrain it at any time")
    _add_threshold(serve)
    serve.add_argument(
        "--data", metavar="FILE.jsonl", help="where the playground keeps corrections"
    )
    serve.add_argument("--host", default="127.0.0.1", help="any but loopback needs MIDWORD_TOKEN")
    serve.add_argument("--port", type=port, default=5005, help="default: %(default)s")
    serve.add_argument(
        "--wyoming", type=address, metavar="[HOST:]PORT", help="also serve Home Assistant there"
    )

    about = "be Home Assistant's conversation agent"
    agent = command("home-assistant", commands.home_assistant, about)
    agent.add_argument("model", metavar="MODEL", help="a folder; trained if missing or outdated")
    home = agent.add_mutually_exclusive_group(required=True)
    home.add_argument("--url", help="such as http://homeassistant.local:8123; token: HASS_TOKEN")
    home.add_argument("--home", metavar="FILE.yml", help="the floors, areas and entities")
    agent.add_argument("--language", metavar="CODE", help="default: the home's, or else en")
    about = "custom_sentences or midword examples, in a file or folder; may be repeated"
    agent.add_argument("--sentences", action="append", default=[], metavar="PATH", help=about)
    about = "where to listen; default: %(default)s"
    agent.add_argument(
        "--wyoming", type=address, default="127.0.0.1:10500", metavar="[HOST:]PORT", help=about
    )

    listen = command("listen", commands.listen, "understand the speech in an audio file")
    _add_model(listen)
    listen.add_argument("audio", metavar="AUDIO.wav")
    listen.add_argument(
        "--whisper",
        nargs="?",
        const="openai/whisper-tiny",
        metavar="NAME_OR_FOLDER",
        help="recognise with Whisper (by default %(const)s) and not pocketsphinx",
    )
    _add_clock(listen)

    # Parsed by the command alone, so that options may stand between its other arguments.
    given = list(sys.argv[1:] if argv is None else argv)
    if given and given[0] in choices.choices:
        return choices.choices[given[0]].parse_intermixed_args(given[1:])
    return root.parse_args(given)


def _add_data(parser: ArgumentParser) -> None:
    parser.add_argument("data", nargs="+", metavar="DATA", help="files or folders")


def _add_recipe(parser: ArgumentParser) -> None:
    parser.add_argument("--backbone", metavar="NAME_OR_FOLDER", help="a Hugging Face model")
    about = "default, tiny, accurate, bmlm, tapir or a file"
    parser.add_argument("--config", metavar="NAME_OR_FILE", help=about)
    parser.add_argument("--seed", type=int, metavar="N", help="default: 0")
    parser.add_argument("--language", metavar="CODE", help="default: the data's, or else en")
    about = "a model to learn from, or a config to train one with"
    parser.add_argument("--teacher", metavar="MODEL", help=about)


def _add_model(parser: ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL", help="a model folder")
    parser.add_argument("--json", action="store_true", help="print JSON, one object a line")
    _add_threshold(parser)


def _add_threshold(parser: ArgumentParser) -> None:
    about = "leave out frames of a lower confidence; default: the model's"
    parser.add_argument("--threshold", type=float, metavar="0..1", help=about)


def _add_clock(parser: ArgumentParser) -> None:
    about = "the clock for dates and times, such as 2026-03-14T09:00+01:00"
    parser.add_argument("--now", type=iso_time, metavar="ISO_TIME", help=about)


def iso_time(text: str) -> datetime:
    """Named for argparse's message: "invalid iso_time value"."""
    return datetime.fromisoformat(text)


def port(text: str) -> int:
    if not 0 <= int(text) <= 65535:
        raise ValueError(text)
    return int(text)


def address(text: str) -> tuple[str, int]:
    host, _, number = text.removeprefix("tcp://").rpartition(":")
    return host.strip("[]") or "127.0.0.1", port(number)


def _add_policy(parser: ArgumentParser) -> None:
    parser.add_argument("--policy", choices=("tapir", "restart"), help="when to call the reviser")
    parser.add_argument("--tau", type=float, help="from 0 to 1; lower revises more often")
    parser.add_argument("--delay", type=int, metavar="WORDS", help="hold back the newest words")
