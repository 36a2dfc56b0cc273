"""Running git, in a sandbox or out of one, so that it can be stopped with all that it has started."""

import os
import re
from collections.abc import AsyncIterable, AsyncIterator, Collection, Iterable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace

from executor.concurrency import task_group
from executor.core.errors import Invalid
from executor.core.text import Masker, abridged
from executor.processes.children import SHELL, CannotStart, Child
from executor.processes.environment import inheritable
from executor.processes.output import OutputBuffer
from executor.processes.shortage import is_shortage, shortage_reported
from executor.sandbox.shell import Shell, collect

# No setting or hook in a repository may make git run a program on our behalf.
_INERT = {
    "core.hooksPath": "/dev/null",
    "core.fsmonitor": "false",
    "core.alternateRefsCommand": "true",
    "gc.auto": "0",
    "maintenance.auto": "false",
    "log.showSignature": "false",
}
_KEPT = re.compile("GIT_(SSH|SSL|ASKPASS|CONFIG_(GLOBAL|SYSTEM|NOSYSTEM)|EXEC)")
# Packs the revisions on its stdin. Looking for deltas would make a large change take minutes; `git gc` does that later.
PACK = ("pack-objects", "--revs", "--stdout", "-q", "--window=0")
Input = bytes | AsyncIterable[bytes]


class GitError(Invalid):
    def __init__(self, message: str) -> None:
        super().__init__("git_failed", message)


def git_environment(environ: Mapping[str, str], *, online: bool = False) -> dict[str, str]:
    """Only a command that talks to a remote gets the variables that look secret, for its credential helpers."""
    env = {}
    if not online:
        environ = inheritable(environ, ())
        env["GIT_ALLOW_PROTOCOL"] = ""
    env |= {k: v for k, v in environ.items() if _KEPT.match(k) or not k.startswith(("GIT_", "EXECUTOR_"))}
    # A relative entry would find a `git` among the agent's files.
    env["PATH"] = ":".join(folder for folder in env.get("PATH", os.defpath).split(":") if folder.startswith("/"))
    return _with_settings(env, _INERT) | {"GIT_TERMINAL_PROMPT": "0", "GIT_NO_REPLACE_OBJECTS": "1", "LC_ALL": "C"}


def _with_settings(env: Mapping[str, str], settings: Mapping[str, str]) -> dict[str, str]:
    first = int(env.get("GIT_CONFIG_COUNT", 0))
    more = {"GIT_CONFIG_COUNT": str(first + len(settings))}
    for number, (key, value) in enumerate(settings.items(), first):
        more |= {f"GIT_CONFIG_KEY_{number}": key, f"GIT_CONFIG_VALUE_{number}": value}
    return {**env, **more}


def object_format(commit: str) -> str:
    """Of a repository that is to hold this commit."""
    return "sha256" if len(commit) == 64 else "sha1"


def records(items: Iterable[str], end: str = "\0") -> bytes:
    """Input for git: paths for its `-z`, or lines."""
    return os.fsencode("".join(item + end for item in items))


@dataclass(frozen=True)
class Git:
    """Each method raises GitError."""

    shell: Shell
    fatal_warning: str | None = None  # words on stderr that make a failure of a command which exits with 0
    masker: Masker = field(default_factory=Masker, repr=False)  # for what a remote may say back

    def with_variables(self, **variables: str) -> "Git":
        return replace(self, shell=replace(self.shell, env={**self.shell.env, **variables}))

    def with_settings(self, settings: Mapping[str, str]) -> "Git":
        return replace(self, shell=replace(self.shell, env=_with_settings(self.shell.env, settings)))

    async def run(self, *args: str, stdin: Input = b"", exits: Collection[int] = (0,)) -> str:
        return os.fsdecode(await self.output(*args, stdin=stdin, exits=exits)).rstrip("\n")

    async def fields(self, *args: str, stdin: Input = b"", exits: Collection[int] = (0,)) -> list[str]:
        """Of a command that was given `-z`."""
        return os.fsdecode(await self.output(*args, stdin=stdin, exits=exits)).split("\0")[:-1]

    async def succeeds(self, *args: str) -> bool:
        try:
            await self.output(*args)
        except GitError as error:
            if is_shortage(error):
                raise
            return False
        return True

    async def output(self, *args: str, stdin: Input = b"", exits: Collection[int] = (0,)) -> bytes:
        async with self.stream(*args, stdin=stdin, exits=exits) as chunks:
            return b"".join([chunk async for chunk in chunks])

    async def script(self, text: str, *args: str) -> None:
        """Several commands in one sandbox. The first that fails ends it."""
        async with self._started([SHELL, "-ec", text, "git", *args], "git", b"", (0,)) as chunks:
            async for _ in chunks:
                pass

    @asynccontextmanager
    async def stream(
        self, *args: str, stdin: Input = b"", exits: Collection[int] = (0,)
    ) -> AsyncIterator[AsyncIterable[bytes]]:
        """Its output, which the block must read to the end unless it raises."""
        async with self._started(["git", *args], f"git {args[0]}", stdin, exits) as chunks:
            yield chunks

    @asynccontextmanager
    async def _started(
        self, argv: list[str], name: str, stdin: Input, exits: Collection[int]
    ) -> AsyncIterator[AsyncIterable[bytes]]:
        stderr = OutputBuffer(2000, self.masker)
        try:
            async with self.shell.spawn(argv) as child, task_group() as helpers:
                if stdin == b"":
                    child.close_stdin()
                else:
                    helpers.start_soon(_feed, child, stdin)
                helpers.start_soon(collect, child.stderr, stderr)
                yield child.stdout
                ended = await child.wait()
        except CannotStart as error:
            raise GitError(f"Cannot run git in {self.shell.cwd}. {error}") from error
        said = stderr.text()
        if ended.code not in exits or (self.fatal_warning and self.fatal_warning in said):
            detail = ended.overrun or abridged(self.masker.mask(said), 760) or str(ended)
            raise GitError(f"{name} failed in {self.shell.cwd}: {detail}") from shortage_reported(said)


async def _feed(child: Child, stdin: Input) -> None:
    if isinstance(stdin, bytes):
        await child.send(stdin)
    else:
        async for chunk in stdin:
            await child.send(chunk)
    child.close_stdin()
