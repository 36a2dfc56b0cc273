"""Real `executor` processes that start in a fraction of the time, as forks of a server that has made the imports."""

import ctypes
import multiprocessing
import os
import signal
import subprocess
import sys
from contextlib import suppress

from executor.__main__ import main

# What the product and its libraries import only on first use, and each fork would therefore import again.
_LATE_IMPORTS = [
    "anyio._backends._asyncio",
    "cryptography.hazmat.primitives.ciphers.aead",
    "executor.cli.foreground",
    "executor.cli.serve",
    "executor.daemon.intake.workflows",
    "executor.formats.workflow.files",
    "executor.store.postgres",
    "httpcore",
    "pathspec",
    "uvloop",
]
_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(
    ["executor.cli.main", *_LATE_IMPORTS, "tests.rig.doomed", "tests.rig.warm_up", __name__]
)


def _become(args, env, cwd, streams, prepare):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    for number, path in enumerate(streams):
        opened = os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT if number else os.O_RDONLY)
        os.dup2(opened, number)
        os.close(opened)
    sys.argv = ["executor", *args]
    if prepare:
        prepare()
    main()


def join_namespaces(pid):
    """A `prepare`. It is here because a fork would have to import a test's module, and pytest with it."""
    folder = os.getcwd()
    for kind in ("user", "mnt"):
        with open(f"/proc/{pid}/ns/{kind}") as namespace:
            assert ctypes.CDLL(None).setns(namespace.fileno(), 0) == 0
    os.chdir(folder)


class Forked:
    """With as much of Popen as the tests use. `prepare` runs in the new process, before the command."""

    def __init__(self, args, env, cwd, stdout, stderr, prepare=None):
        self._process = _CONTEXT.Process(target=_become, args=(args, env, cwd, (os.devnull, stdout, stderr), prepare))
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    returncode = property(poll)

    def ends_within(self, seconds):
        self._process.join(seconds)
        return self.poll() is not None

    def wait(self, timeout=None):
        if not self.ends_within(timeout):
            raise subprocess.TimeoutExpired("executor", timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):  # the server reaps a process a moment before it reports its end
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)
