"""A model whose replies are scripted, behind a real HTTP server."""

import json
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SMALL = "small"
LARGE = "large"


@dataclass(frozen=True)
class Call:
    tool: str
    arguments: Mapping[str, str]


Script = Sequence[Call]  # one call a turn; after the last, it starts again


def read(path: str) -> Call:
    return Call("read_file", {"path": path})


def write(path: str, content: str) -> Call:
    return Call("write_file", {"path": path, "content": content})


def edit(path: str, old: str, new: str) -> Call:
    return Call("edit_file", {"path": path, "old": old, "new": new})


def shell(command: str) -> Call:
    return Call("shell", {"command": command})


def finish(summary: str) -> Call:
    return Call("finish", {"status": "done", "summary": summary})


@contextmanager
def scripted_model(script_for: Callable[[str, str], Script]) -> Iterator[str]:
    """`script_for` gets the model's name and the prompt. Yields the server's URL."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request = json.loads(self.rfile.read(int(self.headers["content-length"])))
            messages = request["messages"]
            prompt = next(message["content"] for message in messages if message["role"] == "user")
            script = script_for(request["model"], prompt)
            turn = sum(message["role"] == "assistant" for message in messages)
            body = _reply(script[turn % len(script)], turn)
            self.send_response(200)
            self.send_header("content-length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1"
        finally:
            server.shutdown()


def _reply(call: Call, turn: int) -> bytes:
    function = {"name": call.tool, "arguments": json.dumps(call.arguments)}
    message = {"role": "assistant", "tool_calls": [{"id": f"call{turn}", "type": "function", "function": function}]}
    return json.dumps({"choices": [{"message": message}]}).encode()
