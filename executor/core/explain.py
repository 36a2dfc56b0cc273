"""In plain words: what has happened to a task, what it waits for, and the command that would move it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from executor.core import explain_landing, explain_push, judgement, summary
from executor.core.costs import SpentBudget
from executor.core.explain_commands import MAX_STEPS, Remedies, command
from executor.core.landing import Landing, LandingStatus
from executor.core.policy import Policy
from executor.core.rules.attempts import ANYWHERE, host_lane, lane, owner_lane
from executor.core.rules.failure import NOT_RETRIED
from executor.core.rules.retry import target_of_retry
from executor.core.state import ENDED, TASK_ENDED, Attempt, Ending, Job, Reason, Step, StepStatus, Task, TaskStatus
from executor.core.text import abridged, approval_lines, exact, if_any, listed
from executor.core.units import format_duration, format_time

_SKIPS: dict[Reason | None, str] = {Reason.CONDITION: "by a condition", Reason.HALTED: "because the task was halted"}
_WAITS: dict[Reason | None, str] = {
    Reason.RETRY: "a retry",
    Reason.ESCALATION: "its escalation",
    Reason.PROVIDER_WAIT: "its provider",
    Reason.RERUN: "another run",
    Reason.PUBLISH_WAIT: "another try at putting its work on its branch",
}
_LONG_WAIT_MS = 15 * 60_000  # from here on, another model may be the better choice
_LOCK_NOUNS = {"name": "lock", "folder": "folder"}


@dataclass(frozen=True)
class ShortNode:
    """A node that starts nothing for want of disk."""

    name: str
    shortage: str  # a sentence


@dataclass(frozen=True)
class ClusterState:
    """What a task's own state does not say."""

    now: int
    policy: Policy
    lanes: set[str]  # that a live node takes work from
    leases: set[str]  # of live nodes
    unmet: Mapping[str, TaskStatus] = field(default_factory=dict)
    holdups: Mapping[str, TaskStatus] = field(default_factory=dict)  # what `unmet` comes down to, if it needs a person
    lock_holders: Mapping[str, str] = field(default_factory=dict)
    short_of_disk: Mapping[str, ShortNode] = field(default_factory=dict)  # lanes in which no node has room
    budgets: Sequence[SpentBudget] = ()  # that block it


