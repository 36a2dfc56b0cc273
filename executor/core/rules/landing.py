"""A task's work on its way to its target: into the queue, through a node's hands, back to its agent, and out."""

from dataclasses import replace

from executor.core import commands, judgement, summary
from executor.core.evidence import CHECK_CHANGED, STRAY_FILES, Level
from executor.core.landing import Hold, Landing, LandingStatus
from executor.core.rules import transitions
from executor.core.rules.change import Change
from executor.core.rules.publishing import SUBMODULE_CHANGED
from executor.core.state import ENDED, NEEDS_PERSON, Progress, Step, StepStatus, Task, TaskStatus
from executor.core.workspace import Onto

_OBJECTIONS = (CHECK_CHANGED, STRAY_FILES, SUBMODULE_CHANGED)


def apply(change: Change, command: commands.LandingCommand) -> None:
    """A node is heard only on a landing that it holds."""
    task = change.task
    landing = task.landing
    if landing is None:
        return
    match command:
        case commands.RecordLanded(target, commit):
            if landing.target == target and landing.status is not LandingStatus.LANDED:
                _put(change, replace(landing, commit=commit, offer=None), LandingStatus.LANDED)
                change.emit("landed", target=target, commit=commit)
        case commands.FreeLanding():
            if landing.hold and landing.hold.ends_by_itself:
                queue(change, landing)
        case commands.TakeLanding(lease):
            if landing.status is LandingStatus.QUEUED and may_move(task):
                _put(change, landing, LandingStatus.CHECKING, lease=lease)
                change.emit("landing-started", target=landing.target)
        case _ if command.lease != landing.lease:
            pass
        case commands.ReturnLanding():
            queue(change, landing)
        case commands.OfferLanding(lease, offer):
            if offer and not task.paused:
                change.emit("landing-passed", target=landing.target, tip=offer.tip, commit=offer.commit)
                change.task = replace(task, landing=replace(landing, offer=offer))
            elif landing.offer:
                change.emit("landing-overtaken", target=landing.target)
                change.task = replace(task, landing=replace(landing, offer=None))
        case commands.HoldLanding():
            _hold(change, replace(landing, tip=command.tip), command.hold, command.reason)
        case commands.RepairLanding():
            _repair(change, landing, command)


def may_move(task: Task) -> bool:
    """A pause comes too late for work that may be on its target already."""
    return not task.paused or bool(task.landing and task.landing.offer)


def advance(change: Change) -> None:
    """After the steps have moved."""
    task = change.task
    landing = task.landing
    if landing is None:
        if task.options.land and summary.of_steps(task) is TaskStatus.SUCCEEDED:
            admit(change, Landing(task.options.land, change.now, decides=True))
        return
    if landing.step and landing.is_with_agent:
        _follow_repair(change, landing, task.steps[landing.step])
    landing = change.task.landing
    if landing and landing.step and landing.has_ended:
        _end_repair(change, landing, task.steps[landing.step])


def objection(task: Task) -> str:
    """Why the work may not land without a person's word; or nothing."""
    found = [notice.message for notice in task.warnings if notice.code in _OBJECTIONS]
    if (standing := judgement.weigh(task)).level is Level.CLAIMED:
        found.insert(0, f"Its work is only {standing}.")
    return " ".join(found)


def admit(change: Change, landing: Landing) -> None:
    """Queue work that is ready, if its evidence or a person lets it in."""
    task = change.task
    workspace = task.workspace
    if landing.summary is None and (step := judgement.working_step(task)):
        landing = replace(landing, summary=step.progress.text)
    problem = objection(task)
    if workspace.is_unchanged:
        fail(change, landing, "The task has changed nothing, so there is nothing to land.")
    elif problem and landing.approved != workspace.head and landing.waived != problem:
        _hold(change, landing, Hold.PERSON, problem)
    else:
        queue(change, landing)


def queue(change: Change, landing: Landing) -> None:
    _put(change, landing, LandingStatus.QUEUED)
    change.emit("landing-queued", target=landing.target, head=change.task.workspace.head)


