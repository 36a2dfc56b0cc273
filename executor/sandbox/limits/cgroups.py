"""The kernel's limits, where systemd has delegated a cgroup (version 2) to the node."""

import os
import secrets
import subprocess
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
_ASK_WAIT_S = 5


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
        if not (found and offered >= _NEEDED and _is_delegated(own, top)):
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


def _is_delegated(cgroup: Path, top: Path) -> bool:
    """Owning it proves nothing under a user's own systemd, which lets them write every unit's cgroup."""
    with suppress(OSError):
        return os.getxattr(cgroup, "user.delegate") == b"1"
    if cgroup.stat().st_uid != os.getuid():
        return False
    return cgroup.parent.stat().st_uid != os.getuid() or _is_delegated_user_unit(cgroup.relative_to(top))


def _is_delegated_user_unit(cgroup: Path) -> bool:
    """A user's systemd may not mark the cgroups that it delegates (version 252 does not), so it is asked."""
    if cgroup.suffix not in (".service", ".scope"):
        return False
    argv = ["systemctl", "--user", "show", "--property=Delegate,ControlGroup", "--", cgroup.name]
    try:
        answer = subprocess.run(argv, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=_ASK_WAIT_S)
    except (OSError, subprocess.TimeoutExpired):
        return False
    return set(answer.stdout.splitlines()) == {"Delegate=yes", f"ControlGroup=/{cgroup}"}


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
