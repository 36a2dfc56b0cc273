"""What the store asks of a database, and the group commit that both databases share."""

import re
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from importlib import resources
from pathlib import Path
from typing import Any, ClassVar

import anyio

from executor.core.errors import InternalError, Unavailable

Row = Mapping[str, Any]
Params = Mapping[str, object]
Statement = tuple[str, Params]


class Conflict(Exception):
    """A key was taken: another writer came first. Nothing was written."""


class BadContent(Exception):
    """The database refused these values, and would again. Nothing was written."""


class BadStatement(InternalError):
    """The database cannot make sense of our SQL. Waiting would not help."""

    def __init__(self, database: str, cause: object) -> None:
        super().__init__(
            f"{database} refused a statement: {cause}. If its tables were changed by hand, restore a backup."
        )


def queries(name: str) -> dict[str, str]:
    """The statements of `sql/NAME.sql`, by the names in their `-- name:` lines. `<name>` stands for an earlier one."""
    text = resources.files(__package__).joinpath(f"sql/{name}.sql").read_text()
    parts = re.split(r"^-- name: (\w+)\n", text, flags=re.MULTILINE)[1:]
    found: dict[str, str] = {}
    for label, body in zip(parts[::2], parts[1::2], strict=True):
        found[label] = re.sub(r"<(\w+)>", lambda part: found.get(part[1], part[0]), split_script(body)[0])
    return found


def replacing(sql: Mapping[str, str], old: Params | None, new: Params | None) -> list[Statement]:
    """What keeps a task's one row in an index, which has the statements `remove` and `put`."""
    found: list[Statement] = []
    if old and old != new:
        found.append((sql["remove"], {"task_id": old["task_id"]}))
    if new and old != new:
        found.append((sql["put"], new))
    return found


def split_script(text: str) -> list[str]:
    bare = re.sub(r"^--.*\n", "", text, flags=re.MULTILINE)
    return [statement.strip() for statement in bare.split(";") if statement.strip()]


@dataclass
class _Write:
    statements: Sequence[Statement]
    error: Exception | None = None


class Database(ABC):
    """Statements use `:name` parameters, and words in braces where the two databases differ."""

    DIALECT: ClassVar[dict[str, str]]
    reserves: ClassVar = False  # whether nodes reserve queue rows before they claim them
    name: str  # for messages; holds no password

    def __init__(self) -> None:
        self._waiting: list[_Write] = []
        self._arrived = anyio.Event()
        self._done = anyio.Event()  # for all that are waiting
        self.on_commit: Callable[[float], None] = lambda seconds: None
        self.refusing = False  # the last commit failed, and not for its content
        self.format = 0  # the stored format that this process writes, once the database has been brought to it
        self._translated: dict[str, str] = {}

    @property
    def format_guard(self) -> Statement:
        """A statement that collides if a newer release has changed the format since this process started."""
        sql = "INSERT INTO migrations (version) SELECT version FROM migrations WHERE version > :format"
        return sql, {"format": self.format}

    @abstractmethod
    def connected(self) -> AbstractAsyncContextManager[None]: ...

    @abstractmethod
    async def prepare_for_node(self) -> None:
        """Open the connections that a node needs. Raises Unavailable."""

    @abstractmethod
    async def backup(self, path: Path) -> None:
        """Write a consistent copy, and check that it can be read. Raises Unavailable."""

    @abstractmethod
    def now(self) -> int: ...

    @abstractmethod
    async def read(self, sql: str, params: Params) -> Sequence[Row]:
        """Raises Unavailable."""

    async def read_urgently(self, sql: str, params: Params) -> Sequence[Row]:
        """Ahead of the reads that wait, where the database can."""
        return await self.read(sql, params)

    async def column(self, name: str, sql: str, params: Params) -> list[Any]:
        """One column of a query's rows."""
        return [row[name] for row in await self.read(sql, params)]

    @abstractmethod
    async def changed_elsewhere(self) -> None:
        """Returns once another process may have committed since the last call."""

    @abstractmethod
    async def examine(self) -> str:
        """A few words on a sound database that takes writes. Raises Unavailable."""

    @abstractmethod
    async def _commit(self, writes: Sequence[Sequence[Statement]]) -> list[Exception | None]:
        """Commit all in one transaction or, if that is refused, each alone. Returns each one's error."""

    async def write(self, statements: Sequence[Statement]) -> None:
        """Commit all or none, durably. Raises Conflict, BadContent or Unavailable.

        It cannot be cancelled, so that a caller always learns what became of its write.
        """
        write = _Write(statements)
        self._waiting.append(write)
        self._arrived.set()
        with anyio.CancelScope(shield=True):
            await self._done.wait()
        if write.error:
            raise write.error

    async def write_urgently(self, statements: Sequence[Statement]) -> None:
        """Beside the commit that is under way, where the database can.

        SQLite cannot. But there a long commit holds up every node alike, and a node that was held up judges no other.
        """
        await self.write(statements)

    async def commit_forever(self) -> None:
        """A group is whatever arrived during the previous commit; there is no timer."""
        while True:
            await self._arrived.wait()
            group = self._waiting
            done = self._done
            self._waiting = []
            self._done = anyio.Event()
            self._arrived = anyio.Event()
            errors = await self._commit_group([write.statements for write in group])
            for write, error in zip(group, errors, strict=True):
                write.error = error
            done.set()

    async def _commit_group(self, writes: Sequence[Sequence[Statement]]) -> list[Exception | None]:
        began = time.perf_counter()
        try:
            errors = await self._commit(writes)
        except Exception as bug:  # it is the writers' to report; they would otherwise wait for ever
            errors = [bug] * len(writes)
        self.on_commit(time.perf_counter() - began)
        self.refusing = all(isinstance(error, Unavailable) for error in errors)
        return errors

    def translate(self, sql: str) -> str:
        if sql not in self._translated:
            self._translated[sql] = self._translate(sql)
        return self._translated[sql]

    def _translate(self, sql: str) -> str:
        return re.sub(r"\{(\w+) ?([^}]*)\}", lambda word: self.DIALECT[word[1]].format(word[2]), sql)
