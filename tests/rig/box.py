"""One installation in a temporary folder, with an environment that holds nothing of this machine's."""

import fcntl
import itertools
import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import textwrap
import time
from collections import Counter
from contextlib import ExitStack, asynccontextmanager, suppress
from functools import cache, partial
from pathlib import Path

import psutil
import pytest
from anyio.from_thread import start_blocking_portal

from executor import ExecutorError
from executor.api.account.needs import needs
from executor.api.client.clients import client_for
from executor.api.client.connection import Connection
from executor.api.client.transport import in_process
from executor.api.dependencies import Backend
from executor.api.sockets import is_served
from executor.daemon.services import open_services
from executor.sandbox.bubblewrap import probe
from executor.settings import load
from executor.store.clock import system_clock
from tests.rig.doomed import doom
from tests.rig.forking import Forked

ROOT = Path(__file__).parents[2]
EXECUTOR = [sys.executable, "-m", "executor"]
PATH = "/usr/bin:/bin"


IN_CI = bool(os.environ.get("CI"))


def require(present, reason):
    """Skips the test for want of a program, except in CI, which installs them all."""
    if not present:
        (pytest.fail if IN_CI else pytest.skip)(reason)


@cache
def default_sandbox():
    """As users have it. Only where bubblewrap does not work, and outside CI, do tests run without it."""
    with start_blocking_portal() as portal:
        program, _ = portal.call(probe, PATH)
    return "auto" if program or IN_CI else "off"


def until(condition, seconds=40, *, every=0.02):
    """The condition's first true value. One that is costly to ask, and stays true, can be asked less often.

    A long wait asks less often by itself, since asking fifty times a second can take a sixth of a core.
    """
    began = time.monotonic()
    while not (value := condition()):
        waited = time.monotonic() - began
        assert waited < seconds, "it never happened"
        time.sleep(max(every, min(waited / 20, 0.2)))
    return value


def running(word):
    """The live processes with `word` in their command line. Tests put a unique one there, such as a folder."""
    found = []
    for pid in psutil.pids():
        with suppress(psutil.Error, FileNotFoundError, ProcessLookupError, PermissionError):
            if _may_be_ours(pid) and word in _command_line(pid):
                process = psutil.Process(pid)
                process.info = process.as_dict(["cmdline", "status"])
                found.append(process)
    return [p for p in found if p.info["status"] != "zombie" and word in " ".join(p.info["cmdline"] or ())]


def _may_be_ours(pid):
    """Most processes are the kernel's, in group 0. Ours seem so only if our group was made outside this namespace."""
    return os.getpgid(pid) != 0 or os.getpgrp() == 0


def _command_line(pid):
    if psutil.LINUX:  # several times quicker than psutil, and tests ask many times a second
        with open(f"/proc/{pid}/cmdline", "rb", buffering=0) as file:
            return os.fsdecode(file.read()).replace("\0", " ")
    return " ".join(psutil.Process(pid).cmdline())


def is_alive(process):
    try:
        return process.is_running() and process.status() != "zombie"
    except psutil.NoSuchProcess:
        return False


def job(command):
    return {"main": {"run": command, "effect": "repeatable", "retries": 0}}


def refusal(action, *args, **kwargs):
    with pytest.raises(ExecutorError) as caught:
        action(*args, **kwargs)
    return caught.value


def outcomes(task, step=0):
    return [attempt.outcome for attempt in task.steps[step].attempts]


def statuses(task):
    return {step.id: step.status for step in task.steps}


def freeze(daemon, database):
    """SIGSTOP, but not in the middle of a commit to a SQLite file, which would hold up every other process."""
    while True:
        daemon.send_signal(signal.SIGSTOP)
        until(lambda: psutil.Process(daemon.pid).status() == "stopped")
        try:
            with suppress(FileNotFoundError), open(f"{database}-turn") as lock:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return
        except BlockingIOError:
            daemon.send_signal(signal.SIGCONT)
            time.sleep(0.01)


class Clock:
    """Real time, plus whatever a test has skipped."""

    def __init__(self):
        self.skipped = 0

    def __call__(self):
        return system_clock() + self.skipped


