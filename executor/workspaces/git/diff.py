"""A task's change as a patch, and its size, read in bounded memory."""

import re
from contextlib import suppress

from executor.core.workspace import Size
from executor.workspaces.git.command import Git, GitError, records
from executor.workspaces.git.repository import Repository

MAX_DIFF_BYTES = 20_000_000
MAX_COMPARED_BYTES = 40_000_000  # git holds both versions of a file that it compares
MAX_COUNTED_BYTES = 5_000_000
_SMALL_WINDOWS = {"core.packedGitWindowSize": "4m", "core.packedGitLimit": "16m", "core.deltaBaseCacheLimit": "16m"}
_OPTIONS = ("--no-ext-diff", "--no-textconv", "--no-color", "--src-prefix=a/", "--dst-prefix=b/", "--submodule=short")


class _EnoughRead(Exception):
    pass


async def diff(repository: Repository, base: str, head: str, branch: str) -> str:
    """Raises GitError as soon as it is known to be too long."""
    git = repository.git.with_settings(_SMALL_WINDOWS | {"core.bigFileThreshold": str(MAX_COMPARED_BYTES)})
    hint = f"Read it with git, on {branch}."
    if await _has_huge_text(git, base, head):  # git would call it binary
        raise GitError(f"The change has a text file of over {MAX_COMPARED_BYTES:,} bytes. {hint}")
    patch = await _start_of(git, MAX_DIFF_BYTES, "diff", *_OPTIONS, base, head, "--")
    if len(patch) > MAX_DIFF_BYTES:
        raise GitError(f"The diff is over {MAX_DIFF_BYTES:,} bytes. {hint}")
    return patch.decode(errors="replace")


async def size(repository: Repository, base: str, head: str) -> Size:
    """A file that was moved counts once, and one that is too large to compare has no lines."""
    if head == base:
        return Size(0, 0, 0)
    git = repository.git.with_settings(_SMALL_WINDOWS | {"core.bigFileThreshold": str(MAX_COUNTED_BYTES)})
    printed = await git.run("diff-tree", "-r", "-M100%", "--numstat", "--ignore-submodules=none", base, head)
    counts = [line.replace("-", "0").split("\t")[:2] for line in printed.split("\n") if line]
    return Size(len(counts), sum(int(added) for added, _ in counts), sum(int(removed) for _, removed in counts))


async def _has_huge_text(git: Git, base: str, head: str) -> bool:
    changes = await git.run("diff-tree", "-r", "-M100%", base, head)
    pairs = re.findall(r"(?m)^:\d+ \d+ (\w+) (\w+)", changes)
    blobs = (blob for old, new in pairs if old != new for blob in (old, new))
    sizes = await git.run("cat-file", "--batch-check", stdin=records(blobs, "\n"))
    for blob, size in re.findall(r"(\w+) blob (\d+)", sizes):
        if (
            int(size) > MAX_COMPARED_BYTES
            and b"\0" not in (await _start_of(git, 8000, "cat-file", "blob", blob))[:8000]
        ):
            return True
    return False


async def _start_of(git: Git, limit: int, *args: str) -> bytearray:
    """All of a command's output, or a little more than `limit`."""
    found = bytearray()
    with suppress(_EnoughRead):
        async with git.stream(*args) as chunks:
            async for chunk in chunks:
                found += chunk
                if len(found) > limit:
                    raise _EnoughRead
    return found
