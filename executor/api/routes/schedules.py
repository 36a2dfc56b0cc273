"""Recurring tasks."""

from fastapi import APIRouter, Request, Response

from executor.api.backend import Backend, actor_of, backend_of, reply
from executor.core.text import clean
from executor.core.units import format_time
from executor.daemon import schedules
from executor.formats import results
from executor.formats.requests import ScheduleRequest
from executor.store.schedules import Schedule

router = APIRouter(prefix="/v1/schedules", tags=["schedules"])


async def _view(backend: Backend, schedule: Schedule) -> results.Schedule:
    last, status = await schedules.last_task(backend.services, schedule)
    return results.Schedule(
        name=schedule.name,
        cron=schedule.cron,
        tz=schedule.tz,
        title=schedule.title,
        next_at=format_time(schedule.next_at),
        last_task=last,
        last_status=status,
        problem=schedule.problem,
    )


@router.post("", status_code=201, response_model=results.Schedule)
async def add_schedule(request: Request, body: ScheduleRequest) -> Response:
    backend = backend_of(request)
    return reply(await _view(backend, await schedules.add(backend.services, body)), 201)


@router.get("", response_model=results.ScheduleList)
async def list_schedules(request: Request) -> Response:
    backend = backend_of(request)
    found = await backend.services.store.schedules.all()
    return reply(results.ScheduleList(schedules=[await _view(backend, one) for one in found]))


@router.post("/{name}/run", response_model=results.Task)
async def run_schedule(request: Request, name: str) -> Response:
    """Submit the schedule's task now. Refused while its last one is unfinished."""
    backend = backend_of(request)
    one = await schedules.run_now(backend.services, clean(name), actor_of(request))
    return reply(await backend.view(one.task, one.warnings))


@router.post("/{name}/remove", response_model=results.Schedule)
async def remove_schedule(request: Request, name: str) -> Response:
    """Its tasks so far stay."""
    backend = backend_of(request)
    schedule = await backend.services.store.schedules.get(clean(name))
    await backend.services.store.schedules.remove(schedule.name)
    return reply(await _view(backend, schedule))
