"""Follows a checkout's files through an attempt, and says what the agents have changed."""

import hashlib
import json
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

import anyio

from executor.checks.evidence.assessment import Assessment
from executor.checks.evidence.baseline import Baseline, FileChange
from executor.checks.evidence.ignored import IgnoredFiles, was_installed
from executor.checks.evidence.reading import assess_contents, find_roles, read_text
from executor.checks.evidence.roles import Roles
from executor.core.evidence import CONFLICT_MARKER, Standard
from executor.workspaces.inspection import Inspector, Survey, Versions


@dataclass(frozen=True)
class Work:
    """A task's whole change."""

    survey: Survey
    changes: list[FileChange]
    is_empty: bool
    rewritten_by_check: bool  # the check has changed or removed files that it ran on


@dataclass
class Tracker:
    """Use `open_tracker()`. Each method raises Invalid or OSError."""

    inspector: Inspector
    _roles: Roles
    _root: Path

    async def survey(self) -> Survey:
        return await self.inspector.survey(IgnoredFiles(self._roles))

    def digest(self, survey: Survey, replaced: Versions | None = None) -> str:
        """Of the files, or of what they would be with these versions."""
        return self.digest_of({**survey.changed, **survey.ignored, **(replaced or {})})

    def digest_of(self, versions: Versions) -> str:
        """Of the base with these versions."""
        different = sorted((path, one) for path, one in versions.items() if one != self._roles.base.get(path))
        return hashlib.sha256(json.dumps(different).encode()).hexdigest()

    def has_check_file(self, paths: Collection[str]) -> bool:
        return any(map(self._roles.is_check_file, paths))

    def take_in(self, before: Survey, after: Survey, *, trusted: bool) -> list[str]:
        """What `prepare` or `verify` has done is not the agent's work. Returns the tracked paths that it changed."""
        baseline = Baseline.load(self.inspector.notes)
        paths = baseline.take_in(before, after, self._roles.base, trusted=trusted)
        if paths or before.ignored != after.ignored:
            baseline.save(self.inspector.notes)
        return [path for path in paths if path in self._roles.base]

    def take_in_ignored(self, before: Survey, after: Survey) -> None:
        baseline = Baseline.load(self.inspector.notes)
        baseline.take_in_ignored(before, after)
        baseline.save(self.inspector.notes)

    async def work(self, survey: Survey, before_check: Survey | None) -> Work:
        return await anyio.to_thread.run_sync(self._work, survey, before_check)

    def _work(self, survey: Survey, before_check: Survey | None) -> Work:
        baseline = Baseline.load(self.inspector.notes)
        base = self._roles.base
        changes = [change for change in baseline.changes(survey, base) if not self._comes_of_installing(change)]
        rewritten = before_check is not None and _has_rewritten(before_check, survey, base)
        return Work(survey, changes, not baseline.by_the_agent(survey, base), rewritten)

    def _comes_of_installing(self, change: FileChange) -> bool:
        return change.ignored and change.old is None and was_installed(self._root, change.path)

    async def with_markers(self, survey: Survey, paths: Sequence[str]) -> tuple[str, ...]:
        """Those of the files that have conflict markers."""
        versions = {path: survey.changed.get(path, self._roles.base.get(path)) for path in paths}
        files = {path: version for path, version in versions.items() if version and version.startswith("100")}
        texts = {path: await read_text(self.inspector, version) for path, version in files.items()}
        return tuple(path for path, text in texts.items() if re.search(f"(?m)^{CONFLICT_MARKER}", text))

    async def assess(self, work: Work) -> Assessment:
        return await assess_contents(self.inspector, work.changes, self._roles)


def _has_rewritten(before: Survey, after: Survey, base: Versions) -> bool:
    """A new file, such as a report, does not count."""
    earlier = {**before.changed, **before.ignored}
    later = {**after.changed, **after.ignored}
    versions = ((earlier.get(path, base.get(path)), later.get(path, base.get(path))) for path in {*earlier, *later})
    return any(old and old != new for old, new in versions)


async def open_tracker(
    inspector: Inspector, root: Path, folder: str, standard: Standard, checks: Sequence[str], *, adopts: bool
) -> Tracker:
    """`checks` are the task's `verify` commands. `adopts`: the checkout is older than this attempt."""
    tracker = Tracker(inspector, await find_roles(inspector, folder, standard, checks), root)
    if not Baseline.exists(inspector.notes):
        # The first release kept no record of what `prepare` made, so what lies in its checkouts is taken as it is.
        ignored = (await tracker.survey()).ignored if adopts else {}
        if not Baseline.exists(inspector.notes):
            Baseline(ignored=dict(ignored)).save(inspector.notes)
    return tracker
