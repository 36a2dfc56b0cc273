"""A task's change as a patch, its files and its size, read in bounded memory."""

import re
from contextlib import suppress
from dataclasses import replace

from executor.core.workspace import Size
from executor.workspaces.git.command import Git, GitError, records
from executor.workspaces.git.objects import version_of
from executor.workspaces.git.repository import Repository
from executor.workspaces.inspection import FileDiff

MAX_DIFF_BYTES = 20_000_000
MAX_COMPARED_BYTES = 40_000_000  # git holds both versions of a file that it compares
MAX_COUNTED_BYTES = 5_000_000
_SMALL_WINDOWS = {"core.packedGitWindowSize": "4m", "core.packedGitLimit": "16m", "core.deltaBaseCacheLimit": "16m"}
BY_FILE = ("-r", "-M100%", "--ignore-submodules=none")
PATCH_OPTIONS = (
    "--no-ext-diff",
    "--no-textconv",
    "--no-color",
    "--src-prefix=a/",
    "--dst-prefix=b/",
    "--submodule=short",
)


class _EnoughRead(Exception):
    pass


async def diff(repository: Repository, base: str, head: str, branch: str) -> str:
    """Raises GitError as soon as it is known to be too long."""
    git = repository.git.with_settings(_SMALL_WINDOWS | {"core.bigFileThreshold": str(MAX_COMPARED_BYTES)})
    hint = f"Read it with git, on {branch}."
    if await _has_huge_text(git, base, head):  # git would call it binary
        raise GitError(f"The change has a text file of over {MAX_COMPARED_BYTES:,} bytes. {hint}")
    patch = await _start_of(git, MAX_DIFF_BYTES, "diff", *PATCH_OPTIONS, base, head, "--")
    if len(patch) > MAX_DIFF_BYTES:
        raise GitError(f"The diff is over {MAX_DIFF_BYTES:,} bytes. {hint}")
    return patch.decode(errors="replace")


async def size(repository: Repository, base: str, head: str) -> Size:
    changed = await files(repository, base, head)
    added = sum(file.added or 0 for file in changed)
    removed = sum(file.removed or 0 for file in changed)
    return Size(len(changed), added, removed)


async def files(repository: Repository, base: str, head: str) -> list[FileDiff]:
    """A file that was moved counts once, and one that is too large to compare has no lines."""
    if head == base:
        return []
    git = await by_content(repository)
    fields = iter(await git.fields("diff-tree", "-z", "--raw", "--numstat", *BY_FILE, base, head))
    found: dict[str, FileDiff] = {}
    for field in fields:
        if field.startswith(":"):  # all files are listed first, and then counted
            old_mode, new_mode, old_blob, new_blob, status = field[1:].split()
            old_path = next(fields) if status.startswith("R") else None
            path = next(fields)
            old = version_of(old_mode, old_blob)
            new = version_of(new_mode, new_blob)
            found[path] = FileDiff(path, old_path, old, new, added=None, removed=None)
            continue
        added, removed, path = field.split("\t", 2)
        if not path:  # it was moved, and its two names follow
            next(fields)
            path = next(fields)
        if added != "-":
            found[path] = replace(found[path], added=int(added), removed=int(removed))
    return list(found.values())


async def by_content(repository: Repository) -> Git:
    """A git that sees no `.gitattributes`: an agent's could call text binary, once the user's checkout has it."""
    folder = await repository.git_folder()
    git = repository.local(folder).git.with_settings(_SMALL_WINDOWS | {"core.bigFileThreshold": str(MAX_COUNTED_BYTES)})
    return git.with_variables(GIT_DIR=str(folder), GIT_WORK_TREE=str(folder), GIT_INDEX_FILE=str(folder / "no-index"))


async def is_text(git: Git, blob: str) -> bool:
    """By git's own test."""
    return b"\0" not in (await _start_of(git, 8000, "cat-file", "blob", blob))[:8000]


async def _has_huge_text(git: Git, base: str, head: str) -> bool:
    changes = await git.run("diff-tree", "-r", "-M100%", base, head)
    pairs = re.findall(r"(?m)^:\d+ \d+ (\w+) (\w+)", changes)
    blobs = (blob for old, new in pairs if old != new for blob in (old, new))
    sizes = await git.run("cat-file", "--batch-check", stdin=records(blobs, "\n"))
    for blob, size in re.findall(r"(\w+) blob (\d+)", sizes):
        if int(size) > MAX_COMPARED_BYTES and await is_text(git, blob):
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
