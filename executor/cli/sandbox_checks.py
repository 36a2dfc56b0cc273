"""What `doctor` says of the sandbox, its limits and its network."""

from collections.abc import Mapping
from typing import Literal

from executor.core.errors import ExecutorError
from executor.sandbox.launcher import Reach, launching
from executor.sandbox.limits import cgroups
from executor.sandbox.limits.amounts import Limits
from executor.sandbox.policy import SandboxPolicy

Finding = tuple[str, Literal["ok", "warning", "failed"], str]
_KERNEL = "the kernel's cgroups"
_WATCHER = "a watcher, as no cgroup is delegated"


async def check_sandbox(sandboxes: SandboxPolicy, daemons: Mapping[str, bool]) -> list[Finding]:
    """By opening one. `daemons` are those that run on this host, each with whether it has a cgroup to divide."""
    settings = sandboxes.config.settings
    folder = settings.state_dir / "workspaces" / "sandbox"
    folder.mkdir(parents=True)
    async with launching(sandboxes, "doctor", folder, settings.state_dir / "sandbox") as launcher:
        try:
            sandbox = (await launcher.shell(Reach(folder, folder))).sandbox
        except ExecutorError as error:
            return [("sandbox", "failed", error.message)]
        if sandbox is None and settings.sandbox == "off":
            return [("sandbox", "warning", "it is off: an agent can do whatever this user can")]
        if sandbox is None:
            return [("sandbox", "warning", str(sandboxes.problem))]
        problem = await launcher.why_not_lasting(sandbox)
    found: list[Finding] = [("sandbox", "ok", sandbox.program)]
    if problems := sandboxes.make_writable_folders():
        found = [("sandbox", "warning", " ".join(problems))]
    if problem:
        return [*found, ("limits", "warning", f"there are none, and each command has a sandbox of its own: {problem}")]
    limits = f"{Limits.of(settings)} for each attempt, enforced {_enforcers(daemons)}"
    return [*found, ("limits", "ok", limits), ("network", "ok", str(settings.network))]


def _enforcers(daemons: Mapping[str, bool]) -> str:
    """A daemon's unit may have what this terminal lacks."""
    if not daemons:
        return f"here by {_KERNEL if cgroups.delegated() else _WATCHER}"
    return "; ".join(f'on node "{name}" by {_KERNEL if has else _WATCHER}' for name, has in daemons.items())
