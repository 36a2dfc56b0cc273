"""What `doctor` says of the sandbox, its limits and its network."""

from collections.abc import Mapping

from executor.cli.checks import Check
from executor.core.errors import ExecutorError
from executor.sandbox.launcher import Reach, launching
from executor.sandbox.policy import SandboxPolicy, describe_limits


async def check_sandbox(sandboxes: SandboxPolicy, daemons: Mapping[str, str]) -> list[Check]:
    """By opening one. `daemons` are those that run on this host, each with its limits."""
    settings = sandboxes.config.settings
    folder = settings.state_dir / "workspaces" / "sandbox"
    folder.mkdir(parents=True)
    async with launching(sandboxes, "doctor", folder, settings.state_dir / "sandbox") as launcher:
        try:
            sandbox = (await launcher.shell(Reach(folder, folder))).sandbox
        except ExecutorError as error:
            return [Check("sandbox", "failed", error.message)]
        if sandbox is None and settings.sandbox == "off":
            return [Check("sandbox", "warning", "it is off: an agent can do whatever this user can")]
        if sandbox is None:
            return [Check("sandbox", "warning", str(sandboxes.problem))]
        problem = await launcher.why_not_lasting(sandbox)
    found = [Check("sandbox", "ok", sandbox.program)]
    if problems := sandboxes.make_writable_folders():
        found = [Check("sandbox", "warning", " ".join(problems))]
    if problem:
        message = f"there are none, and each command has a sandbox of its own: {problem}"
        return [*found, Check("limits", "warning", message)]
    # A daemon may have other settings than this terminal, and its unit a cgroup.
    in_force = [f'on node "{name}": {limits}' for name, limits in daemons.items() if limits]
    return [*found, Check("limits", "ok", ". ".join(in_force) or describe_limits(settings))]
