"""What a forge says of issues and pull requests. All of its text is a stranger's. Times are milliseconds."""

from dataclasses import dataclass
from enum import StrEnum

from executor.core.errors import ExecutorError, Invalid

SETTLE_MS = 5000


def is_settled(sent_at: int, now: int) -> bool:
    """Whether the forge has had time to finish a request whose sender has died, so that its effect would show."""
    return not 0 <= now - sent_at < SETTLE_MS


class ForgeUnavailable(ExecutorError):
    """An outage or a rate limit, which is waited out. A write may have taken effect all the same."""

    def __init__(self, message: str, wait_s: float = 0) -> None:
        super().__init__("forge_unavailable", message)
        self.wait_s = wait_s  # the least that the forge has asked for


class ForgeDenied(Invalid):
    """A bad token, a missing permission, or a repository that is gone. The message is the same each time."""

    def __init__(self, message: str) -> None:
        super().__init__("forge_denied", message)


class ForgeRefused(Invalid):
    """This one request will not do, as for a comment on a locked issue. Others may."""

    def __init__(self, message: str) -> None:
        super().__init__("forge_refused", message)


class PullStatus(StrEnum):
    OPEN = "open"
    MERGED = "merged"
    CLOSED = "closed"


@dataclass(frozen=True)
class Account:
    login: str  # empty for one that has been deleted
    is_bot: bool = False


@dataclass(frozen=True)
class Issue:
    number: int
    title: str
    body: str
    url: str
    author: Account
    labels: tuple[str, ...]
    is_open: bool
    updated_at: int

    def has_label(self, label: str) -> bool:
        return label.casefold() in (one.casefold() for one in self.labels)


@dataclass(frozen=True)
class Labelling:
    """That a label was put on an issue."""

    id: str
    by: Account
    at: int


@dataclass(frozen=True)
class Comment:
    id: int
    author: Account
    body: str


@dataclass(frozen=True)
class Review:
    id: int
    author: Account
    body: str
    asks_for_changes: bool  # still: it has not been dismissed, nor followed by its author's approval


@dataclass(frozen=True)
class LineComment:
    """A part of a review."""

    author: Account
    path: str
    line: int | None
    body: str


@dataclass(frozen=True)
class FailedCheck:
    """A commit status, or a check run."""

    name: str
    detail: str  # its description or output; may be empty
    url: str


@dataclass(frozen=True)
class Pull:
    number: int
    url: str
    status: PullStatus
    title: str  # without a prefix that marks it as a draft
    body: str
    is_draft: bool
    target: str
    head: str  # the commit
    updated_at: int
