"""Serves the site to this machine alone."""

import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import MimeTypes
from os import PathLike
from pathlib import Path
from typing import Any

from cribbage.engine.errors import CribbageError

HOST = "127.0.0.1"
# Browsers keep progress by address, so the port stays the same whenever it can.
USUAL_PORT = 8121
# The site needs no more than this, and a host may set the same.
POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:"
# Python's own table. That of Windows may call a script plain text, and a worker is then refused.
_TYPES = MimeTypes()


class PortError(CribbageError):
    """The port cannot be used."""


class _Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Content-Security-Policy", POLICY)
        # The next run may serve another build here. Both of these let it show at once.
        self.send_header("Cache-Control", "no-store")
        self.send_header("Cribbage-Guide", "local")  # For the service worker.
        super().end_headers()

    def guess_type(self, path: str | PathLike[str]) -> str:
        return _TYPES.guess_type(path)[0] or "application/octet-stream"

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
