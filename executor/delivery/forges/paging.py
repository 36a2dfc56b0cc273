"""Reads a whole list, in the way of each kind of forge. An item that slides onto the next page is kept once."""

from collections.abc import Callable
from typing import Protocol, TypeVar
from urllib.parse import urlencode

from executor.core.forge import ForgeRefused
from executor.delivery.forges.api import RepositoryApi
from executor.delivery.forges.payloads import Many
from executor.delivery.forges.replies import Reply

MAX_PAGES = 500
GITHUB_PAGE_SIZE = 100
GITEA_PAGE_SIZE = 50  # a server may allow fewer, so a short page need not be the last


class _Item(Protocol):
    @property
    def id(self) -> int: ...


T = TypeVar("T", bound=_Item)


async def linked_pages(api: RepositoryApi, shape: type[T], path: str, key: str | None = None, **query: str) -> list[T]:
    """GitHub's. `key` names the field of each reply that has the items."""
    found: dict[int, T] = {}
    query["per_page"] = str(GITHUB_PAGE_SIZE)
    next_query = urlencode(query)
    for page in range(1, MAX_PAGES + 1):
        reply = await api.request("GET", f"{path}?{next_query}")
        items = _items(api, shape, reply, key)
        found |= {item.id: item for item in items}
        if reply.next_query:
            next_query = reply.next_query
        elif len(items) == GITHUB_PAGE_SIZE:  # a full last page keeps its ETag when another page comes after it
            next_query = urlencode(query | {"page": page + 1})
        else:
            return list(found.values())
    raise _too_long(api, path)


async def numbered_pages(
    api: RepositoryApi,
    shape: type[T],
    path: str,
    key: str | None = None,
    *,
    has_total: bool = True,
    is_enough: Callable[[T], bool] = lambda _: False,
    **query: str,
) -> list[T]:
    """Gitea's, where many lists have no links. Without `has_total`, the count sent with a page is only its own."""
    found: dict[int, T] = {}
    for page in range(1, MAX_PAGES + 1):
        reply = await api.request("GET", f"{path}?{urlencode(query | {'limit': GITEA_PAGE_SIZE, 'page': page})}")
        items = _items(api, shape, reply, key)
        before = len(found)
        found |= {item.id: item for item in items}
        is_whole = has_total and reply.headers.get("x-total-count") == str(len(found))
        if is_whole or len(found) == before or is_enough(items[-1]):
            return list(found.values())
    raise _too_long(api, path)


def _items(api: RepositoryApi, shape: type[T], reply: Reply, key: str | None) -> list[T]:
    return api.parse(Many[shape], reply, key)  # type: ignore[valid-type]


def _too_long(api: RepositoryApi, path: str) -> ForgeRefused:
    return ForgeRefused(f"{api.remote} has more than {MAX_PAGES} pages at {path}. Close or delete some of that.")
