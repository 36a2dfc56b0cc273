"""Submitting tasks and reading them."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError

from executor.api import dependencies as deps
from executor.api import views
from executor.api.lookup import known_keys
from executor.api.paging import CURSOR_PATTERN, find_page
from executor.api.replies import page_reply, reply
from executor.concurrency import paced
from executor.core.errors import Invalid
from executor.core.explain import ClusterState
from executor.core.rules.attempts import lanes
from executor.core.search import MAX_SEARCH, Search
from executor.core.state import TaskStatus
from executor.core.text import clean
from executor.core.units import parse_time
from executor.engine.budgets import spent_budgets
from executor.engine.holdups import Holdups
from executor.formats import results
from executor.formats.requests import BatchRequest, TaskRequest
from executor.store import queue
from executor.store.listing import Listing
from executor.store.tasks import Unreadable

router = APIRouter(prefix="/v1/tasks", tags=["tasks"])
Since = Annotated[str | None, Query(description="An RFC 3339 time, or a duration back from now.")]


@router.post("", status_code=201, response_model=results.Task, responses={200: {"model": results.Task}})
async def submit(
    actor: deps.Actor, intake: deps.IntakeDep, tasks: deps.TasksDep, owner: deps.Owner, body: TaskRequest
) -> Response:
    """Queue a task. The status is 200 if its `key` was known, and the first task comes back."""
    (one,) = await intake.accept([body], actor, owner)
    return reply(await tasks.view(one.task, one.warnings), 201 if one.new else 200)


@router.post("/batch", status_code=201, response_model=results.TaskPage)
async def submit_batch(
    actor: deps.Actor, intake: deps.IntakeDep, tasks: deps.TasksDep, owner: deps.Owner, body: BatchRequest
) -> Response:
    """Queue several tasks: all of them, or none."""
    accepted = await intake.accept(await _validated(body), actor, owner)
    return await page_reply((await tasks.view(one.task, one.warnings) async for one in paced(accepted)), 201)


@router.post("/lookup", response_model=results.KnownKeys)
async def look_up(store: deps.StoreDep, mask: deps.MaskDep, body: BatchRequest) -> Response:
    """The tasks that have these requests' keys already. Nothing is stored."""
    return reply(await known_keys(store, await _validated(body), mask))


async def _validated(batch: BatchRequest) -> list[TaskRequest]:
    requests = []
    problems = []
    async for index, given in paced(enumerate(batch.tasks)):
        try:
            requests.append(TaskRequest.model_validate(given, from_attributes=True))
        except ValidationError as error:
            problems += [{**problem, "loc": ("body", "tasks", index, *problem["loc"])} for problem in error.errors()]
    if problems:
        raise RequestValidationError(problems)
    return requests


@router.get("", response_model=results.TaskPage)
async def list_tasks(
    store: deps.StoreDep,
    mask: deps.MaskDep,
    status: Annotated[list[TaskStatus] | None, Query()] = None,
    group: str | None = None,
    since: Since = None,
    search: Annotated[str, Query(description="Words that must all occur in the key, title or prompt.")] = "",
    cursor: Annotated[str | None, Query(pattern=CURSOR_PATTERN)] = None,
    limit: Annotated[int, Query(ge=1, le=1000)] = 100,
) -> Response:
    """Newest first, without their steps."""
    statuses = [one.value for one in status or ()]
    listing = Listing(store.db, statuses, group and clean(group), moment(since, store.now()), _search(search))
    page = await find_page(listing, cursor, limit)
    ids = page.ids
    usage = await store.spend.usage(ids)
    tasks = []
    warnings = []
    holdups = Holdups(store.tasks)
    records = await store.tasks.load_many(ids)
    await holdups.expect([record.task for record in records.values() if record])
    async for task_id, record in paced(records.items()):
        if record:
            held_up_by = await holdups.of(record.task)
            tasks.append(views.task(record.task, usage.get(task_id), mask, with_steps=False, holdups=held_up_by))
        else:
            warnings.append(results.Notice(code=(error := Unreadable(task_id)).code, message=error.message))
    return reply(results.TaskPage(tasks=tasks, next=page.next, previous=page.previous, warnings=warnings))


def _search(typed: str) -> Search:
    if len(typed) > MAX_SEARCH:
        problem = f"it has {len(typed):,} characters, and at most {MAX_SEARCH} are searched for"
        raise Invalid("invalid_request", f"search: {problem}. Give a few of its words.")
    return Search.of(clean(typed))


def moment(since: str | None, now: int) -> int | None:
    try:
        if since:
            return parse_time(since, now, past=True)
        return None
    except ValueError as error:
        raise Invalid("invalid_request", f"since: {error}.") from None


@router.get("/{task_id}", response_model=results.Task)
async def get_task(
    tasks: deps.TasksDep, task_id: deps.Segment, wait: Annotated[float, Query(ge=0, le=86400)] = 0
) -> Response:
    """With `wait`, answers once the task and its landing have ended or need a person, or after that many seconds."""
    return reply(await tasks.wait(await tasks.resolve(task_id), wait))


@router.get("/{task_id}/why", response_model=results.Why)
async def why(
    tasks: deps.TasksDep,
    store: deps.StoreDep,
    registry: deps.RegistryDep,
    policy: deps.PolicyDep,
    mask: deps.MaskDep,
    task_id: deps.Segment,
) -> Response:
    """What happened, what the task waits for, and the commands that would move it."""
    task = await tasks.load(task_id)
    alive = [node for node in await registry.all() if node.alive]
    claiming = [(node.profile, node.lease or "") for node in alive if not node.profile.draining]
    holders = {name: await store.tasks.lock_holder(name) for name in queue.locks(task) if name}
    holdups = await Holdups(store.tasks).of(task)
    budgets = (await spent_budgets(store, [task], policy)).get(task.id, [])
    cluster = ClusterState(
        now=store.now(),
        policy=policy,
        lanes={lane for one, lease in claiming for lane in lanes(one.name, one.host, lease, one.claim)},
        leases={node.lease for node in alive if node.lease},
        unmet=await store.tasks.unmet(task),
        holdups=holdups,
        lock_holders={name: holder for name, holder in holders.items() if holder},
        short_of_disk=registry.short_of_disk(alive),
        budgets=budgets,
    )
    blocker = next(iter(await store.tasks.readable(list(holdups)[:1])), None)
    return reply(views.why(task, cluster, blocker, mask))
