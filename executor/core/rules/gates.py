"""Questions and approvals: what a person is shown, and what their word does."""

import hashlib
import json
from dataclasses import replace

from executor.core.context import render
from executor.core.errors import Invalid, Refused, suggest
from executor.core.rules import transitions
from executor.core.rules.change import Change
from executor.core.state import Gate, Phase, Reason, Step, StepStatus, Task
from executor.core.text import if_any


def approval_gate(task: Task, step: Step, now: int) -> Gate:
    """What an approval of the step would grant, as things stand."""
    spec = task.spec(step.id)
    text = render(task, step.id, spec.approval or "")
    command = render(task, step.id, spec.body) if spec.traits.body_is_template else spec.body
    env = {name: render(task, step.id, value) for name, value in spec.env.items()}
    shown = [task.id, step.id, text, command, env, spec.undo, task.workspace.tree]
    digest = hashlib.sha256(json.dumps(shown).encode()).hexdigest()
    return Gate(text, now, digest, command, env, spec.undo, task.workspace.tree)


def hold(change: Change, step: Step) -> bool:
    """Make the step wait, if it needs a person's word before it can run."""
    spec = change.task.spec(step.id)
    if spec.traits.asks_person and not step.progress.phase.after_action:
        gate = Gate(render(change.task, step.id, spec.body), change.now)
        step = change.put(replace(step, status=StepStatus.WAITING, reason=Reason.QUESTION, gate=gate, not_before=0))
        change.emit("question-asked", step, question=gate.text, choices=list(spec.choices))
        return True
    begun = step.progress.phase is not Phase.PREPARE and (step.effect.acted or not spec.once or spec.traits.uses_model)
    if spec.approval and not (begun and step.effect.granted):
        gate = approval_gate(change.task, step, change.now)
        if gate.digest != step.effect.granted:
            if not begun:
                step = transitions.reset(step)
            _request(change, step, gate, "changed" if step.attempts or step.effect.granted else "first")
            return True
    return False


def _request(change: Change, step: Step, gate: Gate, cause: str) -> None:
    effect = replace(step.effect, granted=None)
    step = change.put(replace(step, status=StepStatus.WAITING, reason=Reason.APPROVAL, gate=gate, effect=effect))
    change.emit("approval-requested", step, question=gate.text, digest=gate.digest, cause=cause)


def refresh(change: Change, *, expire: bool = False) -> None:
    """Ask again where what was shown has changed or, with `expire`, has waited too long."""
    for step in list(change.task.steps.values()):
        if step.gate and step.reason is Reason.APPROVAL:
            if step.gate.tree != change.task.workspace.tree:
                _request(change, step, approval_gate(change.task, step, change.now), "changed")
            elif expire and _expired(change, step.gate):
                _request(change, step, replace(step.gate, asked_at=change.now), "expired")


def _expired(change: Change, gate: Gate) -> bool:
    return change.now - gate.asked_at >= change.policy.approval_expiry_ms


def approve(change: Change, step: Step, digest: str | None) -> None:
    assert step.gate
    again = f"Read it with `executor why {change.task.id}`, then approve again."
    if digest and digest != step.gate.digest:
        raise Refused("approval_changed", f'What "{step.id}" would do has changed since you were shown it. {again}')
    if _expired(change, step.gate):
        raise Refused("approval_expired", f'The request to approve "{step.id}" had expired and is made anew. {again}')
    change.emit("approved", step, digest=step.gate.digest)
    wait = max(0, step.not_before - change.now)
    transitions.requeue(
        change, replace(step, gate=None, effect=replace(step.effect, granted=step.gate.digest)), wait_ms=wait
    )


def reject(change: Change, step: Step, message: str | None) -> None:
    change.emit("rejected", step, message=message)
    transitions.fail(change, step, Reason.REJECTED, if_any("Rejected: {}", message) or "Rejected.")


def answer(change: Change, step: Step, value: str) -> None:
    spec = change.task.spec(step.id)
    choice = match_choice(value, spec.choices)
    if spec.choices and choice is None:
        options = ", ".join(spec.choices)
        hint = suggest(value, spec.choices)
        raise Refused("invalid_answer", f'"{value[:100]}" is not one of: {options}.{hint}')
    if len(value) > 100_000:
        raise Invalid("too_large", "An answer may have at most 100,000 characters.")
    change.emit("answered", step, value=choice or value)
    step = transitions.complete_action(change, replace(step, gate=None), choice or value, choice)
    if spec.verify:
        transitions.requeue(change, step)
    else:
        transitions.succeed(change, step)


def match_choice(text: str, choices: tuple[str, ...]) -> str | None:
    """The choice that `text` is, apart from letter case and the space around it."""
    if (word := text.strip()) in choices:
        return word
    return next((choice for choice in choices if choice.casefold() == word.casefold()), None)
