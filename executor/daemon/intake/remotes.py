"""Finds a new task's repository on a forge, and whether a pull request could be opened there."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from executor.core.branches import ANY_ID, branch_name, collide
from executor.core.errors import Invalid, suggest
from executor.core.forge import ForgeUnavailable
from executor.core.pull_request import issue_of
from executor.core.workspace import WorkspaceRecord
from executor.daemon.intake.git_workspaces import GitSelector
from executor.delivery.forges.factory import Forges
from executor.settings import Configuration
from executor.workspaces.git.remote import Remote


@dataclass
class RemoteSelector:
    """For one batch. It asks each question once, and raises Invalid. An outage refuses nothing."""

    _config: Configuration
    _forges: Forges
    _git: GitSelector
    _addresses: dict[str | None, str] = field(default_factory=dict)
    _branches: dict[str, list[str] | None] = field(default_factory=dict)

    async def select(self, record: WorkspaceRecord, target: str | None, key: str | None) -> WorkspaceRecord:
        """`target` is that of its pull request. A tracker's task has a remote also without one."""
        if target is None:
            remote = (record.repository or "").removesuffix(".git")
            return replace(record, remote=remote) if issue_of(key, remote) else record
        if record.repository not in self._addresses:
            self._addresses[record.repository] = self._config.remote_of(await self._url_of(record))
        return replace(record, remote=self._addresses[record.repository], push=False)

    async def _url_of(self, record: WorkspaceRecord) -> str:
        if not record.origin:
            return record.repository or ""
        git = (await self._git.repository(record)).git
        names = (await git.run("remote")).split()
        if "origin" not in names and len(names) != 1:
            problem = f'A pull request needs a repository on a forge, but {record.repository} has no remote "origin".'
            raise Invalid("unknown_forge", f"{problem} Add that, or give --repository URL.")
        return await git.run("remote", "get-url", "--", "origin" if "origin" in names else names[0])

    async def check(self, record: WorkspaceRecord, target: str, key: str | None, *, is_new: bool) -> None:
        """That the token can push, the target is there, and the task's branch is not."""
        remote = record.remote or ""
        await self._git.require_merging(record)
        if remote not in self._branches:
            self._branches[remote] = None
            with suppress(ForgeUnavailable):
                await self._forges.of(remote).check_access()
                self._branches[remote] = list(await Remote(await self._git.repository(record), remote).branches())
        branches = self._branches[remote]
        if branches is None:
            return
        if target not in branches:
            hint = suggest(target.removeprefix("origin/"), branches) or " Push it first."
            raise Invalid("bad_branch", f'{remote} has no branch "{target}" to open a pull request against.{hint}')
        name = branch_name(record.branch, ANY_ID, key)
        if is_new and (taken := next((other for other in branches if collide(name, other)), None)):
            hint = "Remove or rename that branch, or give another name with --branch."
            raise Invalid(
                "bad_branch", f'The branch "{name}" cannot be made: {remote} has the branch "{taken}". {hint}'
            )
