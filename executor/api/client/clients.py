"""The two clients, with a method for each route. Task options are passed on as they are; the API checks them."""

import math
import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from pathlib import Path
from typing import Any, Self, TypeVar
from urllib.parse import quote

import anyio
from pydantic import BaseModel

from executor.api.client.connection import Connection, connect
from executor.api.client.portal import PortalClient, blocking
from executor.core.errors import ExecutorError, Refused
from executor.core.policy import coalesce
from executor.core.text import clean
from executor.core.units import parse_duration_option
from executor.formats import results
from executor.formats.report import Report
from executor.formats.results import AuditEvent, LogEntry, Task, Why
from executor.settings import load

R = TypeVar("R", bound=BaseModel)
LONG_POLL_S = 30
LONGEST_CURSOR_IN_URL = 2000  # proxies refuse URLs of a few thousand characters


class AsyncClient:
    """Talks to `url` (`http://…` or `unix:///path`), to the system daemon, or to the store that the settings name.

    Use it in `async with`, so that its calls share a connection. A refusal raises ExecutorError.
    """

    def __init__(
        self,
        url: str | None = None,
        *,
        token: str | None = None,
        system: bool = False,
        env_file: str | os.PathLike[str] | None = None,
    ) -> None:
        self._connect: Callable[[], AbstractAsyncContextManager[Connection]] = lambda: connect(
            load(Path(env_file) if env_file else None), url, token, system
        )
        self._stack = AsyncExitStack()
        self._connection: Connection | None = None

    async def __aenter__(self) -> Self:
        self._connection = await self._stack.enter_async_context(self._connect())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._connection = None
        await self._stack.aclose()

    async def _call(self, result: type[R], method: str, path: str, **fields: object) -> R:
        given = {name: value for name, value in fields.items() if value is not None}
        if self._connection:
            return await self._connection.call(result, method, path, given)
        async with self._connect() as connection:
            return await connection.call(result, method, path, given)

    async def _verb(self, verb: str, task_id: str, **fields: object) -> Task:
        return await self._call(Task, "POST", _task_path(task_id, verb), **fields)

    async def submit(self, prompt: str | None = None, **options: object) -> Task:
        """Queue a prompt, or a `workflow`, with the options of `executor submit` in snake case.

        The workspace is a scratch folder unless one is named.
        """
        return await self._call(Task, "POST", "/v1/tasks", prompt=prompt, **options)

    async def submit_batch(self, requests: Sequence[Mapping[str, Any]]) -> list[Task]:
        """Queue all of these, or none. Each holds `prompt` or `workflow`, and options."""
        return (await self._call(results.TaskPage, "POST", "/v1/tasks/batch", tasks=requests)).tasks

    async def look_up(self, requests: Sequence[Mapping[str, Any]]) -> list[results.KnownKey]:
        """The tasks that have these requests' keys already. Nothing is queued."""
        return (await self._call(results.KnownKeys, "POST", "/v1/tasks/lookup", tasks=requests)).keys

    async def get(self, task_id: str) -> Task:
        return await self._call(Task, "GET", _task_path(task_id))

    async def wait(self, task_id: str, timeout: str | float | None = None) -> Task:
        """The task once it has ended or needs a person, or as it stands after `timeout`, in seconds or like `10m`."""
        if isinstance(timeout, str):
            timeout = parse_duration_option("timeout", timeout) / 1000
        deadline = anyio.current_time() + coalesce(timeout, default=math.inf)
        unrecorded = False
        while True:
            seconds = max(0, min(deadline - anyio.current_time(), LONG_POLL_S))
            task = await self._call(Task, "GET", _task_path(task_id), wait=round(seconds, 3))
            settled = not task.moving if task.recorded else unrecorded
            if settled or anyio.current_time() >= deadline:
                return task
            unrecorded = not task.recorded  # the node answers the next call when it has tried for long enough

    async def page(
        self,
        *,
        status: Sequence[str] | str = (),
        group: str | None = None,
        since: str | None = None,
        search: str | None = None,
        cursor: str | None = None,
        limit: int = 100,
    ) -> results.TaskPage:
        """One page of tasks, newest first and without their steps. `cursor` is another page's `next` or `previous`."""
        statuses = [status] if isinstance(status, str) else list(status)
        filters = {"status": statuses, "group": group, "since": since, "search": search}
        page = await self._call(results.TaskPage, "GET", "/v1/tasks", **filters, cursor=cursor, limit=limit)
        if search and "previous" not in page.model_fields_set:  # the two came in one release
            raise _too_old("search tasks")
        return page

    async def tasks(
        self,
        *,
        status: Sequence[str] | str = (),
        group: str | None = None,
        since: str | None = None,
        search: str | None = None,
    ) -> list[Task]:
        """Every matching task, newest first and without its steps."""
        found: list[Task] = []
        cursor = None
        while True:
            page = await self.page(status=status, group=group, since=since, search=search, cursor=cursor, limit=500)
            found += page.tasks
            if not (cursor := page.next):
                return found

    async def why(self, task_id: str) -> Why:
        return await self._call(Why, "GET", _task_path(task_id, "why"))

    async def diff(self, task_id: str, *, stat: bool = False) -> results.Diff:
        """With `stat`, only its `files`: also of a change that is too large for a patch."""
        found = await self._call(results.Diff, "GET", _task_path(task_id, "diff"), stat=stat or None)
        if stat and "files" not in found.model_fields_set:
            raise _too_old("list a change's files")
        return found

    async def log_page(self, task_id: str, cursor: str = "", *, step: str | None = None) -> results.LogPage:
        """The next entries after `cursor`. Call again with the page's cursor to follow a log."""
        path = _task_path(task_id, "logs")
        if len(cursor) > LONGEST_CURSOR_IN_URL:
            try:
                return await self._call(results.LogPage, "POST", path, cursor=cursor, step=step)
            except ExecutorError as error:
                if error.code != "no_such_route":  # a node of an older release takes it only in the URL
                    raise
        return await self._call(results.LogPage, "GET", path, cursor=cursor, step=step)

    async def logs(self, task_id: str, *, step: str | None = None) -> list[LogEntry]:
        found: list[LogEntry] = []
        cursor = ""
        while (page := await self.log_page(task_id, cursor, step=step)).entries:
            found += page.entries
            cursor = page.cursor
        return found

    async def audit(self, task_id: str) -> list[AuditEvent]:
        found: list[AuditEvent] = []
        path = _task_path(task_id, "audit")
        cursor = 0
        while (page := await self._call(results.AuditPage, "GET", path, cursor=cursor)).events:
            found += page.events
            cursor = page.cursor
        return found

    async def verify_audit(self, task_id: str | None = None) -> results.Verification:
        return await self._call(results.Verification, "GET", "/v1/audit/verify", task=task_id)

    async def cancel(self, task_id: str) -> Task:
        return await self._verb("cancel", task_id)

    async def pause(self, task_id: str) -> Task:
        return await self._verb("pause", task_id)

    async def resume(self, task_id: str) -> Task:
        return await self._verb("resume", task_id)

    async def retry(
        self,
        task_id: str,
        *,
        step: str | None = None,
        model: str | None = None,
        node: str | None = None,
        message: str | None = None,
        max_turns: int | None = None,
        timeout: str | float | None = None,
        prepare: str | None = None,
        verify: str | None = None,
    ) -> Task:
        given = {"max_turns": max_turns, "timeout": timeout, "prepare": prepare, "verify": verify}
        return await self._verb("retry", task_id, step=step, model=model, node=node, message=message, **given)

    async def block(self, task_id: str, *, step: str | None = None, message: str | None = None) -> Task:
        return await self._verb("block", task_id, step=step, message=message)

    async def unblock(
        self,
        task_id: str,
        *,
        step: str | None = None,
        message: str | None = None,
        model: str | None = None,
        max_turns: int | None = None,
        timeout: str | float | None = None,
        prepare: str | None = None,
        verify: str | None = None,
        **budgets: float | None,
    ) -> Task:
        """`budgets` are named as in `submit`. Raising a group's frees all the tasks that it had blocked."""
        given = {"max_turns": max_turns, "timeout": timeout, "prepare": prepare, "verify": verify}
        return await self._verb("unblock", task_id, step=step, message=message, model=model, **given, **budgets)

    async def tell(self, task_id: str, message: str, *, step: str | None = None) -> Task:
        """A running built-in agent gets it at its next turn, and any other agent at its next start."""
        return await self._verb("tell", task_id, message=message, step=step)

    async def approve(self, task_id: str, *, step: str | None = None, digest: str | None = None) -> Task:
        """With the gate's `digest`, approves only exactly what that gate showed."""
        return await self._verb("approve", task_id, step=step, digest=digest)

    async def reject(self, task_id: str, *, step: str | None = None, message: str | None = None) -> Task:
        return await self._verb("reject", task_id, step=step, message=message)

    async def answer(self, task_id: str, value: str, *, step: str | None = None) -> Task:
        return await self._verb("answer", task_id, value=value, step=step)

    async def reconcile(
        self, task_id: str, *, applied: bool, step: str | None = None, attempt: int | None = None
    ) -> Task:
        """With `attempt`, settles only the outcome of that one."""
        return await self._verb("reconcile", task_id, applied=applied, step=step, attempt=attempt)

    async def land(self, task_id: str, onto: str, *, force: bool = False) -> Task:
        """Queue its work for the branch `onto`. `wait` returns once that has landed, has failed or is held."""
        return await self._verb("land", task_id, onto=onto, force=force)

    async def land_batch(self, task_ids: Sequence[str], onto: str, *, force: bool = False) -> list[Task]:
        """Queue all of these together, or none."""
        page = await self._call(results.TaskPage, "POST", "/v1/tasks/land", tasks=task_ids, onto=onto, force=force)
        return page.tasks

    async def report(self, *, since: str | None = None, group: str | None = None) -> Report:
        return await self._call(Report, "GET", "/v1/report", since=since, group=group)

    async def add_schedule(
        self, name: str, cron: str, prompt: str | None = None, *, tz: str | None = None, **options: object
    ) -> results.Schedule:
        """The zone is `tz`, or the expression's `CRON_TZ=`, or else UTC."""
        task = {key: value for key, value in {"prompt": prompt, **options}.items() if value is not None}
        return await self._call(results.Schedule, "POST", "/v1/schedules", name=name, cron=cron, tz=tz, task=task)

    async def schedules(self) -> list[results.Schedule]:
        return (await self._call(results.ScheduleList, "GET", "/v1/schedules")).schedules

    async def run_schedule(self, name: str) -> Task:
        return await self._call(Task, "POST", f"/v1/schedules/{_segment(name.strip())}/run")

    async def remove_schedule(self, name: str) -> results.Schedule:
        return await self._call(results.Schedule, "POST", f"/v1/schedules/{_segment(name.strip())}/remove")

    async def add_tracker(self, name: str, label: str, prompt: str | None = None, **options: object) -> results.Tracker:
        """`options` are those of `submit`, with a `repository`. The prompt comes before each issue's text."""
        task = {key: value for key, value in {"prompt": prompt, **options}.items() if value is not None}
        return await self._call(results.Tracker, "POST", "/v1/trackers", name=name, label=label, task=task)

    async def trackers(self) -> list[results.Tracker]:
        return (await self._call(results.TrackerList, "GET", "/v1/trackers")).trackers

    async def run_tracker(self, name: str) -> list[Task]:
        """Poll now. Returns the tasks that this has made."""
        return (await self._call(results.TaskPage, "POST", f"/v1/trackers/{_segment(name.strip())}/run")).tasks

    async def remove_tracker(self, name: str) -> results.Tracker:
        return await self._call(results.Tracker, "POST", f"/v1/trackers/{_segment(name.strip())}/remove")

    async def dashboard(self) -> results.SignIn:
        return await self._call(results.SignIn, "POST", "/v1/dashboard")

    async def nodes(self) -> results.NodeList:
        return await self._call(results.NodeList, "GET", "/v1/nodes")

    async def reload(self) -> results.NodeReply:
        return await self._call(results.NodeReply, "POST", "/v1/reload")

    async def drain(self) -> results.NodeReply:
        return await self._call(results.NodeReply, "POST", "/v1/drain")


