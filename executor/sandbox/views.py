"""Views of the files. Bubblewrap makes each once, and it serves many commands, for as long as it is right."""

import os
import stat
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from executor.sandbox.bubblewrap import Sandbox
from executor.sandbox.namespaces import Namespaces
from executor.sandbox.starters import Starter

MOST_KEPT = 8


@dataclass(frozen=True)
class Premises:
    """What a sandbox's mounts were worked out from. A cover falls off a file that is replaced, for one."""

    paths: Sequence[str]
    folders: Sequence[str]

    def look(self) -> list[object]:
        return [*map(_identity, self.paths), *map(_entries, self.folders)]


def _identity(path: str) -> object:
    if not os.access(path, os.F_OK):  # most are not there, and an exception costs several times as much
        return None
    with suppress(OSError):
        found = os.stat(path)
        return found.st_dev, found.st_ino, stat.S_ISREG(found.st_mode) and found.st_ctime_ns  # numbers are used again
    return None


def _entries(folder: str) -> object:
    with suppress(OSError):
        return os.listdir(folder)
    return None


@dataclass
class View:
    premises: Premises
    starter: Starter | None = None
    made_from: list[object] | None = None
    # Processes can look into each other through /proc only within one user namespace. A view keeps its own when it
    # is made anew, so that a command still finds the port of a server that an earlier one has started.
    users: int | None = None

    def dismiss_starter(self) -> None:
        if self.starter:
            self.starter.channel.close()
        self.starter = None

    def drop_users(self) -> None:
        if self.users is not None:
            os.close(self.users)
        self.users = None


class Views:
    """Of one life of the namespaces. The caller lets one task in at a time."""

    def __init__(self, namespaces: Namespaces) -> None:
        self._namespaces = namespaces
        self._views: dict[tuple[Sandbox, str], View] = {}

    async def starter(self, sandbox: Sandbox, env: Mapping[str, str]) -> Starter:
        """Good until the next call. Raises NoNamespaces or OSError."""
        key = (sandbox, env.get("PATH", ""))
        view = self._views.pop(key, None) or View(Premises(*sandbox.premises(env)))
        self._views[key] = view
        self._keep_latest(MOST_KEPT)
        facts = view.premises.look()
        if view.starter and view.starter.channel.is_open and facts == view.made_from:
            return view.starter
        view.made_from = None
        if sandbox.caches:
            self.forget_caches()
        for one in self._views.values():
            if one.made_from is None:
                one.dismiss_starter()
        arguments = sandbox.arguments(env)
        view.starter, users = await self._namespaces.starter(arguments, view.users, apart=bool(sandbox.apart))
        view.drop_users()
        view.users = users
        view.made_from = facts
        return view.starter

    def forget_caches(self) -> None:
        """An overlay does not see what has been written past it, so it is not used again after that."""
        for (sandbox, _), view in self._views.items():
            if sandbox.caches:
                view.made_from = None

    def _keep_latest(self, count: int) -> None:
        while len(self._views) > count:
            oldest = self._views.pop(next(iter(self._views)))
            oldest.dismiss_starter()
            oldest.drop_users()

    def close(self) -> None:
        self._keep_latest(0)
