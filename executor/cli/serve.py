"""The daemon's process: a node, its API, its signals and systemd."""

import gc
import resource
import signal
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, suppress
from functools import partial
from pathlib import Path
from socket import socket

import anyio
from loguru import logger
from starlette.types import ASGIApp

from executor.api.app import create_app
from executor.api.auth import TokenAuth
from executor.api.dependencies import Backend
from executor.api.server import serving, tcp_listener, unix_listener
from executor.concurrency import background
from executor.core.errors import Invalid, Unavailable
from executor.daemon import logging
from executor.daemon.metrics import Metrics
from executor.daemon.node import Node
from executor.daemon.services import open_services
from executor.daemon.systemd import Notifier
from executor.settings import load
from executor.version import __version__


async def serve_until_stopped(env_file: Path | None) -> None:
    """Raises Invalid for bad settings, and Unavailable for a full disk or a store that cannot be opened."""
    config = load(env_file)
    logging.configure(config)
    for warning in config.warnings:
        logger.warning(warning)
    _allow_many_files()
    notifier = Notifier(config.process_environ)
    async with AsyncExitStack() as stack:
        signals = stack.enter_context(anyio.open_signal_receiver(signal.SIGTERM, signal.SIGINT, signal.SIGHUP))
        opened = anyio.Event()
        await stack.enter_async_context(background(partial(notifier.extend_start, opened)))
        services = await stack.enter_async_context(open_services(config, for_node=True))
        opened.set()
        services.engine.listeners.append(logging.log_events)
        node = services.node()
        backend = Backend(services, node)
        backend.scrape = Metrics(services.engine, node.dispatcher, node.attempts).scrape
        app = create_app(backend)
        # Bound before the node starts, so that a taken address stops it before it has claimed anything.
        listeners: list[tuple[ASGIApp, socket]] = [(app, stack.enter_context(unix_listener(config.socket)))]
        if config.settings.listen and backend.token.value():
            tcp = stack.enter_context(tcp_listener(*config.settings.listen))
            listeners.append((TokenAuth(app, services.config, backend.token), tcp))
            backend.listening = tcp.getsockname()[:2]
        await stack.enter_async_context(node.running())
        for listener in listeners:
            await stack.enter_async_context(serving(*listener))
        listen = backend.listening and "{}:{}".format(*backend.listening)
        places = {"socket": str(config.socket), "listen": listen, "database": services.store.db.name}
        await _work(node, signals, notifier, places)
        backend.tasks.close()
    logger.info("Stopped.")


async def _work(node: Node, signals: AsyncIterator[int], notifier: Notifier, places: dict[str, str | None]) -> None:
    working = anyio.CancelScope()
    handle_signals = partial(_handle_signals, signals, node, working, notifier)
    async with background(handle_signals, partial(notifier.feed_watchdog, lambda: node.dispatching)):
        gc.freeze()  # what start-up has made lives for good, so no collection need look at it again
        notifier.send("READY=1")
        logger.bind(**places).info(f'Node "{node.identity.name}" is ready (executor {__version__}).')
        with working:
            await node.drained()
        working.cancel()
        notifier.send("STOPPING=1")
        logger.info(f"Stopping, with {len(node.attempts.running)} attempts running.")
        await node.stop()


async def _handle_signals(
    signals: AsyncIterator[int], node: Node, working: anyio.CancelScope, notifier: Notifier
) -> None:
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
    wanted = 16384 if hard == resource.RLIM_INFINITY else min(hard, 16384)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
