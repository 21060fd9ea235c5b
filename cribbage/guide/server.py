"""Serves the site to this machine alone."""

import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from cribbage.engine.errors import CribbageError

HOST = "127.0.0.1"
# Browsers keep progress by address, so the port stays the same whenever it can.
USUAL_PORT = 8121


class PortError(CribbageError):
    """The port cannot be used."""


class _Handler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        pass


class _Server(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # There it would let two servers share a port.
    request_queue_size = 64

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def server_for(site: Path, port: int | None) -> ThreadingHTTPServer:
    """With no port given, any free one stands in if the usual one is busy."""
    handler = partial(_Handler, directory=str(site))
    try:
        return _Server((HOST, USUAL_PORT if port is None else port), handler)
    except OSError as error:
        if port is None:
            return server_for(site, 0)
        raise PortError(f"Cannot use port {port} ({error.strerror}): choose another.") from None
