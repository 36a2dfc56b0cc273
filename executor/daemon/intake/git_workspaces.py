"""A new task's git workspace: its base, its project file, what it carries, and whether its branch can be made."""

import os
import shlex
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path

import anyio

from executor.core.branches import ANY_ID, branch_name, collide
from executor.core.errors import Invalid
from executor.core.state import Notice
from executor.core.workspace import WorkspaceRecord, is_url
from executor.daemon.intake.standards import unmatched
from executor.formats.project import ProjectFile, find_project
from executor.processes.children import Processes
from executor.workspaces.factory import WorkspaceFactory
from executor.workspaces.git.branch import Branch, NameTaken
from executor.workspaces.git.merging import require_merging
from executor.workspaces.git.project import below, expanded, project_of_commit
from executor.workspaces.git.repository import Repository
from executor.workspaces.git.users_checkout import UsersCheckout


@dataclass(frozen=True)
class Selected:
    record: WorkspaceRecord
    project: ProjectFile = field(default_factory=ProjectFile)
    notices: tuple[Notice, ...] = ()  # true of this moment


@dataclass(frozen=True)
class GitRequest:
    location: str  # a URL, or the folder in which the task was submitted
    ref: str | None = None
    push: bool = False
    branch: str | None = None
    carry: tuple[str, ...] = ()
    prepares: bool = False


