"""Working tasks in this process, as a node of its own, with a person watching."""

import math
import signal
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import anyio

from executor.api.client.clients import AsyncClient, client_for
from executor.api.client.connection import Connection
from executor.api.client.transport import in_process
from executor.api.dependencies import Backend
from executor.cli import output
from executor.cli.command import GlobalOptions, exit_status
from executor.cli.live import LiveView
from executor.cli.prompts import prompt_for_gate
from executor.cli.summary import show_summary, show_total
from executor.concurrency import background
from executor.core.errors import ExecutorError, Invalid
from executor.daemon import logging
from executor.daemon.node import Node
from executor.daemon.services import open_services
from executor.formats.results import Task


class Foreground:
    def __init__(self, options: GlobalOptions, node: Node, client: AsyncClient) -> None:
        self._options = options
        self._node = node
        self._stream = options.messages
        self._watching = anyio.CancelScope()
        self._signal = 0
        self.client = client

    def new_view(self, task: Task) -> LiveView:
        with suppress(BrokenPipeError):
            output.say(f"Task {task.id}: {task.title}", "dim", self._stream)
            for notice in task.warnings:
                output.warn(notice.message)
        return LiveView(self.client, task.id, self._stream)

    async def view(self, task_id: str) -> LiveView:
        """A view that starts at the present end of the task's log."""
        view = LiveView(self.client, task_id, self._stream)
        await view.skip_history()
        return view

    async def work(self, views: dict[str, LiveView]) -> int:
        """Follow each task to its end, and return the exit status."""
        ended: list[Task] = []
        with self._watching, suppress(BrokenPipeError):  # nobody is reading any more: the same as a hang-up
            for view in views.values():
                task = await view.follow()
                while (
                    any(step.gate for step in task.steps)
                    and task.status == "waiting"
                    and self._is_attended
                    and await prompt_for_gate(self.client, task, self._stream)
                ):
                    task = await view.follow()
                await show_summary(self._options, self.client, task, alone=len(views) == 1, foreground=True)
                ended.append(task)
            show_total(self._options, ended)
            return exit_status(ended)
        await self._pause(dict(list(views.items())[len(ended) :]))
        return 128 + (self._signal or signal.SIGPIPE)

    @property
    def _is_attended(self) -> bool:
        return sys.stdin.isatty() and self._stream.isatty()

    async def _pause(self, views: dict[str, LiveView]) -> None:
        for task_id in views:
            with suppress(ExecutorError):
                await self.client.pause(task_id)
        self._node.interrupt(spare_irreversible=True)
        with suppress(OSError):  # the terminal may be gone
            if any(attempt.irreversible for attempt in self._node.attempts.running):
                output.warn(
                    "Waiting for an action that runs only once. Ctrl-C again kills it, and leaves its outcome unknown."
                )
        await self._node.stop(math.inf if self._signal == signal.SIGINT else None)
        with suppress(OSError):
            for task_id, view in views.items():
                task = await self.client.get(task_id)
                with suppress(OSError):  # with --json, stdout may still be read
                    await view.show_rest(task)
                await show_summary(self._options, self.client, task, foreground=True)

    async def handle_signals(self, signals: AsyncIterator[int]) -> None:
        async for number in signals:
            if self._signal:
                self._node.interrupt()
            self._signal = self._signal or number
            self._watching.cancel()


@asynccontextmanager
async def foreground(options: GlobalOptions) -> AsyncIterator[Foreground]:
    if options.remote:
        hint = "Use `executor submit --wait` or `executor wait` to have the daemon work it."
        raise Invalid("not_local", f"With --system or EXECUTOR_URL, a task cannot run in this process. {hint}")
    config = options.config
    logging.configure(config, level=None if "EXECUTOR_LOG_LEVEL" in config.environ else "WARNING")
    numbers = [signal.SIGINT, signal.SIGTERM]
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # under nohup a hang-up stays ignored
        numbers.append(signal.SIGHUP)
    async with open_services(config, for_node=True) as services:
        node = services.node(foreground=True)
        async with node.running():
            session = Foreground(options, node, client_for(Connection(in_process(Backend(services, node)))))
            with anyio.open_signal_receiver(*numbers) as signals:
                async with background(lambda: session.handle_signals(signals)):
                    yield session
                    await node.stop(0 if node.attempts.outcomes else None)
