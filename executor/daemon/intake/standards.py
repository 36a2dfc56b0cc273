"""What a new git task's change is held to. Options outrank a workflow, which outranks the project file."""

import os
from collections.abc import Collection, Sequence

from executor.core.errors import Invalid
from executor.core.evidence import Level, Standard
from executor.core.patterns import USUAL, Patterns, from_root, is_anchored
from executor.core.policy import coalesce
from executor.core.spec import Workflow
from executor.core.state import Notice
from executor.core.workspace import WorkspaceRecord
from executor.formats.fields import StandardKeys
from executor.formats.requests import TaskRequest
from executor.formats.workflow.schema import Placement


def standard_of(
    request: TaskRequest, declared: Placement, project: StandardKeys, record: WorkspaceRecord, workflow: Workflow
) -> Standard:
    """What is protected adds up, so that naming one more path never frees another. Raises Invalid."""

    def chosen(key: str) -> tuple[str, ...] | None:
        if (own := getattr(declared, key)) is not None:
            return _as_given(own, record)
        if (own := getattr(project, key)) is not None:
            return _of_project(own, record)
        return None

    asked = request.evidence or declared.evidence
    level = Level(asked or (project.evidence if workflow.has_agents else None) or Level.CLAIMED)
    if level is not Level.CLAIMED and not any(spec.verify for spec in workflow.agent_steps()):
        source = "The task" if asked else "The project file"
        hint = "Give an agent step one, as with --verify, or use --evidence claimed."
        raise Invalid("invalid_request", f"{source} asks for `{level}` work, but no agent has a `verify`. {hint}")
    given = [*(declared.protect or ()), *request.protect]
    protect = _of_project(project.protect or (), record) + _as_given(given, record)
    needs_change = bool(declared.target)
    return Standard(level, protect, chosen("tests"), chosen("check_files"), needs_change)


def resets_on_escalation(request: TaskRequest, declared: StandardKeys, project: StandardKeys) -> bool:
    said = (request.reset_on_escalation, declared.reset_on_escalation, project.reset_on_escalation)
    return coalesce(*said, default=False)


def instructions_of(declared: StandardKeys, project: StandardKeys) -> str:
    """They add up, so that a workflow never drops the project's."""
    return "\n\n".join(filter(None, ((keys.instructions or "").strip() for keys in (project, declared))))


def should_match(request: TaskRequest, declared: StandardKeys, project: StandardKeys) -> tuple[tuple[str, str], ...]:
    """The patterns that would leave files unguarded if they were misspelt, each after its key."""
    protect = (*(project.protect or ()), *(declared.protect or ()), *request.protect)
    keyed = [*(("protect", one) for one in protect), *(("tests", one) for one in declared.tests or project.tests or ())]
    return tuple((key, one) for key, one in keyed if one != USUAL and not one.startswith("!"))


def unused_in_a_folder(project: StandardKeys) -> list[Notice]:
    if project.protect or project.evidence not in (None, Level.CLAIMED):
        message = "The project file's `evidence` and `protect` hold only in a git workspace. Add --worktree."
        return [Notice("needs_worktree", message)]
    if project.reset_on_escalation:
        message = "The project file's `reset_on_escalation` holds only in a git workspace. Add --worktree."
        return [Notice("needs_worktree", message)]
    return []


def _of_project(patterns: Sequence[str], record: WorkspaceRecord) -> tuple[str, ...]:
    return tuple(filter(None, (from_root(record.folder, pattern) for pattern in patterns)))


def _as_given(patterns: Sequence[str], record: WorkspaceRecord) -> tuple[str, ...]:
    return tuple(form for pattern in patterns for form in _forms(pattern, record))


def _forms(pattern: str, record: WorkspaceRecord) -> list[str]:
    """A path may be meant from where the task was submitted, from where it works, or from the root. All count."""
    negation = "!" if pattern.startswith("!") else ""
    path = pattern.removeprefix("!")
    root = f"{record.repository}/"
    if path.startswith("/") and os.path.realpath(path).startswith(root):
        return [f"{negation}/{os.path.realpath(path).removeprefix(root)}"]
    if not is_anchored(pattern):
        return [pattern]
    folders = [record.submitted_in]
    if path.split("/")[0] not in (".", ".."):
        folders += (record.folder, "")
    if forms := list(dict.fromkeys(filter(None, (from_root(folder, pattern) for folder in folders)))):
        return forms
    raise Invalid("invalid_request", f'"{pattern}" leads out of the repository. Name paths in it, such as tests/.')


def unmatched(patterns: Sequence[tuple[str, str]], record: WorkspaceRecord, paths: Collection[str]) -> list[Notice]:
    """A warning for each pattern that matches none of the base's paths. This blocks."""
    notices = []
    for key, pattern in patterns:
        forms = Patterns(_forms(pattern, record))
        if not any(path in forms for path in paths):
            message = f'"{pattern}" in `{key}` matches no file that the task starts with. Check its spelling.'
            notices.append(Notice("matches_nothing", message))
    return notices
