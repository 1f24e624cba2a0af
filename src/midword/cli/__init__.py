"""The `midword` command: arguments in, one library call, printing."""

import io
import logging
import os
import signal
import sys
from collections.abc import Sequence

from midword.cli.arguments import parse_arguments
from midword.cli.commands import MISTAKE
from midword.errors import MidwordError

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    arguments = parse_arguments(argv)
    if isinstance(sys.stdin, io.TextIOWrapper):
        # Bytes that are not UTF-8 get as far as the parser, which refuses their line alone.
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="surrogateescape", newline=None)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    log, handler = logging.getLogger("midword"), logging.StreamHandler()
    log.setLevel(logging.INFO)
    log.addHandler(handler)
    # Being killed then clears up a half-written model, as Ctrl-C does.
    on_terminate = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        code = arguments.run(arguments)
        sys.stdout.flush()
    except MidwordError as error:
        print(f"midword: {error}", file=sys.stderr)
        return MISTAKE
    except KeyboardInterrupt:
        print("\nmidword: stopped.", file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python would flush again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    finally:
        log.removeHandler(handler)
        signal.signal(signal.SIGTERM, on_terminate)
    return code or 0