def client_for(connection: Connection) -> AsyncClient:
    """A client on a connection that the caller opens and closes."""
    client = AsyncClient()
    client._connection = connection
    return client


def _too_old(to_do: str) -> Refused:
    """A node ignores a query that it does not know, and answers as if that had not been asked."""
    return Refused("older_node", f"The node is of an older release, which cannot {to_do}. Upgrade and restart it.")


def _task_path(task_id: str, part: str = "") -> str:
    return f"/v1/tasks/{_segment(task_id)}/{part}".rstrip("/")


def _segment(name: str) -> str:
    """Whatever the name holds, it stays one segment of the path."""
    return quote(clean(name) or " ", safe="").replace(".", "%2E")


class Client(PortalClient[AsyncClient]):
    """Takes the arguments of AsyncClient and has its methods. It connects on first use; threads may share it."""

    def __init__(
        self,
        url: str | None = None,
        *,
        token: str | None = None,
        system: bool = False,
        env_file: str | os.PathLike[str] | None = None,
    ) -> None:
        super().__init__(AsyncClient(url, token=token, system=system, env_file=env_file))

    submit = blocking(AsyncClient.submit)
    submit_batch = blocking(AsyncClient.submit_batch)
    look_up = blocking(AsyncClient.look_up)
    get = blocking(AsyncClient.get)
    wait = blocking(AsyncClient.wait)
    page = blocking(AsyncClient.page)
    tasks = blocking(AsyncClient.tasks)
    why = blocking(AsyncClient.why)
    diff = blocking(AsyncClient.diff)
    log_page = blocking(AsyncClient.log_page)
    logs = blocking(AsyncClient.logs)
    audit = blocking(AsyncClient.audit)
    verify_audit = blocking(AsyncClient.verify_audit)
    cancel = blocking(AsyncClient.cancel)
    pause = blocking(AsyncClient.pause)
    resume = blocking(AsyncClient.resume)
    retry = blocking(AsyncClient.retry)
    block = blocking(AsyncClient.block)
    unblock = blocking(AsyncClient.unblock)
    tell = blocking(AsyncClient.tell)
    approve = blocking(AsyncClient.approve)
    reject = blocking(AsyncClient.reject)
    answer = blocking(AsyncClient.answer)
    reconcile = blocking(AsyncClient.reconcile)
    land = blocking(AsyncClient.land)
    land_batch = blocking(AsyncClient.land_batch)
    report = blocking(AsyncClient.report)
    add_schedule = blocking(AsyncClient.add_schedule)
    schedules = blocking(AsyncClient.schedules)
    run_schedule = blocking(AsyncClient.run_schedule)
    remove_schedule = blocking(AsyncClient.remove_schedule)
    add_tracker = blocking(AsyncClient.add_tracker)
    trackers = blocking(AsyncClient.trackers)
    run_tracker = blocking(AsyncClient.run_tracker)
    remove_tracker = blocking(AsyncClient.remove_tracker)
    dashboard = blocking(AsyncClient.dashboard)
    nodes = blocking(AsyncClient.nodes)
    reload = blocking(AsyncClient.reload)
    drain = blocking(AsyncClient.drain)
