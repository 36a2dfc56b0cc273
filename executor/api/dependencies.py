"""What a route can ask for in its signature. No route is handed the `Backend` itself."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any
from urllib.parse import unquote

from fastapi import Depends, Request
from pydantic import AfterValidator

from executor.api.auth import AccessToken
from executor.api.task_reader import TaskReader
from executor.core.errors import Refused
from executor.core.policy import Policy
from executor.core.text import Mask, clean
from executor.daemon.intake.intake import Intake
from executor.daemon.node import Node
from executor.daemon.registry import NodeRegistry
from executor.daemon.schedules import Scheduler
from executor.daemon.services import Services
from executor.daemon.trackers.trackers import Trackers
from executor.engine.verbs import Operator
from executor.store.store import Store
from executor.workspaces.factory import WorkspaceFactory


class Backend:
    """What an application is built from: a process's services and, when it is one, its node."""

    def __init__(self, services: Services, node: Node | None = None) -> None:
        self.services = services
        self.node = node
        self.tasks = TaskReader(services.engine, services.config.mask, node.attempts.outcomes if node else None)
        self.token = AccessToken(services.config, services.state.path / "token")
        self.scrape: Callable[[], Awaitable[bytes]] | None = None  # for metrics
        self.listening: tuple[str, int] | None = None  # the TCP address


def _part(pick: Callable[[Backend], object]) -> Any:
    async def provide(request: Request) -> object:
        return pick(request.app.state.backend)

    return Depends(provide)


def _live_node(backend: Backend) -> Node:
    if backend.node is None:
        raise Refused("no_live_node", "No node is running here. Start one with `executor serve`.")
    return backend.node


def _owner(backend: Backend) -> str | None:
    node = backend.node
    if node and node.identity.foreground:
        return node.lease.id
    return None


async def _actor(request: Request) -> str:
    """The socket's peer or the token; the server puts either in place of the client's address."""
    if request.client:
        return request.client.host
    return "unknown"


Segment = Annotated[str, AfterValidator(lambda text: clean(unquote(text)))]  # of the path; see `_keep_slashes_quoted`
Actor = Annotated[str, Depends(_actor)]
Owner = Annotated[str | None, _part(_owner)]  # the lease that takes the tasks which are set moving here
Listening = Annotated[tuple[str, int] | None, _part(lambda backend: backend.listening)]
Scrape = Annotated[Callable[[], Awaitable[bytes]] | None, _part(lambda backend: backend.scrape)]
MaskDep = Annotated[Mask, _part(lambda backend: backend.services.config.mask)]
TokenDep = Annotated[AccessToken, _part(lambda backend: backend.token)]
TasksDep = Annotated[TaskReader, _part(lambda backend: backend.tasks)]
NodeDep = Annotated[Node, _part(_live_node)]
OptionalNodeDep = Annotated[Node | None, _part(lambda backend: backend.node)]
StoreDep = Annotated[Store, _part(lambda backend: backend.services.store)]
PolicyDep = Annotated[Policy, _part(lambda backend: backend.services.engine.policy)]
IntakeDep = Annotated[Intake, _part(lambda backend: backend.services.intake)]
OperatorDep = Annotated[Operator, _part(lambda backend: backend.services.operator)]
RegistryDep = Annotated[NodeRegistry, _part(lambda backend: backend.services.registry)]
SchedulerDep = Annotated[Scheduler, _part(lambda backend: backend.services.scheduler)]
TrackersDep = Annotated[Trackers, _part(lambda backend: backend.services.trackers)]
WorkspacesDep = Annotated[WorkspaceFactory, _part(lambda backend: backend.services.workspaces)]
