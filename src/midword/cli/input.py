"""Reading lines from standard input, which may be a file, a live pipe or a terminal."""

import codecs
import io
import sys
from collections.abc import Iterator
from typing import cast

from midword.cli.output import reader_left

_READ_BYTES = 32_768  # some hundreds of lines: enough to fill batches


def arrivals() -> Iterator[list[str]]:
    """The lines that have arrived, with no wait for more, for as long as answers have a reader."""
    source = cast(io.BufferedReader, sys.stdin.buffer)
    # Bytes that are not UTF-8 get as far as the parser, which refuses their line alone.
    utf8 = codecs.getincrementaldecoder("utf-8-sig")("surrogateescape")
    decoder = io.IncrementalNewlineDecoder(utf8, translate=True)
    unfinished: list[str] = []
    while not reader_left():
        data = source.read1(_READ_BYTES)
        *lines, rest = decoder.decode(data, final=not data).split("\n")
        if lines:
            lines[0], unfinished = "".join([*unfinished, lines[0]]), []
            yield lines
        unfinished.append(rest)
        if not data:
            if last := "".join(unfinished):
                yield [last]
            return
