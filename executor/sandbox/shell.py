"""Runs commands in a workspace, with a given environment."""

import re
import shutil
from collections.abc import Mapping, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import anyio

from executor.concurrency import task_group
from executor.core.hosts import Endpoint, HostRule
from executor.core.text import Masker
from executor.processes.children import SHELL, CannotStart, Child, Exit, Processes
from executor.processes.output import OutputBuffer
from executor.processes.pipes import Pipe
from executor.sandbox.bubblewrap import WRITE_REFUSED, Sandbox
from executor.sandbox.enclosure import Enclosure

NO_DIRECT_CONNECTION = (
    "[The sandbox has its own network and its own localhost. It reaches only the hosts and the machine's ports that "
    "the operator has listed in EXECUTOR_NETWORK, and those hosts only through the proxy in $https_proxy.]"
)
_NO_ROUTE = re.compile(
    r"network is unreachable|failure in name resolution|could not resolve host|"
    r"connection refused|couldn.t connect to server|ENETUNREACH|EAI_AGAIN|ECONNREFUSED",
    re.I,
)


@dataclass(frozen=True)
class Result:
    exit: Exit | None  # None: it timed out and was killed
    stdout: str
    stderr: str = ""

    @property
    def ok(self) -> bool:
        return self.exit is not None and self.exit.code == 0

    @property
    def output(self) -> str:
        return "\n".join(part for part in (self.stdout.rstrip("\n"), self.stderr.rstrip("\n")) if part)


@dataclass(frozen=True)
class Shell:
    processes: Processes
    cwd: Path
    env: Mapping[str, str]
    masker: Masker = field(default_factory=Masker)
    sandbox: Sandbox | None = None
    enclosure: Enclosure | None = None  # in which it runs, if it has a sandbox

    def with_writable(self, env: Mapping[str, str], writable: Sequence[Path] = ()) -> "Shell":
        sandbox = self.sandbox and replace(self.sandbox, writable=(*self.sandbox.writable, *writable))
        return replace(self, env={**self.env, **env}, sandbox=sandbox)

    def with_readable(self, words: Sequence[str]) -> "Shell":
        """For a command that an operator or an author wrote; see `Sandbox.with_readable`."""
        if self.sandbox is None or not words:
            return self
        program = shutil.which(words[0], path=self.env.get("PATH"))
        return replace(self, sandbox=self.sandbox.with_readable([program or "", *words]))

    def with_named(self, words: Sequence[str]) -> "Shell":
        """For a command that may be a stranger's; see `Sandbox.with_named`."""
        return replace(self, sandbox=self.sandbox and self.sandbox.with_named(words))

    def apart(self, name: str) -> "Shell":
        """For a program that the agent must neither see nor end."""
        return replace(self, sandbox=self.sandbox and replace(self.sandbox, apart=name))

    def reaching(self, hosts: Sequence[HostRule]) -> AbstractAsyncContextManager[None]:
        """See `Enclosure.reaching`."""
        if self.sandbox and self.enclosure:
            return self.enclosure.reaching(self.sandbox.program, hosts)
        return nullcontext()

    async def refusal_of(self, url: str) -> str:
        """Why the node may not connect there for this shell's agent; or nothing."""
        endpoint = Endpoint.of_url(url)
        refusal = endpoint and self.enclosure and await self.enclosure.refusal(endpoint)
        return refusal.message if refusal else ""

    def take_remarks(self) -> str:
        """See `Remarks.take`."""
        return self.enclosure.remarks.take() if self.sandbox and self.enclosure else ""

    def with_sandbox_hint(self, output: str) -> str:
        """Followed by what the sandbox has had to do with it."""
        if not (self.sandbox and self.enclosure):
            return output
        hints = self.masker.remove(self.take_remarks())
        if self.enclosure.has_own_network and _NO_ROUTE.search(output[-10_000:]):
            hints += f"{NO_DIRECT_CONNECTION}\n"
        if "read-only file system" in output.lower() or "EROFS" in output:
            hints += f"{WRITE_REFUSED}\n"
        return f"{output.rstrip()}\n{hints}".lstrip("\n") if hints else output

    def spawn(
        self, argv: Sequence[str], *, merge_stderr: bool = False, is_service: bool = False
    ) -> AbstractAsyncContextManager[Child]:
        """A service, such as an external agent, is spared when what it starts goes over a limit. Raises CannotStart."""
        program = str(self.cwd / argv[0]) if "/" in argv[0] else argv[0]
        if not shutil.which(program, path=self.env.get("PATH")):
            raise CannotStart(f'Cannot start "{argv[0]}": no such program. Install it, or give its full path.')
        if self.sandbox:
            assert self.enclosure
            start = partial(self.enclosure.start, self.sandbox, is_service=is_service)
            return self.processes.spawn(argv, self.cwd, self.env, merge_stderr=merge_stderr, start=start)
        return self.processes.spawn(argv, self.cwd, self.env, merge_stderr=merge_stderr)

    async def run(
        self,
        command: str | Sequence[str],
        *,
        timeout_s: float | None = None,
        limit: int = 30_000,
        merge_stderr: bool = True,
    ) -> Result:
        """Run a shell command, or a program with its arguments, keeping `limit` bytes. Raises CannotStart."""
        argv = [SHELL, "-c", command] if isinstance(command, str) else command
        stdout = OutputBuffer(limit, self.masker)
        stderr = OutputBuffer(limit, self.masker)
        ended = None
        async with self.spawn(argv, merge_stderr=merge_stderr) as child:
            child.close_stdin()
            with anyio.move_on_after(timeout_s):
                async with task_group() as readers:
                    for pipe, excerpt in zip(child.pipes, (stdout, stderr), strict=False):
                        readers.start_soon(collect, pipe, excerpt)
                ended = await child.wait()
        if merge_stderr:
            return Result(ended, self.with_sandbox_hint(stdout.text()))
        return Result(ended, stdout.text(), self.with_sandbox_hint(stderr.text()))


def words_of(command: str) -> list[str]:
    """Roughly: enough to find the paths that it names."""
    return re.findall(r"[^\s'\";=<>|&()]+", command) + re.findall(r"(?<=['\"])/[^'\"]+", command)


async def collect(pipe: Pipe, excerpt: OutputBuffer) -> None:
    async for chunk in pipe:
        excerpt.feed(chunk)
