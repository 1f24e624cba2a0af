"""Fetch the corpora that the data folder lacks: python -m benchmarks.download [CORPUS...]"""

import csv
import hashlib
import sys
from collections.abc import Collection
from pathlib import Path
from urllib.request import urlopen

from benchmarks.common import DATA

SOURCES = Path(__file__).with_name("sources.tsv")
HOST = "https://raw.githubusercontent.com"


def fetch(
    corpora: Collection[str], folder: Path = DATA, sources: Path = SOURCES, host: str = HOST
) -> None:
    """With no corpus named, all of them. Files that are there already are left alone."""
    for row in csv.DictReader(sources.read_text("utf-8").splitlines(), delimiter="\t"):
        target = folder / row["file"]
        if target.exists() or (corpora and row["file"].split("/")[0] not in corpora):
            continue
        address = "/".join((host, row["repository"], row["commit"], row["path"]))
        try:
            with urlopen(address, timeout=60) as reply:
                content = reply.read()
        except OSError as error:
            raise SystemExit(f"Cannot fetch {address} ({error}). Put it at {target}.") from None
        if hashlib.sha256(content).hexdigest() != row["sha256"]:
            raise SystemExit(f"{address} is not the file that {sources.name} pins.")
        target.parent.mkdir(parents=True, exist_ok=True)
        partial = target.with_name(f".{target.name}.part")
        partial.write_bytes(content)
        partial.replace(target)


if __name__ == "__main__":
    fetch(sys.argv[1:])
