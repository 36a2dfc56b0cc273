"""Submitting tasks and reading them."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from executor.api import views
from executor.api.backend import Backend, actor_of, backend_of, reply
from executor.core.errors import Invalid, Refused
from executor.core.explain import ClusterState, Explanation
from executor.core.rules.attempts import lanes
from executor.core.status import TaskStatus
from executor.core.text import clean
from executor.core.units import parse_time
from executor.daemon.intake.intake import Accepted, Intake
from executor.formats import results
from executor.formats.requests import BatchRequest, TaskRequest
from executor.store import queue
from executor.store.tasks import Unreadable

router = APIRouter(prefix="/v1/tasks", tags=["tasks"])
Since = Annotated[str | None, Query(description="An RFC 3339 time, or a duration back from now.")]


async def _accept(backend: Backend, requests: list[TaskRequest], actor: str) -> list[Accepted]:
    nodes = await (backend.node.peers() if backend.node else backend.services.nodes())
    return await Intake(backend.services, nodes, backend.owner).accept(requests, actor)


@router.post("", status_code=201, response_model=results.Task, responses={200: {"model": results.Task}})
async def submit(request: Request, body: TaskRequest) -> Response:
    """Queue a task. The status is 200 if its `key` was known, and the first task comes back."""
    backend = backend_of(request)
    (one,) = await _accept(backend, [body], actor_of(request))
    return reply(await backend.view(one.task, one.warnings), 201 if one.new else 200)


@router.post("/batch", status_code=201, response_model=results.TaskPage)
async def submit_batch(request: Request, body: BatchRequest) -> Response:
    """Queue several tasks: all of them, or none."""
    backend = backend_of(request)
    accepted = await _accept(backend, body.tasks, actor_of(request))
    return reply(results.TaskPage(tasks=[await backend.view(one.task, one.warnings) for one in accepted]), 201)


@router.get("", response_model=results.TaskPage)
async def list_tasks(
    request: Request,
    status: Annotated[list[TaskStatus] | None, Query()] = None,
    group: str | None = None,
    since: Since = None,
    cursor: Annotated[str | None, Query(pattern=r"^[0-9]{1,18}\.[0-9a-f]{1,32}$")] = None,
    limit: Annotated[int, Query(ge=1, le=1000)] = 100,
) -> Response:
    """Newest first, without their steps."""
    backend = backend_of(request)
    store = backend.services.store
    position, _, last = (cursor or "").partition(".")
    page = await store.tasks.page(
        statuses=[one.value for one in status or ()],
        group=group and clean(group),
        since=moment(since, store.now()),
        before=(int(position), last) if cursor else None,
        limit=limit + 1,
    )
    ids = [task_id for _, task_id in page[:limit]]
    usage = await store.spend.usage(ids)
    tasks = []
    warnings = []
    for task_id, record in (await store.tasks.load_many(ids)).items():
        if record:
            tasks.append(views.task(record.task, usage.get(task_id), backend.mask, with_steps=False))
        else:
            warnings.append(results.Notice(code=(error := Unreadable(task_id)).code, message=error.message))
    more = "{}.{}".format(*page[limit - 1]) if len(page) > limit else None
    return reply(results.TaskPage(tasks=tasks, next=more, warnings=warnings))


def moment(since: str | None, now: int) -> int | None:
    try:
        return parse_time(since, now, past=True) if since else None
    except ValueError as error:
        raise Invalid("invalid_request", f"since: {error}.") from None


@router.get("/{task_id}", response_model=results.Task)
async def get_task(request: Request, task_id: str, wait: Annotated[float, Query(ge=0, le=86400)] = 0) -> Response:
    """With `wait`, answers once the task has ended or needs a person, or after that many seconds."""
    backend = backend_of(request)
    return reply(await backend.view(await backend.wait(await backend.resolve(task_id), wait)))


@router.get("/{task_id}/why", response_model=results.Why)
async def why(request: Request, task_id: str) -> Response:
    """What happened, what the task waits for, and the commands that would move it."""
    backend = backend_of(request)
    services = backend.services
    task = await services.engine.load(await backend.resolve(task_id))
    alive = [node for node in await services.nodes() if node.alive]
    taking = [(node.profile, node.lease or "") for node in alive if not node.profile.draining]
    holders = {name: await services.store.tasks.lock_holder(name) for name in queue.locks(task) if name}
    around = ClusterState(
        now=services.store.now(),
        policy=services.engine.policy,
        lanes={lane for one, lease in taking for lane in lanes(one.name, one.host, lease, one.claim)},
        leases={node.lease for node in alive if node.lease},
        unmet=await services.store.tasks.unmet(task),
        lock_holders={name: holder for name, holder in holders.items() if holder},
    )
    found = Explanation(task, around)
    text = backend.mask("\n".join(found.lines))
    return reply(results.Why(id=task.id, status=task.status, text=text, commands=found.commands))


@router.get("/{task_id}/diff", response_model=results.Diff)
async def diff(request: Request, task_id: str) -> Response:
    """What the task has changed in its git workspace, up to its last attempt."""
    backend = backend_of(request)
    task = await backend.services.engine.load(await backend.resolve(task_id))
    place = task.workspace
    if not (place.branch and place.base and place.head):
        raise Refused("not_git", f"The task's workspace is a {place.kind} one. Only --worktree tasks have a diff.")
    text = backend.mask(await backend.services.git.diff(place)) if place.head != place.base else ""
    return reply(results.Diff(id=task.id, branch=place.branch, base=place.base, head=place.head, diff=text))
