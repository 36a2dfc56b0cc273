"""What only the content of files tells about their roles. It needs no checkout, so it also serves after an attempt."""

import os
from collections.abc import AsyncIterator, Collection, Sequence
from dataclasses import replace

import anyio

from executor.checks.evidence.assessment import Assessment, assess
from executor.checks.evidence.baseline import FileChange
from executor.checks.evidence.inline import count_tests
from executor.checks.evidence.manifests import BY_CONTENT, WITH_VERSIONS, changes_the_tests, only_versions_differ
from executor.checks.evidence.roles import Roles
from executor.checks.evidence.scripts import Follower
from executor.core.evidence import Standard
from executor.workspaces.inspection import History, Version

MAX_READ_BYTES = 2_000_000  # of a script, a manifest or a source file


async def find_roles(history: History, folder: str, standard: Standard, checks: Sequence[str]) -> Roles:
    """`checks` are the task's `verify` commands."""
    base = await history.base_files()

    async def read(path: str) -> str:
        return await read_text(history, base[path]) if path in base else ""

    follower = Follower(base, read)
    for check in checks:
        await follower.follow(check, folder)
    return Roles(standard, folder, base, follower.trail)


async def assess_contents(history: History, changes: Sequence[FileChange], roles: Roles) -> Assessment:
    check_files = {one.path for one in changes if one.ignored and not roles.is_test(one.path)}
    harmless = set()
    for change in changes:
        name = os.path.basename(change.path)
        if name not in (*BY_CONTENT, *WITH_VERSIONS) or not roles.may_be_check_file(change.path):
            continue
        old = change.old and await read_text(history, change.old)
        new = change.new and await read_text(history, change.new)
        if name in BY_CONTENT and changes_the_tests(change.path, old, new):
            check_files.add(change.path)
        elif name in WITH_VERSIONS and old and new and only_versions_differ(change.path, old, new):
            harmless.add(change.path)
    found = await anyio.to_thread.run_sync(assess, changes, roles, check_files)
    reported = [path for path in found.check_files if path not in harmless]
    thinned_out = await _thinned_out(history, changes, roles)
    return replace(found, check_files=reported, removed_tests=found.removed_tests + thinned_out)


async def _thinned_out(history: History, changes: Sequence[FileChange], roles: Roles) -> list[str]:
    """The Rust source files that have lost tests, unless others have gained as many."""
    rust = (one for one in changes if one.path.endswith(".rs"))
    counted = [one for one in rust if one.old is None or not roles.is_test(one.path)]  # tests may move there
    versions = {version for one in counted for version in (one.old, one.new) if version}
    counts = {version: count_tests(content) async for version, content in _contents(history, versions)}
    gains = {one.path: counts.get(one.new or "", 0) - counts.get(one.old or "", 0) for one in counted}
    if sum(gains.values()) >= 0:
        return []
    return [path for path, gain in gains.items() if gain < 0]


async def read_text(history: History, version: Version) -> str:
    return "".join([content.decode(errors="replace") async for _, content in _contents(history, [version])])


async def _contents(history: History, versions: Collection[Version]) -> AsyncIterator[tuple[Version, bytes]]:
    sizes = {one: size for one, size in (await history.sizes(versions)).items() if size <= MAX_READ_BYTES}
    async for found in history.contents(sizes):
        yield found
