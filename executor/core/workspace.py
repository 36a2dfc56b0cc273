"""Where a task's files are. This is stored with the task, as JSON without its defaults: never change a default."""

import re
from dataclasses import dataclass, replace

from executor.core.kinds import WorkspaceKind, WorkspaceTraits


@dataclass(frozen=True)
class Size:
    """Of a change. Lines are counted in text files alone."""

    files: int
    added: int
    removed: int


@dataclass(frozen=True)
class Revision:
    """A commit of a git workspace."""

    head: str
    tree: str
    size: Size | None = None  # of the change since the base


@dataclass(frozen=True)
class Onto:
    """What the next attempt first puts a task's work on top of: a branch's tip, or the heads of other tasks."""

    target: str | None = None
    otherwise: str | None = None  # the commit to take if there is no such branch; by default, the task's base
    tasks: tuple[str, ...] = ()
    branch: str | None = None  # a pull request's, which the work is put on top of before the target


@dataclass(frozen=True)
class WorkspaceRecord:
    kind: WorkspaceKind
    path: str | None = None
    shared: bool = False
    node: str | None = None  # that last worked in it
    host: str | None = None  # that has the files, or is fetching them
    home: str | None = None  # where steps run that are not sent to a node
    hosts: tuple[str, ...] = ()  # all that hold a copy which the executor made
    coming_from: str | None = None  # the host that the files have yet to be fetched from
    may_be_left: bool = False  # an operator has said to go on without them if that host is gone
    origin: str | None = None  # the host of `repository`, if that is a path
    repository: str | None = None
    branch: str | None = None
    base: str | None = None
    head: str | None = None
    tree: str | None = None
    size: Size | None = None
    push: bool = False
    folder: str = ""  # in which the task works. This and the next two are relative to `path`
    submitted_in: str = ""
    carry: tuple[str, ...] = ()
    unsaved: bool = False  # the files may hold work that the branch lacks
    onto: Onto | None = None
    follows_target: bool = False  # the base is the tip of the branch that it lands on, and not one that was asked for
    root: str | None = None  # a commit that any host can get, where the base is made of other tasks' work
    conflicts: tuple[str, ...] = ()  # the files in which such a base has conflict markers
    remote: str | None = None  # the repository on a forge that has its target
    upstream: str | None = None  # the tip of its pull request's branch there, as far as the work has it

    @property
    def traits(self) -> WorkspaceTraits:
        return self.kind.traits

    @property
    def location(self) -> tuple[str | None, str | None]:
        """The same for all tasks of one repository."""
        return self.origin, self.repository

    @property
    def is_unchanged(self) -> bool:
        return self.head == self.base or bool(self.size and not self.size.files)

    def free_to_move(self) -> "WorkspaceRecord":
        """No longer tied to its host, and to be begun anew if that is gone."""
        return replace(self, home=None, may_be_left=True)

    def at(self, revision: Revision | None) -> "WorkspaceRecord":
        """With its head at `revision`, if there is one."""
        if revision:
            return replace(self, head=revision.head, tree=revision.tree, size=revision.size or self.size)
        return self


def is_url(repository: str) -> bool:
    """As git sees it: `https://host/path` or `user@host:path`."""
    return bool(re.match(r"[^/]+:", repository))
