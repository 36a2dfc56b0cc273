"""Files and locks that several processes share."""

import fcntl
import os
import stat
import tempfile
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import anyio

_FOLDER = os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW
_HIDDEN = ".executor-tmp-"
_VISIBLE = "executor-tree-"  # some programs refuse a path with a part that starts with a dot


def is_inside(path: Path, folders: Iterable[Path]) -> bool:
    """As `is_relative_to` says, which is many times slower."""
    parts = path.parts
    return any(parts[: len(folder.parts)] == folder.parts and folder.anchor == path.anchor for folder in folders)


def has_no_link(path: Path, top: Path) -> bool:
    """Whether neither it nor a folder between `top` and it is a link."""
    return Path(os.path.realpath(path)) == Path(os.path.realpath(top)) / path.relative_to(top)


def create_once(path: Path, content: str) -> str:
    """The content of a private file that the first caller, in any process, creates whole."""
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
            draft.write(content + "\n")
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, path)
    return path.read_text(errors="replace").strip()


def write_whole(path: Path, content: str) -> None:
    """A crash leaves the old content or the new. The caller keeps other writers out."""
    draft = path.with_name(f"{path.name}.new")
    with draft.open("w") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


class _Level(NamedTuple):
    """A folder on the way down a tree."""

    name: str
    identity: os.stat_result
    subfolders: list[str]  # that are still to be removed


def remove_tree(path: Path) -> None:
    """As far as possible, whatever the depth and the modes of its folders. Links in it are removed, never followed."""
    # Not `shutil.rmtree`: each level of depth costs it a file descriptor and a frame of the stack.
    with suppress(OSError):
        _empty_tree(path)
    with suppress(OSError):
        path.rmdir()


def _empty_tree(path: Path) -> None:
    """Holds one folder open at a time, and comes back up through `..`."""
    here = _open_folder(path)
    try:
        levels = [_remove_files(here, path.name)]
        while len(levels) > 1 or levels[0].subfolders:
            if levels[-1].subfolders:
                name = levels[-1].subfolders.pop()
                try:
                    here = _step(here, _open_folder(name, here))
                except OSError:
                    continue
                levels.append(_remove_files(here, name))
            else:
                emptied = levels.pop()
                here = _step(here, os.open("..", _FOLDER, dir_fd=here))
                if not os.path.samestat(os.fstat(here), levels[-1].identity):
                    return  # it has been moved meanwhile, so this folder may be outside the tree
                with suppress(OSError):
                    os.rmdir(emptied.name, dir_fd=here)
    finally:
        os.close(here)


def _step(old: int, new: int) -> int:
    os.close(old)
    return new


def _remove_files(folder: int, name: str) -> _Level:
    """Of an open folder. What cannot be read or removed stays."""
    level = _Level(name, os.fstat(folder), [])
    if level.identity.st_mode & stat.S_IRWXU != stat.S_IRWXU:
        with suppress(OSError):
            os.fchmod(folder, stat.S_IRWXU)
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in list(entries):
            with suppress(OSError):
                if entry.is_dir(follow_symlinks=False):
                    level.subfolders.append(entry.name)
                else:
                    os.unlink(entry.name, dir_fd=folder)
    return level


def _open_folder(name: Path | str, parent: int | None = None) -> int:
    """Never through a link. One whose mode shuts its owner out is given another. Raises OSError."""
    with suppress(PermissionError):
        return os.open(name, _FOLDER, dir_fd=parent)
    if hasattr(os, "O_PATH"):  # Linux's chmod would follow a link that has just taken the folder's place
        handle = os.open(name, _FOLDER | os.O_PATH, dir_fd=parent)
        try:
            os.chmod(f"/proc/self/fd/{handle}", stat.S_IRWXU)
        finally:
            os.close(handle)
    else:
        os.chmod(name, stat.S_IRWXU, dir_fd=parent, follow_symlinks=False)
    return os.open(name, _FOLDER, dir_fd=parent)


def try_lock(fd: int, *, shared: bool = False) -> bool:
    """Take the kernel's lock on an open file, unless another holds it. Closing the file frees it."""
    # Not `filelock`: it opens the file anew for each hold, at a hundred times the cost, and every commit takes a lock.
    try:
        fcntl.flock(fd, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


@contextmanager
def temporary_folder(parent: Path, prefix: str = _HIDDEN) -> Iterator[Path]:
    """A private folder for the length of the block. If a kill leaves it behind, the next one in `parent` removes it."""
    remove_abandoned(parent)
    while True:
        folder = Path(tempfile.mkdtemp(prefix=prefix, dir=parent))
        with suppress(FileNotFoundError):  # another process has taken it for abandoned, before it could be locked
            held = os.open(folder, os.O_RDONLY)
            if try_lock(held) and folder.exists():
                break
            os.close(held)
    try:
        yield folder
    finally:
        remove_tree(folder)
        os.close(held)


@asynccontextmanager
async def temporary_tree(parent: Path) -> AsyncIterator[Path]:
    """A `temporary_folder` for a checkout, which may grow too large to remove on the event loop."""
    stack = ExitStack()
    try:
        yield await anyio.to_thread.run_sync(stack.enter_context, temporary_folder(parent, _VISIBLE))
    finally:
        with anyio.CancelScope(shield=True):
            await anyio.to_thread.run_sync(stack.close)


def remove_abandoned(parent: Path) -> None:
    """Remove the temporary folders whose processes are gone."""
    for folder in (*parent.glob(f"{_HIDDEN}*"), *parent.glob(f"{_VISIBLE}*")):
        with suppress(OSError):
            held = _open_folder(folder)
            try:
                if try_lock(held):
                    remove_tree(folder)
            finally:
                os.close(held)


@asynccontextmanager
async def file_lock(file: Path) -> AsyncIterator[None]:
    """Excludes other tasks and processes on this host that name the same file."""
    with file.open("a") as lock:
        while not try_lock(lock.fileno()):
            await anyio.sleep(0.02)
        yield
