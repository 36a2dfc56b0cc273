"""A node's life: start, work, reload, drain and stop."""

import os
import secrets
import socket
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, suppress
from dataclasses import replace
from importlib.util import find_spec

import anyio
from loguru import logger

from executor import __version__
from executor.agents.providers.connections import Connections
from executor.concurrency import background, task_group
from executor.core.commands import Outcome
from executor.core.errors import Invalid, Unavailable, missing_extra
from executor.core.rules.attempts import lanes
from executor.core.rules.change import Change
from executor.core.state import Task
from executor.core.status import Ending, Status
from executor.daemon import logging, schedules
from executor.daemon.attempt.courier import Courier
from executor.daemon.attempt.outcomes import Outcomes
from executor.daemon.attempt.phases import run_attempt
from executor.daemon.attempt.worker import Crew, Worker
from executor.daemon.dispatch import Dispatcher
from executor.daemon.lease import LeaseKeeper
from executor.daemon.maintenance.recovery import FOREGROUND_PREFIX, release
from executor.daemon.maintenance.sweep import Maintenance
from executor.daemon.services import Services, sandbox_required
from executor.daemon.webhooks.sender import WebhookSender
from executor.engine.attempts import Claimant
from executor.engine.error_handler import ErrorHandler
from executor.sandbox.bubblewrap import probe
from executor.settings import Configuration
from executor.settings.schema import FIXED
from executor.store.leases import KnownNode, Profile

LAST_WRITES_S = 8  # after the grace: for killing processes and storing outcomes
LAST_NOTICES_S = 3
PEERS_KEPT_S = 0.1
STALLED_AFTER_S = 20


