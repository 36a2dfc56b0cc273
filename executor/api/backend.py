"""What the routes work on: an installation and, when this process is one, its node."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

import anyio
from fastapi import Request, Response
from pydantic import BaseModel

from executor.api import views
from executor.core.errors import Refused, Unavailable
from executor.core.state import Failure, Notice, Task
from executor.core.status import TASK_MOVING
from executor.core.text import clean
from executor.daemon.node import Node
from executor.daemon.operations import wait_until
from executor.daemon.services import Services
from executor.formats import results

if TYPE_CHECKING:
    from executor.daemon.metrics import Metrics

_WHOLE_ID = re.compile("[0-9a-f]{12}")
UNRECORDED_WAIT_S = 10


@dataclass
class Backend:
    services: Services
    node: Node | None = None
    metrics: "Metrics | None" = None
    listening: tuple[str, int] | None = None  # the TCP address
    closing: bool = False

    @property
    def owner(self) -> str | None:
        """The lease that takes the tasks which are submitted or set moving here."""
        return self.node.lease.id if self.node and self.node.foreground else None

    def mask(self, text: str) -> str:
        return self.services.config.masker.mask(text)

    def live_node(self) -> Node:
        if self.node is None:
            raise Refused("no_live_node", "No node is running here. Start one with `executor serve`.")
        return self.node

    async def resolve(self, name: str) -> str:
        """A task's id, from itself, from the task's key, or from its start."""
        name = clean(name)
        tasks = self.services.store.tasks
        return name if _WHOLE_ID.fullmatch(name) else await tasks.with_key(name) or await tasks.resolve(name.lower())

    async def view(self, task: Task, warnings: Sequence[Notice] = ()) -> results.Task:
        usage = None
        unrecorded: Failure | bool = False
        # Before any await: were the outcome stored meanwhile, the task would seem to go back to running.
        if self.node and self._kept_for_s(task.id) is not None:
            task, failure = self.node.outcomes.as_if_stored(task)
            unrecorded = failure or True
        if task.started:
            with suppress(Unavailable):  # the task itself is known, and worth more than an error
                usage = (await self.services.store.spend.usage([task.id])).get(task.id)
        return views.task(task, usage, self.mask, warnings=warnings, unrecorded=unrecorded)

    def _kept_for_s(self, task_id: str) -> float | None:
        return self.node.outcomes.kept_for_s(task_id) if self.node else None

    async def wait(self, task_id: str, seconds: float) -> Task:
        """Until the task has ended or needs a person, or the store has refused its outcome for too long."""

        def settled(task: Task) -> bool:
            return (
                task.status not in TASK_MOVING or (self._kept_for_s(task_id) or 0) >= UNRECORDED_WAIT_S or self.closing
            )

        task = await wait_until(self.services, task_id, settled, seconds)
        if self.closing and seconds:
            await anyio.sleep(min(seconds, 0.1))  # or a client would ask again and again until the socket is closed
        return task


def backend_of(request: Request) -> Backend:
    backend: Backend = request.app.state.backend
    return backend


def actor_of(request: Request) -> str:
    """The socket's peer or the token; the server puts either in place of the client's address."""
    return request.client.host if request.client else "unknown"


def refusal(status: int, code: str, message: str, headers: Mapping[str, str] | None = None) -> Response:
    response = reply(results.Refusal(error=results.Error(code=code, message=clean(message))), status)
    response.headers.update(headers or {})
    return response


def reply(result: BaseModel, status: int = 200) -> Response:
    return Response(result.model_dump_json(), status, media_type="application/json")
