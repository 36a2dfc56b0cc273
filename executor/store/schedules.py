"""Recurring tasks."""

from dataclasses import dataclass

from executor.core.errors import Invalid, NotFound, suggest
from executor.store.database import Conflict, Database, Statement, queries

SQL = queries("schedules")


@dataclass(frozen=True)
class Schedule:
    name: str
    id: str  # tells it from an earlier one of the same name
    cron: str
    tz: str
    title: str
    request: str  # JSON, or its sealed form
    sealed: int
    host: str | None  # the only one that can see its folder or repository
    next_at: int
    planned_at: int
    last_key: str | None = None  # of its last task
    problem: str | None = None  # why its last firing made no task


def plan(schedule: Schedule, next_at: int, now: int, problem: str | None = None) -> Statement:
    """Has no effect if another node has already moved the schedule on."""
    return SQL["plan"], {"id": schedule.id, "due": schedule.next_at, "next_at": next_at, "now": now, "problem": problem}


def fired(schedule: Schedule, key: str) -> Statement:
    return SQL["fired"], {"id": schedule.id, "key": key}


class Schedules:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def add(self, schedule: Schedule) -> None:
        try:
            await self._db.write([(SQL["add"], vars(schedule))])
        except Conflict:
            if (await self.get(schedule.name)).id != schedule.id:
                hint = f"Remove it first: `executor schedule remove {schedule.name}`."
                raise Invalid("schedule_conflict", f'There is already a schedule "{schedule.name}". {hint}') from None

    async def all(self) -> list[Schedule]:
        return [Schedule(**row) for row in await self._db.read(f"{SQL['all']} ORDER BY name", {})]

    async def due(self) -> list[Schedule]:
        """Also those that were planned while the clock was far ahead."""
        sql = f"{SQL['all']} WHERE next_at <= :now OR planned_at > :now + 60000"
        return [Schedule(**row) for row in await self._db.read(sql, {"now": self._db.now()})]

    async def get(self, name: str) -> Schedule:
        known = {schedule.name: schedule for schedule in await self.all()}
        if name not in known:
            hint = suggest(name, known) or " `executor schedule list` shows them."
            raise NotFound("schedule_not_found", f'There is no schedule "{name[:100]}".{hint}')
        return known[name]

    async def remove(self, name: str) -> None:
        await self._db.write([(SQL["remove"], {"name": name})])
