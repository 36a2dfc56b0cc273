"""Paging through tasks, both ways.

A cursor names the gap just below a task. It leads to the older tasks or, ending in `.newer`, to that task and the
newer ones. So it stays good when its task has been pruned, or no longer matches.
"""

from dataclasses import dataclass

from executor.store.listing import Listing, Place

CURSOR_PATTERN = r"^[0-9]{1,18}\.[0-9a-f]{1,32}(\.newer)?$"
_NEWER = ".newer"


@dataclass(frozen=True)
class Page:
    ids: list[str]  # newest first
    next: str | None
    previous: str | None


async def find_page(listing: Listing, cursor: str | None, limit: int) -> Page:
    if cursor and cursor.endswith(_NEWER):
        gap = _place(cursor)
        found = await listing.onward(gap, limit + 1)
        places = found[:limit][::-1]
        older = gap if await listing.before(gap, 1) else None
        newer = found[limit] if len(found) > limit else None
    else:
        start = _place(cursor) if cursor else None
        found = await listing.before(start, limit + 1)
        places = found[:limit]
        older = places[-1] if len(found) > limit else None
        newer = start if start and await listing.onward(start, 1) else None
    return Page([task_id for _, task_id in places], _cursor(older), _cursor(newer, _NEWER))


def _place(cursor: str) -> Place:
    position, task_id = cursor.removesuffix(_NEWER).split(".")
    return int(position), task_id


def _cursor(place: Place | None, suffix: str = "") -> str | None:
    if place is None:
        return None
    position, task_id = place
    return f"{position}.{task_id}{suffix}"
