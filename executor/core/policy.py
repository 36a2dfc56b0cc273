"""The limits that apply to a step: its own, else its task's, else the node's."""

from dataclasses import dataclass, field
from typing import TypeVar

from executor.core.spec import RetryOn, Target
from executor.core.state import Step, Task

T = TypeVar("T")


@dataclass(frozen=True)
class Policy:
    """A node's settings, as far as the rules need them."""

    model: str | None = None
    threshold: int = 1
    cutoff: int = 5
    retry_on: RetryOn = "streak"
    retries: int = 2
    verify_repairs: int = 2
    land_repairs: int = 2
    pull_request_repairs: int = 2
    backoff_ms: int = 2000
    backoff_multiplier: float = 2
    backoff_max_ms: int = 300_000
    escalate: Target = field(default_factory=Target)
    escalation_enabled: bool = True
    failure_limit: int = 2
    max_turns: int = 100
    timeout_ms: int = 3_600_000
    provider_wait_ms: int = 21_600_000
    node_wait_ms: int = 3_600_000
    approval_expiry_ms: int = 86_400_000
    max_cost: float | None = None
    max_total_tokens: int | None = None
    daily_max_cost: float | None = None
    daily_max_tokens: int | None = None

    def backoff(self, nth: int = 1) -> int:
        try:
            return int(min(self.backoff_ms * self.backoff_multiplier ** (nth - 1), self.backoff_max_ms))
        except OverflowError:
            return self.backoff_max_ms if self.backoff_ms else 0


@dataclass(frozen=True)
class Limits:
    retries: int
    verify_repairs: int
    retry_on: RetryOn
    failure_limit: int
    max_turns: int
    timeout_ms: int


def limits(task: Task, step: Step, policy: Policy) -> Limits:
    spec = task.spec(step.id)
    options = task.options
    return Limits(
        retries=coalesce(spec.retries, default=policy.retries),
        verify_repairs=policy.verify_repairs,
        retry_on=spec.retry_on or options.retry_on or policy.retry_on,
        failure_limit=coalesce(spec.failure_limit, options.failure_limit, default=policy.failure_limit),
        max_turns=coalesce(step.overrides.max_turns, spec.max_turns, options.max_turns, default=policy.max_turns),
        timeout_ms=coalesce(step.overrides.timeout_ms, spec.timeout_ms, options.timeout_ms, default=policy.timeout_ms),
    )


def chosen_model(task: Task, step: Step) -> str | None:
    """The model of the step's next attempt, unless that is left to the node."""
    spec = task.spec(step.id)
    if not spec.traits.uses_model:
        return None
    escalation = step.ladder.escalation or Target()
    return escalation.model or step.overrides.model or spec.model or task.options.model


def chosen_node(task: Task, step: Step) -> str | None:
    return step.overrides.node or task.spec(step.id).node or task.options.node


def escalation_target(task: Task, step: Step, policy: Policy) -> Target | None:
    """The part of the configured target that would change something after the step's last attempt."""
    if step.ladder.escalation or not policy.escalation_enabled:
        return None
    spec = task.spec(step.id)
    last = step.attempts[-1]
    model = spec.escalate.model or task.options.escalate.model or policy.escalate.model
    node = spec.escalate.node or task.options.escalate.node or policy.escalate.node
    if not spec.traits.uses_model or model == last.model:
        model = None
    if spec.traits.asks_person or (node == last.node and not model):
        node = None
    return Target(model, node) if model or node else None


def coalesce(*values: T | None, default: T) -> T:
    """The first that is set. Zero is set."""
    return next((value for value in values if value is not None), default)
