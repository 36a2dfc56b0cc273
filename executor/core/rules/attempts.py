"""Starting an attempt, and recording how far it has come."""

from dataclasses import replace

from executor.core.commands import Arrive, Claim, ExpireNodeWait, RecordProgress
from executor.core.policy import chosen_model, chosen_node
from executor.core.rules import pushes, transitions
from executor.core.rules.change import Change
from executor.core.state import Attempt, Job, Notice, Phase, Reason, Start, Step, StepStatus, Task
from executor.core.workspace import Onto, WorkspaceRecord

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
    if claims == "all":
        return (node_lane(node), host_lane(host), ANYWHERE)
    return (node_lane(node),)


def lane(task: Task, step: Step) -> str:
    """Which nodes may claim the step."""
    if (node := chosen_node(task, step)) and node != NO_NODE:
        return node_lane(node)
    if task.owner:
        return owner_lane(task.owner)
    if task.workspace.home:
        return host_lane(task.workspace.home)
    return ANYWHERE


def claim(change: Change, command: Claim) -> None:
    task = change.task
    step = task.steps[command.step]
    if not _can_claim(task, step, command, change.now):
        return
    attempt = Attempt(len(step.attempts) + 1, command.node, command.lease, command.cursor, change.now, job=step.job)
    if step.job is Job.ACTION:
        if task.spec(step.id).traits.uses_model and not chosen_model(task, step):
            # Pinned, so that a retry or a continuation on a node with other settings keeps the model.
            step = replace(step, overrides=replace(step.overrides, model=change.policy.model))
        attempt = replace(attempt, model=chosen_model(task, step))
        earlier = [past for past in step.attempts if past.job is Job.ACTION]
        if earlier and step.progress.continues:
            attempt = replace(attempt, cursor=earlier[-1].cursor, continues=True)
        step = replace(step, reason=None)
        if task.options.reset_on_escalation and step.start is None:
            step = replace(step, start=Start(None if task.workspace.unsaved else task.workspace.head, change.now))
    step = change.put(replace(step, status=StepStatus.RUNNING, attempts=(*step.attempts, attempt), not_before=0))
    change.task = replace(change.task, started=True, holds_locks=True, workspace=_claimed(task.workspace, command))
    change.emit(
        "attempt-started",
        step,
        job=attempt.job,
        model=attempt.model,
        cursor=attempt.cursor,
        continues=attempt.continues,
    )


def _can_claim(task: Task, step: Step, command: Claim, now: int) -> bool:
    if step.status is not StepStatus.READY or task.paused or lane(task, step) not in command.lanes:
        return False
    clock_fell_back = step.since > now + CLOCK_SLACK_MS
    if now < task.options.at or (now < step.not_before and not clock_fell_back):
        return False
    elsewhere = task.workspace.traits.managed and task.workspace.host not in (None, command.host)
    return not (elsewhere and task.has_live_attempt)  # the files can be in one place only


def _claimed(workspace: WorkspaceRecord, command: Claim) -> WorkspaceRecord:
    source = workspace.coming_from or workspace.host
    must_move = source != command.host
    workspace = replace(workspace, node=command.node, path=command.path, host=command.host)
    workspace = replace(workspace, may_be_left=workspace.may_be_left and must_move)
    if command.adopts:
        workspace = replace(workspace, home=command.host)
    if not workspace.traits.managed:
        return workspace
    hosts = tuple(dict.fromkeys((*workspace.hosts, command.host)))
    return replace(
        workspace, hosts=hosts, coming_from=source if must_move else None, unsaved=workspace.traits.has_branch
    )


def arrive(change: Change, command: Arrive) -> None:
    workspace = change.task.workspace
    if workspace.host != command.host or not workspace.coming_from:
        return
    change.emit("workspace-moved", node=workspace.node, lost=command.lost)
    workspace = replace(workspace, coming_from=None, may_be_left=False)
    if command.lost and workspace.root:  # its base is gone too, and is made again
        workspace = replace(workspace, base=workspace.root, root=None, onto=Onto(tasks=change.task.options.build_on))
    if command.lost and change.task.options.repair:  # or its files would lack the pull request's work
        workspace = replace(workspace, upstream=None, onto=pushes.onto_pull_request(change.task))
    change.task = replace(change.task, workspace=workspace.at(command.revision))
    if command.lost:
        change.warn(Notice("workspace_lost", "The host that had the workspace is gone; its files were left behind."))


def current(task: Task, step_id: str, number: int) -> Step | None:
    """The step, if attempt `number` is still its live one."""
    step = task.steps[step_id]
    if step.live and step.live.number == number:
        return step
    return None


def progress(change: Change, command: RecordProgress) -> None:
    step = current(change.task, command.step, command.attempt)
    if step is None or (step.progress.phase, step.progress.acting) == (command.phase, command.acting):
        return
    if command.phase.after_action:
        event = "attempt-verified"
        if not step.progress.phase.after_action:
            event = "action-completed"
            step = transitions.complete_action(change, step, command.text, command.choice)
        reached = replace(step.progress, phase=command.phase)
        if command.phase is Phase.PUBLISH:
            reached = replace(reached, text=command.text, choice=command.choice)  # earlier work may be what stands
            # An earlier wait for a provider must not shorten this one.
            reached = replace(reached, throttles=0, throttled_since=None)
        change.emit(event, change.put(replace(step, progress=reached)))
        return
    if command.acting and (change.task.cancelled or step.block_asked is not None):
        return
    if command.acting:
        event = "action-started"
        step = replace(step, effect=replace(step.effect, acted=True))
    elif step.progress.acting:
        event = "action-completed"
    else:
        event = "attempt-prepared"
    reached = replace(step.progress, phase=command.phase, acting=command.acting)
    change.emit(event, change.put(replace(step, progress=reached, went_ahead=True)))


def expire_node_wait(change: Change, command: ExpireNodeWait) -> None:
    task = change.task
    step = task.steps[command.step]
    if step.status is not StepStatus.READY or task.paused or lane(task, step) != node_lane(command.node):
        return
    if change.now - max(step.since, step.not_before, task.options.at, command.last_seen) < change.policy.node_wait_ms:
        return
    change.emit("node-unavailable", step, node=command.node)
    if step.job is not Job.ACTION:
        change.put(replace(step, status=StepStatus.RECOVERY_REQUIRED, error=f'node "{command.node}" stayed offline'))
    elif step.progress.reopened:
        transitions.close_again(change, step)
    elif (target := step.ladder.escalation) and target.model and target.node == command.node:
        change.put(replace(step, overrides=replace(step.overrides, node=NO_NODE)))
    else:
        hint = f"Start it and run `executor retry {task.id}`, or add `--node NAME` to use another."
        transitions.fail(change, step, Reason.NODE_UNAVAILABLE, f'Node "{command.node}" stayed offline. {hint}')
