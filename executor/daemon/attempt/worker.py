"""Runs one attempt, from its claim to its stored outcome."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace

import anyio
from loguru import logger

from executor.agents import prices, prompts
from executor.agents.journal import Journal
from executor.agents.providers.connections import Connections
from executor.core.commands import Outcome, RecordProgress, Settle, Warn
from executor.core.context import inputs_of, render
from executor.core.errors import ExecutorError
from executor.core.log import Charge, Entry, Usage
from executor.core.policy import limits
from executor.core.rules.attempts import current
from executor.core.state import Notice, Task
from executor.core.status import Action, Ending, Job, Phase, Reason
from executor.core.text import MASK, clean
from executor.core.units import format_duration
from executor.daemon.attempt.courier import Courier
from executor.daemon.attempt.outcomes import Outcomes
from executor.daemon.cooldowns import Cooldowns
from executor.daemon.services import Services
from executor.engine import sealing
from executor.engine.budgets import budgets
from executor.engine.error_handler import ErrorHandler
from executor.engine.submissions import unseal
from executor.processes.children import CannotStart
from executor.processes.shortage import is_shortage
from executor.store.logs import Fenced

HANDOFF_ENTRIES = 60
# By an error's code. Any other means that the attempt could not start.
_ENDINGS: dict[str | None, Ending] = {
    sealing.CODE: Ending.BLOCKED,
    "template_error": Ending.FAILED,
    "workspace_unavailable": Ending.FAILED,
}


@dataclass
class Crew:
    """What all attempts of a node share."""

    services: Services
    errors: ErrorHandler
    outcomes: Outcomes
    cooldowns: Cooldowns
    connections: Connections
    courier: Courier
    foreground: bool
    stopping: bool = False


class Worker:
    """An attempt's link to the store and to its node: the `Supervisor` of its agent."""

    def __init__(self, crew: Crew, task: Task, step_id: str) -> None:
        self.crew = crew
        self.services = crew.services
        self.task = task  # the latest that is known
        self.step = task.steps[step_id]  # as it was claimed
        self.attempt = self.step.attempts[-1]
        self.spec = task.spec(step_id)
        self.limits = limits(task, self.step, crew.services.engine.policy)
        self.config = crew.services.config
        self.masker = self.config.masker
        self.journal = self._journal([])
        self.dollars_left: float | None = None
        self._began = anyio.current_time()
        self._claimed = task
        self._inputs = task.inputs
        self._scope = anyio.CancelScope()
        self._interruption: Outcome | None = None

    def _journal(self, earlier: Sequence[Entry]) -> Journal:
        return Journal(
            self.step.id,
            self.attempt.number,
            self.attempt.cursor,
            earlier,
            save=self._append,
            now=self.services.store.now,
            masker=self.masker,
            seal=lambda seq, text: self.services.sealer.seal(self._row(seq), text),
        )

    def _row(self, seq: int) -> str:
        return f"log {self.task.id} {self.step.id} {seq}"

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
        self._interruption = self._interruption or outcome
        self._scope.cancel()

    @property
    def alone(self) -> bool:
        """Whether no other step of the task is running."""
        return not any(step.live for step in self.task.steps.values() if step.id != self.step.id)

    @property
    def irreversible(self) -> bool:
        """Whether stopping now would leave an outcome unknown."""
        return self.step.job is Job.UNDO or self.task.steps[self.step.id].progress.acting is not None

    async def perform(self, work: Callable[[], Awaitable[Outcome]]) -> Outcome:
        """Run `work` within the step's time, until it ends or is interrupted. Whatever goes wrong is an outcome."""
        if self.attempt.continues:
            read = lambda: self.services.store.logs.entries(self.task.id, self.step.id, self.attempt.cursor)  # noqa: E731
            self.journal = self._journal(await self.crew.errors.retry_while_unavailable(read))
        used = self.step.progress.time_used if self.step.job is Job.ACTION else 0
        self._scope.deadline = anyio.current_time() + (self.limits.timeout_ms - used) / 1000
        try:
            with self._scope:
                await self._unseal()
                return await work()
        except Fenced:
            return Outcome(Ending.LOST)
        except (ExecutorError, CannotStart, OSError) as error:
            if is_shortage(error):
                self.crew.errors.report(
                    f"This machine is short of something: {error}. Attempts wait, and spend nothing."
                )
                return Outcome(Ending.THROTTLED, f"The node could not go on: {error}.")
            code = getattr(error, "code", None)
            midway = self.irreversible and not isinstance(error, CannotStart)
            return Outcome(
                Ending.KILLED if midway else _ENDINGS.get(code, Ending.NOT_STARTED),
                str(error),
                reason=Reason(str(code)) if code in _ENDINGS else None,
            )
        except Exception as error:
            logger.bind(task=self.task.id).opt(exception=error).error("An attempt met a fault in the executor itself.")
            return Outcome(Ending.KILLED, f"A fault in the executor itself: {error!r}. The node's log has details.")
        timeout = f"The step did not finish in {format_duration(self.limits.timeout_ms)}."
        return self._interruption or Outcome(Ending.TIMED_OUT, timeout)

    async def _unseal(self) -> None:
        if self.task.sealed or self.task.definition_sealed:
            services = self.services
            workflow, self._inputs = await self.crew.errors.retry_while_unavailable(
                lambda: unseal(services.engine, services.sealer, self.task)
            )
            self.spec = workflow.spec(self.step.id)
            self.masker = self.masker.including(self._inputs[name] for name in self.task.secrets)
            self.journal = self._journal(self.journal.earlier)

    async def record(self, outcome: Outcome) -> None:
        def safe(text: str) -> str:
            return self.masker.remove(clean(text))

        outcome = replace(
            outcome,
            message=self.masker.mask(clean(outcome.message))[:4000],
            text=outcome.text and safe(outcome.text),
            streak=self.journal.streak,
            # By the steady clock, so that a laptop's sleep is not charged to the step.
            ran_until=self.attempt.started_at + round((anyio.current_time() - self._began) * 1000),
            progressed=self.journal.has_new_reply,
        )
        command = Settle(self.step.id, self.attempt.number, outcome)
        await self.crew.outcomes.record(self.task.id, command, self.journal.unsaved, self.journal.charges)

    async def _append(self, entries: Sequence[Entry], charges: Sequence[Charge]) -> None:
        await self.crew.errors.retry_while_unavailable(
            lambda: self.services.engine.append(self.task.id, entries, charges)
        )

    async def progress(self, phase: Phase, acting: Action | None = None, done: Outcome | None = None) -> None:
        """Store how far the attempt has come, in one commit with its log."""
        text = self.masker.remove(clean(done.text or "")) if done else None
        command = RecordProgress(self.step.id, self.attempt.number, phase, acting, text, done.choice if done else None)

        async def save(entries: Sequence[Entry], charges: Sequence[Charge]) -> None:
            engine = self.services.engine
            applied = await self.crew.errors.retry_while_unavailable(
                lambda: engine.apply(self.task.id, command, entries=entries, charges=charges)
            )
            if not applied.changed:
                await self._append(entries, charges)

        await self.journal.flush(save)
        await anyio.lowlevel.checkpoint()  # if the rule refused, the attempt has been interrupted: go no further

    def render(self, source: str, *, with_secrets: bool = False) -> str:
        inputs = {k: v if with_secrets or k not in self.task.secrets else MASK for k, v in self._inputs.items()}
        return clean(render(self._claimed, self.step.id, source, inputs))

    # What an agent asks of its supervisor.

    async def build_prompt(self, *, handoff: bool) -> str:
        account = ""
        if handoff or self.attempt.cursor:
            read = lambda: self.services.store.logs.newest(self.task.id, self.step.id, HANDOFF_ENTRIES)  # noqa: E731
            entries = [*await self.crew.errors.retry_while_unavailable(read), *self.journal.unsaved]
            account = prompts.handoff(self.step.attempts[:-1], entries)
        inputs = inputs_of(self._claimed, self.step.id)
        return prompts.build_prompt(
            self.render(self.spec.body), inputs, self.spec.choices, self.step.overrides.guidance, account
        )

    def stop_requested(self) -> Outcome | None:
        if self.task.paused:
            return Outcome(Ending.PAUSED)
        return Outcome(Ending.SHUTDOWN) if self.crew.stopping else None

    async def check_limits(self) -> Outcome | None:
        if wait_ms := self.crew.cooldowns.left_ms(self.attempt.model or ""):
            return Outcome(Ending.THROTTLED, "The provider has asked this node to wait.", retry_after_ms=wait_ms)
        services = self.services
        caps = await self.crew.errors.retry_while_unavailable(
            lambda: budgets(services.store, self.task, services.engine.policy)
        )
        self.dollars_left = min((budget.left for budget in caps if budget.in_dollars), default=None)
        return next((budget.block() for budget in caps if budget.left <= 0), None)

    async def set_acting(self, acting: Action | None) -> None:
        await self.progress(Phase.EXECUTE, acting)

    async def warn(self, notice: Notice) -> None:
        notice = replace(notice, message=self.masker.mask(notice.message))
        if notice not in self.task.warnings:
            await self.crew.errors.retry_while_unavailable(
                lambda: self.services.engine.apply(self.task.id, Warn(notice))
            )

    def charge(self, usage: Usage, priced_as: str | None = None) -> None:
        model = self.attempt.model or ""
        cost = prices.cost(self.config, model, usage)
        if cost is None and priced_as:
            cost = prices.cost(self.config, priced_as, usage)
        self.journal.charge(model, replace(usage, cost_usd=cost))

    def exact(self, entry: Entry) -> str:
        return self.services.sealer.open(self._row(entry.seq), entry.sealed) if entry.sealed else entry.text