class Explanation:
    def __init__(self, task: Task, cluster: ClusterState) -> None:
        self._task = task
        self._cluster = cluster
        self.lines: list[str] = [f"Task {task.id} {_HEADLINES[task.status]}."]
        self.commands = Remedies(task, cluster.policy, cluster.holdups, cluster.budgets).commands()
        steps = summary.counted(task)
        notable = [step for step in steps if len(steps) == 1 or _is_notable(step)]
        for step in notable[:MAX_STEPS]:
            self._step(step)
        if len(notable) > MAX_STEPS:
            self.lines.append(f"`executor show {task.id}` has {len(notable) - MAX_STEPS} more steps.")
        if task.landing:
            self._landing(task.landing)
        elif task.status in TASK_ENDED and not task.push:
            self._ended(steps)
        elif task.options.land:
            self.lines.append(f"When its work is done, that is to land on {task.options.land}.")
        if task.options.pull_request:
            self._pull_request()
        if (standing := judgement.standing(task)) and standing.reason not in summary.detail(task):
            self.lines.append(f"Its work is {standing}.")
        self.lines += (f"Warning: {notice.message}" for notice in task.warnings)

    def _suggest(self, verb: str, rest: str = "", step: Step | None = None) -> None:
        self._command(command(self._task, verb, rest, step))

    def _suggest_a_node(self) -> None:
        self._command("executor serve")
        self._suggest("resume", "--foreground")

    def _command(self, line: str) -> None:
        if line not in self.commands:
            self.commands.append(line)

    def _step(self, step: Step) -> None:
        name = f'Step "{step.id}"'
        for attempt in [attempt for attempt in step.attempts if attempt.outcome][-5:]:
            self.lines.append(f"{name}, {_ended_attempt(attempt, step)}")
        if step.status not in ENDED and (unheard := step.messages[step.delivered :]):
            self.lines.append(f"{name} has yet to give its agent: {listed([message.text for message in unheard])}")
        match step.status:
            case StepStatus.READY:
                self.lines.append(f"{name} {self._ready(step)}")
            case StepStatus.RUNNING:
                self.lines.append(f"{name} {self._running(step)}")
            case StepStatus.WAITING:
                self._waiting(name, step)
            case StepStatus.BLOCKED:
                self._blocked(name, step)
            case StepStatus.RECOVERY_REQUIRED:
                self.lines.append(f"{name} needs your word. {step.error}. Check whether it took effect, then say so.")
            case StepStatus.FAILED:
                self.lines.append(f"{name} failed ({step.reason}): {step.error}")
                if step.reason is Reason.ATTEMPT_FAILED:
                    self.lines.append(NOT_RETRIED)
            case StepStatus.SKIPPED:
                self.lines.append(f"{name} was skipped {_SKIPS.get(step.reason, 'because a step it needs failed')}.")
            case StepStatus.UNDONE:
                self.lines.append(f"{name} was undone.")

    def _ready(self, step: Step) -> str:
        task = self._task
        cluster = self._cluster
        if task.paused:
            return "will go on when the task is resumed."
        if cluster.unmet:
            other, status = next(iter((cluster.holdups or cluster.unmet).items()))
            further = {name: state for name, state in cluster.holdups.items() if name not in cluster.unmet}
            earlier = summary.named(cluster.unmet) + if_any(", and so after {}", summary.named(further))
            if status == TaskStatus.CANCELLED:
                return f"comes after {earlier}, and so can never start. Cancel it, and submit it again as a new task."
            if not cluster.holdups:
                self._command(f"executor why {other}")
            return f"comes after {earlier}, which must succeed first."
        wait = self._wait(step)
        where = lane(task, step)
        if short := cluster.short_of_disk.get(where):
            return if_any("{}. It also ", wait) + _waits_for_disk(short)
        if where in cluster.lanes:
            return f"{wait or 'is queued, and starts when a node has a free slot'}."
        if wait:
            return f"{wait}. It also {self._no_eligible_node(where)}"
        return self._no_eligible_node(where)

    def _wait(self, step: Step) -> str | None:
        """The time or the lock that a ready step waits for."""
        cluster = self._cluster
        due = max(step.not_before, self._task.options.at)
        if due > cluster.now:
            what = _WAITS.get(step.reason, "its time")
            if step.reason is Reason.PROVIDER_WAIT and due - cluster.now > _LONG_WAIT_MS:
                self._suggest("block", step=step)
                self._suggest("unblock", "--model PROVIDER/NAME", step)
            return f"waits for {what} until {format_time(due)} (in {format_duration(due - cluster.now)})"
        if not cluster.lock_holders or self._task.holds_locks:
            return None
        lock, holder = next(iter(cluster.lock_holders.items()))
        self._command(f"executor why {holder}")
        prefix, _, name = lock.partition(":")
        noun = _LOCK_NOUNS[prefix]
        return f"waits its turn: task {holder} holds the {noun} {name} (`executor pause {holder}` frees it)"

    def _no_eligible_node(self, where: str) -> str:
        kind, _, name = where.partition(":")
        if kind == "node":
            self._command(f"EXECUTOR_NODE={name} executor serve")
            longest = format_duration(self._cluster.policy.node_wait_ms)
            return f'waits for node "{name}", which is offline, for up to {longest}.'
        if where == host_lane(name) and ANYWHERE in self._cluster.lanes:
            self._suggest("retry", "--node NAME")
            last = if_any(' (last used by "{}")', self._task.workspace.node)
            return (
                f"waits for the host that has its workspace{last}, where no node is alive. If that host is gone for "
                "good, move the task to another node; it starts there without the files that are lost."
            )
        self._suggest_a_node()
        return "waits for a node, and none is running to take it."

    def _running(self, step: Step) -> str:
        if not step.live:
            return f"is in pass {step.iteration.passes} of at most {step.iteration.last_pass}."
        attempt = step.live
        if attempt.lease not in self._cluster.leases:
            self._command("executor serve")
            return f'was running on node "{attempt.node}", which has gone silent. A live node will recover it.'
        doing = "running"
        if attempt.job is not Job.ACTION:
            doing += f" its {attempt.job}"
        elif step.progress.reopened:
            doing += " the checks of the whole change"
        elif step.progress.repairs.failure:
            doing += f" repair {step.progress.repairs.used}"
        doing += if_any(" with {}", attempt.model)
        since = format_duration(max(0, self._cluster.now - attempt.started_at))
        return f"has been {doing} on {attempt.node} for {since} (attempt {attempt.number})."

    def _waiting(self, name: str, step: Step) -> None:
        assert step.gate
        gate = step.gate
        if step.reason is Reason.APPROVAL:
            self.lines.append(f"{name} waits for approval: {exact(gate.text)}")
            if step.attempts and step.attempts[-1].outcome is Ending.UNAPPROVED:
                self.lines.append("  It asks again, because the files had changed since it last asked.")
            self.lines += approval_lines(gate.command, gate.env, gate.undo, gate.tree)
        else:
            choices = self._task.spec(step.id).choices
            self.lines.append(f"{name} asks: {exact(gate.text)}" + if_any(" ({})", ", ".join(choices)))

    def _blocked(self, name: str, step: Step) -> None:
        if step.reason is Reason.BREAKER:
            self.lines.append(
                f"{name} is blocked by its breaker, after {step.ladder.consecutive_failures} failures. {step.error}"
            )
        else:
            self.lines.append(f"{name} is blocked ({step.reason}): {step.error}")

    def _landing(self, landing: Landing) -> None:
        self.lines.append(explain_landing.sentence(landing, self._cluster.policy))
        self.lines += explain_landing.repairs(landing)
        if landing.status is LandingStatus.QUEUED and not (self._cluster.lanes or self._task.paused):
            self.lines.append("No node is running to take it.")
            self._suggest_a_node()
        short = self._cluster.short_of_disk.get(_landing_lane(self._task))
        if short and landing.status is LandingStatus.QUEUED and not self._task.paused:
            self.lines.append(f"It {_waits_for_disk(short)}")

    def _pull_request(self) -> None:
        task = self._task
        self.lines += explain_push.sentences(task)
        if task.push and task.status is TaskStatus.QUEUED and _push_lane(task) not in self._cluster.lanes:
            self.lines.append(f'No node is running beside "{task.workspace.node}", which has its commits, to push it.')
            self._suggest_a_node()

    def _ended(self, steps: list[Step]) -> None:
        task = self._task
        if (error := summary.error(task)) and not error.step:
            self.lines.append(error.message)
        elif task.status is TaskStatus.SUCCEEDED and not summary.complete(task):
            self.lines.append("Its coverage is partial: not every step succeeded.")
        if not task.cancelled and any(step.status in (StepStatus.FAILED, StepStatus.UNDONE) for step in steps):
            if branch := task.workspace.branch:
                self.lines.append(f"A retry goes on from the branch {branch}, with any commits that you add to it.")
            if target := target_of_retry(task):
                hint = f"If {target} fails the check without this work, mend it first."
                self.lines.append(f"It starts on top of the latest {target}. {hint}")


