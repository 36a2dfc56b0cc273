"""Getting work onto its branch. A step in a git workspace has not succeeded until its work is there."""

from dataclasses import replace

from executor.core.commands import Outcome, Rebase, RecordVerdict
from executor.core.evidence import OF_THE_CHANGE
from executor.core.policy import coalesce
from executor.core.rules import resets, transitions
from executor.core.rules.attempts import current
from executor.core.rules.change import Change
from executor.core.state import Ending, Reason, Step
from executor.core.units import format_duration, format_time

BRANCH_NOT_UPDATED = "branch_not_updated"
SUBMODULE_CHANGED = "submodule_changed"
PATIENCE_MS = 60_000
MIN_WAIT_MS = 250
MAX_WAIT_MS = 30_000


def record_verdict(change: Change, command: RecordVerdict) -> None:
    step = current(change.task, command.step, command.attempt)
    if step and not step.progress.verdict:
        step = change.put(replace(step, progress=replace(step.progress, verdict=command.verdict)))
        change.emit("attempt-judged", step, outcome=command.verdict.ending)


def rebase(change: Change, command: Rebase) -> None:
    """Nothing that was known of the change holds for its new base."""
    task = change.task
    before = task.workspace
    if before.onto is None:
        return
    workspace = replace(before.at(command.revision), onto=None, base=command.base)
    if before.onto.tasks:
        workspace = replace(workspace, root=before.base, conflicts=command.conflicts)
    elif command.base != before.base:
        workspace = replace(workspace, root=None, conflicts=())
    if task.options.pull_request:  # no landing queue will look for markers
        conflicts = tuple(dict.fromkeys((*before.conflicts, *command.conflicts)))
        workspace = replace(workspace, conflicts=conflicts, upstream=command.upstream or before.upstream)
    warnings = tuple(notice for notice in task.warnings if notice.code not in OF_THE_CHANGE)
    briefing = command.briefing
    change.task = replace(task, workspace=workspace, warnings=warnings, briefing=briefing, evidence=None, runs=())
    resets.follow_rebase(change, before.base, command)
    change.emit("rebased", base=command.base, head=command.revision.head, conflicts=list(command.conflicts))


def record(change: Change, step: Step, outcome: Outcome) -> None:
    """Take in what an attempt that has just ended says of the branch."""
    workspace = change.task.workspace.at(outcome.revision)
    if outcome.saved and not any(other.live for other in change.task.steps.values() if other.id != step.id):
        workspace = replace(workspace, unsaved=False)
    change.task = replace(change.task, workspace=workspace)
    if outcome.notices is None:
        return
    outdated = (BRANCH_NOT_UPDATED, SUBMODULE_CHANGED) if outcome.saved else (BRANCH_NOT_UPDATED,)
    others = (notice for notice in change.task.warnings if notice.code not in outdated)
    change.task = replace(change.task, warnings=(*others, *outcome.notices))


def try_again(change: Change, step: Step, outcome: Outcome) -> str:
    """After a commit or a push that failed or was cut off. It spends no retry, and the action is never run again."""
    since = coalesce(step.progress.throttled_since, default=change.now)
    tries = step.progress.throttles + 1
    patience_ms = PATIENCE_MS
    if outcome.ending is Ending.THROTTLED:  # a full disk, say, which is waited out like an outage
        patience_ms = max(patience_ms, change.policy.provider_wait_ms)
    step = transitions.continuing(step)
    if change.now - since >= patience_ms:
        message = f"The work is done, but has not reached its branch in {tries} tries. {outcome.message}"
        transitions.block(
            change, replace(step, progress=replace(step.progress, throttles=0)), Reason.PUBLISH_FAILED, message
        )
        return "The step is blocked. `unblock` tries again, with no model call."
    wait = min(MIN_WAIT_MS * 2 ** min(tries - 1, 10), MAX_WAIT_MS)
    step = replace(step, progress=replace(step.progress, throttles=tries, throttled_since=since))
    transitions.requeue(change, step, wait_ms=wait, reason=Reason.PUBLISH_WAIT)
    change.emit("publish-wait", step, not_before=format_time(change.now + wait), message=outcome.message)
    return f"{outcome.message} The work is kept, and is published again in {format_duration(wait)}."
