"""Starting an attempt, and recording how far it has come."""

from dataclasses import replace

from executor.core.commands import Arrive, Claim, ExpireNodeWait, RecordProgress
from executor.core.policy import chosen_model, chosen_node
from executor.core.rules import transitions
from executor.core.rules.change import Change
from executor.core.spec import StepKind
from executor.core.state import Attempt, Job, Notice, Phase, Status, Step, Task, Workspace

CLOCK_SLACK_MS = 5000
ANYWHERE = ""
NO_NODE = "*"  # as a step's node: any node, whatever its definition says


def node_lane(name: str) -> str:
    return f"node:{name}"


def host_lane(host: str) -> str:
    return f"host:{host}"


def owner_lane(lease: str) -> str:
    return f"lease:{lease}"


def lanes(node: str, host: str, lease: str, claims: str) -> tuple[str, ...]:
    """Where a node takes work from: `all` that it can, only what is `targeted` at it, or its `owned` tasks."""
    if claims == "owned":
        return (owner_lane(lease),)
    return (node_lane(node), host_lane(host), ANYWHERE) if claims == "all" else (node_lane(node),)


def lane(task: Task, step: Step) -> str:
    """Which nodes may claim the step."""
    if (node := chosen_node(task, step)) and node != NO_NODE:
        return node_lane(node)
    if task.owner:
        return owner_lane(task.owner)
    return host_lane(task.workspace.home) if task.workspace.home else ANYWHERE


def claim(change: Change, command: Claim) -> None:
    task = change.task
    step = task.steps[command.step]
    if step.status is not Status.READY or task.paused or lane(task, step) not in command.lanes:
        return
    clock_fell_back = step.since > change.now + CLOCK_SLACK_MS
    if change.now < task.options.at or (change.now < step.not_before and not clock_fell_back):
        return
    elsewhere = task.workspace.kind != "folder" and task.workspace.host not in (None, command.host)
    if elsewhere and any(other.live for other in task.steps.values()):
        return  # the files can be in one place only

    acts = step.job is Job.ACTION
    model = chosen_model(task, step) if acts else None
    if acts and task.spec(step.id).kind is StepKind.AGENT and not model:
        # Pinned, so that a retry or a continuation on a node with other settings keeps the model.
        model = change.policy.model
        step = replace(step, model=model)
    earlier = next((past for past in reversed(step.attempts) if past.job is Job.ACTION), None)
    continued = earlier if acts and step.continues else None
    attempt = Attempt(
        number=len(step.attempts) + 1,
        node=command.node,
        lease=command.lease,
        cursor=continued.cursor if continued else command.cursor,
        started_at=change.now,
        model=model,
        job=step.job,
        continues=continued is not None,
    )
    reason = None if acts else step.reason
    step = replace(step, status=Status.RUNNING, attempts=(*step.attempts, attempt), reason=reason, not_before=0)
    change.task = replace(task, started=True, holds_locks=True, workspace=_claimed(task.workspace, command))
    change.emit(
        "attempt-started",
        change.put(step),
        job=attempt.job,
        model=model,
        cursor=attempt.cursor,
        continues=attempt.continues,
    )


def _claimed(workspace: Workspace, command: Claim) -> Workspace:
    ours = workspace.kind != "folder"
    source = workspace.coming_from or workspace.host
    return replace(
        workspace,
        node=command.node,
        path=command.path,
        host=command.host,
        home=command.host if command.adopts else workspace.home,
        hosts=tuple(dict.fromkeys((*workspace.hosts, command.host))) if ours else (),
        coming_from=source if ours and source != command.host else None,
        may_be_left=workspace.may_be_left and source != command.host,
    )


def arrive(change: Change, command: Arrive) -> None:
    workspace = change.task.workspace
    if workspace.host != command.host or not workspace.coming_from:
        return
    change.emit("workspace-moved", node=workspace.node, lost=command.lost)
    workspace = replace(workspace, coming_from=None, may_be_left=False)
    if revision := command.revision:
        workspace = replace(workspace, head=revision.head, tree=revision.tree)
    change.task = replace(change.task, workspace=workspace)
    if command.lost:
        change.warn(Notice("workspace_lost", "The host that had the workspace is gone; its files were left behind."))


def current(task: Task, step_id: str, number: int) -> Step | None:
    """The step, if attempt `number` is still its live one."""
    step = task.steps[step_id]
    return step if step.live and step.live.number == number else None


def progress(change: Change, command: RecordProgress) -> None:
    step = current(change.task, command.step, command.attempt)
    if step is None or (step.phase, step.acting) == (command.phase, command.acting):
        return
    if command.phase is Phase.VERIFY:
        change.emit(
            "action-completed", change.put(transitions.complete_action(change, step, command.text, command.choice))
        )
        return
    if command.acting and (change.task.cancelled or step.block_asked is not None):
        return
    name = "action-started" if command.acting else "action-completed" if step.acting else "attempt-prepared"
    acted = step.acted or command.acting is not None
    step = replace(step, phase=command.phase, acting=command.acting, acted=acted, went_ahead=True)
    change.emit(name, change.put(step))


def expire_node_wait(change: Change, command: ExpireNodeWait) -> None:
    task = change.task
    step = task.steps[command.step]
    if step.status is not Status.READY or task.paused or lane(task, step) != node_lane(command.node):
        return
    if change.now - max(step.since, step.not_before, task.options.at, command.last_seen) < change.policy.node_wait_ms:
        return
    change.emit("node-unavailable", step, node=command.node)
    if step.job is not Job.ACTION:
        change.put(replace(step, status=Status.RECOVERY_REQUIRED, error=f'node "{command.node}" stayed offline'))
    elif step.escalation and step.escalation.model and step.escalation.node == command.node:
        change.put(replace(step, node=NO_NODE))
    else:
        hint = f"Start it and run `executor retry {task.id}`, or add `--node NAME` to use another."
        transitions.fail(change, step, "node_unavailable", f'Node "{command.node}" stayed offline. {hint}')
