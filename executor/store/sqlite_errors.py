"""What SQLite's error codes, and the operating system's, mean for a user."""

import errno
import sqlite3

DAMAGED = "It is damaged, and is no longer written to. Stop every node and restore a backup."
_FULL = "Free some space on its disk."
_LOCKED = "Another program holds a write lock on it; close that program."
_ACCESS = "Check that this user may write to it and its folder, and has file descriptors to spare."
_BY_SQLITE_CODE: dict[int | None, str] = {
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
    **dict.fromkeys((sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM, sqlite3.SQLITE_CANTOPEN), _ACCESS),
}
_BY_ERRNO: dict[int | None, str] = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT), _FULL),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), _ACCESS),
    **dict.fromkeys((errno.EMFILE, errno.ENFILE), "Raise the limit on open files (`ulimit -n`)."),
}


def _code(error: Exception) -> int:
    """Without the upper bits, which only refine it."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def hint_for(error: sqlite3.Error | OSError) -> str:
    """What to do about a database that cannot be used."""
    hint = _BY_ERRNO.get(error.errno) if isinstance(error, OSError) else _BY_SQLITE_CODE.get(_code(error))
    return hint or "Check the file and its disk."


def is_bad_statement(error: Exception) -> bool:
    """Whether the SQL or its parameters are at fault, and not the database."""
    return isinstance(error, sqlite3.ProgrammingError | sqlite3.InterfaceError) or _code(error) == sqlite3.SQLITE_ERROR


def sqlite_error(code: int, message: str) -> sqlite3.Error:
    """For what we find out before SQLite does."""
    error = sqlite3.OperationalError(message)
    error.sqlite_errorcode = code
    return error
