"""The command `land`, which waits, and does the work itself where no daemon would."""

from collections import Counter
from typing import Annotated

from typer import Option

from executor.api.client.clients import AsyncClient
from executor.cli import output, render
from executor.cli.command import GlobalOptions
from executor.cli.flags import Flags, Given
from executor.cli.selection import Group, Ids, select_tasks
from executor.cli.summary import wait_for
from executor.core.errors import Refused
from executor.formats.results import Task
from executor.formats.verbs import LandRequest

Onto = Annotated[str, Option(metavar="BRANCH", help="The branch, which is made from HEAD if it is missing.")]


async def land(
    options: GlobalOptions,
    flags: Annotated[Given, Flags(LandRequest)],
    onto: Onto,
    ids: Ids = None,
    group: Group = None,
) -> int:
    async with options.client() as client:
        tasks = await _chosen(client, ids or [], group, onto)
        # What has failed there, or was rejected, is only tried again when it is named.
        queued = [task.id for task, named in tasks if named or not _has_failed_on(task, onto)]
        awaited = [task.id for task, _ in tasks]
        nodes = (await client.nodes()).nodes
        if options.remote or any(node.status == "alive" and not node.foreground for node in nodes):
            await _queue(client, queued, onto, flags)
            return await wait_for(options, client, awaited)
    from executor.cli.foreground import foreground

    async with foreground(options) as session:
        views = {task_id: await session.view(task_id) for task_id in awaited}
        await _queue(session.client, queued, onto, flags)
        return await session.work(views)


async def _queue(client: AsyncClient, ids: list[str], onto: str, flags: Given) -> None:
    if ids:
        await client.land_batch(ids, onto, **flags)


async def _chosen(client: AsyncClient, names: list[str], group: str | None, onto: str) -> list[tuple[Task, bool]]:
    """Each once, and whether it was named. Those of a group that have no work to land are passed over."""
    chosen = {}
    passed_over = Counter[str]()
    for name in await select_tasks(client, names, group):
        task = await client.get(name)
        if task.id in chosen:
            continue
        if name in names or not (reason := _reason_to_pass_over(task, onto)):
            chosen[task.id] = (task, name in names)
        else:
            passed_over[reason] += 1
    if not chosen:
        problem = f"No task of the group has work to land: {render.tally(passed_over)}."
        raise Refused("not_succeeded", f"{problem} Only the change of a task that has succeeded can land.")
    if passed_over:
        output.note(f"Passed over: {render.tally(passed_over)}.")
    return list(chosen.values())


def _reason_to_pass_over(task: Task, onto: str) -> str | None:
    if not task.workspace.branch:
        return "without git"
    if task.landing and task.landing.target == onto and not task.paused:
        return None
    if not task.success:
        return task.status
    if task.workspace.head == task.workspace.base or (task.evidence and not task.evidence.files):
        return "with no change"
    return None


def _has_failed_on(task: Task, onto: str) -> bool:
    return bool(task.landing and task.landing.target == onto and task.landing.status == "failed")
