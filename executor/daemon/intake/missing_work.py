"""The warning that a task which only comes after another will not have that one's work in its files."""

from collections.abc import Sequence
from pathlib import Path

from executor.core.state import Notice
from executor.core.text import listed
from executor.core.workspace import WorkspaceRecord
from executor.daemon.intake.git_workspaces import GitSelector
from executor.daemon.intake.predecessors import Predecessor, Predecessors
from executor.engine.submissions import Submission


async def after_without_work(submission: Submission, predecessors: Predecessors, git: GitSelector) -> list[Notice]:
    record = submission.workspace
    others = [one for name in submission.options.after if (one := await predecessors.find(name))]
    others = [one for one in others if _share_a_repository(record, one.workspace)]
    built_on = await _built_on(submission.options.build_on, predecessors) if others else set()
    missing = [one.name for one in others if one.name not in built_on and not await _is_there(one, record, git)]
    if not missing:
        return []
    problem = f"The task comes after {listed(missing)}, but starts without that work."
    cure = "To give it that, use --build-on, or give both the same --land. Either needs git workspaces."
    return [Notice("after_without_work", f"{problem} {cure}")]


def _share_a_repository(one: WorkspaceRecord, other: WorkspaceRecord) -> bool:
    """Two tasks that work in folders need no warning: the files stay."""
    if one.repository and other.repository:
        return one.location == other.location
    repository = one.repository or other.repository
    folder = (other if one.repository else one).path
    return bool(repository and folder and Path(folder).is_relative_to(repository))


async def _built_on(names: Sequence[str], predecessors: Predecessors) -> set[str]:
    """Directly or not."""
    found = set()
    left = list(names)
    while left:
        one = await predecessors.find(left.pop())
        if one and one.name not in found:
            found.add(one.name)
            left += one.options.build_on
    return found


async def _is_there(other: Predecessor, record: WorkspaceRecord, git: GitSelector) -> bool:
    theirs = other.workspace
    landing = other.landing
    targets = {other.options.land} - {None}
    if landing and landing.commit:
        targets.add(landing.target)
    if not theirs.repository:
        return False
    if other.is_done and theirs.head == theirs.base:
        return True
    if not record.repository:  # the folder may have that branch checked out
        return bool(targets)
    if record.onto and record.onto.target in targets:
        return True
    commit = (landing and landing.commit) or theirs.head
    return other.is_done and await git.starts_with(record, commit or "")