class Node:
    """A foreground node has a name of its own, and works only the tasks that it owns."""

    def __init__(self, services: Services, *, foreground: bool = False) -> None:
        self.services = services
        self.foreground = foreground
        self.name = f"{FOREGROUND_PREFIX}{secrets.token_hex(3)}" if foreground else services.config.settings.node
        self.draining = False
        self.errors = ErrorHandler()
        self.outcomes = Outcomes(services, self.errors)
        self.lease = LeaseKeeper(services, self.profile, self.errors)
        self.dispatcher = Dispatcher(services, self._claimant, self._work, self._may_claim, self.errors)
        self.workers: set[Worker] = set()
        self._maintenance = Maintenance(services, self.lease, self.errors)
        self._courier = Courier(services, self.errors)
        self._crew = Crew(
            services, self.errors, self.outcomes, self.dispatcher.cooldowns, Connections(), self._courier, foreground
        )
        self._peers: list[KnownNode] = []
        self._peers_until = 0.0
        self._started_at = services.store.now()

    def profile(self) -> Profile:
        config = self.services.config
        return Profile(
            name=self.name,
            host=self.services.host,
            hostname=socket.gethostname(),
            pid=os.getpid(),
            version=__version__,
            started_at=self._started_at,
            concurrency=config.settings.concurrency,
            policy=self.services.engine.policy,
            providers=tuple(config.providers),
            claim=self._claim,
            foreground=self.foreground,
            draining=self.draining,
            socket=None if self.foreground else str(config.socket),
        )

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Works for the length of the block, then stops gracefully. Raises NameTaken."""
        engine = self.services.engine
        await _check(self.services.config)
        sender = WebhookSender(self.services, self._crew.connections)
        engine.node = self.name
        engine.listeners.append(self._on_commit)
        engine.on_outside_change.append(self.dispatcher.wake.fire)
        await self.lease.take()
        try:
            async with background(lambda: self.lease.keep(self._abandon)), aclosing(self._crew.connections):
                await self._maintenance.recover()
                await self._take_up_settings()
                async with task_group() as slots:
                    slots.start_soon(self.dispatcher.run, slots)
                    slots.start_soon(self._maintenance.keep_sweeping)
                    if not self.services.single_host:
                        slots.start_soon(self._courier.keep_answering)
                    if not self.foreground:
                        slots.start_soon(self._maintenance.keep_house)
                        slots.start_soon(schedules.keep_firing, self.services, self.errors)
                        slots.start_soon(sender.keep_delivering)
                    yield
                    await self.stop(self.services.config.settings.shutdown_grace / 1000)
                    if self.foreground:  # there may be no daemon to send what it has left in the outbox
                        with anyio.move_on_after(LAST_NOTICES_S):
                            await sender.deliver_due()
                    slots.cancel_scope.cancel()
        finally:
            with anyio.move_on_after(LAST_WRITES_S, shield=True), suppress(Unavailable):
                await self.services.store.leases.retire(self.lease.id)
                await release(self.services, self.lease.id, self.name, self.errors)
                if not await self.services.store.tasks.under_lease(self.lease.id):
                    self.services.state.forget(self.lease.id)
            self.lease.let_go()

    async def _take_up_settings(self) -> None:
        if not self.foreground:
            await self._maintenance.promote()
            for warning in differing_policies(await self.services.nodes()):
                logger.warning(warning)

    async def peers(self) -> list[KnownNode]:
        """All nodes, as of a moment ago, which saves each of a run of submissions a read."""
        if anyio.current_time() > self._peers_until:
            self._peers = await self.services.nodes()
            self._peers_until = anyio.current_time() + PEERS_KEPT_S
        return self._peers

    def _claimant(self) -> Claimant:
        services = self.services
        served = lanes(self.name, services.host, self.lease.id, self._claim)
        return Claimant(
            self.name, services.host, self.lease.id, served, services.state.workspaces, self._claim != "targeted"
        )

    @property
    def _claim(self) -> str:
        return "owned" if self.foreground else self.services.config.settings.claim

    def _may_claim(self) -> bool:
        return not (self.draining or self._crew.stopping or self.outcomes)

    def _on_commit(self, change: Change) -> None:
        if change.events[-1].type != "task:attempt-started" or any(
            step.status is Status.READY for step in change.task.steps.values()
        ):
            self.dispatcher.wake.fire()

    async def _work(self, task: Task, step_id: str) -> None:
        worker = Worker(self._crew, task, step_id)
        with self.services.engine.watch(task.id) as watch, self.errors.isolating(task.id):
            watch.callbacks.append(worker.observe)
            self.workers.add(worker)
            try:
                worker.observe(watch.record.task if watch.record else task)
                await run_attempt(worker)
            finally:
                self.workers.discard(worker)
                watch.callbacks.remove(worker.observe)

    def _abandon(self) -> None:
        for worker in self.workers:
            worker.interrupt(Outcome(Ending.LOST, f'Node "{self.name}" lost its lease while the step ran.'))

    @property
    def dispatching(self) -> bool:
        """Whether the dispatcher still turns. A store that refuses does not stop it; one that hangs does."""
        return anyio.current_time() - self.dispatcher.turned_at < STALLED_AFTER_S

    @property
    def healthy(self) -> bool:
        return self.dispatching and not self.outcomes and not self.services.store.db.refusing

    async def reload(self) -> list[str]:
        """Returns warnings. Raises Invalid, and keeps the settings that it has, if the new ones are bad."""
        old = self.services.config
        try:
            await _check(new := old.reread())
        except Invalid as error:
            logger.error(message := f"{error.message} The node keeps its last good settings.")
            raise Invalid(error.code, message) from None
        kept = {
            name: getattr(old.settings, name)
            for name in FIXED
            if getattr(old.settings, name) != getattr(new.settings, name)
        }
        warnings = [*new.warnings, *(f"EXECUTOR_{name.upper()} changes only with a restart." for name in kept)]
        self.services.configure(replace(new, settings=new.settings.model_copy(update=kept)))
        logging.configure(self.services.config)
        logger.info("Settings reloaded.")
        for warning in warnings:
            logger.warning(warning)
        await self.services.store.leases.describe(self.profile())
        await self._take_up_settings()
        self.dispatcher.wake.fire()
        return warnings

    async def drain(self) -> None:
        self.draining = True
        self.dispatcher.slot_freed.fire()
        await self.services.store.leases.describe(self.profile())

    async def drained(self) -> None:
        while not self.draining or self.dispatcher.busy:
            await self.dispatcher.slot_freed.next().wait()

    async def stop(self, grace_s: float) -> None:
        """Claim nothing more, and give attempts `grace_s` to reach a point from which they can go on."""
        if self._crew.stopping and not self.workers:
            return
        self._crew.stopping = True
        await self._idle(grace_s)
        self.interrupt()
        await self._idle(LAST_WRITES_S if not self.outcomes else 0)

    def interrupt(self, *, spare_irreversible: bool = False) -> None:
        self._crew.stopping = True
        for worker in self.workers:
            if not (spare_irreversible and worker.irreversible):
                worker.interrupt(Outcome(Ending.SHUTDOWN))

    async def _idle(self, wait_s: float) -> None:
        with anyio.move_on_after(wait_s):
            while self.dispatcher.busy:
                await self.dispatcher.slot_freed.next().wait()


async def _check(config: Configuration) -> None:
    """What only a node needs of its settings. Raises Invalid."""
    if config.mcp_servers and not find_spec("mcp"):
        raise missing_extra("mcp")
    if config.settings.sandbox == "require" and (problem := (await probe(config.environ.get("PATH")))[1]):
        raise sandbox_required(problem)


def differing_policies(nodes: list[KnownNode]) -> list[str]:
    """Nodes may well differ in their models; if they count failures differently, a task's fate depends on luck."""
    alive = {n.profile.name: vars(n.profile.policy) for n in nodes if n.alive and not n.profile.foreground}
    warnings = []
    for field in next(iter(alive.values()), {}):
        if field not in ("model", "escalate") and len({policy[field] for policy in alive.values()}) > 1:
            values = ", ".join(f"{name} has {policy[field]}" for name, policy in alive.items())
            warnings.append(
                f"Nodes differ in their policy, in {field}: {values}. The node that ends an attempt decides."
            )
    return warnings
