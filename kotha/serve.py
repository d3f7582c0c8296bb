"""`kotha serve`: serves the site on loopback, compressed as a real host would."""

import argparse
import gzip
import sys
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import urlsplit

from kotha.errors import CommandError
from kotha.relays import add_relay_argument, chosen_relays
from kotha.site.build import build_site
from kotha.site.files import Site, content_type

DEFAULT_PORT = 8000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, default=DEFAULT_PORT, metavar="N", help="0 picks a free one"
    )
    add_relay_argument(parser)


def run(options: argparse.Namespace) -> None:
    if not 0 <= options.port <= 65535:
        raise CommandError(f"a port is a number from 0 to 65535, not {options.port}")
    site = build_site(chosen_relays(options.relay))
    try:
        server = SiteServer(site, options.port)
    except OSError as error:
        reason = f"cannot listen on port {options.port}: {error.strerror}"
        raise CommandError(f"{reason}. Choose another with --port.") from None
    with server:
        print(f"Kotha is at {server.address} (Ctrl+C stops it)", flush=True)
        server.serve_forever()


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, site: Site, port: int) -> None:
        super().__init__(("127.0.0.1", port), SiteHandler)
        self.site = site
        self.address = f"http://127.0.0.1:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A browser drops a connection whenever a tab is closed.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class SiteHandler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_HEAD(self) -> None:
        self._start_reply()

    def do_GET(self) -> None:
        self.wfile.write(self._start_reply())

    def log_message(self, format: str, *args: Any) -> None:  # noqa: A002
        pass

    def _start_reply(self) -> bytes:
        name = urlsplit(self.path).path.removeprefix("/") or "index.html"
        body = self.server.site.get(name)
        if body is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        self.send_response(HTTPStatus.OK)
        if "gzip" in self.headers.get("Accept-Encoding", ""):
            body = _compressed(body)
            self.send_header("Content-Encoding", "gzip")
        never_changes = name.startswith(("runtime/", "code/"))
        self.send_header("Cache-Control", "max-age=31536000" if never_changes else "no-cache")
        self.send_header("Content-Type", content_type(name))
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return body


@cache
def _compressed(body: bytes) -> bytes:
    return gzip.compress(body, 6)
