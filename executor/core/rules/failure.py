"""What follows an attempt: the failure policy, its ladder and its breaker."""

from dataclasses import replace

from executor.core.commands import Outcome, Settle
from executor.core.policy import escalation_target, limits
from executor.core.rules import effects, transitions
from executor.core.rules.attempts import current
from executor.core.rules.change import Change
from executor.core.spec import Target
from executor.core.state import Ending, Job, Phase, Status, Step
from executor.core.units import format_duration, format_time

BREAKER = "breaker"
NOT_RETRIED = "No tool errors led up to this, so it is not retried or escalated; with `--retry-on any` it would be."
# After these endings an action is known to have run to its end, or never to have run.
KNOWN_OUTCOME = frozenset({Ending.SUCCEEDED, Ending.FAILED, Ending.NOT_STARTED, Ending.OUT_OF_TURNS})
_FINAL = KNOWN_OUTCOME | {Ending.TIMED_OUT, Ending.KILLED}  # after these there is nothing to continue
MIN_PROVIDER_WAIT_MS = 100


def settle(change: Change, command: Settle) -> None:
    step = current(change.task, command.step, command.attempt)
    if step is None:
        return
    outcome = command.outcome
    step = _close(change, step, outcome)
    if step.job is Job.RECONCILE:
        sentence = _after_reconcile(change, step, outcome)
    elif step.job is Job.UNDO:
        sentence = effects.after_undo(change, step, outcome)
    else:
        sentence = _after_action(change, step, outcome)
    streak = f" with a streak of {outcome.streak}" if outcome.streak else ""
    change.note(step, f"Attempt {command.attempt} ended ({outcome.ending}){streak}. {sentence}".rstrip())


def _after_action(change: Change, step: Step, outcome: Outcome) -> str:
    """The first arm that fits decides. Returns a sentence for the log."""
    match outcome.ending:
        case Ending.SUCCEEDED:
            if step.phase is not Phase.VERIFY:
                step = transitions.complete_action(change, step, outcome.text, outcome.choice)
            transitions.succeed(change, step)
            return ""
        case ending if step.acting and ending not in KNOWN_OUTCOME:
            return effects.record_unknown_outcome(change, step, outcome)
        case ending if ending is Ending.CANCELLED or change.task.cancelled:
            transitions.cancel(change, step)
            return ""
        case ending if step.block_asked is not None and not (step.acted and ending in _FINAL):
            transitions.block(change, _stopped(step, outcome), "operator", step.block_asked)
            return "An operator blocked the step."
        case Ending.BLOCKED:
            transitions.block(change, replace(step, continues=True), outcome.reason or "agent", outcome.message)
            return f"The step is blocked: {outcome.message}"
        case Ending.THROTTLED:
            return _wait_for_provider(change, step, outcome)
        case Ending.PAUSED | Ending.SHUTDOWN:
            transitions.requeue(change, replace(step, continues=True))
            return "It will go on from here."
        case Ending.UNAPPROVED:
            transitions.requeue(change, replace(transitions.reset(step), granted=None))
            return "What was approved has changed, so the step asks again."
        case Ending.LOST if outcome.progressed:
            transitions.requeue(change, replace(step, continues=True))
            return "It will go on from here."
        case Ending.LOST:
            return _breaker(change, replace(step, continues=True), outcome)
        case ending if step.escalation or (step.acted and not (step.acting == "step" and ending is Ending.NOT_STARTED)):
            return _give_up(change, step, outcome)
        case Ending.OUT_OF_TURNS | Ending.TIMED_OUT | Ending.KILLED | Ending.NOT_STARTED:
            return _breaker(change, transitions.reset(replace(step, acted=False)), outcome)
        case _ if _is_retryable(change, step, outcome):
            return _ladder(change, step, outcome)
        case _:
            transitions.fail(change, step, outcome.reason or "attempt_failed", outcome.message)
            return NOT_RETRIED


def _close(change: Change, step: Step, outcome: Outcome) -> Step:
    error = None if outcome.ending is Ending.SUCCEEDED else outcome.message[:1000] or None
    attempt = replace(
        step.attempts[-1], ended_at=change.now, outcome=outcome.ending, streak=outcome.streak, error=error
    )
    step = replace(step, attempts=(*step.attempts[:-1], attempt))
    if attempt.job is Job.ACTION:
        step = replace(step, time_used=step.time_used + max(0, (outcome.ran_until or change.now) - attempt.started_at))
    if outcome.progressed and step.throttles:
        step = replace(step, throttles=0, throttled_since=None)
    if outcome.notice:
        change.warn(outcome.notice)
    if revision := outcome.revision:
        workspace = replace(change.task.workspace, head=revision.head, tree=revision.tree)
        change.task = replace(change.task, workspace=workspace)
    change.emit("attempt-ended", step, outcome=outcome.ending, streak=outcome.streak, error=error)
    return step


def _stopped(step: Step, outcome: Outcome) -> Step:
    """An attempt that failed by itself, just as it was told to stop, leaves nothing to continue."""
    if outcome.ending not in _FINAL:
        return replace(step, continues=True)
    return transitions.reset(step)


