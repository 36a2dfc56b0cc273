"""The daemon's process: a node, its API, its signals and systemd."""

import resource
import signal
from collections.abc import AsyncIterator
from contextlib import suppress
from pathlib import Path

import anyio
from loguru import logger

from executor import __version__
from executor.api.app import create_app
from executor.api.backend import Backend
from executor.api.server import serving, unix_listener
from executor.concurrency import background
from executor.core.errors import Invalid, Unavailable
from executor.daemon import logging
from executor.daemon.node import Node
from executor.daemon.site import open_site
from executor.daemon.systemd import Notifier
from executor.settings import load


async def serve_until_stopped(env_file: Path | None) -> None:
    """Raises Invalid for bad settings, and Unavailable for a store that cannot be opened."""
    config = load(env_file)
    logging.configure(config)
    for warning in config.warnings:
        logger.warning(warning)
    _allow_many_files()
    notifier = Notifier(config.process_environ)
    async with open_site(config) as site:
        node = Node(site)
        backend = Backend(site, node)
        site.engine.listeners.append(logging.log_events)
        with (
            anyio.open_signal_receiver(signal.SIGTERM, signal.SIGINT, signal.SIGHUP) as signals,
            unix_listener(config.socket) as listener,
        ):
            async with node.running(), serving(create_app(backend), listener):
                working = anyio.CancelScope()
                async with background(
                    lambda: _hear(signals, node, working, notifier),
                    lambda: notifier.feed_watchdog(lambda: node.dispatching),
                ):
                    notifier.send("READY=1")
                    logger.bind(socket=str(config.socket), database=site.store.db.name).info(
                        f'Node "{node.name}" is ready (executor {__version__}).'
                    )
                    with working:
                        await node.drained()
                    notifier.send("STOPPING=1")
                    logger.info(f"Stopping, with {len(node.workers)} attempts running.")
                    await node.stop(site.config.settings.shutdown_grace / 1000)
    logger.info("Stopped.")


async def _hear(signals: AsyncIterator[int], node: Node, working: anyio.CancelScope, notifier: Notifier) -> None:
    async for number in signals:
        if number == signal.SIGHUP:
            notifier.send("RELOADING=1")
            with suppress(Invalid, Unavailable):  # the node has logged it
                await node.reload()
            notifier.send("READY=1")
        elif working.cancel_called:  # a second signal ends the grace
            node.interrupt()
        else:
            working.cancel()


def _allow_many_files() -> None:
    """Each running attempt holds a few, and the usual soft limit is 1024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (max(soft, 16384 if hard == resource.RLIM_INFINITY else min(hard, 16384)), hard)
        )
