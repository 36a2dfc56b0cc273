"""A webhook receiver on loopback, which checks signatures with the reference library."""

import base64
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from standardwebhooks import Webhook

SECRET = "whsec_" + base64.b64encode(b"a key for the tests only").decode()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        self.server.asked.set()
        self.server.answering.wait(60)
        if self.server.up:
            self.server.got[self.headers["webhook-id"]] = Webhook(SECRET).verify(body, dict(self.headers))
        self.send_response(204 if self.server.up else 503)
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def receiving(box):
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.got, server.up, server.asked, server.answering = {}, True, threading.Event(), threading.Event()
        server.answering.set()
        server.handle_error = lambda *_: None
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        box.set(webhook_url=f"http://127.0.0.1:{server.server_port}/hook", webhook_secret=SECRET)
        yield server
        server.answering.set()
        server.shutdown()
