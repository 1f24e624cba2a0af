"""The `midword` command: arguments in, one library call, printing."""

import logging
import re
import signal
import sys
from argparse import Namespace
from collections.abc import Container, Sequence

from midword.cli.arguments import parse_arguments
from midword.cli.commands import MISTAKE
from midword.cli.failures import explain
from midword.cli.output import guarded_streams

INTERRUPTED = 130

_KEYWORD_ARGUMENT = re.compile(r'`(\w+)="?([\w.]+)"?`')


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command in `argv`, by default the process's own, and return its exit code."""
    arguments = parse_arguments(argv)
    with guarded_streams():
        log, handler = logging.getLogger("midword"), logging.StreamHandler()
        level = log.level
        log.setLevel(logging.INFO)
        log.addHandler(handler)
        # Being killed then clears up a half-written model, as Ctrl-C does.
        on_terminate = signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            return _run(arguments)
        finally:
            log.removeHandler(handler)
            log.setLevel(level)
            signal.signal(signal.SIGTERM, on_terminate)


def _run(arguments: Namespace) -> int:
    try:
        try:
            return arguments.run(arguments) or 0
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        print("\nmidword: stopped.", file=sys.stderr)
        return INTERRUPTED
    except Exception as error:
        if (message := explain(error)) is None:
            raise
        print(f"midword: {_with_flags(message, vars(arguments))}", file=sys.stderr)
        return MISTAKE


def _with_flags(message: str, options: Container[str]) -> str:
    """The library's errors name Python's arguments: `stream=True` is `--stream` here."""

    def flag(match: re.Match[str]) -> str:
        name, value = match.groups()
        if name not in options:
            return match[0]
        return f"`--{name}`" if value == "True" else f"`--{name} {value}`"

    return _KEYWORD_ARGUMENT.sub(flag, message)
