"""Stops a search on the main thread at Ctrl-C.

Python runs no signal handler until the search returns, but it does write the signal's number to a
socket of our choice at once. A thread listens there. Unlike a handler of our own, this also hears
the interrupt of a notebook or of IDLE, which need not be a real signal.
"""

import functools
import os
import signal
import socket
import threading
from collections.abc import Callable
from typing import TypeVar

from . import _native

Value = TypeVar("Value")

# The signals whose handlers usually raise. Any other waits for the end of the search.
_STOPPING = {getattr(signal, name, None) for name in ("SIGINT", "SIGTERM", "SIGALRM", "SIGBREAK")}


def listening(search: Callable[[], Value]) -> Value | None:
    """Does `search` on the main thread. None if an event loop has the signals to itself."""
    ours = _socket()
    earlier = signal.set_wakeup_fd(ours)
    try:
        return search() if earlier in (-1, ours) else None
    finally:
        signal.set_wakeup_fd(earlier)


@functools.cache
def _socket() -> int:
    """The end to write to, which stays open for as long as the process lives."""
    reader, writer = socket.socketpair()
    reader.setblocking(True)
    writer.setblocking(False)
    threading.Thread(target=_listen, args=(reader,), name="slidebench", daemon=True).start()
    return writer.detach()


def _listen(reader: socket.socket) -> None:
    with reader:
        while numbers := reader.recv(64):
            if _STOPPING.intersection(numbers):
                _native.interrupt()


if hasattr(os, "register_at_fork"):
    # The thread does not outlive a fork, and the parent must not hear the child's signals.
    os.register_at_fork(after_in_child=_socket.cache_clear)
