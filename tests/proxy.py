"""A TLS proxy on loopback, as an operator puts in front of the app."""

import ssl
import subprocess
import threading
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

NAME = "review.localhost"


class _Forwarder(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        with closing(HTTPConnection(self.server.app)) as app:
            app.request(self.command, self.path, body, {**self.headers, "X-Forwarded-Proto": "https"})
            reply = app.getresponse()
            content = reply.read()
        if self.command == "POST" and self.server.loses_replies:
            return
        self.send_response_only(reply.status)
        for header in reply.getheaders():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(content)

    def do_POST(self):
        self.do_GET()


class Proxy(ThreadingHTTPServer):
    loses_replies = False

    def in_front_of(self, url):
        self.app = urlsplit(url).netloc
        return f"https://{NAME}:{self.server_port}"

    def handle_error(self, request, client_address):
        """A browser drops the connections that it opened ahead."""


@contextmanager
def tls_proxy(folder):
    pem, context = folder / "proxy.pem", ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    key = ("-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", pem)
    subprocess.run(
        ["openssl", "req", "-x509", *key, "-subj", f"/CN={NAME}", "-out", pem], check=True, capture_output=True
    )
    context.load_cert_chain(pem)
    with Proxy(("127.0.0.1", 0), _Forwarder) as proxy:
        proxy.socket = context.wrap_socket(proxy.socket, server_side=True, do_handshake_on_connect=False)
        threading.Thread(target=proxy.serve_forever, args=(0.02,)).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()
