"""In plain words: where a task's pull request stands."""

from executor.core.pull_request import PushHold, PushStatus
from executor.core.state import Task
from executor.core.text import if_any

_NEXT: dict[PushHold | None, str] = {
    PushHold.ACCESS: "It goes on by itself once that is mended.",
    PushHold.APPROVAL: "Read it with `executor diff {}`.",
}


def sentences(task: Task) -> list[str]:
    found = []
    if repair := task.options.repair:
        found.append(f"It repairs the pull request of task {repair.first}, because {repair.why}.")
    if sentence := of_push(task):
        found.append(sentence)
    if pull := task.pull_request:
        found.append(f"Its pull request, {pull.url}, is {pull.status}.")
        if pull.repairs:
            found.append(f"That has gone back to the agent as task {', then '.join(pull.repairs)}.")
        if pull.stopped:
            found.append(pull.stopped)
    return found


def of_push(task: Task) -> str:
    push = task.push
    if push is None:
        is_ahead = not (task.is_over or task.pull_request)
        return if_any("When its work is done, it opens a pull request against {}.", is_ahead and task.options.target)
    match push.status:
        case PushStatus.QUEUED:
            return f"Its work is queued to be pushed.{if_any(' It waits for the forge: {}', push.reason)}"
        case PushStatus.HELD:
            return f"Its push is held. {push.reason} {_NEXT.get(push.hold, '').format(task.id)}".rstrip()
        case PushStatus.PUSHED:
            return if_any("It was pushed as a draft. {}", push.draft)
        case PushStatus.FAILED:
            return f"Its work has not been pushed. {push.reason}"
