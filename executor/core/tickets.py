"""What has become of a ticket: a task, together with the tasks that have repaired its pull request."""

from collections.abc import Sized
from enum import StrEnum

from executor.core import explain_cause, explain_push, judgement, needs, summary
from executor.core.explain_cause import WIDTH
from executor.core.forge import PullStatus
from executor.core.landing import LandingStatus
from executor.core.needs import Case, NeedKind
from executor.core.state import Task, TaskStatus
from executor.core.text import Mask, abridged, counted, if_any, listed


class TicketOutcome(StrEnum):
    """The worst first."""

    FAILED = "failed"
    HELD = "held"
    CANCELLED = "cancelled"
    UNFINISHED = "unfinished"
    SUCCEEDED = "succeeded"
    PULL_REQUEST = "pull_request"
    MERGED = "merged"
    LANDED = "landed"


def outcome_of(case: Case, kind: NeedKind | None) -> TicketOutcome:
    """`kind` is what the task itself needs."""
    task = case.task
    pull = None if task.options.repair else task.pull_request  # or one pull request would count twice
    if kind not in (None, NeedKind.FAILED):
        return TicketOutcome.HELD
    if task.landing and task.landing.status is LandingStatus.LANDED:
        return TicketOutcome.LANDED
    if needs.has_failed(task):
        return TicketOutcome.FAILED
    if task.status is TaskStatus.CANCELLED:
        return TicketOutcome.CANCELLED
    if not task.is_over:
        return TicketOutcome.UNFINISHED
    if pull is None or pull.status is PullStatus.CLOSED:
        return TicketOutcome.SUCCEEDED
    if pull.status is PullStatus.MERGED:
        return TicketOutcome.MERGED
    if _repair_in_need(case):
        return TicketOutcome.HELD
    return TicketOutcome.PULL_REQUEST


def why(case: Case, blocker: Task | None, mask: Mask) -> str:
    """One line. `blocker` is the first of the tasks that hold it up."""
    task = case.task
    kind = needs.kind_of(case)
    outcome = outcome_of(case, kind)
    if kind or outcome is TicketOutcome.FAILED:
        return needs.reason(case, kind or NeedKind.FAILED, blocker, mask)
    if outcome is TicketOutcome.HELD and (found := _repair_in_need(case)):
        repair, kind = found
        return f"Its repair, task {repair.task.id}, needs you. {needs.reason(repair, kind, None, mask)}"
    if outcome is TicketOutcome.CANCELLED:
        return "It was cancelled."
    if outcome is TicketOutcome.UNFINISHED:
        return _so_far(task, mask)
    parts = (_gaps(task), _delivery(case), _grounds(case.last_pushed), _warnings(case.last_pushed))
    return abridged(mask(" ".join(parts)), WIDTH)


def _repair_in_need(case: Case) -> tuple[Case, NeedKind] | None:
    for task in reversed(case.repairs):
        repair = Case(task, opener=case.task)
        if kind := needs.kind_of(repair):
            return repair, kind
    return None


def _so_far(task: Task, mask: Mask) -> str:
    if task.landing:
        return f"Its landing on {task.landing.target} is {task.landing.status}."
    if task.push:
        return abridged(mask(explain_push.of_push(task)), WIDTH)
    cause = explain_cause.of_task(task, mask)
    return f"It is {task.status}." + if_any(" {}", cause and cause.line)


def _delivery(case: Case) -> str:
    task = case.task
    if task.landing and task.landing.commit:
        return f"It landed on {task.landing.target} as {task.landing.commit[:7]}{_after(task.landing.repaired_for)}."
    if repair := task.options.repair:
        return f"It repaired the pull request of task {repair.first}."
    pull = task.pull_request
    if pull is None:
        return ""
    repaired = _after(pull.repairs)
    if pull.status is PullStatus.CLOSED:
        return f"Its pull request was closed without being merged{repaired}."
    if pull.status is PullStatus.MERGED:
        return f"Its pull request was merged{repaired}."
    if not pull.tended:
        return "Its pull request was open when it was last looked at."
    if any(not one.is_over for one in case.repairs):
        return "Its pull request is open, and is being repaired."
    return f"Its pull request is open{repaired}."


def _after(repairs: Sized) -> str:
    return f", after {counted(len(repairs), 'repair')}" if repairs else ""


def _grounds(task: Task) -> str:
    """What the success rests on."""
    if standing := judgement.standing(task):
        return f"Its work is {standing}."
    if not task.workflow.has_agents:
        return "It ran to its end."
    if any(step.ok for step in judgement.checked_steps(task)):
        return "Its check passed."
    return "Its agent says that it is done, and has no check."


def _warnings(task: Task) -> str:
    return if_any("Warnings: {}.", ", ".join(dict.fromkeys(notice.code for notice in task.warnings)))


def _gaps(task: Task) -> str:
    missing = [f"{step.id} ({step.status})" for step in summary.counted(task) if not step.ok]
    return if_any("It is partial. Steps that did not succeed: {}.", listed(missing, 3))
