"""Commits as bytes for another host: a zip file of packs, with the LFS content and submodules that they need."""

import io
import json
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import quote
from zipfile import BadZipFile, ZipFile

import anyio

from executor.workspaces import transfer
from executor.workspaces.git import lfs
from executor.workspaces.git.command import GitError, records
from executor.workspaces.git.repository import Repository
from executor.workspaces.git.settings import read_settings
from executor.workspaces.git.submodules import gitlinks, submodule_repository


async def pack(repository: Repository, base: str, head: str, since: str | None) -> bytes:
    """What a host that has `since` lacks of `head`. Raises CannotMove."""
    try:
        return await _Packer(with_content_of_base=True).pack(repository, base, head, since)
    except transfer.TooLarge:
        if since:
            raise
    return await _Packer(with_content_of_base=False).pack(repository, base, head, since)


class _Packer:
    def __init__(self, *, with_content_of_base: bool) -> None:
        self._with_content_of_base = with_content_of_base
        self._bytes = io.BytesIO()

    async def pack(self, repository: Repository, base: str, head: str, since: str | None) -> bytes:
        with ZipFile(self._bytes, "w") as archive:
            await self._add(archive, "", repository, base, head, since)
        return self._bytes.getvalue()

    async def _add(
        self, archive: ZipFile, prefix: str, repository: Repository, base: str, head: str, since: str | None
    ) -> None:
        settings = await read_settings(repository)
        whole = since is None and self._with_content_of_base
        names = {}
        revisions = [head, f"^{since}"]
        if since is None:
            merged = await repository.refs("--merged", base, "refs/heads", "refs/tags", "refs/remotes")
            names = {ref: one for ref, one in (await repository.names()).items() if one in merged.values()}
            revisions = [head, base, *names.values()]
            archive.writestr(f"{prefix}exclude", settings.excludes)
            with suppress(FileNotFoundError):
                archive.writestr(f"{prefix}shallow", (settings.git_folder / "shallow").read_bytes())
        command = ("pack-objects", "--revs", "--stdout", "--delta-base-offset", "-q")
        async with repository.git.stream(*command, stdin=records(revisions, "\n")) as chunks:
            archive.writestr(f"{prefix}pack", await transfer.read_archive(chunks, self._bytes.tell()))
        digests = await lfs.stored(repository, settings.lfs_store, head, f"^{since or base}")
        if whole:
            digests |= await lfs.stored(repository, settings.lfs_store, "--no-walk", base)
        for digest in digests:
            file = anyio.Path(lfs.place(settings.lfs_store, digest))
            transfer.check_size(self._bytes.tell() + (await file.stat()).st_size)
            archive.writestr(f"{prefix}lfs/{digest}", await file.read_bytes())
        modules = {}
        at_base = await gitlinks(repository, base)
        known = await gitlinks(repository, since or base)
        for path, commit in (await gitlinks(repository, head)).items():
            if path in at_base and (whole or known.get(path) != commit):
                inner = await submodule_repository(repository, base, path, commit)
                if inner and await inner.has(commit):
                    modules[path] = [at_base[path], commit]
                    inner_since = since and known.get(path)
                    await self._add(archive, _inside(prefix, path), inner, at_base[path], commit, inner_since)
        archive.writestr(f"{prefix}manifest", json.dumps({"names": names, "modules": modules}))


def _inside(prefix: str, path: str) -> str:
    return f"{prefix}modules/{quote(path, safe='', errors='surrogateescape')}/"


async def unpack(repository: Repository, data: bytes, base: str, head: str) -> None:
    if data.startswith(b"# v"):  # a git bundle, which the first release left to be delivered
        await repository.receive(data.partition(b"\n\n")[2], head)
    elif data:
        try:
            await _take(ZipFile(io.BytesIO(data)), "", repository, base, head)
        except BadZipFile:
            raise GitError("The other host's archive is damaged.") from None


async def _take(archive: ZipFile, prefix: str, repository: Repository, base: str, head: str) -> None:
    """The pack comes last, since a host that has the head does not ask again."""
    await repository.prepare(base)
    manifest = json.loads(archive.read(f"{prefix}manifest"))
    for path, (inner_base, commit) in manifest["modules"].items():
        if inner := await submodule_repository(repository, base, path, commit):
            await _take(archive, _inside(prefix, path), inner, inner_base, commit)
    store = (await read_settings(repository)).lfs_store
    for digest in _names_in(archive, f"{prefix}lfs/"):
        await anyio.to_thread.run_sync(lfs.put, digest, archive.open(f"{prefix}lfs/{digest}"), store)
    if repository.mirror_of:
        _take_notes(archive, prefix, repository)
    await repository.receive(archive.read(f"{prefix}pack"), head)
    if repository.mirror_of:
        for ref, commit in manifest["names"].items():
            await repository.git.succeeds("update-ref", ref.replace("refs/heads/", "refs/remotes/origin/", 1), commit)


def _take_notes(archive: ZipFile, prefix: str, mirror: Repository) -> None:
    """What the user's git folder says besides its objects."""
    with suppress(KeyError):
        excludes = archive.read(f"{prefix}exclude")
        (mirror.path / "info").mkdir(exist_ok=True)
        (mirror.path / "info" / "exclude").write_bytes(excludes)
    with suppress(KeyError):
        boundary = archive.read(f"{prefix}shallow")
        with (mirror.path / "shallow").open("ab") as file:
            file.write(boundary)


def _names_in(archive: ZipFile, folder: str) -> Iterator[str]:
    return (name.removeprefix(folder) for name in archive.namelist() if name.startswith(folder))
