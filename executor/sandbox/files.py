"""File access that cannot leave the workspace and the agent's temporary files, whatever links an agent plants."""

import io
import os
import stat
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO

_FOLDER = os.O_DIRECTORY | os.O_NOFOLLOW | getattr(os, "O_PATH", os.O_RDONLY)


class FileRefused(Exception):
    pass


@dataclass(frozen=True)
class Files:
    """These calls block. `private` names files and folders that stay out of reach even inside the workspace."""

    _root: Path
    _private: Sequence[str]
    _cwd: Path
    _temporary: Mapping[Path, Path] = field(default_factory=dict)  # folders as commands see them, and where they are
    _mounted: Sequence[Path] = ()  # other folders of the user's that a sandbox shows

    @contextmanager
    def open(self, path: str, *, write: bool = False) -> Iterator[BinaryIO]:
        """A regular file; for writing, it and its folders are made if need be. Raises FileRefused."""
        try:
            fd = self._open(*self._locate(path), write)
            with os.fdopen(fd, "r+b" if write else "rb", io.DEFAULT_BUFFER_SIZE) as file:
                yield file
        except (OSError, ValueError) as error:
            raise FileRefused(f"{path}: {getattr(error, 'strerror', None) or error}") from None

    def within(self, folder: Path) -> "Files":
        """Those of another folder that an agent can write."""
        real = Path(os.path.realpath(folder))
        return Files(real, self._private, real)

    def exists(self, path: str) -> bool:
        """Raises FileRefused."""
        with suppress(ValueError):
            _, real = self._locate(path)
            return os.path.exists(real)
        return False

    def is_temporary(self, path: str) -> bool:
        """Of a path that can be opened."""
        top, _ = self._locate(path)
        return top != str(self._root)

    def _locate(self, path: str) -> tuple[str, str]:
        """The folder that the path may not leave, and the file in it."""
        top = str(self._root)
        real = os.path.realpath(os.path.join(self._cwd, path))
        if not _within(real, top):
            top, real = self._in_temporary(Path(os.path.normpath(self._cwd / path))) or (top, real)
        if not _within(real, top):
            hint = "Give a path relative to the current folder"
            raise FileRefused(f"{path} is outside the workspace, {self._root}. {hint}.")
        for private in self._private:
            if _within(real, private) and not _within(top, private):
                raise FileRefused(f"{path} is one of the executor's own files")
        return top, real

    def _in_temporary(self, path: Path) -> tuple[str, str] | None:
        for seen, folder in self._temporary.items():
            if seen not in path.parents:
                continue
            top = os.path.realpath(folder)
            inner = path.relative_to(seen)
            real = os.path.realpath(os.path.join(top, inner))
            # What lies around a workspace that is itself in /tmp is the user's, unless a sandbox shows the agent's own.
            outermost = os.path.realpath(seen / inner.parts[0])
            is_around = any(_within(os.path.realpath(one), outermost) for one in (self._root, *self._mounted))
            if not is_around or (seen != folder and os.path.isfile(real)):
                return top, real
        return None

    def _open(self, top: str, real: str, write: bool) -> int:
        """Walks down without following links, in case one was swapped in after the path was judged."""
        *folders, name = real[len(top) :].strip("/").split("/")
        if write and top != str(self._root):
            os.makedirs(top, mode=0o700, exist_ok=True)
        with opened_folder(top, folders, make=write) as parent:
            with suppress(FileNotFoundError):
                self._check(os.stat(name or ".", dir_fd=parent, follow_symlinks=False))
            flags = os.O_RDWR | os.O_CREAT if write else os.O_RDONLY
            return os.open(name, flags | os.O_NOFOLLOW | os.O_NONBLOCK, 0o666, dir_fd=parent)

    def _check(self, found: os.stat_result) -> None:
        """Before opening, because merely closing a handle on a SQLite file drops this process's locks on it."""
        if not stat.S_ISREG(found.st_mode):
            raise ValueError("is a folder; list it with the shell" if stat.S_ISDIR(found.st_mode) else "is no file")
        if found.st_nlink == 1:
            return
        for private in self._private:
            with suppress(OSError):
                if os.path.samestat(found, os.stat(private)):
                    raise ValueError("is a hard link to one of the executor's own files")


@contextmanager
def opened_folder(root: str | Path, names: Sequence[str], *, make: bool) -> Iterator[int]:
    """A handle on the folder that these names lead to, reached through no link. Raises OSError."""
    parent = os.open(root, _FOLDER)
    try:
        for name in names:
            if make:
                with suppress(FileExistsError):
                    os.mkdir(name, dir_fd=parent)
            inner = os.open(name, _FOLDER, dir_fd=parent)
            os.close(parent)
            parent = inner
        yield parent
    finally:
        os.close(parent)


def _within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder.rstrip("/") + "/")
