"""Files and locks that several processes share."""

import fcntl
import os
import shutil
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import anyio


def create_once(path: Path, content: str) -> str:
    """The content of a private file that the first caller, in any process, creates whole."""
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
            draft.write(content + "\n")
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, path)
    return path.read_text(errors="replace").strip()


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


@asynccontextmanager
async def file_lock(file: Path) -> AsyncIterator[None]:
    """Excludes other tasks and processes on this host that name the same file."""
    with file.open("a") as lock:
        while not try_lock(lock.fileno()):
            await anyio.sleep(0.02)
        yield
