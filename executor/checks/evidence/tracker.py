"""Follows a checkout's files through an attempt, and says what the agents have changed."""

import hashlib
import json
import os
import re
from collections.abc import AsyncIterator, Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import anyio

from executor.checks.evidence.assessment import Assessment, assess
from executor.checks.evidence.baseline import Baseline, FileChange
from executor.checks.evidence.ignored import IgnoredFiles, was_installed
from executor.checks.evidence.inline import count_tests
from executor.checks.evidence.manifests import BY_CONTENT, WITH_VERSIONS, changes_the_tests, only_versions_differ
from executor.checks.evidence.roles import Roles
from executor.checks.evidence.scripts import Follower
from executor.core.evidence import CONFLICT_MARKER, Standard
from executor.workspaces.inspection import Inspector, Survey, Version, Versions

MAX_READ_BYTES = 2_000_000  # of a script, a manifest or a source file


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
        texts = {path: await _read(self.inspector, version) for path, version in files.items()}
        return tuple(path for path, text in texts.items() if re.search(f"(?m)^{CONFLICT_MARKER}", text))

    async def assess(self, work: Work) -> Assessment:
        roles = self._roles
        check_files = {one.path for one in work.changes if one.ignored and not roles.is_test(one.path)}
        harmless = set()
        for change in work.changes:
            name = os.path.basename(change.path)
            if name not in (*BY_CONTENT, *WITH_VERSIONS) or not roles.may_be_check_file(change.path):
                continue
            old = change.old and await _read(self.inspector, change.old)
            new = change.new and await _read(self.inspector, change.new)
            if name in BY_CONTENT and changes_the_tests(change.path, old, new):
                check_files.add(change.path)
            elif name in WITH_VERSIONS and old and new and only_versions_differ(change.path, old, new):
                harmless.add(change.path)
        found = await anyio.to_thread.run_sync(assess, work.changes, roles, check_files)
        reported = [path for path in found.check_files if path not in harmless]
        return replace(found, check_files=reported, removed_tests=found.removed_tests + await self._thinned_out(work))

    async def _thinned_out(self, work: Work) -> list[str]:
        """The Rust source files that have lost tests, unless others have gained as many."""
        rust = (one for one in work.changes if one.path.endswith(".rs"))
        counted = [one for one in rust if one.old is None or not self._roles.is_test(one.path)]  # tests may move there
        versions = {version for one in counted for version in (one.old, one.new) if version}
        counts = {version: count_tests(content) async for version, content in _contents(self.inspector, versions)}
        gains = {one.path: counts.get(one.new or "", 0) - counts.get(one.old or "", 0) for one in counted}
        if sum(gains.values()) >= 0:
            return []
        return [path for path, gain in gains.items() if gain < 0]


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
    base = await inspector.base_files()

    async def read(path: str) -> str:
        return await _read(inspector, base[path]) if path in base else ""

    follower = Follower(base, read)
    for check in checks:
        await follower.follow(check, folder)
    tracker = Tracker(inspector, Roles(standard, folder, base, follower.trail), root)
    if not Baseline.exists(inspector.notes):
        # The first release kept no record of what `prepare` made, so what lies in its checkouts is taken as it is.
        ignored = (await tracker.survey()).ignored if adopts else {}
        if not Baseline.exists(inspector.notes):
            Baseline(ignored=dict(ignored)).save(inspector.notes)
    return tracker


async def _read(inspector: Inspector, version: Version) -> str:
    return "".join([content.decode(errors="replace") async for _, content in _contents(inspector, [version])])


async def _contents(inspector: Inspector, versions: Collection[Version]) -> AsyncIterator[tuple[Version, bytes]]:
    sizes = {one: size for one, size in (await inspector.sizes(versions)).items() if size <= MAX_READ_BYTES}
    async for found in inspector.contents(sizes):
        yield found
