"""A plain static host under a sub-path, with no special headers, that can be made to misbehave."""

import contextlib
import math
import mimetypes
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

SUB_PATH = "/games/kotha/"


class Host(ThreadingHTTPServer):
    """`faults` maps part of a path to "missing", "cut", "dropped" or an Event to wait for.

    With `cut_every`, the connection breaks each time that so many more bytes have been sent.
    """

    request_queue_size = 64

    def __init__(self, site, port=0):
        super().__init__(("127.0.0.1", port), Handler)
        self.site = site
        self.faults = {}
        self.requests = []
        self.sent, self.cut_every = 0, math.inf
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.running = True
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def hold_back(self, part):
        self.faults[part] = threading.Event()
        return self.faults[part].set

    def pieces_of(self, name):
        return [path for path in self.site if f"{name}." in path]

    def asked_for(self, part):
        return [path for path in self.requests if part in path]

    def stop(self):
        if self.running:
            self.running = False
            self.shutdown()
            self.socket.close()
        for fault in self.faults.values():
            if isinstance(fault, threading.Event):
                fault.set()

    def handle_error(self, request, client_address):
        pass


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = urlsplit(self.path).path
        self.server.requests.append(path)
        name = path.removeprefix(SUB_PATH) or "index.html"
        fault = next((how for part, how in self.server.faults.items() if part in name), None)
        if isinstance(fault, threading.Event):
            fault.wait()
        if fault == "dropped":
            return
        body = self.server.site.get(name)
        if body is None or fault == "missing":
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "text/plain")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        room = self.server.cut_every - self.server.sent % self.server.cut_every
        body = body[: min(room, len(body) // 2 if fault == "cut" else len(body))]
        self.server.sent += len(body)
        self.wfile.write(body)
        with contextlib.suppress(OSError):
            self.connection.shutdown(socket.SHUT_WR)

    def log_message(self, *arguments):
        pass
