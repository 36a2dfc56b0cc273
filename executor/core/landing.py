"""Where a task's work stands on its way to a branch. It is stored without its defaults: never change a default."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

LANDING_FAILED = "landing_failed"
REJECTED = "A person rejected it"  # begins the reason of such a landing or push


class LandingStatus(StrEnum):
    QUEUED = "queued"
    CHECKING = "checking"
    REPAIRING = "repairing"
    HELD = "held"
    LANDED = "landed"
    FAILED = "failed"


class Hold(StrEnum):
    """What a held landing waits for."""

    PERSON = "person"  # whose word lets it into the queue
    REPAIR = "repair"  # the step that repairs it, which needs a person
    TARGET = "target"  # another tip, since this one is red or could not be moved
    OBSTACLE = "obstacle"  # something that can be looked at with no run of a check

    @property
    def ends_by_itself(self) -> bool:
        return self in (Hold.TARGET, Hold.OBSTACLE)


@dataclass(frozen=True)
class Offer:
    """A batch that has passed. It is stored before the target moves, so that a kill cannot hide the move."""

    tip: str  # on which the batch is stacked
    head: str  # the batch's last commit
    commit: str  # this task's


@dataclass(frozen=True)
class Landing:
    target: str
    since: int  # its place in the queue, which a repair or a hold does not take from it
    decides: bool = False  # the task's status follows from it
    status: LandingStatus = LandingStatus.QUEUED
    reason: str | None = None
    hold: Hold | None = None
    tip: str | None = None  # of the target, when it was held
    summary: str | None = None  # the agent's, from before any repair
    original: str | None = None  # the head, from before any repair
    approved: str | None = None  # the head that a person has let in
    waived: str | None = None  # the objection that a person has overruled
    excused: str | None = None  # a tip on which a person lets it land, though the last landed task's check fails there
    lease: str | None = None  # of the node that is checking it
    offer: Offer | None = None
    commit: str | None = None
    repairs: int = 0
    repaired_for: tuple[str, ...] = ()  # each reason for which the queue has sent it back
    step: str | None = None  # that last repaired it
    output: str = ""  # of the check that the repair is about
    witnesses: tuple[str, ...] = ()  # landed tasks whose checks it has broken, and must pass from now on

    @property
    def has_ended(self) -> bool:
        return self.status in (LandingStatus.LANDED, LandingStatus.FAILED)

    @property
    def is_moving(self) -> bool:
        return not self.has_ended and self.status is not LandingStatus.HELD

    @property
    def is_with_agent(self) -> bool:
        return self.status is LandingStatus.REPAIRING or self.hold is Hold.REPAIR

    def as_json(self, mask: Callable[[str], str]) -> dict[str, object]:
        reason = self.reason and mask(self.reason)
        return {"target": self.target, "status": self.status, "commit": self.commit, "reason": reason}
