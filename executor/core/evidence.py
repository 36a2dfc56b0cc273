"""What a task's change rests on. These records are stored as JSON without their defaults: never change a default."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from executor.core.text import listed

NO_CHANGES = "no_changes"
OLD_TESTS_FAIL = "old_tests_fail"
CHECK_CHANGED = "check_changed"
STRAY_FILES = "stray_files"
FLAKY_CHECK = "flaky_check"
PREPARE_CHANGED_FILES = "prepare_changed_files"
FOR_THE_AGENT = (NO_CHANGES, OLD_TESTS_FAIL, CHECK_CHANGED, STRAY_FILES)
OF_THE_CHANGE = (*FOR_THE_AGENT, FLAKY_CHECK)  # these come and go with the evidence

CONFLICT_MARKER = "(<<<<<<<+|>>>>>>>+) "  # at the start of a line
UNCHECKED = "no check was run, so there is only the agent's word"

Result = Literal["passed", "failed"]


class Level(StrEnum):
    CLAIMED = "claimed"
    CHECKED = "checked"
    PROVEN = "proven"

    @property
    def rank(self) -> int:
        return list(Level).index(self)


@dataclass(frozen=True)
class Standard:
    """What a change is held to. Patterns are as in a `.gitignore` at the repository's root; None means the default."""

    level: Level = Level.CLAIMED
    protect: tuple[str, ...] = ()
    tests: tuple[str, ...] | None = None
    check_files: tuple[str, ...] | None = None
    needs_change: bool = False

    @property
    def can_fail(self) -> bool:
        return self.level is not Level.CLAIMED or bool(self.protect)


@dataclass(frozen=True)
class Runs:
    """None stands for a run that was not made."""

    verify: Result | None = None
    old_tests: Result | None = None
    clean: Result | None = None
    without_change: Result | None = None


@dataclass(frozen=True)
class Run:
    """A run of a check, remembered so that it is not repeated."""

    check: str  # a digest of the command, its surroundings and the files
    result: Result | None
    flaky: bool = False  # it has also had the other result
    failures: int = 0
    seconds: int = field(default=0, compare=False)  # passing again in another time is no news
    output: str = ""  # the end of it, if it failed


@dataclass(frozen=True)
class Evidence:
    tree: str  # the files that it is about
    runs: Runs = Runs()
    empty: bool = False
    needs_old_tests: bool = False  # tests or check files differ from the base's
    own_check: bool = False  # the check exists only in the change
    protected: tuple[str, ...] = ()  # some of the protected paths that have changed
    conflicted: tuple[str, ...] = ()  # files that still have the conflict markers which the task began with

    @property
    def is_provable(self) -> bool:
        """Whether nothing is against it before the runs in a clean checkout."""
        old_tests_hold = self.runs.old_tests == "passed" or not self.needs_old_tests
        return self.runs.verify == "passed" and old_tests_hold and not self.empty

    @property
    def level(self) -> Level:
        if not self.is_provable:
            return Level.CLAIMED
        if (self.runs.clean, self.runs.without_change) == ("passed", "failed"):
            return Level.PROVEN
        if self.own_check:
            return Level.CLAIMED
        return Level.CHECKED

    @property
    def reason(self) -> str:
        """Why it has its level, as the end of a sentence."""
        if not self.is_provable:
            return self._objection
        if self.level is Level.PROVEN:
            return "the tests pass in a clean checkout, and fail without the change"
        reason = "the tests pass, and the change leaves them as they were"
        if self.own_check:
            reason = "the tests pass, but the change itself brings them"
        elif self.needs_old_tests:
            reason = "the tests pass, also as they were before the change"
        return reason + self._lack_of_proof

    @property
    def _objection(self) -> str:
        if self.runs.verify == "failed":
            return "the tests fail"
        if self.empty:
            return "nothing was changed"
        if self.runs.verify is None:
            return UNCHECKED
        if self.runs.old_tests == "failed":
            return "the tests pass only with the change's own version of them"
        if self.protected:
            return "it changes protected paths, so it was checked no further"
        return "the tests pass, but could not be run as they were before the change"

    @property
    def _lack_of_proof(self) -> str:
        match self.runs:
            case Runs(clean="failed"):
                return "; they fail in a clean checkout"
            case Runs(without_change="passed"):
                return "; they also pass without the change"
            case Runs(clean="passed"):
                return "; they could not be run without the change"
        return ""

    def shortfall(self, standard: Standard) -> str:
        """Why the change does not count as a success; or nothing."""
        if self.protected:
            return f"The task may not change {listed(self.protected)}."
        if self.conflicted:
            return f"There are still conflict markers in {listed(self.conflicted)}."
        if self.empty and standard.needs_change:
            return "The task is to make a change, but nothing was changed."
        if self.level.rank < standard.level.rank:
            return f"The work must be `{standard.level}`, but is only `{self.level}`: {self.reason}."
        return ""
