"""What follows an attempt: the failure policy, its ladder and its breaker."""

from dataclasses import replace

from executor.core.commands import Outcome, Settle
from executor.core.policy import coalesce, escalation_target, limits
from executor.core.rules import effects, evidence, messages, publishing, resets, transitions
from executor.core.rules.attempts import current
from executor.core.rules.change import Change
from executor.core.spec import Target
from executor.core.state import Ending, Job, Overrides, Phase, Reason, Step, StepStatus
from executor.core.text import if_any, shorten
from executor.core.units import format_duration, format_time

NOT_RETRIED = "No tool errors led up to this, so it is not retried or escalated; with `--retry-on any` it would be."
# After these endings an action is known to have run to its end, or never to have run.
KNOWN_OUTCOME = frozenset({Ending.SUCCEEDED, Ending.FAILED, Ending.NOT_STARTED, Ending.OUT_OF_TURNS})
_FINAL = KNOWN_OUTCOME | {Ending.TIMED_OUT, Ending.KILLED}  # after these there is nothing to continue
_INTERRUPTED = frozenset({Ending.LOST, Ending.SHUTDOWN, Ending.PAUSED, Ending.THROTTLED})
MIN_PROVIDER_WAIT_MS = 100


def settle(change: Change, command: Settle) -> None:
    step = current(change.task, command.step, command.attempt)
    if step is None:
        return
    outcome = command.outcome
    step = close_attempt(change, step, outcome)
    if step.job is Job.RECONCILE:
        sentence = _after_reconcile(change, step, outcome)
    elif step.job is Job.UNDO:
        sentence = effects.after_undo(change, step, outcome)
    else:
        sentence = _after_action(change, step, outcome)
    streak = if_any(" with a streak of {}", outcome.streak)
    change.note(step, f"Attempt {command.attempt} ended ({outcome.ending}){streak}. {sentence}".rstrip())


def _after_action(change: Change, step: Step, outcome: Outcome) -> str:
    """The first arm that fits decides. Returns a sentence for the log."""
    match outcome.ending:
        case Ending.SUCCEEDED:
            if not step.progress.phase.after_action:
                step = transitions.complete_action(change, step, outcome.text, outcome.choice)
            return messages.succeed_unless_unheard(change, step)
        case ending if step.progress.acting and ending not in KNOWN_OUTCOME:
            return effects.record_unknown_outcome(change, step, outcome)
        case ending if ending is Ending.CANCELLED or change.task.cancelled:
            transitions.cancel(change, step)
            return ""
        case ending if step.block_asked is not None and not _action_has_failed(step, ending):
            transitions.block(change, _stopped(step, outcome), Reason.OPERATOR, step.block_asked)
            return "An operator blocked the step."
        case Ending.BLOCKED:
            transitions.block(change, transitions.continuing(step), outcome.reason or Reason.AGENT, outcome.message)
            return f"The step is blocked: {outcome.message}"
        case Ending.PAUSED | Ending.SHUTDOWN:
            transitions.requeue(change, transitions.continuing(step))
            return "It will go on from here."
        case ending if step.progress.phase is Phase.PUBLISH or ending is Ending.UNPUBLISHED:
            return publishing.try_again(change, step, outcome)
        case Ending.THROTTLED:
            return _wait_for_provider(change, step, outcome)
        case Ending.UNAPPROVED:
            transitions.requeue(change, replace(transitions.reset(step), effect=replace(step.effect, granted=None)))
            return "What was approved has changed, so the step asks again."
        case Ending.LOST if outcome.progressed:
            transitions.requeue(change, transitions.continuing(step))
            return "It will go on from here."
        case Ending.LOST:
            return _breaker(change, transitions.continuing(step), outcome)
        case _ if step.progress.reopened and not outcome.check_failed:
            transitions.close_again(change, step)
            return "The change could not be judged."
        case ending if step.ladder.escalation or _action_has_run(step, ending):
            return _give_up(change, step, outcome)
        case Ending.OUT_OF_TURNS | Ending.TIMED_OUT | Ending.KILLED | Ending.NOT_STARTED:
            return _breaker(change, replace(transitions.reset(step), effect=replace(step.effect, acted=False)), outcome)
        case _ if _is_retryable(change, step, outcome):
            return _ladder(change, step, outcome)
        case _:
            transitions.fail(change, step, outcome.reason or Reason.ATTEMPT_FAILED, outcome.message)
            return NOT_RETRIED


