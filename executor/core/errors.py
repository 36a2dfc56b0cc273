"""The errors that a user is meant to read."""

import difflib
from collections.abc import Iterable, Iterator


class ExecutorError(Exception):
    """Something was not done. `code` is stable; `message` names the cause and the remedy."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


class Invalid(ExecutorError):
    """Bad input or settings. Nothing was stored."""


class NotFound(Invalid):
    """The task or step does not exist."""


class NeedsPerson(Invalid):
    """Trying again cannot help, so the step is blocked. `code` is the reason of the block."""


class Refused(ExecutorError):
    """A sound request that the task's state does not allow. Nothing was changed."""


class Unavailable(ExecutorError):
    """The database or the daemon cannot be reached or written. The same request may work later."""


class InternalError(ExecutorError):
    """A fault in our own code that a lower layer has recognised as one."""

    def __init__(self, message: str) -> None:
        super().__init__("internal_error", message)


def missing_extra(extra: str) -> Invalid:
    hint = f"Install it as you installed executor, such as with `pip install '.[{extra}]'` in its folder."
    return Invalid("missing_extra", f"This needs the extra `{extra}`, agent-executor[{extra}]. {hint}")


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that names the nearest known word, with a leading space, or nothing."""
    spellings = {name.lower(): name for name in known}
    nearest = difflib.get_close_matches(word.lower()[:100], spellings, n=1)
    return "".join(f' Did you mean "{spellings[name]}"?' for name in nearest)


def causes(error: BaseException) -> Iterator[Exception]:
    """The error, then what it was raised for, and so on inwards."""
    inner: BaseException | None = error
    seen = set()  # an error that was raised again from its own group leads back to itself
    while isinstance(inner, Exception) and id(inner) not in seen:
        seen.add(id(inner))
        yield inner
        inner = inner.exceptions[0] if isinstance(inner, ExceptionGroup) else inner.__cause__ or inner.__context__


def errno_of(error: BaseException) -> int | None:
    """The operating system's code for an error, also from under the errors that wrap it."""
    return next((cause.errno for cause in causes(error) if isinstance(cause, OSError) and cause.errno), None)
