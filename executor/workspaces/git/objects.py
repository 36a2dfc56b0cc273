"""Reading the files of commits, which need not be checked out."""

import re
from collections.abc import AsyncIterator, Collection, Iterator, Mapping

from executor.workspaces.git.command import Git, records
from executor.workspaces.inspection import Version, blob_of

BATCH_BYTES = 16_000_000
_ABSENT = "000000"


def version_of(mode: str, blob: str) -> Version | None:
    """Of one side of a line that `git diff-tree` prints."""
    if mode == _ABSENT:
        return None
    return f"{mode} {blob}"


async def files_of(git: Git, commit: str) -> dict[str, Version]:
    entries = (entry.split("\t", 1) for entry in await git.fields("ls-tree", "-rz", commit))
    return {path: " ".join(details.split()[::2]) for details, path in entries}


async def sizes(git: Git, versions: Collection[Version]) -> dict[Version, int]:
    if not versions:
        return {}
    listing = await git.run("cat-file", "--batch-check", stdin=records(map(blob_of, versions), "\n"))
    found = {blob: int(size) for blob, size in re.findall(r"(\w+) blob (\d+)", listing)}
    return {version: found[blob_of(version)] for version in versions if blob_of(version) in found}


async def contents(git: Git, sizes: Mapping[Version, int]) -> AsyncIterator[tuple[Version, bytes]]:
    for batch in _batches(sizes):
        printed = await git.output("cat-file", "--batch", stdin=records(map(blob_of, batch), "\n"))
        end = -1
        for version in batch:
            start = printed.index(b"\n", end + 1) + 1
            end = start + sizes[version]
            yield version, printed[start:end]


def _batches(sizes: Mapping[Version, int]) -> Iterator[list[Version]]:
    batch: list[Version] = []
    total = 0
    for version, size in sizes.items():
        if batch and total + size > BATCH_BYTES:
            yield batch
            batch = []
            total = 0
        batch.append(version)
        total += size
    if batch:
        yield batch
