"""Workspaces as bytes, for moving them between hosts: an archive of a scratch folder here, and of commits in git/."""

import os
import subprocess
import tempfile
from collections.abc import AsyncIterable, Awaitable
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import NoReturn

import anyio

from executor.core.errors import Invalid
from executor.core.text import abridged
from executor.core.workspace import WorkspaceRecord
from executor.filesystem import remove_tree
from executor.processes.shortage import shortage_reported

MAX_ARCHIVE_BYTES = 50_000_000
_C_LOCALE = {"LC_ALL": "C"}


class TransferKind(StrEnum):
    """What one host asks of another."""

    PACK = "pack"
    FETCH = "fetch"
    CLAIM = "claim"
    DELIVER = "deliver"
    DISCARD = "discard"


class CannotMove(Invalid):
    def __init__(self, problem: str) -> None:
        super().__init__("workspace_unavailable", problem)


class HostOffline(CannotMove):
    pass


class TooLarge(CannotMove):
    pass


async def fetch_or_abandon(fetch: Awaitable[None], task_id: str, record: WorkspaceRecord) -> bool:
    """False if the files' host is gone and an operator has said to go on without them. Raises CannotMove."""
    problem = f'The workspace cannot be moved to node "{record.node}"'
    try:
        await fetch
    except HostOffline as error:
        if record.may_be_left:
            return False
        hint = f"To go on without its files: `executor retry {task_id} --node NAME`."
        raise CannotMove(f"{problem}: {error}. {hint}") from None
    except CannotMove as error:
        raise CannotMove(f"{problem}: {error}.") from None
    return True


def _failed(program: str, stderr: bytes) -> NoReturn:
    text = stderr.decode(errors="replace")
    raise CannotMove(f"{program} failed: {abridged(text, 300)}") from shortage_reported(text)


def check_size(size: int) -> None:
    if size > MAX_ARCHIVE_BYTES:
        raise TooLarge(f"packed, it is over the limit of {MAX_ARCHIVE_BYTES // 10**6} MB")


async def read_archive(chunks: AsyncIterable[bytes], used: int = 0) -> bytes:
    """`used` bytes of the limit are taken already. Raises TooLarge."""
    data = bytearray()
    async for chunk in chunks:
        data += chunk
        check_size(used + len(data))
    return bytes(data)


async def pack_folder(folder: Path) -> bytes:
    """Links are packed as links. Raises CannotMove."""
    if not folder.exists():
        return b""
    argv = ["tar", "-czf", "-", "-C", str(folder), "."]
    env = os.environ | _C_LOCALE
    with tempfile.TemporaryFile() as stderr:
        async with await anyio.open_process(argv, stdin=subprocess.DEVNULL, stderr=stderr, env=env) as process:
            assert process.stdout
            try:
                data = await read_archive(process.stdout)
            except TooLarge:
                with suppress(ProcessLookupError):  # it has written all, and ended
                    process.kill()
                raise
            await process.wait()
        if process.returncode:
            stderr.seek(0)
            _failed(argv[0], stderr.read(2000))
    return data


async def unpack_folder(archive: bytes, folder: Path) -> None:
    """In place of whatever an earlier stay on this host left there."""
    await anyio.to_thread.run_sync(remove_tree, folder)
    folder.mkdir(parents=True, exist_ok=True)
    if archive:
        done = await anyio.run_process(
            ["tar", "-xzf", "-", "--no-same-owner", "-C", str(folder)],
            input=archive,
            check=False,
            env=os.environ | _C_LOCALE,
        )
        if done.returncode:
            _failed("tar", done.stderr)
