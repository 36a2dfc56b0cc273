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
from executor.core.state import TASK_ENDED
from executor.core.text import one_line
from executor.daemon.intake.accepting import Accepted, Intake
from executor.daemon.site import Site
from executor.daemon.trouble import Trouble
from executor.daemon.webhooks import notices
from executor.formats.requests import ScheduleRequest, TaskRequest
from executor.store import schedules
from executor.store.database import Statement
from executor.store.schedules import Schedule

LONGEST_INTERVAL_S = 5.0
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
        cure = 'Write minute, hour, day, month and weekday, like "30 2 * * 1-5".'
        raise Invalid(
            "bad_schedule", f'The cron expression "{cron}" is wrong ({str(error) or "it never fires"}). {cure}'
        ) from None


async def add(site: Site, request: ScheduleRequest) -> Schedule:
    now, task = site.store.now(), request.task
    next_at = next_firing(request.cron, request.tz, now)
    trial, _ = await Intake(site, await site.nodes()).check(task)
    schedule_id, exact = secrets.token_hex(4), json.dumps(task.as_sent())
    masker = site.config.masker.including(trial.inputs[name] for name in trial.secrets)
    sealed = bool(trial.secrets) or any(masker.mask(text) != text for text in (exact, exact.replace("\\n", "\n")))
    schedule = Schedule(
        name=request.name,
        id=schedule_id,
        cron=request.cron,
        tz=request.tz,
        title=one_line(masker.mask(trial.title[:10_000]), 120),
        request=site.sealer.seal(f"schedule {schedule_id}", exact) if sealed else exact,
        sealed=int(sealed),
        host=trial.workspace.origin or trial.workspace.home,
        next_at=next_at,
        planned_at=now,
    )
    await site.store.schedules.add(schedule)
    return schedule


async def last_task(site: Site, schedule: Schedule) -> tuple[str | None, str | None]:
    """Its id and status."""
    task_id = schedule.last_key and await site.store.tasks.with_key(schedule.last_key)
    heads = await site.store.tasks.heads([task_id]) if task_id else {}
    return (task_id, heads[task_id][1]) if task_id in heads else (None, None)


async def run_now(site: Site, name: str, actor: str) -> Accepted:
    return await _submit(site, await site.store.schedules.get(name), site.store.now(), actor, [])


async def _submit(site: Site, schedule: Schedule, time: int, actor: str, also: Sequence[Statement]) -> Accepted:
    key = f"schedule:{schedule.name}:{schedule.id}:{time}"
    last, status = await last_task(site, schedule)
    if last and status not in TASK_ENDED:
        raise Refused(
            "still_unfinished", f"Skipped, because its last task, {last}, is {status}. See `executor why {last}`."
        )
    stored = site.sealer.open(f"schedule {schedule.id}", schedule.request) if schedule.sealed else schedule.request
    request = TaskRequest.model_validate({"group": schedule.name} | json.loads(stored) | {"key": key})
    (accepted,) = await Intake(site, await site.nodes()).accept(
        [request], actor, [*also, schedules.fired(schedule, key)]
    )
    return accepted


async def fire_due(site: Site) -> None:
    """However many firings were missed, one task is made, and the next firing is the first after now."""
    for schedule in await site.store.schedules.due():
        if schedule.host not in (None, site.host):
            continue
        now, problem, notice = site.store.now(), None, []
        next_at = now + 3_600_000  # if this node cannot work it out, for want of the time zone
        try:
            next_at = next_firing(schedule.cron, schedule.tz, now)
            if schedule.next_at <= now:
                planned = schedules.plan(schedule, next_at, now)
                await _submit(site, schedule, schedule.next_at, f"schedule {schedule.name}", [planned])
        except Unavailable:
            raise
        except Exception as error:  # whatever it is, it must not stop other schedules, or this one's next firing
            problem = site.config.masker.mask(str(error))
            logger.bind(schedule=schedule.name).warning(problem)
            if not isinstance(error, Refused):
                notice = notices.for_failed_schedule(site.config, schedule.name, schedule.next_at, problem)
        await site.store.db.write([schedules.plan(schedule, next_at, now, problem), *notice])


async def keep_firing(site: Site, trouble: Trouble) -> None:
    while True:
        with trouble.surviving("Firing schedules"):
            await fire_due(site)
        await anyio.sleep(min(site.config.settings.lease / 3000, LONGEST_INTERVAL_S))
