"""Fires schedules. A firing's task has a key made of the schedule and the time, so racing nodes make only one."""

import json
import secrets
from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

import anyio
from cronsim import CronSim, CronSimError
from loguru import logger

from executor.core.errors import Invalid, Refused, Unavailable, suggest
from executor.core.status import TASK_ENDED
from executor.core.text import one_line
from executor.daemon.intake.intake import Accepted, Intake
from executor.daemon.services import Services
from executor.daemon.webhooks import payloads
from executor.engine.error_handler import ErrorHandler
from executor.formats.requests import ScheduleRequest, TaskRequest
from executor.store import schedules
from executor.store.database import Statement
from executor.store.schedules import Schedule

MAX_INTERVAL_S = 5.0
_SHORT_FORMS = {"@hourly": "0 * * * *", "@daily": "0 0 * * *", "@weekly": "0 0 * * 0", "@monthly": "0 0 1 * *"}


def next_firing(cron: str, tz: str, after: int) -> int:
    """Raises Invalid."""
    try:
        zone = ZoneInfo(tz)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        hint = (
            suggest(tz, (name for name in available_timezones() if "/" in name and "/" in tz))
            or " Write it like Europe/Berlin."
        )
        raise Invalid("bad_schedule", f'"{tz}" is not a time zone.{hint}') from None
    try:
        times = (
            round(one.timestamp() * 1000)
            for one in CronSim(_SHORT_FORMS.get(cron, cron), datetime.fromtimestamp(after // 1000, zone))
        )
        return next(time for time in times if time > after)
    except (CronSimError, StopIteration, ValueError) as error:
        hint = 'Write minute, hour, day, month and weekday, like "30 2 * * 1-5".'
        raise Invalid(
            "bad_schedule", f'The cron expression "{cron}" is wrong ({str(error) or "it never fires"}). {hint}'
        ) from None


async def add(services: Services, request: ScheduleRequest) -> Schedule:
    now = services.store.now()
    task = request.task
    next_at = next_firing(request.cron, request.tz, now)
    trial, _ = await Intake(services, await services.nodes()).check(task)
    schedule_id = secrets.token_hex(4)
    exact = json.dumps(task.as_sent())
    masker = services.config.masker.including(trial.inputs[name] for name in trial.secrets)
    sealed = bool(trial.secrets) or any(masker.mask(text) != text for text in (exact, exact.replace("\\n", "\n")))
    schedule = Schedule(
        name=request.name,
        id=schedule_id,
        cron=request.cron,
        tz=request.tz,
        title=one_line(masker.mask(trial.title[:10_000]), 120),
        request=services.sealer.seal(f"schedule {schedule_id}", exact) if sealed else exact,
        sealed=int(sealed),
        host=trial.workspace.origin or trial.workspace.home,
        next_at=next_at,
        planned_at=now,
    )
    await services.store.schedules.add(schedule)
    return schedule


async def last_task(services: Services, schedule: Schedule) -> tuple[str | None, str | None]:
    """Its id and status."""
    task_id = schedule.last_key and await services.store.tasks.with_key(schedule.last_key)
    heads = await services.store.tasks.heads([task_id]) if task_id else {}
    return (task_id, heads[task_id][1]) if task_id in heads else (None, None)


async def run_now(services: Services, name: str, actor: str) -> Accepted:
    return await _submit(services, await services.store.schedules.get(name), services.store.now(), actor, [])


async def _submit(services: Services, schedule: Schedule, time: int, actor: str, also: Sequence[Statement]) -> Accepted:
    key = f"schedule:{schedule.name}:{schedule.id}:{time}"
    last, status = await last_task(services, schedule)
    if last and status not in TASK_ENDED:
        raise Refused(
            "still_unfinished", f"Skipped, because its last task, {last}, is {status}. See `executor why {last}`."
        )
    stored = services.sealer.open(f"schedule {schedule.id}", schedule.request) if schedule.sealed else schedule.request
    request = TaskRequest.model_validate({"group": schedule.name} | json.loads(stored) | {"key": key})
    (accepted,) = await Intake(services, await services.nodes()).accept(
        [request], actor, [*also, schedules.fired(schedule, key)]
    )
    return accepted


async def fire_due(services: Services) -> None:
    """However many firings were missed, one task is made, and the next firing is the first after now."""
    for schedule in await services.store.schedules.due():
        if schedule.host not in (None, services.host):
            continue
        now = services.store.now()
        problem = None
        notice = []
        next_at = now + 3_600_000  # if this node cannot work it out, for want of the time zone
        try:
            next_at = next_firing(schedule.cron, schedule.tz, now)
            if schedule.next_at <= now:
                planned = schedules.plan(schedule, next_at, now)
                await _submit(services, schedule, schedule.next_at, f"schedule {schedule.name}", [planned])
        except Unavailable:
            raise
        except Exception as error:  # whatever it is, it must not stop other schedules, or this one's next firing
            problem = services.config.masker.mask(str(error))
            logger.bind(schedule=schedule.name).warning(problem)
            if not isinstance(error, Refused):
                notice = payloads.for_failed_schedule(services.config, schedule.name, schedule.next_at, problem)
        await services.store.db.write([schedules.plan(schedule, next_at, now, problem), *notice])


async def keep_firing(services: Services, errors: ErrorHandler) -> None:
    while True:
        with errors.surviving("Firing schedules"):
            await fire_due(services)
        await anyio.sleep(min(services.config.settings.lease / 3000, MAX_INTERVAL_S))