def _action_has_failed(step: Step, ending: Ending) -> bool:
    return step.effect.acted and ending in _FINAL and step.progress.phase is not Phase.PUBLISH


def _action_has_run(step: Step, ending: Ending) -> bool:
    never_started = step.progress.acting == "step" and ending is Ending.NOT_STARTED
    return step.effect.acted and not never_started


def close_attempt(change: Change, step: Step, outcome: Outcome) -> Step:
    """The step with its live attempt ended. What follows is for the caller to decide."""
    error = None if outcome.ending is Ending.SUCCEEDED else shorten(outcome.message, 1000) or None
    attempt = replace(
        step.attempts[-1], ended_at=change.now, outcome=outcome.ending, streak=outcome.streak, error=error
    )
    progress = step.progress
    if attempt.job is Job.ACTION:
        ran_for = max(0, (outcome.ran_until or change.now) - attempt.started_at)
        progress = replace(progress, time_used=progress.time_used + ran_for)
    if outcome.progressed and progress.throttles:
        progress = replace(progress, throttles=0, throttled_since=None)
    if progress.verdict and outcome.ending not in _INTERRUPTED:
        progress = replace(progress, verdict=None)
    step = replace(step, attempts=(*step.attempts[:-1], attempt), progress=progress)
    publishing.record(change, step, outcome)
    evidence.outdate(change, step, outcome.ending)
    change.emit("attempt-ended", step, outcome=outcome.ending, streak=outcome.streak, error=error)
    return step


def _stopped(step: Step, outcome: Outcome) -> Step:
    """An attempt that failed by itself, just as it was told to stop, leaves nothing to continue."""
    if outcome.ending not in _FINAL or step.progress.phase is Phase.PUBLISH:
        return transitions.continuing(step)
    return transitions.reset(step)


def _wait_for_provider(change: Change, step: Step, outcome: Outcome) -> str:
    policy = change.policy
    if outcome.limit_resets and policy.provider_wait_ms:
        return _wait_for_reset(change, step, outcome)
    since = coalesce(step.progress.throttled_since, default=change.now)
    left = since + policy.provider_wait_ms - change.now
    if left <= 0:
        waited = format_duration(change.now - since)
        transitions.fail(change, step, Reason.PROVIDER_UNAVAILABLE, f"{outcome.message} (still so after {waited})")
        return f"The provider did not recover in {waited}."
    throttles = step.progress.throttles + 1
    step = replace(step, progress=replace(step.progress, throttles=throttles, throttled_since=since))
    backoff = max(policy.backoff(throttles), MIN_PROVIDER_WAIT_MS * min(throttles, 600))
    wait = max(min(outcome.retry_after_ms, policy.provider_wait_ms), min(backoff, left))
    return _wait(change, step, outcome, wait)


def _wait_for_reset(change: Change, step: Step, outcome: Outcome) -> str:
    """The end of this wait is known, so it uses up none of the patience for one whose end is not."""
    step = replace(step, progress=replace(step.progress, throttles=0, throttled_since=None))
    return _wait(change, step, outcome, outcome.retry_after_ms)


def _wait(change: Change, step: Step, outcome: Outcome, wait: int) -> str:
    transitions.requeue(change, transitions.continuing(step), wait_ms=wait, reason=Reason.PROVIDER_WAIT)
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
    if step.ladder.retries < allowed:
        retry = step.ladder.retries + 1
        wait = change.policy.backoff(retry)
        step = replace(transitions.reset(step), ladder=replace(step.ladder, retries=retry))
        transitions.requeue(change, step, wait_ms=wait, reason=Reason.RETRY)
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
    overrides = step.overrides.updated(Overrides(node=target.node))
    step = replace(transitions.reset(step), ladder=replace(step.ladder, escalation=target), overrides=overrides)
    step = resets.on_escalation(step)
    transitions.requeue(change, step, wait_ms=change.policy.backoff() if target.model else 0, reason=Reason.ESCALATION)
    change.emit(
        "execution-escalation-retry",
        step,
        has_model_target=bool(target.model),
        has_node_target=bool(target.node),
        model=target.model,
        node=target.node,
        cause=cause,
    )
    return f"Escalating to {' on '.join(filter(None, [target.model, if_any('node {}', target.node)]))}."


