"""What one attempt is for, and whether it may go on."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

import anyio

from executor.core.commands import Outcome
from executor.core.context import render
from executor.core.policy import Policy, limits
from executor.core.rules.attempts import current
from executor.core.spec import StepSpec, Workflow
from executor.core.state import Ending, Job, Task
from executor.core.text import MASK, clean
from executor.settings import Configuration

GRACE_S = 60
HURRIED_SAVE_S = 3  # less than an operator's verb waits for an attempt to stop


class AttemptContext:
    def __init__(self, task: Task, step_id: str, config: Configuration, policy: Policy) -> None:
        self.task = task  # the latest that is known
        self.claimed = task
        self.step = task.steps[step_id]  # as it was claimed
        self.attempt = self.step.attempts[-1]
        self.spec = task.spec(step_id)
        self.limits = limits(task, self.step, policy)
        self.config = config
        self.masker = config.masker
        self.scope = anyio.CancelScope()  # around the work, but not around storing its outcome
        self.saving = anyio.CancelScope()  # around the commit and the push
        self.interruption: Outcome | None = None
        self.is_over = False  # but for storing its outcome, which nothing interrupts
        self.untimed_s = 0.0  # spent on what does not count against the step's time
        self._clock = self.scope  # the one that ends when the step's time does
        self._workflow = task.workflow
        self._inputs = task.inputs

    def unseal(self, workflow: Workflow, inputs: dict[str, str]) -> None:
        """Use the exact definition and inputs in place of the masked ones."""
        self._workflow = workflow
        self.spec = self.spec_of(self.step.id)
        self._inputs = inputs
        self.masker = self.masker.including(inputs[name] for name in self.task.secrets)

    def spec_of(self, step_id: str) -> StepSpec:
        return self.claimed.steps[step_id].overrides.applied_to(self._workflow.spec(step_id))

    def observe(self, task: Task) -> None:
        """Take in a change of the task, made here or elsewhere."""
        self.task = task
        step = current(task, self.step.id, self.attempt.number)
        if step is None:
            self.interrupt(Outcome(Ending.LOST))  # settled by another; ours will change nothing
        elif task.cancelled and step.job is Job.ACTION:
            self.interrupt(Outcome(Ending.CANCELLED))
        elif step.block_asked is not None and step.job is Job.ACTION:
            self.interrupt(Outcome(Ending.BLOCKED, step.block_asked))

    def interrupt(self, outcome: Outcome) -> None:
        if self.is_over:
            return
        self.interruption = self.interruption or outcome
        self.scope.cancel()
        if outcome.ending is Ending.LOST:
            self.saving.cancel()
        self.saving.deadline = min(self.saving.deadline, anyio.current_time() + HURRIED_SAVE_S)

    @property
    def time_left_s(self) -> float:
        return self._clock.deadline - anyio.current_time()

    @contextmanager
    def own_clock(self, seconds: float) -> Iterator[None]:
        """The block has this long, and the step's own time stands still."""
        began = anyio.current_time()
        untimed_s = self.untimed_s
        left_s = self.time_left_s
        self._clock.deadline = began + seconds
        try:
            yield
        finally:
            self.untimed_s = untimed_s + anyio.current_time() - began
            self._clock.deadline = anyio.current_time() + left_s

    @contextmanager
    def catching_timeout(self) -> Iterator[None]:
        """The end of the step's time ends only the block. What follows has a little more."""
        outer = self._clock
        try:
            with anyio.CancelScope(deadline=outer.deadline) as self._clock:
                outer.deadline = math.inf
                yield
        finally:
            self._clock = outer
            outer.deadline = anyio.current_time() + GRACE_S

    @property
    def alone(self) -> bool:
        """Whether no other step of the task is running."""
        return not any(step.live for step in self.task.steps.values() if step.id != self.step.id)

    @property
    def others_ran(self) -> bool:
        """Whether any other step of the task has had an attempt."""
        return any(step.attempts for step in self.task.steps.values() if step.id != self.step.id)

    @property
    def irreversible(self) -> bool:
        """Whether stopping now would leave an outcome unknown."""
        return self.step.job is Job.UNDO or self.task.steps[self.step.id].progress.acting is not None

    def render(self, source: str, *, with_secrets: bool = False, step_id: str | None = None) -> str:
        """A template of the step, or of another, with the results that there were when it was claimed."""
        inputs = self._inputs | {name: MASK for name in self.task.secrets if not with_secrets}
        return clean(render(self.claimed, step_id or self.step.id, source, inputs))
