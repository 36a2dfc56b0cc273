"""How commands name tasks: by id, by group or by age."""

from typing import Annotated

from typer import Argument, Option

from executor.api.client.clients import AsyncClient
from executor.cli import output
from executor.core.errors import Invalid, suggest
from executor.formats.results import Task

Id = Annotated[str, Argument(metavar="ID", help="A task's id, the start of it, or its key.")]
Ids = Annotated[list[str] | None, Argument(metavar="ID", help="Tasks' ids, the starts of them, or their keys.")]
Group = Annotated[str | None, Option(metavar="NAME", help="The tasks of this group.")]
Since = Annotated[str | None, Option(metavar="TIME", help="Submitted since then: 22:00, or 12h for 12 hours ago.")]


async def select_tasks(client: AsyncClient, ids: list[str] | None, group: str | None) -> list[str]:
    """The ids given, then the group's tasks, oldest first."""
    members = await select_members(client, ids, group)
    return list(dict.fromkeys([*(ids or ()), *(task.id for task in members)]))


async def select_members(client: AsyncClient, ids: list[str] | None, group: str | None) -> list[Task]:
    """Only the group's tasks, oldest first and without their steps."""
    if not ids and not group:
        raise Invalid("invalid_request", "Name a task by its id, or several with --group.")
    members = []
    if group and not (members := await client.tasks(group=group)):
        raise Invalid("group_not_found", await _no_such_group(client, group))
    return members[::-1]


async def warn_of_unknown_group(client: AsyncClient, group: str) -> None:
    """For a listing that has come out empty, as it also does when the name is mistyped."""
    if not (await client.page(group=group, limit=1)).tasks:
        output.warn(await _no_such_group(client, group))


async def _no_such_group(client: AsyncClient, group: str) -> str:
    recent = {task.group for task in (await client.page(limit=500)).tasks if task.group}
    return f'No task is in the group "{group}".{suggest(group, recent)} `executor list` shows the groups.'
