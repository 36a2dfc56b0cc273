"""From a batch file of any kind to requests."""

import json
from collections.abc import Callable, Collection, Sequence
from functools import cache
from pathlib import Path

from executor.cli.batch.entries import Batch, Entry, completed, problems_of
from executor.cli.batch.json_lines import read_lines
from executor.cli.flags import Given
from executor.cli.task_options import MAX_INPUT_BYTES, current_folder, read_stdin_bytes, with_zone
from executor.core.encoding import decode
from executor.core.text import one_line
from executor.formats.lists.items import Item, read_items
from executor.formats.lists.keys import bare_number, project_of, scoped, text_key
from executor.formats.lists.lookalikes import REFERENCES, Surroundings
from executor.formats.lists.reader import read_list
from executor.formats.lists.records import refuse_if_any
from executor.settings.values import read_bytes

MAX_TITLE_LENGTH = 300


def read_batch(path: Path, shared: Given, providers: Collection[str]) -> Batch:
    """What an entry leaves out comes from `shared`, the command's own options. Raises Invalid."""
    is_stdin = str(path) == "-"
    name = "stdin" if is_stdin else str(path)
    data = read_stdin_bytes() if is_stdin else read_bytes(path, MAX_INPUT_BYTES)
    listing = read_list(name, data)
    if listing is None:
        return read_lines(path, decode(data, name), shared)
    reading = read_items(listing, Surroundings(path.parent, providers, with_zone), shared)
    warnings = list(reading.warnings)
    if not reading.items:
        warnings.append(f"{name} holds nothing to do.")
    find_project = cache(project_of)
    entries = [_entry(item, shared, path, find_project) for item in reading.items]
    refuse_if_any(f"{one.place}: {problem}" for one in entries for problem in problems_of(one.request))
    entries = _without_repeats(entries, reading.items, warnings)
    _require_order(entries)
    return Batch(entries, is_list=True, notes=reading.notes, warnings=warnings)


def _entry(item: Item, shared: Given, path: Path, find_project: Callable[[str], str]) -> Entry:
    own: Given = dict(item.options)
    if item.title:
        own["title"] = one_line(item.title, MAX_TITLE_LENGTH)
    if item.body or "workflow" not in own:
        own["prompt"] = item.prompt
    request = completed(own, shared, path)
    place = _place_of(request)
    project = find_project(place or current_folder())
    for option in REFERENCES:
        if option in own:
            request[option] = [_full_key(project, name) for name in own[option]]
    if item.key and not bare_number(item.key):
        return Entry(item.place, request | {"key": item.key}, project if place else None)
    text = item.title or item.body or json.dumps([own.get("workflow"), own.get("inputs")], sort_keys=True)
    return Entry(item.place, request | {"key": scoped(project, item.key or text_key(text))})


def _place_of(request: Given) -> str | None:
    """None for a task that works in a scratch folder, or where those that it builds on do."""
    place = request.get("repository") or request.get("workspace")
    return None if place in (None, "scratch") else str(place)


def _full_key(project: str, name: str) -> str:
    number = bare_number(name)
    is_task_id = len(name) == 12 and name.isdecimal()
    return scoped(project, number) if number and not is_task_id else name


def _without_repeats(entries: Sequence[Entry], items: Sequence[Item], warnings: list[str]) -> list[Entry]:
    """Raises Invalid if two that have one key differ."""
    firsts: dict[str, Entry] = {}
    repeats = []
    problems = []
    for entry, item in zip(entries, items, strict=True):
        first = firsts.setdefault(entry.request["key"], entry)
        if first is entry:
            continue
        if first.request == entry.request:
            repeats.append(f"{entry.place}: this repeats {first.place}, so the two are one task.")
        elif item.key:
            problems.append(f'{entry.place}: {first.place} has the key "{item.key}" too. Give each its own.')
        else:
            problem = f"{first.place} has the same title, and an item without a key is known by its title."
            problems.append(f"{entry.place}: {problem} Reword one.")
    refuse_if_any(problems)
    warnings += repeats[:5]
    if repeats[5:]:
        warnings.append(f"{len(repeats) - 5} more items repeat earlier ones.")
    return list(firsts.values())


def _require_order(entries: Sequence[Entry]) -> None:
    remaining = {entry.request["key"]: entry.place for entry in entries}
    problems = []
    for entry in entries:
        names = (name for option in REFERENCES for name in entry.request.get(option, ()))
        for place in (remaining[name] for name in names if name in remaining):
            problems.append(f"{entry.place}: this waits for {place}, which is not above it. Put that one first.")
        del remaining[entry.request["key"]]
    refuse_if_any(problems)
