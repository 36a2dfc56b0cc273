"""Files and locks that several processes share."""

import fcntl
import os
import shutil
import tempfile
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path

import anyio

_HIDDEN = ".executor-tmp-"
_VISIBLE = "executor-tree-"  # some programs refuse a path with a part that starts with a dot


def is_inside(path: Path, folders: Iterable[Path]) -> bool:
    return any(map(path.is_relative_to, folders))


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


def remove_tree(path: Path) -> None:
    """As far as possible, read-only folders too. Links are removed, never followed."""
    shutil.rmtree(path, ignore_errors=True)
    if path.exists() and not path.is_symlink():
        with suppress(OSError):
            path.chmod(0o700)
            for folder, inner, _ in os.walk(path):
                for one in (Path(folder, name) for name in inner):
                    if not one.is_symlink():
                        one.chmod(0o700)
        shutil.rmtree(path, ignore_errors=True)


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
            held = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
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
