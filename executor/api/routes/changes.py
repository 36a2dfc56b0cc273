"""What a task has changed."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from executor.api import dependencies as deps
from executor.api.changes import task_diff
from executor.api.replies import reply
from executor.formats import results

router = APIRouter(prefix="/v1/tasks", tags=["tasks"])


@router.get("/{task_id}/diff", response_model=results.Diff)
async def diff(
    tasks: deps.TasksDep,
    workspaces: deps.WorkspacesDep,
    mask: deps.MaskDep,
    task_id: deps.Segment,
    stat: Annotated[bool, Query(description="Only `files`, with an empty `diff`. No change is too large.")] = False,
) -> Response:
    """What the task has changed in its git workspace, up to its last attempt."""
    return reply(await task_diff(workspaces, await tasks.load(task_id), mask, stat=stat))
