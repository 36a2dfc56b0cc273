"""A task's committed change file by file, each with its own part of the patch, read in bounded memory."""

from collections.abc import AsyncIterator, Collection, Mapping, Sequence
from dataclasses import dataclass

from executor.workspaces.git import diff, objects
from executor.workspaces.git.command import GitError
from executor.workspaces.git.repository import Repository
from executor.workspaces.inspection import FileDiff, Version, blob_of

MAX_FILE_PATCH_BYTES = 1_000_000
_HEADER = b"\ndiff --git "  # no other line starts so: content has a sign before it, and a newline in a name is quoted


@dataclass(frozen=True)
class GitChange:
    _repository: Repository
    _base: str
    _head: str

    async def base_files(self) -> dict[str, Version]:
        return await objects.files_of(self._repository.git, self._base)

    async def sizes(self, versions: Collection[Version]) -> dict[Version, int]:
        return await objects.sizes(self._repository.git, versions)

    def contents(self, sizes: Mapping[Version, int]) -> AsyncIterator[tuple[Version, bytes]]:
        return objects.contents(self._repository.git, sizes)

    async def files(self) -> list[FileDiff]:
        return await diff.files(self._repository, self._base, self._head)

    async def patches(self, files: Sequence[FileDiff]) -> list[str | None]:
        """Git prints them in the order in which it lists the files, so no name need be read from a patch."""
        if not files:
            return []
        parts = await self._parts()
        if len(parts) != sum(map(_count_parts, files)):
            hint = f"Read it with: git diff {self._base} {self._head}"
            raise GitError(f"The patch does not fit its list of files. {hint}")
        huge = await self._huge_texts(files)
        remaining = iter(parts)
        found: list[str | None] = []
        for file in files:
            own = [next(remaining) for _ in range(_count_parts(file))]
            is_misread = file.has_new_content and not huge.isdisjoint((file.old, file.new))
            found.append(None if is_misread else _joined(own))
        return found

    async def _parts(self) -> list[bytearray | None]:
        git = await diff.by_content(self._repository)
        splitter = _Splitter(diff.MAX_DIFF_BYTES)
        options = ("-p", *diff.BY_FILE, *diff.PATCH_OPTIONS)
        async with git.stream("diff-tree", *options, self._base, self._head) as chunks:
            async for chunk in chunks:
                splitter.feed(chunk)
        return splitter.finish()

    async def _huge_texts(self, files: Sequence[FileDiff]) -> set[Version]:
        """Those that git calls binary only since they are too large to compare."""
        uncounted = (file for file in files if file.added is None)
        sizes = await self.sizes({version for file in uncounted for version in (file.old, file.new) if version})
        huge = (version for version, size in sizes.items() if size > diff.MAX_COUNTED_BYTES)
        return {version for version in huge if await diff.is_text(self._repository.git, blob_of(version))}


def _count_parts(file: FileDiff) -> int:
    """Git shows a change of type, as from a file to a link, as a removal and an addition."""
    types = {version[:2] for version in (file.old, file.new) if version}
    return len(types)


def _joined(parts: Sequence[bytearray | None]) -> str | None:
    text = ""
    for part in parts:
        if part is None:
            return None
        text += (part + b"\n").partition(b"\n")[2].decode(errors="replace")
    return text


class _Splitter:
    """Cuts a patch at each `diff --git`. A part that is too long, or for which no room is left, is None."""

    def __init__(self, room: int) -> None:
        self._room = room
        self._parts: list[bytearray | None] = []
        self._part: bytearray | None = None
        self._pending = b"\n"  # may be the start of a header

    def feed(self, chunk: bytes) -> None:
        *ends, rest = (self._pending + chunk).split(_HEADER)
        for end in ends:
            self._extend(end)
            self._close()
        self._extend(rest[: -len(_HEADER)])
        self._pending = rest[-len(_HEADER) :]

    def finish(self) -> list[bytearray | None]:
        self._extend(self._pending.removesuffix(b"\n"))
        self._close()
        return self._parts[1:]  # the first is what came before any header

    def _extend(self, data: bytes) -> None:
        if self._part is not None:
            self._part += data
            if len(self._part) > min(self._room, MAX_FILE_PATCH_BYTES):
                self._part = None

    def _close(self) -> None:
        self._parts.append(self._part)
        self._room -= len(self._part or b"")
        self._part = bytearray()
