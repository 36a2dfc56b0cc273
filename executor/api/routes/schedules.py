"""Recurring tasks."""

from fastapi import APIRouter, Response

from executor.api import dependencies as deps
from executor.api.replies import reply
from executor.core.units import format_time
from executor.daemon.schedules import Scheduler
from executor.formats import results
from executor.formats.requests import ScheduleRequest
from executor.store.schedules import Schedule

router = APIRouter(prefix="/v1/schedules", tags=["schedules"])


async def _view(scheduler: Scheduler, schedule: Schedule) -> results.Schedule:
    last, status = await scheduler.last_task(schedule)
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
async def add_schedule(scheduler: deps.SchedulerDep, body: ScheduleRequest) -> Response:
    return reply(await _view(scheduler, await scheduler.add(body)), 201)


@router.get("", response_model=results.ScheduleList)
async def list_schedules(scheduler: deps.SchedulerDep, store: deps.StoreDep) -> Response:
    found = await store.schedules.all()
    return reply(results.ScheduleList(schedules=[await _view(scheduler, one) for one in found]))


@router.post("/{name}/run", response_model=results.Task)
async def run_schedule(
    actor: deps.Actor, scheduler: deps.SchedulerDep, store: deps.StoreDep, tasks: deps.TasksDep, name: deps.Segment
) -> Response:
    """Submit the schedule's task now. Refused while its last one is unfinished."""
    one = await scheduler.submit(await store.schedules.get(name), store.now(), actor)
    return reply(await tasks.view(one.task, one.warnings))


@router.post("/{name}/remove", response_model=results.Schedule)
async def remove_schedule(scheduler: deps.SchedulerDep, store: deps.StoreDep, name: deps.Segment) -> Response:
    """Its tasks so far stay."""
    schedule = await store.schedules.get(name)
    await store.schedules.remove(schedule.name)
    return reply(await _view(scheduler, schedule))
