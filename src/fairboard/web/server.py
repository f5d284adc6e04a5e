"""Runs the app on this computer."""

import errno
import gc
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import uvicorn

from fairboard.core.errors import FairboardError
from fairboard.core.words import _
from fairboard.web.app import create_app

HOST = "127.0.0.1"


def listen(port: int) -> socket.socket:
    # The event loop turns off Nagle's 40 ms delay only on sockets whose protocol is named as TCP.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    # Both options mean: take a port that was just given up, but never one that is in use.
    if sys.platform == "win32":
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
    else:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((HOST, port))
        listener.listen()
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            message = _(
                "Port {port} is in use. If Fairboard is running, it is at {url}; if not, choose another with --port."
            )
        else:
            message = _("Port {port} cannot be used: {why}. Choose another with --port.")
        raise FairboardError(message.format(port=port, url=f"http://{HOST}:{port}/", why=error.strerror)) from None
    return listener


def serve(port: int, data_folder: Path, announce: Callable[[str], None]) -> None:
    """Serve until Ctrl-C. `announce` gets the address as soon as a browser may ask for it."""
    with listen(port) as listener, suppress(KeyboardInterrupt):
        config = uvicorn.Config(create_app(data_folder), log_level="warning", ws="none", timeout_graceful_shutdown=5)
        gc.freeze()  # or each full collection walks all that was imported, and holds up a tap
        announce(f"http://{HOST}:{listener.getsockname()[1]}/")
        uvicorn.Server(config).run([listener])
