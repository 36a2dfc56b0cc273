"""A step that an agent works, built in or external."""

import weakref
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import anyio

from executor.agents import briefings, handoffs, prices, prompts
from executor.agents.assignment import Assignment, Worker
from executor.agents.factory import start_agent
from executor.agents.providers.connections import Connections
from executor.attempts.context import AttemptContext
from executor.attempts.cooldowns import Cooldowns
from executor.attempts.recorder import Recorder
from executor.attempts.surroundings import Surroundings
from executor.attempts.workspace import AttemptWorkspace
from executor.concurrency import Resources
from executor.core.commands import Outcome
from executor.core.context import inputs_of
from executor.core.errors import Invalid
from executor.core.log import Entry, Usage
from executor.core.state import Action, Ending, Notice, Phase, Reason, Step
from executor.core.text import if_any
from executor.engine.budgets import budgets
from executor.engine.engine import Engine
from executor.engine.error_handler import ErrorHandler
from executor.settings.providers import provider_of


@dataclass
class AgentStep:
    """It is the `Supervisor` of its agent."""

    _context: AttemptContext
    _recorder: Recorder
    _workspace: AttemptWorkspace
    _surroundings: Surroundings
    _held: Resources
    _engine: Engine
    _errors: ErrorHandler
    _connections: Connections
    _cooldowns: Cooldowns
    _stopping: anyio.Event  # of the node
    _foreground: bool
    dollars_left: float | None = None
    _started: Worker | None = None
    _taken: int = 0  # of the step's messages; they are in the journal, which may not be stored yet

    def __post_init__(self) -> None:
        self._taken = self._context.step.delivered

    async def execute(self) -> Outcome:
        resumes = self._started is None and self._goes_on_for_messages
        agent = await self._agent()
        if resumes and agent.can_go_on:
            await self.tell(self.take_messages())
        outcome = await agent.run()
        if outcome.ending is Ending.THROTTLED:
            return self._after_throttling(outcome)
        return outcome

    @property
    def _goes_on_for_messages(self) -> bool:
        """Whether the attempt before had succeeded, and the step would have too but for an operator's message."""
        *earlier, attempt = self._context.step.attempts
        return self.has_messages and attempt.continues and earlier[-1].outcome is Ending.SUCCEEDED

    @property
    def _model(self) -> str:
        return self._context.attempt.model or ""

    @property
    def _step(self) -> Step:
        """As it is now."""
        return self._context.task.steps[self._context.step.id]

    async def can_go_on(self, *, at_once: bool = False) -> bool:
        with suppress(Invalid):  # a node that goes on at the check may not know the model
            return not (at_once and await self.check_limits()) and (await self._agent()).can_go_on
        return False

    async def tell(self, message: str) -> None:
        choice = prompts.choose(self._context.spec.choices)
        (await self._agent()).tell(message + if_any("\n\n{}", choice))

    async def _agent(self) -> Worker:
        self._started = self._started or await self._start()
        return self._started

    async def _start(self) -> Worker:
        config = self._context.config
        model = self._context.attempt.model
        if model is None:
            hint = "Unblock it with --model PROVIDER/NAME, or after you have set EXECUTOR_MODEL and reloaded the node."
            raise Invalid("no_model", f"The task names no model, and the node has no default. {hint}")
        provider, name = config.provider(model)
        shell = self._surroundings.unattended(await self._workspace.shell())
        files, long_output = self._surroundings.files(shell)
        job = Assignment(
            spec=self._context.spec,
            model=model,
            name=name,
            provider=provider,
            has_own_price=prices.has_own_price(config, model),
            key_variable=config.key_variable(model),
            key_command=self._connections.key_commands.of(provider_of(model), provider, config.environ),
            max_turns=self._context.limits.max_turns,
            cutoff=self._engine.policy.cutoff,
            tool_timeout_s=config.settings.tool_timeout / 1000,
            journal=self._recorder.journal,
            shell=shell,
            files=files,
            long_output=long_output,
            orientation=self._surroundings.orientation(),
            environ=config.environ,
            supervisor=weakref.proxy(self),  # or the conversation would stay until the next full collection
            resources=self._held,
        )
        return await start_agent(job, self._connections, config)

    def _after_throttling(self, outcome: Outcome) -> Outcome:
        earlier = (one for step in self._context.task.steps.values() for one in step.attempts if one.model)
        tried = self._recorder.journal.has_new_reply or any(
            one.outcome not in (None, Ending.BLOCKED) for one in earlier
        )
        if self._foreground and outcome.reason is Reason.PROVIDER_UNREACHABLE and not tried:
            return Outcome(Ending.BLOCKED, outcome.message, reason=outcome.reason)
        # Not the step's own, growing wait: one request that a provider keeps refusing must not hold up all others.
        policy = self._engine.policy
        wait_ms = outcome.retry_after_ms or policy.backoff()
        if outcome.limit_resets:  # it may be one model's only, and asking costs nothing, so each task finds out
            wait_ms = policy.backoff()
        self._cooldowns.start(self._model, min(wait_ms, policy.provider_wait_ms))
        return outcome

    # What an agent asks of its supervisor.

    async def build_prompt(self, *, handoff: bool) -> str:
        context = self._context
        account = ""
        if handoff or context.attempt.cursor:
            account = handoffs.handoff(
                context.step.attempts[:-1],
                await self._recorder.newest(handoffs.ENTRIES),
                await self._surroundings.earlier_files(),
            )
        inputs = inputs_of(context.claimed, context.step.id)
        record = context.task.workspace
        foundations = await self._errors.retry_while_unavailable(
            partial(self._engine.store.tasks.readable, context.task.options.build_on)
        )
        parts = (
            prompts.place(record.folder, record.submitted_in),
            briefings.of_foundations(foundations),
            context.task.briefing,
        )
        prompt = "\n\n".join([context.render(context.spec.body), *filter(None, parts)])
        self._taken = 0  # a fresh conversation gets them all
        advice = (if_any("A note from the operator: {}", context.step.overrides.guidance), self.take_messages())
        return prompts.build_prompt(prompt, inputs, context.spec.choices, (account, *advice))

    async def look_for_messages(self) -> None:
        await self._errors.retry_while_unavailable(partial(self._engine.refresh, self._context.task.id))

    @property
    def has_messages(self) -> bool:
        return len(self._step.messages) > self._taken

    def take_messages(self) -> str:
        messages = self._step.messages
        texts = [self._recorder.text_of(message) for message in messages[self._taken :]]
        self._taken = len(messages)
        return prompts.from_operator(texts)

    async def confirm_messages(self) -> None:
        if self._taken > self._step.delivered:
            await self._recorder.delivered(self._taken)

    def stop_requested(self) -> Outcome | None:
        if self._context.task.paused:
            return Outcome(Ending.PAUSED)
        if self._stopping.is_set():
            return Outcome(Ending.SHUTDOWN)
        return None

    async def check_limits(self) -> Outcome | None:
        if wait_ms := self._cooldowns.left_ms(self._model):
            return Outcome(Ending.THROTTLED, "The provider has asked this node to wait.", retry_after_ms=wait_ms)
        return await self.check_budgets()

    async def check_budgets(self) -> Outcome | None:
        read = partial(budgets, self._engine.store, self._context.task, self._engine.policy)
        caps = await self._errors.retry_while_unavailable(read)
        self.dollars_left = min((budget.left for budget in caps if budget.in_dollars), default=None)
        return next((budget.block() for budget in caps if budget.left <= 0), None)

    async def set_acting(self, acting: Action | None) -> None:
        await self._recorder.progress(Phase.EXECUTE, acting)

    async def warn(self, notice: Notice) -> None:
        await self._recorder.warn(notice)

    def price(self, usage: Usage, priced_as: str | None = None) -> Usage:
        return prices.priced(self._context.config, self._model, usage, priced_as)

    def charge(self, usage: Usage, priced_as: str | None = None) -> None:
        self._recorder.journal.charge(self._model, self.price(usage, priced_as))

    async def charged_since(self, seq: int) -> Usage:
        read = partial(self._engine.store.spend.of_step, self._context.task.id, self._context.step.id, seq)
        return await self._errors.retry_while_unavailable(read)

    def unmasked(self, entry: Entry) -> str:
        return self._recorder.unmasked(entry)
