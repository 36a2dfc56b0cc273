"""Short-lived API keys, which a provider's API_KEY_COMMAND prints."""

import os
import re
import shlex
import time
from collections.abc import Callable, Mapping
from pathlib import Path

import anyio
from pydantic import SecretStr

from executor.agents.providers.errors import ErrorKind, ProviderError
from executor.concurrency import task_group
from executor.core.text import MASK, MIN_KEY_LENGTH
from executor.processes.children import CannotStart, Exit, supervised
from executor.processes.environment import unattended
from executor.settings import Provider
from executor.settings.providers import variable

CACHE_S = 300
TIMEOUT_S = 30
MAX_KEY_BYTES = 16_384
# A command that fails is waited out like an outage, until it has failed both this long and this often in a row.
PATIENCE_S = 300
PATIENCE_RUNS = 3
_KEY = re.compile(rb"[!-~]+")
# What it printed is never shown, not even on stderr, since that could hold a key which we cannot know to mask.
_HINT = "Run it yourself, as the node's user, to see why."


class KeyCommand:
    """One provider's command and its latest key, which all of a node's attempts share."""

    def __init__(
        self, setting: str, command: str, environ: Mapping[str, str], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.setting = setting
        self.command = command
        self.environ = environ
        self._clock = clock
        self._lock = anyio.Lock()
        self._key: SecretStr | None = None
        self._expires = 0.0
        self._runs = 0
        self._error: ProviderError | None = None  # of the last run
        self._failures = 0  # in a row
        self._failing_since = 0.0

    async def key(self, refused: SecretStr | None = None) -> SecretStr:
        """Pass back a key that the provider has refused, to get a newer one.

        Raises ProviderError, whose `outcome()` makes the task wait or blocks it.
        """
        runs_before = self._runs
        async with self._lock:
            if refused is self._key:  # and not if another attempt has renewed it already
                self._key = None
            if self._key is not None and self._clock() < self._expires:
                return self._key
            if self._runs == runs_before or self._error is None:  # those who waited for a run share its failure
                await self._renew()
            if self._key is not None:
                return self._key
            assert self._error is not None
            raise ProviderError(self._error.kind, self._error.message)

    async def new_key(self) -> SecretStr:
        """With all of its life ahead of it. Raises ProviderError."""
        self._expires = 0
        return await self.key()

    async def _renew(self) -> None:
        """If it fails, a key that has not been refused stays in use."""
        try:
            self._key = await self._run()
        except ProviderError as error:
            self._error = self._counted(error)
        else:
            self._error = None
            self._failures = 0
        self._runs += 1
        self._expires = self._clock() + CACHE_S

    def _counted(self, error: ProviderError) -> ProviderError:
        if not self._failures:
            self._failing_since = self._clock()
        self._failures += 1
        if self._failures >= PATIENCE_RUNS and self._clock() - self._failing_since >= PATIENCE_S:
            return ProviderError(ErrorKind.AUTH, error.message)
        return error

    async def _run(self) -> SecretStr:
        try:
            with anyio.fail_after(TIMEOUT_S):
                ended, output = await _output_of(self.command, self.environ)
        except CannotStart as error:
            message = f"{self.setting}: {error}. Give the program's full path, or put it on the node's PATH."
            raise ProviderError(ErrorKind.AUTH, message) from None
        except TimeoutError:
            message = f"{self.setting} did not end in {TIMEOUT_S} seconds. {_HINT}"
            raise ProviderError(ErrorKind.UNREACHABLE, message) from None
        if ended.code:
            raise ProviderError(ErrorKind.UNREACHABLE, f"{self.setting} failed ({ended}). {_HINT}")
        if len(output) > MAX_KEY_BYTES or not _KEY.fullmatch(output.strip()):
            message = f"{self.setting} printed no usable key. It must print the key alone, as one word."
            raise ProviderError(ErrorKind.AUTH, message)
        return SecretStr(output.strip().decode())


class KeyCommands:
    """Those of a node's providers."""

    def __init__(self) -> None:
        self._known: dict[str, KeyCommand] = {}

    def of(self, name: str, provider: Provider, environ: Mapping[str, str]) -> KeyCommand | None:
        """None if the provider has no command. A reload that changes it, or the environment, drops the cached key."""
        command = provider.api_key_command
        if command is None:
            return None
        known = self._known.get(name)
        if known is None or (known.command, known.environ) != (command, environ):
            self._known[name] = KeyCommand(variable(name, "api_key_command"), command, environ)
        return self._known[name]


async def _output_of(command: str, environ: Mapping[str, str]) -> tuple[Exit, bytes]:
    """It gets the node's credentials, but not its settings. It starts in a folder that no task can write to."""
    env = {name: value for name, value in environ.items() if not name.startswith(("EXECUTOR_", "NOTIFY_SOCKET"))}
    output = b""
    async with (
        supervised("key-command", Path(os.devnull)) as processes,  # it belongs to no lease, so no record is kept
        processes.spawn(shlex.split(command), Path("/"), unattended(env, ())) as child,
        task_group() as group,
    ):
        child.close_stdin()
        group.start_soon(child.stderr.discard)
        async for chunk in child.stdout:
            output = (output + chunk)[: MAX_KEY_BYTES + 1]
        ended = await child.wait()
        group.cancel_scope.cancel()
    return ended, output


def without_key(message: str, key: SecretStr) -> str:
    """A provider may quote the key that it refuses, whole or without its end."""
    text = key.get_secret_value()
    if len(text) < MIN_KEY_LENGTH:
        return message
    return re.sub(re.escape(text[:12]) + r"[^\s\"']*", MASK, message)
