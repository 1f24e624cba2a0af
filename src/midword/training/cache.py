"""Results that are the same in every training run, kept in the user's cache folder."""

import hashlib
import logging
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs

log = logging.getLogger("midword")

_DIGEST_BYTES = hashlib.sha256().digest_size


def cache_folder() -> Path:
    """The folder that `MIDWORD_CACHE` names, or the system's usual one."""
    return Path(os.environ.get("MIDWORD_CACHE") or platformdirs.user_cache_dir("midword", False))


def cached(key: object, make: Callable[[], bytes]) -> bytes:
    """What `make` returns, which must depend on nothing but the repr of `key`.

    An entry starts with its own digest, so one that is damaged or half written is made again.
    """
    path = cache_folder() / hashlib.sha256(ascii(key).encode()).hexdigest()
    with suppress(OSError):
        entry = path.read_bytes()
        digest, content = entry[:_DIGEST_BYTES], entry[_DIGEST_BYTES:]
        if hashlib.sha256(content).digest() == digest:
            return content
    content = make()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(hashlib.sha256(content).digest() + content)
    except OSError as error:  # which costs only time
        log.debug("Cannot write to the cache in %s: %s", path.parent, error)
    return content
