"""A model server on loopback whose replies are scripted."""

import json
import socket
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.rig import wires


@dataclass
class Say:
    text: str = ""
    calls: list = field(default_factory=list)
    usage: tuple = (100, 10)

    def __add__(self, other):
        return Say(self.text + other.text, self.calls + other.calls)


@dataclass
class Raw:
    """Exact bytes; `body` may be an iterable of chunks."""

    status: int
    body: object
    headers: dict = field(default_factory=dict)


class Held:
    """A reply that is not sent until `release()`."""

    def __init__(self, reply):
        self.reply, self.asked, self._released = reply, threading.Event(), threading.Event()
        self.release = self._released.set

    def __call__(self, request):
        self.asked.set()
        self._released.wait(60)
        return self.reply


def call(name, **arguments):
    return Say(calls=[(name, json.dumps(arguments))])


def sh(command, **more):
    return call("shell", command=command, **more)


def any_shell(command):
    """A call to the shell tool of whichever agent asks. A request that a program makes on the side gets a title."""

    def reply(request):
        tools = [tool.get("name") for tool in request.body.get("tools", ())]
        name = next((name for name in ("Bash", "exec_command", "shell_command", "shell") if name in tools), None)
        return call(name, **{"cmd" if name == "exec_command" else "command": command}) if name else "A title"

    return reply


def finish(status="done", summary="finished", **more):
    return call("finish", status=status, summary=summary, **more)


def error(status, message="no", headers=None, **fields):
    return Raw(status, {"error": {"message": message, **fields}}, headers or {})


def failing(request):
    """A tool call that fails, and is never the same twice."""
    return sh(f"echo broken {request.turn} >&2; exit 1")


def busy(request):
    """Works without an error, and never finishes."""
    return call("write_file", path="busy.txt", content=str(request.turn))


@dataclass
class Request:
    path: str
    headers: dict
    body: dict

    @property
    def messages(self):
        return self.body.get("messages") or self.body["input"]

    @property
    def turn(self):
        """How many replies the conversation already holds."""
        return wires.turns(self.messages)

    @property
    def prompt(self):
        content = next(message for message in self.messages if message.get("role") == "user")["content"]
        return content if isinstance(content, str) else content[0]["text"]

    @property
    def last(self):
        return json.dumps(self.messages[-1])


class ScriptedModel(ThreadingHTTPServer):
    daemon_threads = True
    request_queue_size = 512

    def __init__(self, host="127.0.0.1", port=0, tls=None):
        super().__init__((host, port), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.root = f"http://{host}:{self.server_port}"
        self.url = f"{self.root}/v1"
        self.requests, self._scripts = [], {}
        self._is_open = True
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def _serve(self):
        """Unlike `serve_forever`, it does not keep waking to see whether it is to stop."""
        while self._is_open:
            self.handle_request()

    def script(self, name, *replies):
        """One reply for each turn of any conversation; the last repeats. A reply may be a function of the request."""
        self._scripts[name] = lambda request: replies[min(request.turn, len(replies) - 1)]
        return f"test/{name}"

    def sequence(self, name, *replies):
        """One reply for each request, whichever conversation it belongs to; the last repeats."""
        left = list(replies)
        self._scripts[name] = lambda request: left.pop(0) if len(left) > 1 else left[0]
        return f"test/{name}"

    def asked(self, name):
        return [request for request in self.requests if request.body.get("model") == name]

    def answer(self, request):
        self.requests.append(request)
        reply = self._scripts.get(request.body.get("model"), error(404, "model not found"))
        while callable(reply):
            reply = reply(request)
        reply = Say(reply) if isinstance(reply, str) else reply
        return reply if isinstance(reply, Raw) else Raw(200, *wires.render(request, reply))

    def handle_error(self, request, client_address):
        pass  # clients are killed on purpose

    def close(self):
        if self._is_open:
            self._is_open = False
            with suppress(OSError):  # a last request has ended the thread already
                socket.create_connection(self.server_address).close()
            self._thread.join()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        raw = self.server.answer(Request(self.path, {k.lower(): v for k, v in self.headers.items()}, body))
        body = json.dumps(raw.body) if isinstance(raw.body, dict) else raw.body
        with suppress(OSError):
            self.send_response(raw.status)
            for name, value in (raw.headers | {"transfer-encoding": "chunked"}).items():
                self.send_header(name, value)
            self.end_headers()
            for chunk in [body] if isinstance(body, str | bytes) else body:
                data = chunk.encode() if isinstance(chunk, str) else chunk
                self.wfile.write(b"%x\r\n%b\r\n" % (len(data), data) if data else b"")
            self.wfile.write(b"0\r\n\r\n")

    def log_message(self, *_):
        pass
