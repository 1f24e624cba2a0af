"""The `midword` command: arguments in, one library call, printing."""

import logging
import signal
import sys
from argparse import Namespace
from collections.abc import Sequence

from midword.cli.arguments import parse_arguments
from midword.cli.commands import MISTAKE
from midword.cli.failures import explain
from midword.cli.output import guarded_streams

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command in `argv`, by default the process's own, and return its exit code."""
    arguments = parse_arguments(argv)
    with guarded_streams():
        log, handler = logging.getLogger("midword"), logging.StreamHandler()
        log.setLevel(logging.INFO)
        log.addHandler(handler)
        # Being killed then clears up a half-written model, as Ctrl-C does.
        on_terminate = signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            return _run(arguments)
        finally:
            log.removeHandler(handler)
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
        print(f"midword: {message}", file=sys.stderr)
        return MISTAKE
