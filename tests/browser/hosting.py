"""A static host, with the habits and faults of real ones."""

from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from threading import Event, Thread
from urllib.parse import urlsplit

from cribbage.guide.server import POLICY


class Host(ThreadingHTTPServer):
    """It serves `files`, which are bytes by path, and lets a browser cache them all for a year."""

    request_queue_size = 64

    def __init__(self, files, drops_html=False):
        super().__init__(("127.0.0.1", 0), Handler)
        self.files, self.drops_html = files, drops_html
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.asked, self.cut_short = [], set()
        self.downloads = Event()  # While it is clear, the service worker's downloads wait.
        self.downloads.set()

    def handle_error(self, request, client_address):
        """A browser may hang up."""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server, urlsplit(self.path).path
        host.asked.append(path)
        if "?digest=" in self.path:
            host.downloads.wait()
        if host.drops_html and path.endswith(".html"):
            self.send_response(308)
            self.send_header("Location", self.path.replace("index.html", "").replace(".html", ""))
            self.end_headers()
        elif found := host.files.keys() & {path, f"{path}.html", f"{path}index.html"}:
            self.send_file(found.pop())
        else:
            self.send_error(404)

    def send_file(self, path):
        data = self.server.files[path]
        self.send_response(200)
        self.send_header("Content-Type", guess_type(path)[0])
        self.send_header("Cache-Control", "max-age=31536000")
        self.send_header("Content-Security-Policy", POLICY)
        self.end_headers()  # With no length, a browser cannot tell that a file was cut short.
        self.wfile.write(data[: len(data) // 2] if path in self.server.cut_short else data)

    def log_message(self, *arguments):
        pass


class Quiet(SimpleHTTPRequestHandler):
    """Serves a folder, and keeps its log out of a failure's report."""

    def log_message(self, *arguments):
        pass


def files_of(site, under):
    files = (file for file in site.rglob("*") if file.is_file())
    return {under + file.relative_to(site).as_posix(): file.read_bytes() for file in files}


@contextmanager
def running(server):
    with server:
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
