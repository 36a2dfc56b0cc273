"""Servers on loopback for tools to download from: a pip index, a git host, and a stand-in for the user's own proxy."""

import os
import socket
import subprocess
import threading
import zipfile
from contextlib import contextmanager, suppress
from functools import partial
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from tests.rig.box import PATH


class Quiet(BaseHTTPRequestHandler):
    """Notes each request in the server's `seen`."""

    def parse_request(self):
        if parsed := super().parse_request():
            self.server.seen.append((self.requestline, self.headers))
        return parsed

    def body(self):
        if self.headers["transfer-encoding"] != "chunked":
            return self.rfile.read(int(self.headers["content-length"] or 0))
        chunks = []
        while size := int(self.rfile.readline(), 16):
            chunks.append(self.rfile.read(size))
            self.rfile.readline()
        self.rfile.readline()
        return b"".join(chunks)

    def log_message(self, *_):
        pass


@contextmanager
def serving(handler, tls=None, host="127.0.0.1"):
    """The server has `port` and `seen`. `tls` is a server's SSLContext."""
    with ThreadingHTTPServer((host, 0), handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.port, server.seen = server.server_port, []
        server.handle_error = lambda *_: None
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


class _Files(Quiet, SimpleHTTPRequestHandler):
    pass


def file_server(folder, tls=None, host="127.0.0.1"):
    return serving(partial(_Files, directory=folder), tls, host)


def pip_index(folder, tls=None, host="127.0.0.1"):
    """Serves the package `tiny` at /simple/. Its module has `ANSWER = 42`."""
    project = folder / "simple" / "tiny"
    project.mkdir(parents=True)
    with zipfile.ZipFile(project / "tiny-1.0-py3-none-any.whl", "w") as wheel:
        wheel.writestr("tiny.py", "ANSWER = 42\n")
        wheel.writestr("tiny-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: tiny\nVersion: 1.0\n")
        wheel.writestr("tiny-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr("tiny-1.0.dist-info/RECORD", "")
    return file_server(folder, tls, host)


def git_host(folder, tls=None, host="127.0.0.1"):
    """Serves /tiny.git, whose branch `main` has a README, and takes pushes to it."""
    env = {"PATH": PATH, "HOME": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    repository = folder / "tiny.git"
    history = "commit refs/heads/main\ncommitter A <a@example.org> 0 +0000\ndata 0\nM 644 inline README\ndata 5\nTiny\n"
    subprocess.run(["git", "init", "-q", "--bare", "-b", "main", repository], env=env, check=True)
    subprocess.run(["git", "fast-import", "--quiet"], cwd=repository, env=env, input=history.encode(), check=True)

    class Backend(Quiet):
        def do_GET(self):
            path, _, query = self.path.partition("?")
            request = {
                "GIT_PROJECT_ROOT": str(folder),
                "GIT_HTTP_EXPORT_ALL": "1",
                "REMOTE_USER": "anyone",
                "REQUEST_METHOD": self.command,
                "PATH_INFO": path,
                "QUERY_STRING": query,
                "CONTENT_TYPE": self.headers.get("content-type", ""),
                "HTTP_CONTENT_ENCODING": self.headers.get("content-encoding", ""),
            }
            reply = subprocess.run(["git", "http-backend"], env=env | request, input=self.body(), capture_output=True)
            head, _, body = reply.stdout.partition(b"\r\n\r\n")
            status = b"" if head.startswith(b"Status:") else b" 200 OK\r\n"
            length = b"\r\nContent-Length: %d\r\n\r\n" % len(body)
            self.wfile.write(b"HTTP/1.0" + status + head.removeprefix(b"Status:") + length + body)

        do_POST = do_GET

    return serving(Backend, tls, host)


def users_proxy(ports, authorization=None, tls=None):
    """Takes every host to be this machine, and reaches only these ports of it."""

    class Relay(Quiet):
        rbufsize = 0

        def do_GET(self):
            is_tunnel = self.command == "CONNECT"
            url = urlsplit(f"//{self.path}" if is_tunnel else self.path)
            if self.headers["proxy-authorization"] != authorization:
                return self.send_error(407)
            if url.port not in ports:
                return self.send_error(403, "Against company policy")
            with socket.create_connection(("127.0.0.1", url.port)) as target:
                if is_tunnel:
                    self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
                else:
                    path = self.path.split(url.netloc, 1)[1]
                    headers = "".join(f"{name}: {value}\r\n" for name, value in self.headers.items())
                    target.sendall(f"{self.command} {path} HTTP/1.1\r\n{headers}\r\n".encode())
                threading.Thread(target=_copy, args=(self.connection, target), daemon=True).start()
                _copy(target, self.connection)

        do_POST = do_CONNECT = do_GET

    return serving(Relay, tls)


def _copy(source, target):
    with suppress(OSError):
        while data := source.recv(65536):
            target.sendall(data)
        target.shutdown(socket.SHUT_WR)
