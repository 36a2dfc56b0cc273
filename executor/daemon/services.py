"""Builds a process's parts, and hands each what it needs. Only entry points import this."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from functools import partial
from pathlib import Path

from executor.agents.providers.connections import Connections
from executor.attempts.cooldowns import Cooldowns
from executor.attempts.outcomes import PendingOutcomes
from executor.attempts.runner import AttemptRunner
from executor.attempts.transfers import TransferClient
from executor.concurrency import background
from executor.daemon.dispatch import Dispatcher
from executor.daemon.full_disk import naming_full_disk
from executor.daemon.identity import Identity
from executor.daemon.intake.intake import Intake
from executor.daemon.intake.workspaces import WorkspaceSelector
from executor.daemon.lease import LeaseKeeper
from executor.daemon.maintenance.disk_watch import DiskWatcher
from executor.daemon.maintenance.integrity import check_integrity_daily
from executor.daemon.maintenance.leftovers import clear_leftovers
from executor.daemon.maintenance.pruning import Pruner
from executor.daemon.maintenance.recovery import Recovery
from executor.daemon.maintenance.sweep import Sweeper
from executor.daemon.node import Node
from executor.daemon.registry import NodeRegistry
from executor.daemon.schedules import Scheduler
from executor.daemon.trackers.poller import ForgePoller
from executor.daemon.trackers.trackers import Trackers
from executor.daemon.transfers import TransferServer
from executor.daemon.webhooks import payloads
from executor.daemon.webhooks.sender import WebhookSender
from executor.delivery.forges.factory import Forges
from executor.delivery.lander import Lander
from executor.delivery.ledger import Ledger
from executor.delivery.pull_requests.pusher import Pusher
from executor.delivery.pull_requests.remotes import Remotes
from executor.delivery.queues import LandingQueues
from executor.engine.engine import Engine
from executor.engine.error_handler import ErrorHandler
from executor.engine.sealing import Sealer
from executor.engine.submissions import Submitter
from executor.engine.verbs import Operator
from executor.sandbox.policy import SandboxPolicy
from executor.settings import Configuration
from executor.settings.live import LiveConfig
from executor.state_folder import StateFolder
from executor.store.clock import Clock
from executor.store.store import Store, open_store
from executor.workspaces.factory import WorkspaceFactory
from executor.workspaces.git.repositories import Repositories

FIRST_HOST = "local"  # all nodes of a SQLite file are on one machine, which keeps this name after `db copy`


class Services:
    """What works without a node."""

    def __init__(self, configuration: Configuration, state: StateFolder, store: Store, host: str) -> None:
        self.config = config = LiveConfig(configuration)
        self.state = state
        self.store = store
        self.host = host
        self.engine = engine = Engine(store, config.settings.policy())
        engine.outbox_writes = lambda change, first_seq: payloads.for_change(config.current, change, first_seq)
        config.listeners.append(lambda new: setattr(engine, "policy", new.settings.policy()))
        self._errors = errors = ErrorHandler(engine)
        self._sealer = Sealer(configuration.key_file)
        self.registry = NodeRegistry(store.leases, state, host, single_host=isinstance(configuration.database, Path))
        self.sandboxes = SandboxPolicy(config)
        self.workspaces = WorkspaceFactory(Repositories(config, state, host), state, self.sandboxes, config)
        selector = WorkspaceSelector(self.workspaces, state, config, host)
        self._submitter = Submitter(engine, self._sealer)
        self.forge_connections = Connections()
        self._forges = Forges(config, self.forge_connections, store.now)
        self.intake = Intake(engine, config, self.registry, selector, self._submitter, self._sealer, self._forges)
        self.trackers = Trackers(engine, config, self._sealer, self.intake, self._forges)
        self.scheduler = Scheduler(engine, errors, config, self._sealer, self.intake, host)
        self.recovery = Recovery(engine, errors, state, host)
        self.operator = Operator(engine, errors, self.recovery.recover)
        self.pruner = Pruner(store, errors, config, state, self.workspaces, host)

    def node(self, *, foreground: bool = False) -> Node:
        """What runs attempts."""
        engine = self.engine
        errors = self._errors
        config = self.config
        identity = Identity(config, self.host, self.store.now(), foreground=foreground)
        lease = LeaseKeeper(self.store, errors, config, self.state, identity)
        http = Connections()
        cooldowns = Cooldowns(engine)
        transfers = TransferClient(self.store, errors, config, self.registry.is_online)
        attempts = self._attempt_runner(transfers, http, cooldowns, foreground=foreground)
        has_room = self.state.has_room
        dispatcher = Dispatcher(engine, errors, config, cooldowns, identity, lease.claimant, attempts, has_room)
        sweeper = Sweeper(engine, errors, self.registry, self.recovery, lease)
        webhooks = WebhookSender(self.store.outbox, errors, config, http)
        ledger = Ledger(engine, errors, config, self._sealer)
        lander = self._lander(ledger, transfers, identity, lease, dispatcher, attempts)
        remotes = Remotes(self.state, self.workspaces.repositories, self.sandboxes, lambda: lease.id)
        pusher = Pusher(engine, errors, config, ledger, self._forges, remotes, lambda: lease.id, identity.lands)
        disk_watcher = DiskWatcher(errors, self.state, identity, lease)
        jobs = [sweeper.run, lander.run, pusher.run, disk_watcher.run, self.pruner.tidy_once]
        if not self.registry.single_host:
            jobs.append(TransferServer(engine, errors, self.workspaces, self.state, self.host).run)
        if not foreground:
            integrity = partial(check_integrity_daily, self.store.db, errors)
            parts = (ledger, self._submitter, self.trackers, self._forges, remotes)
            poller = ForgePoller(engine, errors, config, *parts, lambda: lease.id)
            jobs += [self.pruner.run, self.scheduler.run, poller.run, webhooks.run, integrity]
        self.engine.node = identity.name
        self.engine.listeners += (dispatcher.on_commit, lander.on_commit, pusher.on_commit)
        self.engine.on_outside_change += (dispatcher.wake.fire, lander.wake.fire)
        return Node(
            identity,
            lease,
            dispatcher,
            attempts,
            lander,
            config,
            self.registry,
            self.recovery,
            sweeper,
            webhooks,
            http,
            jobs,
        )

    def _lander(
        self,
        ledger: Ledger,
        transfers: TransferClient,
        identity: Identity,
        lease: LeaseKeeper,
        dispatcher: Dispatcher,
        attempts: AttemptRunner,
    ) -> Lander:
        def turns() -> int:
            return 0 if identity.draining or attempts.stopping.is_set() else self.config.settings.concurrency

        def is_full() -> bool:
            return 0 < turns() <= len(dispatcher.busy)

        is_online = self.registry.is_online
        queues = LandingQueues(
            ledger, self.config, self.state, self.workspaces, self.sandboxes, transfers.request, is_online
        )
        has_room = self.state.has_room
        return Lander(
            self.engine, self._errors, ledger, queues, lambda: lease.id, identity.lands, turns, has_room, is_full
        )

    def _attempt_runner(
        self, transfers: TransferClient, http: Connections, cooldowns: Cooldowns, *, foreground: bool
    ) -> AttemptRunner:
        return AttemptRunner(
            self.engine,
            self._errors,
            self.config,
            self._sealer,
            self.state.run_folder,
            self.sandboxes,
            self.workspaces,
            transfers,
            http,
            cooldowns,
            PendingOutcomes(self.engine, self._errors),
            foreground,
        )


@asynccontextmanager
async def open_services(
    config: Configuration, clock: Clock | None = None, *, for_node: bool = False
) -> AsyncIterator[Services]:
    """What killed nodes have left goes first, since even opening a SQLite file takes room.

    A node always sees to that, because a quota does not show as a short disk. Other commands do so only in need.
    """
    with naming_full_disk(config):
        state = StateFolder(config.settings.state_dir)
        if for_node or state.disk_shortage():
            await clear_leftovers(state)
        async with open_store(config.database, clock, state.path / "backups", state.is_alive) as store:
            first = isinstance(config.database, Path) or await store.fact("first_host") == state.host
            services = Services(config, state, store, FIRST_HOST if first else state.host)
            async with background(services.engine.follow_other_processes), aclosing(services.forge_connections):
                yield services
