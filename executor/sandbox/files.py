"""File access that cannot leave the workspace, whatever links an agent plants."""

import os
import stat
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

_FOLDER = os.O_DIRECTORY | os.O_NOFOLLOW | getattr(os, "O_PATH", os.O_RDONLY)


class FileRefused(Exception):
    pass


class Files:
    """These calls block. `private` names files and folders that stay out of reach even inside the workspace."""

    def __init__(self, root: Path, private: Sequence[str], cwd: Path | None = None) -> None:
        self._root = str(root)
        self._cwd = cwd or root
        self._private = private

    @contextmanager
    def open(self, path: str, *, write: bool = False) -> Iterator[BinaryIO]:
        """A regular file; for writing, it and its folders are made if need be. Raises FileRefused."""
        try:
            fd = self._open(self._inside(path), write)
            with os.fdopen(fd, "r+b" if write else "rb") as file:
                yield file
        except (OSError, ValueError) as error:
            raise FileRefused(f"{path}: {getattr(error, 'strerror', None) or error}") from None

    def _inside(self, path: str) -> str:
        real = os.path.realpath(os.path.join(self._cwd, path))
        if not _within(real, self._root):
            raise FileRefused(f"{path} is outside the workspace, {self._root}")
        if any(_within(real, private) and not _within(self._root, private) for private in self._private):
            raise FileRefused(f"{path} is one of the executor's own files")
        return real

    def _open(self, real: str, write: bool) -> int:
        """Walks down without following links, in case one was swapped in after the path was judged."""
        *folders, name = real[len(self._root) :].strip("/").split("/")
        with opened_folder(self._root, folders, make=write) as parent:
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