class Handle:
    """The real client, made blocking, on a site that runs in this process."""

    def __init__(self, box, backend, stack):
        self.services, self.node, self.stop = backend.services, backend.node, stack.close
        self._box, self.call = box, box.portal.call
        self.client = client_for(Connection(in_process(backend)))

    def __getattr__(self, name):
        return lambda *args, **kwargs: self.call(partial(getattr(self.client, name), *args, **kwargs))

    def start(self, prompt="Do the job.", **options):
        """Submit a prompt, or the steps of a workflow, in the box's folder."""
        options = {"workspace": self._box.work, "shared": True} | options
        if isinstance(prompt, dict):
            return self.submit(workflow=prompt if "steps" in prompt else {"steps": prompt}, **options).id
        return self.submit(prompt, **options).id

    def run(self, prompt="Do the job.", **options):
        return self.settled(self.start(prompt, **options))

    def settled(self, task_id):
        task = self.wait(task_id, 60)
        assert not task.moving or not task.recorded, self.why(task_id).text
        return task

    def until(self, task_id, condition):
        return until(lambda: condition(task := self.get(task_id)) and task)

    def events(self, task_id, name=""):
        return [event for event in self.audit(task_id) if not name or event.type == f"task:{name}"]

    def needs(self):
        """The id and kind of all that needs a person, which the indexes and the report must agree on."""
        policy = self.services.engine.policy
        ask = partial(needs, self.services.store, str, failed_since=None, group=None, limit=200, policy=policy)
        found, counts = self.call(ask)
        assert [one.model_dump() for one in found] == [one.model_dump() for one in self.report().needs_you]
        assert Counter(counts) == Counter(one.kind for one in found)
        return [(one.id, one.kind) for one in found]

    def texts(self, task_id, kind):
        return [entry.text for entry in self.logs(task_id) if entry.type == kind]

    def sql(self, statement, **params):
        db = self.services.store.db
        if statement.startswith(("SELECT", "EXPLAIN")):
            return [tuple(row.values()) for row in self.call(db.read, statement, params)]
        return self.call(db.write, [(statement, params)])

    def freeze(self, daemon):
        freeze(daemon, self.services.store.db.name)

    def skip(self, seconds):
        self._box.clock.skipped += round(seconds * 1000)
        if self.node:
            self.call(self.node.dispatcher.wake.fire)


class _Logged:
    def log(self):
        return self.log_file.read_text()

    def crash(self):
        self.kill()
        self.wait()

    def stop(self):
        self.terminate()
        return self.wait(60)


class Daemon(_Logged, subprocess.Popen):
    pass


class ForkedDaemon(_Logged, Forked):
    pass


