"""An operator's messages to a step's agent. A step does not succeed while its agent has yet to hear one."""

from dataclasses import replace

from executor.core.commands import Deliver
from executor.core.errors import Refused
from executor.core.rules import transitions
from executor.core.rules.attempts import current
from executor.core.rules.change import Change
from executor.core.rules.selection import only_step
from executor.core.state import ENDED, Job, Message, Phase, Step, StepStatus, Task, TaskStatus

MAX_MESSAGES = 100  # of one step


def tell(change: Change, step_id: str | None, message: Message) -> None:
    """Raises Refused or Invalid."""
    step = _addressee(change.task, step_id)
    if len(step.messages) >= MAX_MESSAGES:
        hint = "Cancel the task, and submit one whose prompt says it all."
        raise Refused("too_many_messages", f"The step has had {MAX_MESSAGES} messages, which is the limit. {hint}")
    change.emit("told", change.put(replace(step, messages=(*step.messages, message))), message=message.text)


def _addressee(task: Task, step_id: str | None) -> Step:
    """An agent that is at work or about to be, rather than one that comes later."""
    if task.is_over or task.cancelled:
        hint = ""
        if task.status is TaskStatus.FAILED:
            hint = f" To run it again with your message: `executor retry {task.id} --message TEXT`."
        state = "cancelled" if task.cancelled else task.status
        raise Refused("task_ended", f"The task has already ended ({state}).{hint}")
    steps = [step for step in task.steps.values() if step_id in (None, step.id) and _listens(task, step)]
    at_work = [step for step in steps if step.status is not StepStatus.PENDING]
    if not at_work and (loop := _loop_to_come(task, step_id)):
        hint = "Tell it once that has begun, or name another step with --step."
        raise Refused("no_agent", f'The agent of the loop "{loop}" cannot be told anything yet. {hint}')
    if not steps:
        problem = f'"{step_id}" is no agent step that' if step_id else "No agent step of the task"
        raise Refused("no_agent", f"{problem} has work left, so nobody would hear it. See `executor why {task.id}`.")
    return only_step(at_work or steps)


def _loop_to_come(task: Task, step_id: str | None) -> str | None:
    """One with agents that has not begun, so that its steps do not exist yet."""
    for step in task.steps.values():
        loop = task.spec(step.id).loop
        if step_id in (None, step.id) and step.status is StepStatus.PENDING and loop and loop.has_agents:
            return step.id
    return None


def _listens(task: Task, step: Step) -> bool:
    unfinished = step.status not in ENDED and step.job is not Job.UNDO and not step.progress.reopened
    return unfinished and task.spec(step.id).traits.uses_model


def deliver(change: Change, command: Deliver) -> None:
    step = current(change.task, command.step, command.attempt)
    if step and command.count > step.delivered:
        step = change.put(replace(step, delivered=command.count))
        change.emit("message-delivered", step, messages=command.count)
        change.withdraw(transitions.NOT_DELIVERED, step.id)


def succeed_unless_unheard(change: Change, step: Step) -> str:
    """After an attempt that has succeeded. Returns a sentence for the log."""
    if len(step.messages) > step.delivered and not (change.task.spec(step.id).once or change.task.cancelled):
        repairs = step.progress.repairs.counts_only()
        progress = replace(step.progress, phase=Phase.EXECUTE, continues=True, repairs=repairs)
        transitions.requeue(change, replace(step, progress=progress))
        return "An operator's message came too late for it, so the agent goes on."
    transitions.succeed(change, step)
    return ""
