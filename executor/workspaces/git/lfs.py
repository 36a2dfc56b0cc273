"""Git LFS: which content a commit points to, and moving that content between stores."""

import hashlib
import os
import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path
from typing import IO

import anyio

from executor.filesystem import temporary_folder
from executor.workspaces.git.command import Git, GitError, records
from executor.workspaces.git.repository import Repository

MAX_POINTER_BYTES = 1024
_POINTER = re.compile(rb"(?m) blob \d+\nversion https://git-lfs\S+\n(?:ext-.*\n)*oid sha256:([0-9a-f]{64})$")


def place(store: Path, digest: str) -> Path:
    return store / "objects" / digest[:2] / digest[2:4] / digest


async def pointed_to(git: Git, objects: Iterable[str]) -> set[str]:
    """The digests in those of the objects that are LFS pointers."""
    sizes = await git.run("cat-file", "--batch-check", stdin=records(objects, "\n"))
    small = (name for name, size in re.findall(r"(\w+) blob (\d+)", sizes) if int(size) <= MAX_POINTER_BYTES)
    contents = await git.output("cat-file", "--batch", stdin=records(small, "\n"))
    return {digest.decode() for digest in _POINTER.findall(contents)}


async def stored(repository: Repository, store: Path, *revisions: str) -> set[str]:
    """The content that these commits point to, as far as the store has it."""
    if not (store / "objects").exists():
        return set()
    objects = await repository.git.run("rev-list", "--objects", "--no-object-names", *revisions, "--")
    return {digest for digest in await pointed_to(repository.git, objects.split()) if place(store, digest).exists()}


async def fetch(repository: Repository, commit: str) -> None:
    """From where the user's settings say or, for a mirror, from the repository's own host."""
    if repository.url:
        git = repository.online.with_settings({"remote.origin.url": repository.url})
        await git.run("lfs", "fetch", "origin", commit)
    elif not repository.mirror_of and (remotes := (await repository.git.run("remote")).split()):
        await repository.online.run("lfs", "fetch", "origin" if "origin" in remotes else remotes[0], commit)


async def fetch_missing(repository: Repository, store: Path, digests: Collection[str], commit: str) -> str:
    """Returns a warning if some of the commit's content is still missing."""

    def missing() -> bool:
        return any(not place(store, digest).exists() for digest in digests)

    problem = ""
    try:
        if missing():
            await fetch(repository, commit)
    except GitError as error:
        problem = error.message
    if missing():
        return f"Some Git LFS files are only pointers, since their content could not be fetched. {problem}".rstrip()
    return ""


async def push(repository: Repository, url: str, digests: Iterable[str]) -> None:
    if digests := sorted(digests):
        git = repository.online.with_settings({"remote.executor.url": url, "lfs.locksverify": "false"})
        for first in range(0, len(digests), 1000):
            await git.run("lfs", "push", "--object-id", "executor", *digests[first : first + 1000])


async def copy(digest: str, source: Path, store: Path) -> None:
    """From a store that a filter could write. Raises GitError if the content is in neither."""

    def copy_file() -> None:
        with suppress(FileNotFoundError):
            handle = os.open(place(source, digest), os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK)
            with os.fdopen(handle, "rb") as file:
                put(digest, file, store)

    if not place(store, digest).exists():
        await anyio.to_thread.run_sync(copy_file)
    if not place(store, digest).exists():
        raise GitError(f"A file is a Git LFS pointer to content that is nowhere to be found: {digest}.")


def put(digest: str, content: IO[bytes], store: Path) -> None:
    """Whole, and only if it is what its digest says. This blocks."""
    store.mkdir(parents=True, exist_ok=True)
    found = hashlib.sha256()
    with temporary_folder(store) as folder:
        with (folder / "content").open("wb") as draft:
            while chunk := content.read(2**20):
                found.update(chunk)
                draft.write(chunk)
            draft.flush()
            os.fsync(draft.fileno())
        if found.hexdigest() == digest:
            place(store, digest).parent.mkdir(parents=True, exist_ok=True)
            (folder / "content").replace(place(store, digest))