def _waits_for_disk(node: ShortNode) -> str:
    return f'waits for disk space on node "{node.name}". {node.shortage} Free some space, and it goes on by itself.'


def _landing_lane(task: Task) -> str:
    """The lane of the nodes that would land it. Any host can reach a repository that is a URL."""
    if task.owner:
        return owner_lane(task.owner)
    if task.workspace.origin:
        return host_lane(task.workspace.origin)
    return ANYWHERE


def _push_lane(task: Task) -> str:
    """The lane of the nodes that have its commits."""
    if task.owner:
        return owner_lane(task.owner)
    return host_lane(task.workspace.origin or task.workspace.host or "")


def _is_notable(step: Step) -> bool:
    if step.status is StepStatus.SUCCEEDED:
        return len(step.attempts) > 1
    return step.status not in (StepStatus.PENDING, StepStatus.CANCELLED)


def _ended_attempt(attempt: Attempt, step: Step) -> str:
    line = f"attempt {attempt.number}"
    if attempt.job is not Job.ACTION:
        line += f" ({attempt.job})"
    line += f"{if_any(' with {}', attempt.model)} on {attempt.node}: {attempt.outcome}"
    if attempt.error and attempt.error != step.error:
        line += f": {abridged(attempt.error, 160)}"
    return line


_HEADLINES = {
    TaskStatus.QUEUED: "is queued",
    TaskStatus.RUNNING: "is running",
    TaskStatus.PAUSED: "is paused",
    TaskStatus.WAITING: "is waiting for you",
    TaskStatus.BLOCKED: "is blocked",
    TaskStatus.RECOVERY_REQUIRED: "has an action whose outcome is unknown",
    TaskStatus.SUCCEEDED: "succeeded",
    TaskStatus.FAILED: "failed",
    TaskStatus.CANCELLED: "was cancelled",
}
