"""The kernel's limits, where systemd has delegated a cgroup (version 2) to the node."""

import os
import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from loguru import logger

from executor.sandbox.limits.amounts import Limits

_NEEDED = {"memory", "pids"}
# For the keeper, its inits and bubblewrap, which are in the cgroup too.
_OWN_MEMORY = 8 * 2**20
_OWN_PROCESSES = 6


@cache
def delegated() -> Path | None:
    """The cgroup under which this process gives each sandbox one; None if it has none that is its own to divide."""
    return divide(Path("/proc/self/cgroup"), Path("/sys/fs/cgroup"))


def divide(membership: Path, top: Path) -> Path | None:
    """Makes the cgroup that `membership` names ready, if it is delegated and has the controllers."""
    try:
        _, found, name = membership.read_text().partition("0::/")
        own = top / name.strip()
        offered = set((own / "cgroup.controllers").read_text().split())
        if not (found and offered >= _NEEDED and _is_delegated(own)):
            return None
    except OSError:
        return None
    try:
        (own / "node").mkdir(exist_ok=True)  # a cgroup that has processes cannot pass controllers on
        for pid in (own / "cgroup.procs").read_text().split():
            with suppress(ProcessLookupError):
                (own / "node/cgroup.procs").write_text(pid)
        wanted = sorted(offered & {*_NEEDED, "cpu"})  # with `cpu`, the node has as large a share as each sandbox
        (own / "cgroup.subtree_control").write_text(" ".join(f"+{one}" for one in wanted))
    except OSError as error:
        logger.warning(f"The cgroup {own} cannot be divided ({error.strerror}), so a watcher enforces the limits.")
        return None
    return own


def _is_delegated(cgroup: Path) -> bool:
    """A user's own systemd lets them write every unit's cgroup, and says which are delegated from version 251 on."""
    with suppress(OSError):
        return os.getxattr(cgroup, "user.delegate") == b"1"
    return cgroup.stat().st_uid == os.getuid() != cgroup.parent.stat().st_uid


@dataclass
class Cgroup:
    """Of one life of a sandbox."""

    path: Path
    _seen: dict[str, int] = field(default_factory=dict)

    @classmethod
    def make(cls, parent: Path, limits: Limits) -> "Cgroup":
        """Raises OSError."""
        path = parent / f"sandbox-{secrets.token_hex(4)}"
        path.mkdir()
        (path / "memory.max").write_text(str(limits.memory + _OWN_MEMORY))
        (path / "pids.max").write_text(str(limits.processes + _OWN_PROCESSES))
        if (path / "memory.swap.max").exists():
            (path / "memory.swap.max").write_text("0")
        return cls(path)

    def has_killed_for_memory(self) -> bool:
        """Since the last call."""
        return self._has_risen("memory.events", "oom_kill")

    def has_refused_a_process(self) -> bool:
        """Since the last call."""
        return self._has_risen("pids.events", "max")

    def _has_risen(self, file: str, counter: str) -> bool:
        counts = dict(line.split() for line in (self.path / file).read_text().splitlines())
        earlier = self._seen.get(file, 0)
        self._seen[file] = int(counts.get(counter, 0))
        return self._seen[file] > earlier

    def remove(self) -> None:
        with suppress(OSError):  # systemd removes what is left when the unit stops
            self.path.rmdir()
