"""Trackers, which make a task of each issue with a label."""

from fastapi import APIRouter, Response

from executor.api import dependencies as deps
from executor.api.replies import reply
from executor.core.units import format_time
from executor.formats import results
from executor.formats.requests import TrackerRequest
from executor.store.store import Store
from executor.store.trackers import Tracker

router = APIRouter(prefix="/v1/trackers", tags=["trackers"])


async def _views(store: Store, trackers: list[Tracker]) -> list[results.Tracker]:
    counts = await store.trackers.count_wanted()
    return [
        results.Tracker(
            name=tracker.name,
            repository=tracker.remote,
            label=tracker.label,
            issues=counts.get((tracker.remote, tracker.name), 0),
            polled_at=format_time(tracker.polled_at) if tracker.polled_at else None,
            problem=tracker.problem,
        )
        for tracker in trackers
    ]


@router.post("", status_code=201, response_model=results.Tracker)
async def add_tracker(trackers: deps.TrackersDep, store: deps.StoreDep, body: TrackerRequest) -> Response:
    (view,) = await _views(store, [await trackers.add(body)])
    return reply(view, 201)


@router.get("", response_model=results.TrackerList)
async def list_trackers(store: deps.StoreDep) -> Response:
    return reply(results.TrackerList(trackers=await _views(store, await store.trackers.all())))


@router.post("/{name}/run", response_model=results.TaskPage)
async def run_tracker(
    trackers: deps.TrackersDep, store: deps.StoreDep, tasks: deps.TasksDep, name: deps.Segment
) -> Response:
    """Poll now. Answers with the tasks that this has made."""
    accepted = await trackers.run(await store.trackers.get(name))
    return reply(results.TaskPage(tasks=[await tasks.view(one.task, one.warnings) for one in accepted]))


@router.post("/{name}/remove", response_model=results.Tracker)
async def remove_tracker(store: deps.StoreDep, name: deps.Segment) -> Response:
    """Its tasks so far stay, and their pull requests are still looked after."""
    tracker = await store.trackers.get(name)
    (view,) = await _views(store, [tracker])
    await store.trackers.remove(tracker.name)
    return reply(view)
