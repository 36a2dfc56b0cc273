"""Fires schedules. A firing's task has a key made of the schedule and the time, so racing nodes make only one."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

import anyio
from loguru import logger

from executor.core.errors import Refused, Unavailable
from executor.core.state import TASK_ENDED
from executor.core.text import one_line
from executor.daemon import stored_requests
from executor.daemon.intake.intake import Accepted, Intake
from executor.daemon.webhooks import payloads
from executor.engine.bugs import is_bug
from executor.engine.engine import Engine
from executor.engine.error_handler import ErrorHandler
from executor.engine.sealing import Sealer
from executor.formats.cron import next_firing, split_zone
from executor.formats.requests import ScheduleRequest
from executor.settings.live import LiveConfig
from executor.store import schedules
from executor.store.database import Statement
from executor.store.schedules import Schedule

MAX_INTERVAL_S = 5.0


@dataclass
class Scheduler:
    _engine: Engine
    _errors: ErrorHandler
    _config: LiveConfig
    _sealer: Sealer
    _intake: Intake
    _host: str

    async def add(self, request: ScheduleRequest) -> Schedule:
        """Raises Invalid, also if the task could not be submitted now."""
        now = self._engine.store.now()
        cron, tz = split_zone(request.cron, request.tz if "tz" in request.model_fields_set else None)
        tz = tz or request.tz
        next_at = next_firing(cron, tz, now)
        trial = await self._intake.check(request.task.model_copy(update={"key": f"schedule:{request.name}:new"}))
        stored_requests.require_own_branches(trial, "firing")
        schedule_id = secrets.token_hex(4)
        masker = self._config.current.masker.including(trial.inputs[name] for name in trial.secrets)
        stored, sealed = stored_requests.keep(request.task, trial, masker, self._sealer, f"schedule {schedule_id}")
        schedule = Schedule(
            name=request.name,
            id=schedule_id,
            cron=cron,
            tz=tz,
            title=one_line(masker.mask(trial.title[:10_000]), 120),
            request=stored,
            sealed=sealed,
            host=trial.workspace.origin or trial.workspace.home,
            next_at=next_at,
            planned_at=now,
        )
        await self._engine.store.schedules.add(schedule)
        return schedule

    async def last_task(self, schedule: Schedule) -> tuple[str | None, str | None]:
        """Its id and status."""
        tasks = self._engine.store.tasks
        if schedule.last_key and (task_id := await tasks.with_key(schedule.last_key)):
            for _, status in (await tasks.heads([task_id])).values():
                return task_id, status
        return None, None

    async def submit(self, schedule: Schedule, time: int, actor: str, extra_sql: Sequence[Statement] = ()) -> Accepted:
        """The task of the firing at `time`. Raises Refused while the last one is unfinished."""
        last, status = await self.last_task(schedule)
        if last and status not in TASK_ENDED:
            problem = f"Skipped, because its last task, {last}, is {status}. See `executor why {last}`."
            raise Refused("still_unfinished", problem)
        key = f"schedule:{schedule.name}:{schedule.id}:{time}"
        request = stored_requests.restore(schedule, "schedule", self._sealer).model_copy(update={"key": key})
        extra_sql = [*extra_sql, schedules.fired(schedule, key)]
        (accepted,) = await self._intake.accept([request], actor, extra_sql=extra_sql)
        return accepted

    async def fire_due(self) -> None:
        """However many firings were missed, one task is made, and the next firing is the first after now."""
        for schedule in await self._engine.store.schedules.due():
            if schedule.host in (None, self._host):
                await self._fire(schedule, self._engine.store.now())

    async def _fire(self, schedule: Schedule, now: int) -> None:
        problem = None
        webhooks = []
        next_at = now + 3_600_000  # if this node cannot work it out, for want of the time zone
        try:
            next_at = next_firing(schedule.cron, schedule.tz, now)
            if schedule.next_at <= now:
                planned = schedules.plan(schedule, next_at, now)
                await self.submit(schedule, schedule.next_at, f"schedule {schedule.name}", [planned])
        except Unavailable:
            raise
        except Exception as error:  # whatever it is, it must not stop other schedules, or this one's next firing
            problem = self._config.mask(str(error))
            if is_bug(error):
                problem = self._engine.bugs.log(f"Schedule {schedule.name} made no task.", error)
            logger.bind(schedule=schedule.name).warning(problem)
            if not isinstance(error, Refused):
                webhooks = payloads.for_failed_schedule(self._config.current, schedule.name, schedule.next_at, problem)
        await self._engine.store.db.write([schedules.plan(schedule, next_at, now, problem), *webhooks])

    async def run(self) -> None:
        while True:
            with self._errors.recurring("Firing schedules"):
                await self.fire_due()
            await anyio.sleep(min(self._config.settings.lease / 3000, MAX_INTERVAL_S))
