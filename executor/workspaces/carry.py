"""Ignored files of the user's checkout, copied into a task's and put right again before each check.

The agent can write the copies and the folders around them, so no link is ever followed there. These calls block.
"""

import json
import os
import shutil
import stat
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

import anyio

from executor.filesystem import remove_tree, write_whole
from executor.sandbox.files import opened_folder
from executor.workspaces.environments import may_name_paths, mention_of

MAX_RELOCATED_BYTES = 1_000_000
_KINDS = (stat.S_IFREG, stat.S_IFDIR, stat.S_IFLNK)
_FOLDER = "folder"
Listing = dict[str, str]  # for each relative path, a version that changes with every write, whatever times were set


@dataclass
class Carried:
    """What a check is to see is the user's files, with what `prepare` changed in them laid on top."""

    _users: Path
    _tasks: Path
    _store: Path  # out of the agent's reach
    _paths: Sequence[str]

    @property
    def is_in_place(self) -> bool:
        return (self._store / "copied.json").exists()

    def restore(self) -> list[str]:
        """Undo the changes to the copies that `keep` has not recorded. Returns the carried paths that had any."""
        users = self._list(self._users)
        removed = set(self._load("removed"))
        wanted = {path: (self._users, version) for path, version in users.items() if path not in removed}
        wanted |= {path: (self._prepared, version) for path, version in self._list(self._prepared).items()}
        found = self._list(self._tasks)
        copied = self._load("copied")
        changed = [path for path in found.keys() | copied.keys() if copied.get(path, [None])[-1] != found.get(path)]
        for path in sorted(found.keys() - wanted.keys()):
            _remove(self._tasks, path)
        for path, (source, version) in sorted(wanted.items()):
            if copied.get(path) != [version, found.get(path)]:
                copied[path] = [version, self._copy(source, self._tasks, path)]
        self._save("copied", {path: copied[path] for path in wanted})
        return [top for top in self._paths if any(f"{path}/".startswith(f"{top}/") for path in changed)]

    def keep(self) -> None:
        """Record the changes since `restore` as part of what checks are to see."""
        self._prepared.mkdir(exist_ok=True)
        found = self._list(self._tasks)
        copied = self._load("copied")
        removed = self._load("removed")
        for path in sorted(copied.keys() - found.keys()):
            _remove(self._prepared, path)
            removed[path] = copied.pop(path)
        for path, version in sorted(found.items()):
            if copied.get(path, [None])[-1] != version:
                copied[path] = [self._copy(self._tasks, self._prepared, path), version]
        self._save("removed", removed)
        self._save("copied", copied)

    def forget(self) -> None:
        """Drop what `keep` has recorded."""
        (self._store / "removed.json").unlink(missing_ok=True)
        remove_tree(self._prepared)

    @property
    def _prepared(self) -> Path:
        return self._store / "prepared"

    def _load(self, name: str) -> dict[str, list[str | None]]:
        with suppress(FileNotFoundError):
            return dict(json.loads((self._store / f"{name}.json").read_text()))
        return {}

    def _save(self, name: str, content: dict[str, list[str | None]]) -> None:
        self._store.mkdir(exist_ok=True)
        write_whole(self._store / f"{name}.json", json.dumps(content))

    def _list(self, root: Path) -> Listing:
        found: Listing = {}
        for path in self._paths:
            with suppress(FileNotFoundError, NotADirectoryError), _parent(root, path) as parent:
                found.update(_walk(parent, path, ours=root != self._users))
        return found

    def _copy(self, source: Path, target: Path, path: str) -> str:
        """One file or link, or a folder without its content. Returns the version of the copy."""
        anyio.from_thread.check_cancelled()
        name = os.path.basename(path)
        with _parent(source, path) as old, _parent(target, path, make=True) as new:
            found = os.lstat(name, dir_fd=old)
            with suppress(FileNotFoundError):
                if stat.S_ISDIR(os.lstat(name, dir_fd=new).st_mode) and stat.S_ISDIR(found.st_mode):
                    return _FOLDER
                _remove(target, path)
            if stat.S_ISDIR(found.st_mode):
                os.mkdir(name, dir_fd=new)
            elif stat.S_ISLNK(found.st_mode):
                os.symlink(self._relocated(os.fsencode(os.readlink(name, dir_fd=old))), os.fsencode(name), dir_fd=new)
            else:
                reading = os.open(name, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=old)
                with os.fdopen(reading, "rb") as original:
                    writing = os.open(name, os.O_WRONLY | os.O_CREAT | os.O_EXCL, found.st_mode & 0o777, dir_fd=new)
                    with os.fdopen(writing, "wb") as copy:
                        self._fill(copy, original, found, relocate=source == self._users and may_name_paths(Path(path)))
            return _version(os.lstat(name, dir_fd=new))

    def _fill(self, copy: BinaryIO, original: BinaryIO, found: os.stat_result, *, relocate: bool) -> None:
        if relocate and found.st_size <= MAX_RELOCATED_BYTES:
            content = original.read()
            if b"\0" not in content and (moved := self._relocated(content)) != content:
                copy.write(moved)
                return
            original.seek(0)
        shutil.copyfileobj(original, copy)
        copy.flush()
        os.utime(copy.fileno(), ns=(found.st_atime_ns, found.st_mtime_ns))  # compiled files are judged by their times

    def _relocated(self, content: bytes) -> bytes:
        """So that an environment's scripts and editable installs lead into the task's checkout."""
        if content.startswith(os.fsencode(self._tasks)):
            return content
        return mention_of(self._users).sub(lambda _: os.fsencode(self._tasks), content)


def _parent(root: Path, path: str, *, make: bool = False) -> AbstractContextManager[int]:
    return opened_folder(root, path.split("/")[:-1], make=make)


def _walk(parent: int, path: str, *, ours: bool) -> Iterator[tuple[str, str]]:
    name = os.path.basename(path)
    try:
        found = os.lstat(name, dir_fd=parent)
    except FileNotFoundError:
        return
    if ours or stat.S_IFMT(found.st_mode) in _KINDS:
        yield path, _version(found)
    if not stat.S_ISDIR(found.st_mode):
        return
    anyio.from_thread.check_cancelled()
    if ours and found.st_mode & 0o700 != 0o700:
        os.chmod(name, 0o755, dir_fd=parent, follow_symlinks=False)
    folder = os.open(name, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW, dir_fd=parent)
    try:
        for inner in os.listdir(folder):
            yield from _walk(folder, f"{path}/{inner}", ours=ours)
    finally:
        os.close(folder)


def _version(found: os.stat_result) -> str:
    if stat.S_ISDIR(found.st_mode):
        return _FOLDER
    return f"{found.st_ino:x} {found.st_ctime_ns:x} {found.st_size:x}"


def _remove(root: Path, path: str) -> None:
    name = os.path.basename(path)
    with suppress(FileNotFoundError, NotADirectoryError), _parent(root, path) as parent:
        if stat.S_ISDIR(os.lstat(name, dir_fd=parent).st_mode):
            shutil.rmtree(name, dir_fd=parent)
        else:
            os.unlink(name, dir_fd=parent)
