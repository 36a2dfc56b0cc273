"""A task's work on its way to a pull request, and after. It is stored without its defaults: never change a default."""

import re
from dataclasses import dataclass
from enum import StrEnum

from executor.core.forge import PullStatus

PUSH_FAILED = "publish_failed"
CONFLICT = "conflict"  # the start of that cause's key


class PushStatus(StrEnum):
    QUEUED = "queued"
    HELD = "held"
    PUSHED = "pushed"
    FAILED = "failed"


class PushHold(StrEnum):
    """What a held push waits for."""

    APPROVAL = "approval"  # of a change to CI
    ACCESS = "access"  # a token that will do, which is tried at each poll
    RETRY = "retry"  # a person's, since the forge has refused this very work


@dataclass(frozen=True)
class Push:
    """Of finished work. It has the status `pushed` once its pull request is open and describes it."""

    status: PushStatus = PushStatus.QUEUED
    reason: str | None = None  # why it is held or has failed, or the outage that it waits for
    hold: PushHold | None = None
    approved: str | None = None  # the head whose change to CI a person has let through
    commit: str | None = None  # stored before it is pushed, so that a kill cannot hide the push
    draft: str = ""  # why that commit needs a person's eye
    sent_at: int = 0  # when a node last began to write to the forge

    @property
    def has_ended(self) -> bool:
        return self.status in (PushStatus.PUSHED, PushStatus.FAILED)


@dataclass(frozen=True)
class Repair:
    """What a task that repairs another's pull request is for."""

    earlier: tuple[str, ...]  # the task that opened it, and then its repairs so far. They share one budget
    branch: str  # the pull request's
    head: str  # of that branch, when it went back
    why: str
    causes: tuple[str, ...]  # their keys
    words: tuple[str, ...] = ()  # the keys of the comments and reviews that it is told of

    @property
    def first(self) -> str:
        return self.earlier[0]


@dataclass(frozen=True)
class PullRequest:
    number: int
    url: str
    status: PullStatus = PullStatus.OPEN
    tended: bool = False  # only by way of the task that opened it, and until that is cancelled
    repairs: tuple[str, ...] = ()  # their tasks
    in_a_row: int = 0  # repairs with no person's word between
    seen: tuple[str, ...] = ()  # the keys of the causes and words that have gone to an agent
    stopped: str | None = None  # why a cause gets no repair

    @property
    def is_tended(self) -> bool:
        return self.tended and self.status is PullStatus.OPEN

    def as_json(self) -> dict[str, object]:
        return {"url": self.url, "number": self.number, "status": self.status}


def issue_key(remote: str, number: int, nth: int) -> str:
    """Of the `nth` task that is made for an issue. Whoever polls arrives at the same."""
    key = f"issue:{remote.partition('://')[2]}#{number}"
    return key if nth == 1 else f"{key}:{nth}"


def issue_heading(number: int) -> str:
    """With which an issue's own text begins in its task's prompt."""
    return f"Issue {number}: "


def issue_of(key: str | None, remote: str | None) -> int | None:
    """The issue of this repository for which a tracker has made the task with this key."""
    found = re.fullmatch(r"issue:(.+)#([0-9]{1,12})(:[0-9]+)?", key or "")
    if found and remote and found[1] == remote.partition("://")[2]:
        return int(found[2])
    return None


def repair_key(task_id: str, pull_request: PullRequest) -> str:
    """Of the next repair."""
    return f"pull:{task_id}:{len(pull_request.repairs) + 1}"
