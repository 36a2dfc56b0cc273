"""A node's life: start, work, reload, drain and stop."""

from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass, replace
from functools import partial
from importlib.util import find_spec

import anyio
from loguru import logger

from executor.agents.providers.connections import Connections
from executor.attempts.runner import AttemptRunner
from executor.concurrency import background, task_group
from executor.core.commands import Outcome
from executor.core.errors import Invalid, missing_extra
from executor.core.policy import coalesce
from executor.core.state import Ending
from executor.daemon import logging
from executor.daemon.dispatch import Dispatcher
from executor.daemon.identity import Identity
from executor.daemon.lease import LeaseKeeper
from executor.daemon.maintenance.recovery import Recovery
from executor.daemon.maintenance.sweep import Sweeper
from executor.daemon.registry import NodeRegistry, differing_policies
from executor.daemon.webhooks.sender import WebhookSender
from executor.delivery.lander import Lander
from executor.sandbox.bubblewrap import probe
from executor.sandbox.policy import sandbox_required
from executor.settings import Configuration
from executor.settings.live import LiveConfig
from executor.settings.schema import FIXED

LAST_WRITES_S = 8  # after the grace: for killing processes and storing outcomes
LAST_WEBHOOKS_S = 3
STALLED_AFTER_S = 20


@dataclass
class Node:
    identity: Identity
    lease: LeaseKeeper
    dispatcher: Dispatcher
    attempts: AttemptRunner
    _lander: Lander
    _config: LiveConfig
    _registry: NodeRegistry
    _recovery: Recovery
    _sweeper: Sweeper
    _webhooks: WebhookSender
    _connections: Connections
    _jobs: Sequence[Callable[[], Coroutine[None, None, None]]]  # run for as long as the node

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Works for the length of the block, then stops gracefully. Raises NameTaken."""
        await _check(self._config.current)
        await self.lease.take()
        lost = Outcome(Ending.LOST, f'Node "{self.identity.name}" lost its lease while the step ran.')
        renew = partial(self.lease.renew_forever, on_loss=lambda: self.attempts.interrupt(lost))
        try:
            async with background(renew), aclosing(self._connections):
                await self._sweeper.recover()
                await self._apply_settings()
                async with task_group() as slots:
                    slots.start_soon(self.dispatcher.run, slots)
                    for job in self._jobs:
                        slots.start_soon(job)
                    yield
                    await self.stop()
                    if self.identity.foreground:  # there may be no daemon to send what it has left in the outbox
                        with anyio.move_on_after(LAST_WEBHOOKS_S):
                            await self._webhooks.deliver_due()
                    slots.cancel_scope.cancel()
        finally:
            with anyio.move_on_after(LAST_WRITES_S, shield=True):
                await self.lease.give_up(self._recovery.release)

    async def _apply_settings(self) -> None:
        if not self.identity.foreground:
            await self._sweeper.promote()
            for warning in differing_policies(await self._registry.all()):
                logger.warning(warning)

    @property
    def dispatching(self) -> bool:
        """Whether the dispatcher still runs. A store that refuses does not stop it; one that hangs does."""
        return anyio.current_time() - self.dispatcher.polled_at < STALLED_AFTER_S

    async def reload(self) -> list[str]:
        """Returns warnings. Raises Invalid, and keeps the settings that it has, if the new ones are bad."""
        old = self._config.settings
        try:
            await _check(new := self._config.current.reread())
        except Invalid as error:
            logger.error(message := f"{error.message} The node keeps its last good settings.")
            raise Invalid(error.code, message) from None
        kept = {name: getattr(old, name) for name in FIXED if getattr(old, name) != getattr(new.settings, name)}
        warnings = [*new.warnings, *(f"EXECUTOR_{name.upper()} changes only with a restart." for name in kept)]
        self._config.replace(replace(new, settings=new.settings.model_copy(update=kept)))
        logging.configure(self._config.current)
        logger.info("Settings reloaded.")
        for warning in warnings:
            logger.warning(warning)
        await self.lease.describe()
        await self._apply_settings()
        self.dispatcher.wake.fire()
        return warnings

    async def drain(self) -> None:
        self.identity.draining = True
        self.dispatcher.slot_freed.fire()
        await self.lease.describe()

    async def drained(self) -> None:
        while not self.identity.draining or self.dispatcher.busy:
            await self.dispatcher.slot_freed.next().wait()
        while self._lander.busy:
            await self._lander.turn_ended.next().wait()

    async def stop(self, grace_s: float | None = None) -> None:
        """Claim nothing more, and give attempts a grace to reach a point from which they can go on."""
        if self.attempts.stopping.is_set() and not self.attempts.running:
            return
        self.attempts.stopping.set()
        await self._idle(coalesce(grace_s, default=self._config.settings.shutdown_grace / 1000))
        self.interrupt()
        if not self.attempts.outcomes:
            await self._idle(LAST_WRITES_S)

    def interrupt(self, *, spare_irreversible: bool = False) -> None:
        self.attempts.stopping.set()
        self.attempts.interrupt(Outcome(Ending.SHUTDOWN), spare_irreversible=spare_irreversible)

    async def _idle(self, wait_s: float) -> None:
        with anyio.move_on_after(wait_s):
            while self.dispatcher.busy:
                await self.dispatcher.slot_freed.next().wait()


async def _check(config: Configuration) -> None:
    """What only a node needs of its settings. Raises Invalid."""
    if config.mcp_servers and not find_spec("mcp"):
        raise missing_extra("mcp")
    if config.settings.sandbox == "require":
        _, problem = await probe(config.environ.get("PATH"))
        if problem:
            raise sandbox_required(problem)