def _wait_for_provider(change: Change, step: Step, outcome: Outcome) -> str:
    policy = change.policy
    since = change.now if step.throttled_since is None else step.throttled_since
    left = since + policy.provider_wait_ms - change.now
    if left <= 0:
        waited = format_duration(change.now - since)
        transitions.fail(change, step, "provider_unavailable", f"{outcome.message} (still so after {waited})")
        return f"The provider did not recover in {waited}."
    step = replace(step, continues=True, throttles=step.throttles + 1, throttled_since=since)
    backoff = max(policy.backoff(step.throttles), MIN_PROVIDER_WAIT_MS * min(step.throttles, 600))
    wait = max(min(outcome.retry_after_ms, policy.provider_wait_ms), min(backoff, left))
    transitions.requeue(change, step, wait_ms=wait, reason="provider_wait")
    change.emit("provider-wait", step, not_before=format_time(change.now + wait), message=outcome.message)
    return f"{outcome.message} Going on in {format_duration(wait)}; no retry is spent."


def _is_retryable(change: Change, step: Step, outcome: Outcome) -> bool:
    return (
        outcome.streak >= change.policy.threshold
        or outcome.check_failed
        or limits(change.task, step, change.policy).retry_on == "any"
    )


def _ladder(change: Change, step: Step, outcome: Outcome) -> str:
    allowed = limits(change.task, step, change.policy).retries
    if step.retries < allowed:
        retry = step.retries + 1
        wait = change.policy.backoff(retry)
        transitions.requeue(change, replace(transitions.reset(step), retries=retry), wait_ms=wait, reason="retry")
        change.emit(
            "execution-tool-failure-retry",
            step,
            retry=retry,
            max_retries=allowed,
            consecutive_tool_failures=outcome.streak,
            mode="same-model",
            not_before=format_time(change.now + wait),
        )
        return f"Retry {retry} of {allowed} in {format_duration(wait)}."
    if target := escalation_target(change.task, step, change.policy):
        return _escalate(change, step, target, "tool_failures")
    return _give_up(change, step, outcome)


def _escalate(change: Change, step: Step, target: Target, cause: str) -> str:
    step = replace(transitions.reset(step), escalation=target, node=target.node or step.node)
    transitions.requeue(change, step, wait_ms=change.policy.backoff() if target.model else 0, reason="escalation")
    change.emit(
        "execution-escalation-retry",
        step,
        has_model_target=bool(target.model),
        has_node_target=bool(target.node),
        model=target.model,
        node=target.node,
        cause=cause,
    )
    return f"Escalating to {' on '.join(filter(None, [target.model, target.node and f'node {target.node}']))}."


def _give_up(change: Change, step: Step, outcome: Outcome) -> str:
    allowed = limits(change.task, step, change.policy).retries
    exhausted = step.retries >= max(allowed, 1) and _is_retryable(change, step, outcome)
    if exhausted:
        change.emit(
            "execution-tool-failure-retry-exhausted",
            step,
            attempts=step.retries,
            limit=allowed,
            outcome="terminal-park",
        )
    if step.escalation:
        reason = "escalation_exhausted"
        sentence = "The step has had its one escalation."
    elif step.acted:
        reason = "action_failed"
        sentence = "Its action runs only once, so it is not retried."
    else:
        reason = "retries_exhausted"
        sentence = "No retry is left, and there is nothing to escalate to."
    transitions.fail(change, step, reason, outcome.message)
    return sentence


def _breaker(change: Change, step: Step, outcome: Outcome) -> str:
    step = replace(step, consecutive_failures=step.consecutive_failures + 1)
    limit = limits(change.task, step, change.policy).failure_limit
    if step.consecutive_failures < limit:
        wait = change.policy.backoff()
        transitions.requeue(change, step, wait_ms=wait, reason="rerun")
        return f"Failure {step.consecutive_failures} of {limit}; running again in {format_duration(wait)}."
    ran_out = outcome.ending in (Ending.OUT_OF_TURNS, Ending.TIMED_OUT)
    if ran_out and (target := escalation_target(change.task, step, change.policy)):
        return _escalate(change, step, target, BREAKER)
    trip = transitions.block if change.task.spec(step.id).halts else transitions.fail
    trip(change, step, BREAKER, outcome.message)
    return f"Failure {step.consecutive_failures} of {limit}: the breaker has tripped."


def _after_reconcile(change: Change, step: Step, outcome: Outcome) -> str:
    if outcome.ending is Ending.SUCCEEDED:
        effects.applied(change, step)
        return "The action had taken effect."
    if outcome.ending is Ending.SHUTDOWN:
        change.put(replace(step, status=Status.READY))
        return "The check will run again."
    if outcome.exit_code != 1:
        return effects.require_recovery(change, step, f"`reconcile` gave no answer: {outcome.message}")
    if not step.proven_dead:
        return effects.require_recovery(
            change, step, "`reconcile` found no effect, but the old process may still be alive"
        )
    step = effects.not_applied(change, step)
    if change.task.cancelled:
        transitions.cancel(change, step)
        return "The action had not taken effect."
    cut_off = Outcome(Ending.KILLED, "The action was cut off before it took effect.")
    return f"The action had not taken effect. {_breaker(change, step, cut_off)}"


def free(change: Change, reason: str) -> None:
    for step in list(change.task.steps.values()):
        if step.status is Status.BLOCKED and step.reason == reason:
            transitions.requeue(change, step)
            change.emit("unblocked", step, reason=reason)


def promote(change: Change) -> None:
    for step in list(change.task.steps.values()):
        if step.status is Status.BLOCKED and step.reason == BREAKER:
            limit = limits(change.task, step, change.policy).failure_limit
            if step.consecutive_failures < limit:
                transitions.requeue(change, step)
                change.emit("step-promoted", step, consecutive_failures=step.consecutive_failures, limit=limit)
