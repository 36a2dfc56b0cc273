"""The usual names of columns."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from executor.formats.requests import TaskRequest


@lru_cache(maxsize=4096)
def folded(heading: str) -> str:
    """The same for `Max cost ($)`, `maxCost` and `max_cost`, and for the `Title 2` of a tree and `Title`."""
    name = re.sub(r"[\W_]+", "", heading[:200].casefold()).removesuffix("usd")
    if re.fullmatch(r"title\d", name):
        return "title"
    return name or heading.strip()


def _of_a_ticket(*names: str) -> list[str]:
    """Each by itself, and then as in `Issue key`."""
    return [noun + name for name in names for noun in ("", "issue", "ticket", "workitem", "task", "card")]


# Of several that a file has, the first here is taken.
KEYS = [*_of_a_ticket("key", "id", "number"), "identifier", "iid", "#", "no", "nr"]
TITLES = [*_of_a_ticket("title", "summary"), "subject", *_of_a_ticket("name"), "task"]
BODIES = [*_of_a_ticket("body", "description", "prompt"), "reprosteps"]
OPTIONS = {folded(name): name for name in TaskRequest.model_fields if name not in ("key", "title", "prompt")}
# Columns that a tracker writes and a person would not.
_OF_TRACKERS = {"issuekey", "issueid", "workitemtype", "cardid", "sectioncolumn", "assignees", "cyclenumber"}


@dataclass(frozen=True)
class Roles:
    """The positions of the columns. There are several where a name is repeated."""

    key: tuple[int, ...]
    title: tuple[int, ...]
    body: tuple[int, ...]
    options: dict[str, tuple[int, ...]]

    @property
    def count(self) -> int:
        """How many are filled, or 0 if nothing would make a prompt."""
        if not (self.title or self.body):
            return 0
        return sum(map(bool, (self.key, self.title, self.body))) + len(self.options)


@lru_cache(maxsize=256)
def roles_of(headings: tuple[str, ...]) -> Roles:
    names = [folded(heading) for heading in headings]
    key = _first_of(KEYS, names)
    title = _first_of(TITLES, names)
    body = _first_of(BODIES, names)
    if title and names[title[0]] == "name":
        body = body or _first_of(["notes"], names)  # as Asana has them
        if not (key or body):  # more likely a list of people
            title = ()
    options = {OPTIONS[name]: _first_of([name], names) for name in dict.fromkeys(names) if name in OPTIONS}
    return Roles(key, title, body, options)


def is_export(headings: Iterable[str]) -> bool:
    return not _OF_TRACKERS.isdisjoint(map(folded, headings))


def _first_of(wanted: Sequence[str], names: Sequence[str]) -> tuple[int, ...]:
    winner = next((name for name in wanted if name in names), None)
    return tuple(position for position, name in enumerate(names) if name == winner)