@dataclass
class GitSelector:
    """For one batch. It asks git each question once."""

    _workspaces: WorkspaceFactory
    _private_paths: Sequence[str]
    _stack: AsyncExitStack
    _processes: Processes | None = None
    _pins: dict[tuple[str, str | None], tuple[WorkspaceRecord, tuple[Notice, ...]]] = field(default_factory=dict)
    _selected: dict[GitRequest, Selected] = field(default_factory=dict)
    _branches: dict[str | None, dict[str, str | None]] = field(default_factory=dict)  # by repository, with their keys
    _unmatched: dict[tuple[WorkspaceRecord, object], list[Notice]] = field(default_factory=dict)
    _targets: dict[tuple[str | None, str], list[Notice]] = field(default_factory=dict)
    _can_merge: bool = False

    async def _started(self) -> Processes:
        if self._processes is None:
            self._processes = (await self._stack.enter_async_context(self._workspaces.launcher())).processes
        return self._processes

    async def repository(self, record: WorkspaceRecord) -> Repository:
        return self._workspaces.repositories.of(record, await self._started())

    async def select(self, request: GitRequest) -> Selected:
        """Its branch is still a pattern. Raises Invalid."""
        shared = replace(request, branch=None)
        if shared not in self._selected:
            self._selected[shared] = await self._select(shared)
        selected = self._selected[shared]
        return replace(selected, record=replace(selected.record, branch=request.branch))

    async def _select(self, request: GitRequest) -> Selected:
        record, notices = await self._pin(request.location, request.ref)
        record = replace(record, push=request.push and is_url(request.location))
        repository = await self.repository(record)
        users = UsersCheckout(repository)
        if not users.exists:
            project = await project_of_commit(repository, record.base or "")
            if request.carry or (project.carry and not request.prepares):
                needed = ", ".join(request.carry or project.carry or ())
                problem = f"The task is to carry {needed}, but {record.repository} has no checkout to carry that from."
                raise Invalid("bad_carry", f"{problem} Submit it in a checkout, or make that with --prepare.")
            return Selected(record, project, notices)
        submitted = Path(request.location)
        folder, project = find_project(submitted, users.path) or (users.path, ProjectFile())
        carry = expanded(users.path, submitted, request.carry) or expanded(users.path, folder, project.carry or ())
        record = replace(
            record, folder=below(users.path, folder), submitted_in=below(users.path, submitted), carry=carry
        )
        return Selected(record, project, (*notices, *await self._check_carry(users, record)))

    async def _pin(self, location: str, ref: str | None) -> tuple[WorkspaceRecord, tuple[Notice, ...]]:
        if (location, ref) not in self._pins:
            repositories = self._workspaces.repositories
            record = await repositories.pin(location, ref, await self._started())
            notices = []
            from_checkout = not (ref or is_url(location))
            if from_checkout and await repositories.has_uncommitted_changes(
                await self.repository(record), record.base or ""
            ):
                message = f"{record.repository} has uncommitted changes. The task starts from the last commit."
                notices.append(Notice("uncommitted_changes", message))
            self._pins[location, ref] = record, tuple(notices)
        return self._pins[location, ref]

    async def _check_carry(self, users: UsersCheckout, record: WorkspaceRecord) -> list[Notice]:
        notices = []
        for path in record.carry:
            if not os.path.lexists(users.path / path):
                message = (
                    f"{users.path / path} is to be carried, but does not exist. The task is blocked until it does."
                )
                notices.append(Notice("carry_missing", message))
            elif problem := await users.carry_problem(path, record.base or "", self._private_paths):
                raise Invalid("bad_carry", f"{users.path / path} cannot be carried: {problem}.")
        return notices

    async def check_patterns(self, record: WorkspaceRecord, patterns: tuple[tuple[str, str], ...]) -> list[Notice]:
        """A pattern that matches nothing is most likely misspelt."""
        question = (replace(record, branch=None), patterns)
        if patterns and question not in self._unmatched:
            git = (await self.repository(record)).git
            paths = await git.fields("ls-tree", "-r", "-z", "--name-only", record.base or "")
            self._unmatched[question] = await anyio.to_thread.run_sync(unmatched, patterns, record, paths)
        return self._unmatched.get(question, [])

    async def starts_with(self, record: WorkspaceRecord, commit: str) -> bool:
        repository = await self.repository(record)
        return await repository.has(commit) and await repository.contains(record.base or "", commit)

    async def require_merging(self, record: WorkspaceRecord) -> None:
        if not self._can_merge:
            await require_merging((await self.repository(record)).git)
            self._can_merge = True

    async def check_target(self, record: WorkspaceRecord, name: str, option: str) -> list[Notice]:
        """That there is such a branch, or that it can be made. Raises Invalid."""
        if (record.repository, name) in self._targets:
            return self._targets[record.repository, name]
        await self.require_merging(record)
        repository = await self.repository(record)
        await repository.create(record.base or "")
        notices = []
        if not await repository.current(f"refs/heads/{name}"):
            try:
                await self._require_free_name(record, name, option)
            except Invalid:
                if not await repository.current(f"refs/heads/{name}"):  # or a landing has made it just now
                    raise
            remote, _, branch = name.partition("/")
            if branch and await repository.refs(f"refs/remotes/{remote}/"):
                hint = (
                    f"Give {option} {branch}. Work is pushed only for a task that was submitted with --repository URL."
                )
                raise Invalid("bad_branch", f'"{name}" would pass for a branch of the remote "{remote}". {hint}')
            if not repository.url:
                notices = [_only_remote(name, ref) for ref in await repository.refs(f"refs/remotes/*/{name}")]
        self._targets[record.repository, name] = notices
        return notices

    async def require_free_branch(self, record: WorkspaceRecord, key: str | None) -> None:
        """Of a task that is new, and names its branch. Raises Invalid."""
        name = branch_name(record.branch, ANY_ID, key)
        of_batch = self._branches.setdefault(record.repository, {})
        if ANY_ID not in name:
            if any(collide(name, other) and (key is None or key != its_key) for other, its_key in of_batch.items()):
                hint = "Make the names differ, with {id} or {key}."
                raise Invalid("bad_branch", f'An earlier task of the batch takes the branch "{name}". {hint}')
            of_batch[name] = key
        await self._require_free_name(record, name, "--branch")

    async def _require_free_name(self, record: WorkspaceRecord, name: str, option: str) -> None:
        branch = Branch.of(await self.repository(record), ANY_ID, replace(record, branch=name))
        try:
            await branch.require_free_name(option)
        except NameTaken as error:
            raise Invalid("bad_branch", error.message) from None


def _only_remote(name: str, ref: str) -> Notice:
    """`git switch` would make a missing branch from a remote's branch of that name, so a user may expect that."""
    remote = ref.removeprefix("refs/remotes/")
    problem = f"There is no branch {name}, so it is made from the task's base, and not from {remote}."
    hint = f"To land on top of that, run: {shlex.join(['git', 'branch', name, remote])}"
    return Notice("target_only_remote", f"{problem} {hint}")
