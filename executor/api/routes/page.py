"""The dashboard's own routes. They change nothing: its buttons use the API's verbs."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import StreamingResponse

from executor.api import dependencies as deps
from executor.api import views
from executor.api.account.needs import needs
from executor.api.changes import file_patches
from executor.api.page import log, shapes
from executor.api.page.deliveries import deliveries
from executor.api.page.snapshot import task_snapshot
from executor.api.replies import reply
from executor.api.routes.tasks import moment
from executor.concurrency import paced
from executor.core.needs import NeedKind
from executor.core.search import MAX_SEARCH, Search
from executor.core.text import clean
from executor.formats import results

router = APIRouter(prefix="/page", include_in_schema=False)
MAX_GROUPS = 50


@router.get("/pulse")
async def pulse() -> Response:
    """Tells a browser that the node answers, and that it is signed in."""
    return reply(results.Health(ok=True))


@router.get("/needs")
async def needs_you(
    store: deps.StoreDep,
    mask: deps.MaskDep,
    policy: deps.PolicyDep,
    since: str | None = None,
    group: str | None = None,
    limit: Annotated[int, Query(ge=1, le=100_000)] = 100,
    fold_above: int | None = None,
    unfolded: str = "",
) -> Response:
    """A kind of which there are more than `fold_above` is only counted, unless it is among the `unfolded`."""

    def is_shown(kind: NeedKind, count: int) -> bool:
        return fold_above is None or count <= fold_above or kind in unfolded.split(",")

    failed_since = moment(since, store.now())
    group = group and clean(group)
    found, counts = await needs(
        store, mask, failed_since=failed_since, group=group, limit=limit, policy=policy, is_shown=is_shown
    )
    return reply(shapes.Needs(needs=found, counts=counts))


@router.get("/groups")
async def groups(store: deps.StoreDep, search: str = "") -> Response:
    """The latest groups whose names match. One with just that name comes first."""
    wanted = Search.of(search)
    found = [name async for name in paced(await store.tasks.groups()) if wanted.matches(name)]
    found.sort(key=lambda name: name != search)
    return reply(shapes.Groups(groups=found[:MAX_GROUPS]))


@router.get("/deliveries")
async def on_their_way(store: deps.StoreDep, mask: deps.MaskDep) -> Response:
    return reply(await deliveries(store, mask))


@router.get("/tasks/{task_id}")
async def snapshot(tasks: deps.TasksDep, store: deps.StoreDep, mask: deps.MaskDep, task_id: deps.Segment) -> Response:
    return reply(await task_snapshot(tasks, store, mask, task_id))


@router.get("/tasks/{task_id}/changes")
async def changes(
    tasks: deps.TasksDep, workspaces: deps.WorkspacesDep, mask: deps.MaskDep, task_id: deps.Segment
) -> Response:
    task = await tasks.load(task_id)
    files = [shapes.FilePatch(file=file, patch=patch) for file, patch in await file_patches(workspaces, task, mask)]
    return reply(shapes.Changes(base=task.workspace.base, head=task.workspace.head, files=files))


@router.get("/tasks/{task_id}/log")
async def log_window(
    tasks: deps.TasksDep,
    store: deps.StoreDep,
    mask: deps.MaskDep,
    task_id: deps.Segment,
    step: str | None = None,
    from_step: str | None = None,
    from_seq: Annotated[int, Query(ge=0, lt=2**31)] = 0,
    backwards: bool = False,
    search: Annotated[str, Query(max_length=MAX_SEARCH)] = "",
    errors: bool = False,
) -> Response:
    start = log.Place(from_step, from_seq) if from_step else None
    walk = log.Walk(step, start, backwards, Search.of(clean(search)), errors)
    entries, more = await log.window(store.logs, await tasks.load(task_id), walk)
    return reply(shapes.LogWindow(entries=[views.entry(entry, mask) async for entry in paced(entries)], more=more))


@router.get("/tasks/{task_id}/log.txt")
async def log_file(tasks: deps.TasksDep, store: deps.StoreDep, mask: deps.MaskDep, task_id: deps.Segment) -> Response:
    task = await tasks.load(task_id)
    headers = {"content-disposition": f'attachment; filename="{task.id}.log"', "x-content-type-options": "nosniff"}
    return StreamingResponse(log.as_text(store.logs, task, mask), media_type="text/plain", headers=headers)
