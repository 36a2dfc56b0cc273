"""Tells a full disk from the faults that it looks like."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from executor import disk
from executor.core.errors import ExecutorError, Unavailable, errno_of
from executor.settings import Configuration

_HINT = "Make room there, then try again."


@contextmanager
def naming_full_disk(config: Configuration) -> Iterator[None]:
    """Makes an outage of it. As bad settings, it would keep systemd from starting the node again."""
    try:
        yield
    except ExecutorError as error:
        if errno_of(error) in disk.NO_ROOM:
            raise Unavailable(error.code, _with_cause(error, config.settings.state_dir)) from error
        if error.code == "store_unavailable" and isinstance(config.database, Path):
            # SQLite reports some of the writes that find no room as I/O errors, or as a lack of permission.
            raise Unavailable(error.code, _with_cause(error, config.database.parent)) from error
        raise


def _with_cause(error: ExecutorError, folder: Path) -> str:
    if shortage := disk.shortage(folder):
        return f"{error.message} {shortage} {_HINT}"
    return error.message