def _give_up(change: Change, step: Step, outcome: Outcome) -> str:
    allowed = limits(change.task, step, change.policy).retries
    exhausted = step.ladder.retries >= max(allowed, 1) and _is_retryable(change, step, outcome)
    if exhausted:
        change.emit(
            "execution-tool-failure-retry-exhausted",
            step,
            attempts=step.ladder.retries,
            limit=allowed,
            outcome="terminal-park",
        )
    if step.ladder.escalation:
        transitions.fail(change, step, Reason.ESCALATION_EXHAUSTED, outcome.message)
        return "The step has had its one escalation."
    if step.effect.acted:
        transitions.fail(change, step, Reason.ACTION_FAILED, outcome.message)
        return "Its action runs only once, so it is not retried."
    transitions.fail(change, step, Reason.RETRIES_EXHAUSTED, outcome.message)
    return "No retry is left, and there is nothing to escalate to."


def _breaker(change: Change, step: Step, outcome: Outcome) -> str:
    failures = step.ladder.consecutive_failures + 1
    step = replace(step, ladder=replace(step.ladder, consecutive_failures=failures))
    limit = limits(change.task, step, change.policy).failure_limit
    if failures < limit:
        wait = change.policy.backoff()
        transitions.requeue(change, step, wait_ms=wait, reason=Reason.RERUN)
        return f"Failure {failures} of {limit}; running again in {format_duration(wait)}."
    ran_out = outcome.ending in (Ending.OUT_OF_TURNS, Ending.TIMED_OUT)
    if ran_out and (target := escalation_target(change.task, step, change.policy)):
        return _escalate(change, step, target, "breaker")
    if change.task.spec(step.id).halts:
        transitions.block(change, step, Reason.BREAKER, outcome.message)
    else:
        transitions.fail(change, step, Reason.BREAKER, outcome.message)
    return f"Failure {failures} of {limit}: the breaker has tripped."


def _after_reconcile(change: Change, step: Step, outcome: Outcome) -> str:
    if outcome.ending is Ending.SUCCEEDED:
        effects.applied(change, step)
        return "The action had taken effect."
    if outcome.ending is Ending.SHUTDOWN:
        change.put(replace(step, status=StepStatus.READY))
        return "The check will run again."
    if outcome.exit_code != 1:
        return effects.require_recovery(change, step, f"`reconcile` gave no answer: {outcome.message}")
    if not step.effect.proven_dead:
        return effects.require_recovery(
            change, step, "`reconcile` found no effect, but the old process may still be alive"
        )
    step = effects.not_applied(change, step)
    if change.task.cancelled:
        transitions.cancel(change, step)
        return "The action had not taken effect."
    cut_off = Outcome(Ending.KILLED, "The action was cut off before it took effect.")
    return f"The action had not taken effect. {_breaker(change, step, cut_off)}"


def lift_block(change: Change, reason: Reason) -> None:
    for step in list(change.task.steps.values()):
        if step.status is StepStatus.BLOCKED and step.reason == reason:
            transitions.requeue(change, step)
            change.emit("unblocked", step, reason=reason)


def promote(change: Change) -> None:
    for step in list(change.task.steps.values()):
        if step.status is StepStatus.BLOCKED and step.reason is Reason.BREAKER:
            limit = limits(change.task, step, change.policy).failure_limit
            if step.ladder.consecutive_failures < limit:
                transitions.requeue(change, step)
                change.emit("step-promoted", step, consecutive_failures=step.ladder.consecutive_failures, limit=limit)
