"""Finds the entries that are tasks already, and queues the others."""

import re
from collections.abc import Sequence
from functools import cache

from executor.api.client.clients import AsyncClient
from executor.cli import output
from executor.cli.batch.entries import Batch, Entry
from executor.core.errors import Invalid
from executor.formats.lists.keys import project_of
from executor.formats.lists.records import MAX_PROBLEMS, refuse_if_any
from executor.formats.results import KnownKey, Task

_NEW_KEY = "To queue this as a new task, give it another key or, if it has none, another title."


async def submit_batch(client: AsyncClient, batch: Batch) -> list[Task]:
    """A task for each entry. A refusal names the line."""
    if not batch.is_list:
        return await _submit(client, batch.entries)
    tasks = await existing_tasks(client, batch)
    existing = len(tasks)
    if new := [entry for entry in batch.entries if entry.request["key"] not in tasks]:
        tasks |= zip((entry.request["key"] for entry in new), await _submit(client, new), strict=True)
    if existing:
        output.note(f"New tasks: {len(new)}. Submitted before, and left as they are: {existing}.")
    return [tasks[entry.request["key"]] for entry in batch.entries]


async def existing_tasks(client: AsyncClient, batch: Batch) -> dict[str, Task]:
    """By key. Raises Invalid if a key's task may be other work.

    The node would compare whole requests, and so refuse a list for another subfolder, model or hour.
    """
    keyed = {str(entry.request["key"]): entry for entry in batch.entries if "key" in entry.request}
    known = await _look_up(client, list(keyed.values()))
    find_project = cache(project_of)
    problems = []
    warnings = []
    for one in known:
        task = one.task
        entry = keyed.get(one.key)
        if entry is None:
            continue
        taken = f'{entry.place}: the key "{one.key}" belongs to task {task.id}'.removeprefix(": ")
        place = task.workspace.repository or task.workspace.path
        if entry.project and not (place and find_project(place) == entry.project):
            problems.append(f"{taken}, which works in {place or 'a scratch folder'}. Give this item another key.")
        elif not (one.same_prompt or (one.same_title and batch.is_list)):
            problems.append(f'{taken}, "{task.title}", whose text differs. {_NEW_KEY} Or leave it out.')
        elif not one.same_prompt:
            cure = f"To pass the change on, use `executor tell {task.id}`. {_NEW_KEY}"
            warnings.append(f"{entry.place}: the text has changed since task {task.id}, which keeps the old. {cure}")
    refuse_if_any(problems, "key_conflict")
    for warning in warnings[:MAX_PROBLEMS]:
        output.warn(warning)
    if warnings[MAX_PROBLEMS:]:
        output.warn(f"The text of {len(warnings) - MAX_PROBLEMS} more items has changed.")
    return {one.key: one.task for one in known}


async def _look_up(client: AsyncClient, entries: Sequence[Entry]) -> list[KnownKey]:
    if not entries:
        return []
    try:
        return await client.look_up([entry.request for entry in entries])
    except Invalid as error:
        if error.code == "no_such_route":
            raise Invalid(error.code, "The daemon is of an older release, which cannot do this. Restart it.") from None
        raise


async def _submit(client: AsyncClient, entries: Sequence[Entry]) -> list[Task]:
    try:
        return await client.submit_batch([entry.request for entry in entries])
    except Invalid as error:
        raise Invalid(error.code, _with_place(error, entries)) from None


def _with_place(error: Invalid, entries: Sequence[Entry]) -> str:
    message = error.message
    if numbered := re.match(r"Task (\d+) of the batch", message):
        return entries[int(numbered[1]) - 1].place + message[numbered.end() :]
    for entry in reversed(entries):
        if message.startswith(f'The key "{entry.request.get("key")}" '):
            return f"{entry.place}: {message}"
    for entry in entries:
        if message.startswith("after: ") and any(f'"{name}"' in message for name in _after(entry)):
            return f"{entry.place}: {message}"
    return f"{entries[0].place}: {message}" if len(entries) == 1 else message


def _after(entry: Entry) -> list[object]:
    names = entry.request.get("after", [])
    return names if isinstance(names, list) else [names]
