"""The demo: a real daemon, HTTP provider, tools and verify command in a temporary folder. The model is a script."""

import json
import os
import sys
import tempfile
import threading
from collections.abc import AsyncIterator, Iterator
from contextlib import aclosing, asynccontextmanager, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import anyio

from executor.api.client.clients import AsyncClient, client_for
from executor.api.client.connection import Connection
from executor.api.client.transport import Socket
from executor.api.sockets import is_served
from executor.cli import output
from executor.cli.command import GlobalOptions, exit_status
from executor.cli.live import LiveView
from executor.core.errors import Unavailable

_FILES = {
    "prices.sh": "total() { echo $(($1 - $2)); }\n",
    "test.sh": '. ./prices.sh\necho "total 2 3 is $(total 2 3); expected 5"\n[ "$(total 2 3)" = 5 ]\n',
}
_SCRIPTS = {
    "small": [
        ("edit_file", {"path": "prices.sh", "old": "a - b", "new": "a + b"}),
        ("shell", {"command": "sh test.sh"}),
    ],
    "large": [
        ("read_file", {"path": "prices.sh"}),
        ("edit_file", {"path": "prices.sh", "old": "$1 - $2", "new": "$1 + $2"}),
        ("finish", {"status": "done", "summary": "total() subtracted; it now adds."}),
    ],
}
_INTRODUCTION = """\
Only the model's replies are scripted. The daemon, its database, the HTTP calls, the tools and the check are real.
The job: make test.sh pass. The small model keeps failing its tools, so the task is retried twice, then escalated.
"""


async def run_demo(options: GlobalOptions) -> int:
    stream = options.messages
    output.say(_INTRODUCTION, None, stream)
    with tempfile.TemporaryDirectory(prefix="executor-demo-") as temporary, _scripted_model() as url:
        project = Path(temporary) / "project"
        project.mkdir()
        for name, content in _FILES.items():
            (project / name).write_text(content)
        async with _daemon(Path(temporary), url) as client:
            task = await client.submit(
                "Make test.sh pass.", workspace=project, model="demo/small", escalate="demo/large", verify="sh test.sh"
            )
            task = await LiveView(client, task.id, stream).follow()
            output.say(
                f"\nThe task {task.status}. Its audit trail, each event committed with its change:", "bold", stream
            )
            for event in await client.audit(task.id):
                style = "yellow" if "execution" in event.type else None
                output.say(f"{event.seq:>3} {event.hash[:8]} {event.type}", style, stream)
            intact = (await client.verify_audit()).ok
    output.say(f"The hash chain {'is intact' if intact else 'is broken'}.", None, stream)
    output.say('\nWith a real model: executor run "Fix the failing test" --verify "pytest -q"', None, stream)
    if options.json:
        output.data(task)
    return exit_status([task]) or int(not intact)


@asynccontextmanager
async def _daemon(folder: Path, model_url: str) -> AsyncIterator[AsyncClient]:
    """With an environment of its own, so that none of the user's settings, keys or tasks are involved."""
    socket = folder / "state" / "demo.sock"
    env = {
        name: value
        for name, value in os.environ.items()
        if name in ("PATH", "HOME", "LANG") or name.startswith(("PYTHON", "LD_"))
    }
    settings = {
        "STATE_DIR": str(folder / "state"),
        "NODE": "demo",
        "PROVIDERS__DEMO__BASE_URL": model_url,
        "TOOL_FAILURE_CUTOFF": "2",
        "RETRY_BACKOFF_MS": "700",
        "SHUTDOWN_GRACE": "0",
        "LOG_LEVEL": "ERROR",
    }
    env |= {"XDG_CONFIG_HOME": str(folder)} | {f"EXECUTOR_{name}": value for name, value in settings.items()}
    daemon = await anyio.open_process([sys.executable, "-m", "executor", "serve"], env=env, stdout=None, stderr=None)
    try:
        while not is_served(socket):
            if daemon.returncode is not None:
                raise Unavailable("unreachable", "The demo's daemon did not start; its message is above.")
            await anyio.sleep(0.05)
        async with aclosing(Socket(socket)) as transport:
            yield client_for(Connection(transport))
    finally:
        with anyio.CancelScope(shield=True):
            if daemon.returncode is None:
                daemon.terminate()
            await daemon.aclose()


class _ScriptedModel(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        script = _SCRIPTS[request["model"]]
        turn = sum(message["role"] == "tool" for message in request["messages"])
        name, arguments = script[turn % len(script)]
        call = {"id": f"call{turn}", "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
        body = json.dumps({"choices": [{"message": {"role": "assistant", "tool_calls": [call]}}]}).encode()
        self.send_response(200)
        self.send_header("content-length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def _scripted_model() -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), _ScriptedModel) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1"
        finally:
            server.shutdown()