def fail(change: Change, landing: Landing, reason: str) -> None:
    if landing.original:  # the branch now has what the repair has left, which may be conflict markers
        reason = f"{reason.removesuffix('.')}. Before any repair, the work was commit {landing.original[:12]}."
    _put(change, replace(landing, offer=None), LandingStatus.FAILED, reason=reason)
    change.emit("landing-failed", target=landing.target, message=reason)


def repairer(task: Task, landing: Landing) -> Step | None:
    """The step to which the work can go back."""
    step = task.steps[landing.step] if landing.step else judgement.working_step(task)
    if step is None or task.spec(step.id).once or step.status is StepStatus.UNDONE:
        return None
    return step


def send_back(change: Change, landing: Landing, step: Step, reason: str, tip: str | None = None) -> None:
    """In a new conversation, on top of the target as it is by then. `tip` stands in for a target that is missing."""
    workspace = replace(change.task.workspace, onto=Onto(landing.target, tip))
    change.task = replace(change.task, workspace=workspace)
    landing = replace(landing, step=step.id, original=landing.original or workspace.head)
    _put(change, landing, LandingStatus.REPAIRING, reason=reason)
    change.emit("landing-repair-started", step, target=landing.target, repair=landing.repairs, message=reason)
    change.note(step, f"The work goes back to its agent. {reason}\n{landing.output}".rstrip())
    transitions.requeue(change, transitions.reset(step))


def _put(
    change: Change, landing: Landing, status: LandingStatus, *, reason: str | None = None, lease: str | None = None
) -> None:
    change.task = replace(change.task, landing=replace(landing, status=status, reason=reason, hold=None, lease=lease))


def _hold(change: Change, landing: Landing, hold: Hold, reason: str) -> None:
    held = replace(landing, status=LandingStatus.HELD, reason=reason, hold=hold, lease=None)
    change.task = replace(change.task, landing=held)
    change.emit("landing-held", target=landing.target, head=change.task.workspace.head, message=reason)


def _repair(change: Change, landing: Landing, command: commands.RepairLanding) -> None:
    step = repairer(change.task, landing)
    landing = replace(landing, output=command.output, witnesses=command.witnesses)
    if step is None:
        fail(change, landing, f"{command.reason} The task has no agent step that may run again.")
    elif landing.repairs >= change.policy.land_repairs:
        fail(change, landing, f"{command.reason} No repair is left, after {landing.repairs}.")
    else:
        landing = replace(landing, repairs=landing.repairs + 1, repaired_for=(*landing.repaired_for, command.reason))
        send_back(change, landing, step, command.reason, command.tip)


def _follow_repair(change: Change, landing: Landing, step: Step) -> None:
    if step.status is StepStatus.SUCCEEDED and not judgement.shortfall(change.task):
        admit(change, replace(landing, output=""))
    elif step.status in ENDED:
        fail(change, landing, f"Its repair has failed. {step.error or judgement.shortfall(change.task)}".rstrip())
    elif step.status in NEEDS_PERSON and not landing.hold:
        _hold(change, landing, Hold.REPAIR, f"Its repair is {step.status}. {step.error or ''}".rstrip())
    elif step.status not in NEEDS_PERSON and landing.hold:
        _put(change, landing, LandingStatus.REPAIRING)


def _end_repair(change: Change, landing: Landing, step: Step) -> None:
    """No repair outlasts its landing, and none takes a step's success from a task that has succeeded."""
    if step.live:
        if step.block_asked is None and not change.task.cancelled:
            change.put(replace(step, block_asked="The landing has ended."))
        return
    change.task = replace(change.task, workspace=replace(change.task.workspace, onto=None))
    fails_with_it = landing.decides and landing.status is LandingStatus.FAILED and step.status in ENDED
    if step.status is not StepStatus.SUCCEEDED and not fails_with_it:
        transitions.close_again(change, replace(step, progress=Progress(text=landing.summary)))
