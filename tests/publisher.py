"""A publisher's site on loopback."""

import threading
import time
import zlib
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Site(ThreadingHTTPServer):
    request_queue_size = 64  # with the usual 5, a burst of fetches makes one wait a second to connect

    def __init__(self, socks=False):
        super().__init__(("127.0.0.1", 0), _SocksHandler if socks else _Handler)
        self.pages = {}
        self.requests = []

    def serve(self, path, page):
        """A page is bytes, a status, or a function that answers by itself. Returns its address."""
        self.pages[path] = page
        return f"http://127.0.0.1:{self.server_port}{path}"

    def asked(self, path):
        """The requests for a path, in order. Each has `headers`, and `at` on the monotonic clock."""
        return [request for request in self.requests if request.path == path]


def redirect(address):
    return lambda request: request.answer(302, headers={"Location": address})


def tagged(body):
    """A page that answers conditional requests."""
    etag = f'"{zlib.crc32(body)}"'

    def page(request):
        request.is_unchanged = request.headers["If-None-Match"] == etag
        request.answer(*(304,) if request.is_unchanged else (200, body, {"ETag": etag, "Content-Length": len(body)}))

    return page


def in_turn(*pages):
    """A page that is each of these once, and then stays the last."""
    waiting = list(pages)
    return lambda request: request.show(waiting.pop(0) if len(waiting) > 1 else waiting[0])


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.at = time.monotonic()
        self.server.requests.append(self)
        with suppress(ConnectionError):
            self.show(self.server.pages.get(self.path, 404))

    def do_POST(self):
        self.body = self.rfile.read(int(self.headers["Content-Length"]))
        self.do_GET()

    def show(self, page):
        if callable(page):
            page(self)
        elif isinstance(page, int):
            self.answer(page)
        else:
            self.answer(200, page, {"Content-Length": len(page)})

    def answer(self, status, body=b"", headers=None):
        self.send_response(status)
        for name, value in (headers or {}).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class _SocksHandler(_Handler):
    """Plays a SOCKS5 proxy, and then the site that it was asked for by name."""

    def handle(self):
        self.rfile.read(self.rfile.read(2)[1])
        self.wfile.write(b"\5\0")
        self.socks_target = self.rfile.read(self.rfile.read(5)[4] + 2)[:-2]
        self.wfile.write(b"\5\0\0\1" + bytes(6))
        super().handle()


@contextmanager
def serving(socks=False):
    with Site(socks) as site:
        threading.Thread(target=site.serve_forever, args=[0.01], daemon=True).start()
        yield site
        site.shutdown()
