"""A task's change as the API shows it: whole, or file by file. All text is masked here."""

import os
from collections.abc import Sequence

import anyio

from executor.checks.evidence.baseline import FileChange
from executor.checks.evidence.reading import assess_contents, find_roles
from executor.concurrency import paced
from executor.core import judgement
from executor.core.state import Task
from executor.core.text import Mask
from executor.formats.results import ChangedFile, Diff
from executor.workspaces.factory import WorkspaceFactory
from executor.workspaces.inspection import Change, FileDiff


async def task_diff(workspaces: WorkspaceFactory, task: Task, mask: Mask, *, stat: bool) -> Diff:
    """With `stat` it has no patch, and so no limit. Raises Refused if the task has no git workspace, or Invalid."""
    record = task.workspace
    async with workspaces.outside_attempt(task.id, record) as workspace:
        change = workspace.change()
        patch = "" if stat else mask(await workspace.diff())
        files = await _described(change, await change.files(), task, mask)
    assert record.branch and record.base and record.head
    return Diff(id=task.id, branch=record.branch, base=record.base, head=record.head, diff=patch, files=files)


async def file_patches(workspaces: WorkspaceFactory, task: Task, mask: Mask) -> list[tuple[ChangedFile, str | None]]:
    """Each file with what follows its `diff --git` line, or with None if that is too large. Raises as `task_diff`."""
    async with workspaces.outside_attempt(task.id, task.workspace) as workspace:
        change = workspace.change()
        files = await change.files()
        described = await _described(change, files, task, mask)
        patches = await change.patches(files)
    masked = await anyio.to_thread.run_sync(lambda: [patch and mask(patch) for patch in patches])
    return list(zip(described, masked, strict=True))


async def _described(change: Change, files: Sequence[FileDiff], task: Task, mask: Mask) -> list[ChangedFile]:
    if not files:
        return []
    roles = await _roles(change, files, task)
    return [
        ChangedFile(
            path=mask(_readable(file.path)),
            old_path=file.old_path and mask(_readable(file.old_path)),
            status=_status(file),
            added=file.added,
            removed=file.removed,
            role=_role(file, roles),
        )
        async for file in paced(files)
    ]


async def _roles(change: Change, files: Sequence[FileDiff], task: Task) -> dict[str, str]:
    """By the evidence's own rules, which need only the commits and what the task was submitted with."""
    roles = await find_roles(change, task.workspace.folder, task.options.standard, judgement.check_commands(task))
    changes = []
    for file in files:
        if file.old_path:
            changes += [FileChange(file.old_path, file.old, None), FileChange(file.path, None, file.new)]
        else:
            changes.append(FileChange(file.path, file.old, file.new))
    assessment = await assess_contents(change, changes, roles)
    found: dict[str, str] = {path: "test" async for path in paced(assessment.paths) if roles.is_test(path)}
    for path in assessment.check_files:
        found[path] = "check"
    return found


def _role(file: FileDiff, roles: dict[str, str]) -> str | None:
    """A file that was moved out of its role is still marked, since that takes it out of the check."""
    held = {roles.get(path) for path in (file.path, file.old_path) if path}
    if "check" in held:
        return "check"
    if "test" in held:
        return "test"
    return None


def _status(file: FileDiff) -> str:
    if file.old_path:
        return "renamed"
    if file.old is None:
        return "added"
    if file.new is None:
        return "removed"
    return "modified"


def _readable(path: str) -> str:
    """Bytes that are not UTF-8 are spelled out, so that two such names stay apart."""
    return os.fsencode(path).decode(errors="backslashreplace")
