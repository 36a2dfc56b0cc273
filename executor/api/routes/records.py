"""The two records of a task: its log and its audit trail."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from executor.api import dependencies as deps
from executor.api import views
from executor.api.replies import reply
from executor.core.rules.selection import require_step
from executor.formats import results
from executor.formats.requests import LOG_CURSOR, LogRequest
from executor.store.audit import Mismatch

router = APIRouter(prefix="/v1", tags=["records"])
Limit = Annotated[int, Query(ge=1, le=1000)]


@router.get("/tasks/{task_id}/logs", response_model=results.LogPage)
async def logs(
    tasks: deps.TasksDep,
    store: deps.StoreDep,
    mask: deps.MaskDep,
    task_id: deps.Segment,
    cursor: Annotated[str, Query(pattern=LOG_CURSOR)] = "",
    step: str | None = None,
    limit: Limit = 200,
) -> Response:
    """The entries after `cursor`, of all steps by time or of one. An empty page means there are no more yet."""
    task_id = await tasks.resolve(task_id)
    if not cursor:
        task = await tasks.load(task_id)
        if step:
            require_step(task, step)
    seen = {name: int(seq) for name, _, seq in (part.partition(":") for part in cursor.split(",") if part)}
    entries = await store.logs.after(task_id, seen, limit, step or None)
    seen |= {entry.step: entry.seq for entry in entries}
    shown = [views.entry(entry, mask) for entry in entries]
    return reply(results.LogPage(entries=shown, cursor=",".join(f"{name}:{seq}" for name, seq in seen.items())))


@router.post("/tasks/{task_id}/logs", response_model=results.LogPage)
async def logs_by_body(
    tasks: deps.TasksDep, store: deps.StoreDep, mask: deps.MaskDep, task_id: deps.Segment, body: LogRequest
) -> Response:
    """The same as GET, and it changes nothing. A cursor grows with the task's steps, and may be too long for a URL."""
    return await logs(tasks, store, mask, task_id, body.cursor, body.step, body.limit)


@router.get("/tasks/{task_id}/audit", response_model=results.AuditPage)
async def audit(
    tasks: deps.TasksDep,
    store: deps.StoreDep,
    mask: deps.MaskDep,
    task_id: deps.Segment,
    cursor: Annotated[int, Query(ge=0, lt=2**31)] = 0,
    limit: Limit = 1000,
) -> Response:
    """The events whose `seq` is above `cursor`."""
    events = await store.audit.events(await store.tasks.resolve(await tasks.resolve(task_id)), cursor, limit)
    shown = [views.event(event, mask) for event in events]
    return reply(results.AuditPage(events=shown, cursor=max((event.seq for event in events), default=cursor)))


@router.get("/audit/verify", response_model=results.Verification)
async def verify(tasks: deps.TasksDep, store: deps.StoreDep, task: str | None = None) -> Response:
    """Check each hash chain, and that the stored state is the one that the last event committed."""
    found: list[Mismatch | None] = []
    if task:
        ids = [await store.tasks.resolve(await tasks.resolve(task))]
    else:
        ids = [one async for one in store.audit.task_ids()]
    found += [await store.audit.check(task_id) for task_id in ids]
    if not task:
        found += await store.audit.orphans()
    problems = [results.Mismatch(**vars(one)) for one in found if one]
    return reply(results.Verification(ok=not problems, tasks=len(ids), problems=problems))
