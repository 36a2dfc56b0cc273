"""The two records of a task: its log and its audit trail."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from executor.api import views
from executor.api.backend import backend_of, reply
from executor.core.rules.selection import require_step
from executor.formats import results
from executor.store.audit import Mismatch

router = APIRouter(prefix="/v1", tags=["records"])
Limit = Annotated[int, Query(ge=1, le=1000)]


@router.get("/tasks/{task_id}/logs", response_model=results.LogPage)
async def logs(
    request: Request,
    task_id: str,
    cursor: Annotated[str, Query(pattern=r"^([\w.-]+:[0-9]{1,9}(,[\w.-]+:[0-9]{1,9})*)?$")] = "",
    step: str | None = None,
    limit: Limit = 200,
) -> Response:
    """The entries after `cursor`, of all steps by time or of one. An empty page means there are no more yet."""
    backend = backend_of(request)
    store = backend.services.store
    task_id = await backend.resolve(task_id)
    if not cursor:
        task = await backend.services.engine.load(task_id)
        if step:
            require_step(task, step)
    seen = {name: int(seq) for name, _, seq in (part.partition(":") for part in cursor.split(",") if part)}
    entries = await store.logs.after(task_id, seen, limit, step or None)
    seen |= {entry.step: entry.seq for entry in entries}
    shown = [views.entry(entry, backend.mask) for entry in entries]
    return reply(results.LogPage(entries=shown, cursor=",".join(f"{name}:{seq}" for name, seq in seen.items())))


@router.get("/tasks/{task_id}/audit", response_model=results.AuditPage)
async def audit(
    request: Request, task_id: str, cursor: Annotated[int, Query(ge=0, lt=2**31)] = 0, limit: Limit = 1000
) -> Response:
    """The events whose `seq` is above `cursor`."""
    backend = backend_of(request)
    store = backend.services.store
    events = await store.audit.events(await store.tasks.resolve(await backend.resolve(task_id)), cursor, limit)
    shown = [views.event(event, backend.mask) for event in events]
    return reply(results.AuditPage(events=shown, cursor=events[-1].seq if events else cursor))


@router.get("/audit/verify", response_model=results.Verification)
async def verify(request: Request, task: str | None = None) -> Response:
    """Check each hash chain, and that the stored state is the one that the last event committed."""
    backend = backend_of(request)
    store = backend.services.store
    ids = (
        [await store.tasks.resolve(await backend.resolve(task))]
        if task
        else [one async for one in store.audit.task_ids()]
    )
    found: list[Mismatch | None] = [await store.audit.check(task_id) for task_id in ids]
    found += [] if task else await store.audit.orphans()
    problems = [results.Mismatch(**vars(one)) for one in found if one]
    return reply(results.Verification(ok=not problems, tasks=len(ids), problems=problems))