class Box:
    """With `forking`, daemons and commands skip the start of a new interpreter."""

    def __init__(self, folder, model, database_url=None, *, forking=False):
        self.folder, self.model, self.clock, self._forking = folder, model, Clock(), forking
        self.work, self.state, self.home = folder / "work", folder / "state", folder / "home"
        self.work.mkdir()
        self.home.mkdir()
        self.env = {"PATH": PATH, "HOME": str(self.home), "LANG": "C.UTF-8", "PYTHONPATH": str(ROOT)}
        self.set(state_dir=self.state, node="one", retry_backoff_ms=10, shutdown_grace=0, sandbox=default_sandbox())
        self.set(providers__test__base_url=model.url, database_url=database_url or "")
        self.stack = ExitStack()
        # The daemon's event loop, which is also the quicker one.
        self.portal = self.stack.enter_context(start_blocking_portal(backend_options={"use_uvloop": True}))
        self._numbers = itertools.count()

    def set(self, **settings):
        self.env = self.environment(settings)

    def environment(self, settings):
        """Lower-case names are settings; others are variables as they are."""
        return self.env | {(f"EXECUTOR_{k.upper()}" if k.islower() else k): str(v) for k, v in settings.items()}

    def node(self, *, working=True, foreground=False, env_file=None, **settings):
        """A node in this process. It stops with the box, or with its `stop()`."""

        @asynccontextmanager
        async def opened():
            async with open_services(load(env_file, self.environment(settings)), self.clock) as services:
                if working:
                    node = services.node(foreground=foreground)
                    async with node.running():
                        yield Backend(services, node)
                else:
                    yield Backend(services)

        stack = self.stack.enter_context(ExitStack())
        return Handle(self, stack.enter_context(self.portal.wrap_async_context_manager(opened())), stack)

    def client(self, **settings):
        """The store without a node, as a command has it when the daemon is down."""
        return self.node(working=False, **settings)

    def spawn(self, *args, wrapper=(), popen=None, fresh=False, prepare=None, **settings):
        """`fresh` asks for a new interpreter, as other code on its path does."""
        if prepare or (self._forking and not (wrapper or popen or fresh or "PYTHONPATH" in settings)):
            return self._fork(args, settings, prepare=prepare)
        log_file = self.folder / f"process{next(self._numbers)}.log"
        with log_file.open("w") as log:
            streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log} | (popen or {})
            command = [*wrapper, *EXECUTOR, *map(str, args)]
            process = Daemon(command, env=self.environment(settings), cwd=self.work, **streams)
        process.log_file = log_file
        self.stack.callback(_end, process)
        return process

    def _fork(self, args, settings, *, stdout=None, prepare=None):
        log_file = self.folder / f"process{next(self._numbers)}.log"
        log_file.touch()
        env = self.environment(settings)
        process = ForkedDaemon(list(map(str, args)), env, self.work, stdout or log_file, log_file, prepare)
        process.log_file = log_file
        self.stack.callback(_end, process)
        return process

    def serve(self, *args, wrapper=(), prepare=None, **settings):
        """A real daemon, once it is ready."""
        if prepare or (self._forking and not wrapper):
            daemon = self._fork(["serve", *args], settings, prepare=prepare)
        else:
            daemon = self.spawn("serve", *args, wrapper=wrapper, **settings)
        env = self.environment(settings)
        socket = Path(env.get("EXECUTOR_SOCKET") or f"{env['EXECUTOR_STATE_DIR']}/{env['EXECUTOR_NODE']}.sock")
        until(lambda: daemon.poll() is not None or ("is ready" in daemon.log() and is_served(socket)))
        assert daemon.poll() is None, daemon.log()
        return daemon

    def work_until_killed(self, client, task_id, after, once_each=None):
        """Whether a daemon died after such a commit, as opposed to bringing the task to rest."""
        daemon = self._fork(["serve"], {}, prepare=partial(doom, after, once_each))
        until(lambda: daemon.ends_within(0.25) or not client.get(task_id).moving)
        killed = daemon.poll() is not None
        daemon.crash()
        assert daemon.returncode == -signal.SIGKILL, daemon.log()
        return killed

    def cli(self, *args, status=0, stdin="", **settings):
        if self._forking and not stdin:
            stdout = self.folder / f"output{next(self._numbers)}"
            process = self._fork(args, settings, stdout=stdout)
            done = subprocess.CompletedProcess(args, process.wait(100), stdout.read_text(), process.log())
        else:
            command, env = [*EXECUTOR, *map(str, args)], self.environment(settings)
            done = subprocess.run(
                command, env=env, cwd=self.work, input=stdin, capture_output=True, text=True, timeout=100
            )
        assert "Traceback" not in done.stderr
        assert done.returncode == status, done.stdout + done.stderr
        return done

    def json(self, *args, **more):
        return json.loads(self.cli(*args, "--json", **more).stdout)

    def agent(self, name, script):
        """A `jsonl` provider that is this shell script. `fail` and `fine` print a tool error and a tool result."""
        helpers = (
            """fail() { echo '{"type": "tool_error", "tool": "edit", "text": "no match"}'; }\n"""
            """fine() { echo '{"type": "tool_result", "tool": "edit", "text": "ok"}'; }\n"""
        )
        self.set(**{f"providers__{name}__command": shlex.join(["sh", "-c", helpers + script, "sh", "{model}"])})
        return name

    def write(self, name, text):
        path = self.work / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text))
        return path

    def lines(self, name):
        path = self.work / name
        return path.read_text().split() if path.exists() else []

    def git(self, *args, cwd=None):
        program = shutil.which("git", path=PATH)  # not a trap that is set for the product
        require(program, "git is not installed")
        identity = ["-c", "user.name=A", "-c", "user.email=a@example.org"]
        command = [program, *identity, *args]
        return subprocess.run(
            command, cwd=cwd or self.work, env=self.env, check=True, capture_output=True, text=True
        ).stdout.strip()

    def repository(self):
        self.git("init", "-q", "-b", "main")
        self.write("README", "A project.\n")
        self.git("add", "-A")
        self.git("commit", "-qm", "Begin")

    def sleeper(self):
        """A command that runs until it is killed, and that `running` can find."""
        return f"sleep 600.{os.getpid()}{time.monotonic_ns()}"


def _end(process):
    if process.poll() is None:
        process.send_signal(signal.SIGCONT)
        process.terminate()
        try:
            process.wait(20)
        except subprocess.TimeoutExpired:
            process.crash()
