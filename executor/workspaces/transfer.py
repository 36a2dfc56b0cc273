"""Workspaces as bytes, for moving them between hosts: an archive of a scratch folder, or a git bundle."""

import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

import anyio

from executor.core.errors import Invalid
from executor.core.state import WorkspaceRecord
from executor.core.text import one_line
from executor.filesystem import remove_tree
from executor.workspaces.git.repository import Git, git_environment

MAX_ARCHIVE_BYTES = 50_000_000


class CannotMove(Invalid):
    def __init__(self, problem: str) -> None:
        super().__init__("workspace_unavailable", problem)


async def _output(argv: Sequence[str], env: dict[str, str] | None = None) -> bytes:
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
            raise CannotMove(f"{argv[0]} failed: {one_line(stderr.read(2000).decode(errors='replace'), 300)}")
    return bytes(data)


async def pack_folder(folder: Path) -> bytes:
    """Links are packed as links."""
    return await _output(["tar", "-czf", "-", "-C", str(folder), "."]) if folder.exists() else b""


async def unpack_folder(archive: bytes, folder: Path) -> None:
    """In place of whatever an earlier stay on this host left there."""
    await anyio.to_thread.run_sync(remove_tree, folder)
    folder.mkdir(parents=True, exist_ok=True)
    if archive:
        done = await anyio.run_process(
            ["tar", "-xzf", "-", "--no-same-owner", "-C", str(folder)], input=archive, check=False
        )
        if done.returncode:
            raise CannotMove(f"tar failed: {one_line(done.stderr.decode(errors='replace'), 300)}")


async def pack_branch(git: Git, workspace: WorkspaceRecord, *, with_base: bool) -> bytes:
    await git.ensure_branch(workspace)
    source = str(git.source(workspace))
    ref = f"refs/heads/{workspace.branch}"
    revisions = [ref] if with_base else [ref, f"^{workspace.base}"]
    if not await git.run(source, "rev-list", "-1", *revisions):
        return b""
    return await _output(["git", "-C", source, "bundle", "create", "-q", "-", *revisions], git_environment(git.environ))


async def unpack_branch(git: Git, workspace: WorkspaceRecord, archive: bytes, head: str) -> None:
    if archive:
        with tempfile.NamedTemporaryFile() as bundle:
            await anyio.Path(bundle.name).write_bytes(archive)
            await git.receive(workspace, Path(bundle.name), head)
