"""Listening sockets."""

import socket
import sys

from midword.errors import MidwordError

Address = tuple[str, int]  # host and port
_BACKLOG = 2048  # connections not yet accepted; uvicorn's own default


def allow_open_files(count: int) -> None:
    """Raise the limit on open files to `count`, as far as the system allows.

    The usual limit, 256 or 1,024, would run out before the limit on streams does.
    """
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < count:
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard if 0 <= hard < count else count, hard))


def bind(address: Address, option: str) -> socket.socket:
    """A socket that listens on `address`. If it cannot, the error names the flag `option`."""
    family = socket.AF_INET6 if ":" in address[0] else socket.AF_INET
    try:
        listener = socket.create_server(address, family=family, backlog=_BACKLOG)
    except OSError as error:
        raise MidwordError(f"Cannot listen: {error.strerror}. Choose another {option}.") from None
    # Accepted connections inherit it. Without it, a reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def named(listener: socket.socket) -> str:
    """The address of `listener`, as a URL has it."""
    host, port = listener.getsockname()[:2]
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
