"""`kotha serve`: serves the site, compressed as a host would, on loopback or a local network."""

import argparse
import errno
import gzip
import sys
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import IPv4Address
from socketserver import TCPServer
from typing import Any
from urllib.parse import urlsplit

import ifaddr
import segno

from kotha.errors import CommandError
from kotha.relays import add_relay_argument, chosen_relays, plain_host_of
from kotha.site.build import build_site
from kotha.site.files import Site, content_type

DEFAULT_PORT = 8000
LOOPBACK, EVERY_ADDRESS = "127.0.0.1", "0.0.0.0"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, default=DEFAULT_PORT, metavar="N", help="0 picks a free one"
    )
    parser.add_argument(
        "--host",
        metavar="ADDRESS",
        help=f"this computer's IPv4 address on a local network, or {EVERY_ADDRESS} for all that it "
        "has. Prints a QR code for phones. Without it, only this computer is served.",
    )
    add_relay_argument(parser)


def run(options: argparse.Namespace) -> None:
    if not 0 <= options.port <= 65535:
        raise CommandError(f"a port is a number from 0 to 65535, not {options.port}")
    try:
        host = str(IPv4Address(LOOPBACK if options.host is None else options.host.strip()))
    except ValueError:
        raise CommandError(f"{options.host!r} is not an IPv4 address: {_choices()}") from None
    relays = chosen_relays(options.relay)
    for relay in relays:
        if (at := plain_host_of(relay)) and at.is_loopback and not IPv4Address(host).is_loopback:
            raise CommandError(f"to a phone, {relay} is itself: give this computer's address")
    site = build_site(relays)
    try:
        server = SiteServer(site, options.port, host)
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            raise CommandError(f"{host} is not this computer's address: {_choices()}") from None
        reason = f"cannot listen on port {options.port}: {error.strerror}"
        raise CommandError(f"{reason}. Choose another with --port.") from None
    with server:
        for address in addresses_of(host, server.server_port):
            if options.host:
                segno.make_qr(address).terminal(compact=True)
            print(f"Kotha is at {address} (Ctrl+C stops it)", flush=True)
        server.serve_forever()


def addresses_of(host: str, port: int) -> list[str]:
    """What a browser can open, which the address that stands for all is not."""
    hosts = (_own_hosts() or [LOOPBACK]) if host == EVERY_ADDRESS else [host]
    return [f"http://{one}:{port}/" for one in hosts]


def _own_hosts() -> list[str]:
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    return [host for host in found if isinstance(host, str) and not host.startswith("127.")]


def _choices() -> str:
    return "choose from " + ", ".join([*_own_hosts(), EVERY_ADDRESS])


class SiteServer(ThreadingHTTPServer):
    # A class may open it all at once.
    request_queue_size = 256

    def __init__(self, site: Site, port: int, host: str = LOOPBACK) -> None:
        super().__init__((host, port), SiteHandler)
        self.site = site
        self.address = f"http://{host}:{self.server_port}/"

    def server_bind(self) -> None:
        # HTTPServer's own looks the name up, which hangs on a network with no internet.
        TCPServer.server_bind(self)
        self.server_port = self.server_address[1]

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
