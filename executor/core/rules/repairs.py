"""Sending work back to its agent, in the same conversation: to mend a failed check, or to hear of a warning."""

from dataclasses import replace

from executor.core.commands import SendBack
from executor.core.rules.attempts import current
from executor.core.rules.change import Change
from executor.core.state import Phase


def send_back(change: Change, command: SendBack) -> None:
    step = current(change.task, command.step, command.attempt)
    if step is None or step.progress.phase is not Phase.VERIFY:
        return
    before = step.progress.repairs
    repairs = replace(
        before,
        used=before.used + bool(command.failure),
        told=tuple(dict.fromkeys((*before.told, *command.warnings))),
        failure=command.failure,
        passed=command.passed or before.passed,
    )
    progress = replace(step.progress, phase=Phase.EXECUTE, repairs=repairs, reopened=False)
    step = change.put(replace(step, progress=progress))
    if command.failure:
        limit = change.policy.verify_repairs
        change.emit("repair-started", step, repair=repairs.used, max_repairs=limit, message=command.failure)
    else:
        change.emit("agent-told", step, warnings=list(command.warnings))
