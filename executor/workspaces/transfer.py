"""Workspaces as bytes, for moving them between hosts: an archive of a scratch folder, or a git bundle."""

import os
import subprocess
import tempfile
from collections.abc import Awaitable, Mapping, Sequence
from enum import StrEnum
from pathlib import Path
from typing import NoReturn

import anyio

from executor.core.errors import Invalid
from executor.core.state import WorkspaceRecord
from executor.core.text import one_line
from executor.filesystem import remove_tree
from executor.processes.shortage import shortage_reported

MAX_ARCHIVE_BYTES = 50_000_000
_C_LOCALE = {"LC_ALL": "C"}


class TransferKind(StrEnum):
    """What one host asks of another."""

    PACK = "pack"
    DELIVER = "deliver"
    DISCARD = "discard"


class CannotMove(Invalid):
    def __init__(self, problem: str) -> None:
        super().__init__("workspace_unavailable", problem)


class HostOffline(CannotMove):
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
    raise CannotMove(f"{program} failed: {one_line(text, 300)}") from shortage_reported(text)


async def pack(argv: Sequence[str], env: Mapping[str, str]) -> bytes:
    """The output of a program that writes an archive. Raises CannotMove."""
    data = bytearray()
    with tempfile.TemporaryFile() as stderr:
        async with await anyio.open_process(argv, stdin=subprocess.DEVNULL, stderr=stderr, env=env) as process:
            assert process.stdout
            async for chunk in process.stdout:
                data += chunk
                if len(data) > MAX_ARCHIVE_BYTES:
                    process.kill()
                    raise CannotMove(f"packed, it is over the limit of {MAX_ARCHIVE_BYTES // 10**6} MB")
            await process.wait()
        if process.returncode:
            stderr.seek(0)
            _failed(argv[0], stderr.read(2000))
    return bytes(data)


async def pack_folder(folder: Path) -> bytes:
    """Links are packed as links."""
    if folder.exists():
        return await pack(["tar", "-czf", "-", "-C", str(folder), "."], os.environ | _C_LOCALE)
    return b""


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
