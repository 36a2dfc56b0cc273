"""Writing a checkout's files through the user's filters, and keeping plain text out of commits."""

import os
import re
from collections.abc import Collection, Sequence

from executor.core.errors import NeedsPerson
from executor.core.state import Reason
from executor.processes.shortage import is_shortage
from executor.workspaces.git import lfs
from executor.workspaces.git.command import GitError
from executor.workspaces.git.index import PrivateIndex, filters_of
from executor.workspaces.git.repository import Repository
from executor.workspaces.git.settings import LFS, UserSettings

_ENCRYPTING = re.compile(r"crypt|sops|strongbox|vault|secret|gpg|openssl|^(git-)?age\b", re.IGNORECASE)


class CannotCommit(NeedsPerson):
    def __init__(self, message: str) -> None:
        super().__init__(Reason.PUBLISH_FAILED.value, message)


async def smudge(name: str, index: PrivateIndex, repository: Repository, settings: UserSettings, commit: str) -> str:
    """Write the files of one filter, once all others are there, since it may be one of them. Returns what they lack."""
    if not (entries := await index.under_filter(name)):
        return ""
    lacks = ""
    if name == LFS:
        blobs = (entry.split()[1] for entry in entries.values())
        lacks = await lfs.fetch_missing(
            repository, settings.lfs_store, await lfs.pointed_to(repository.git, blobs), commit
        )
    try:
        await index.smudge(entries)
    except GitError as error:
        raise explained(error, [name]) from error.__cause__
    return lacks


async def checked_filters(
    index: PrivateIndex, configured: Collection[str], paths: Sequence[str], removed: Collection[str]
) -> dict[str, str]:
    """For each changed path that has a filter, its name. Raises CannotCommit if one would miss its encryption."""
    filters = await filters_of(index.git, paths)
    for path, name in filters.items():
        if _ENCRYPTING.search(name) and name not in configured:
            hint = "Set it up in your repository (for git-crypt: `git-crypt unlock`), then unblock the task."
            raise CannotCommit(f'{path} needs the filter "{name}", which is not configured. {hint}')
    if any(os.path.basename(path) == ".gitattributes" for path in (*paths, *removed)):
        remaining = set(await index.start.fields("ls-files", "-z")).difference(removed)
        before = await filters_of(index.start, remaining.union(paths), "--cached")
        now = await filters_of(index.git, before)
        for path, name in before.items():
            if _ENCRYPTING.search(name) and now.get(path) != name:
                hint = f"Put that line back in {index.git.shell.cwd}, then unblock the task."
                raise CannotCommit(f'.gitattributes no longer gives {path} the filter "{name}". {hint}')
    return filters


def explained(error: GitError, filters: Collection[str]) -> GitError | CannotCommit:
    """The failure of one of the user's filters is for a person to mend."""
    names = [name for name in filters if name != LFS]
    blamed = [name for name in names if re.search(rf"filter '?{re.escape(name)}'? failed", error.message)]
    if not blamed and re.search("subprocess|hung up", error.message):  # all that git says of a `process` filter
        blamed = names
    if not blamed or is_shortage(error):
        return error
    hint = "It runs in the sandbox, as the agent does. Mend it, then unblock the task."
    return CannotCommit(f'The git filter "{", ".join(blamed)}" failed. {hint} {error.message}')
