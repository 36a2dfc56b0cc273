"""A repository on a forge, as git sees it from one on this host. No ref of the user's is changed."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import anyio

from executor.core.forge import ForgeDenied, ForgeRefused, ForgeUnavailable
from executor.workspaces.git import lfs
from executor.workspaces.git.command import GitError
from executor.workspaces.git.repository import FETCH_TIMEOUT_S, LISTING_TIMEOUT_S, Repository
from executor.workspaces.git.settings import read_settings

_OUTAGE = re.compile(
    r"(?i)could not resolve|failed to connect|couldn't connect|connection (was )?(refused|reset|closed)|timed out"
    r"|error: (5\d\d|429)|HTTP (5\d\d|429)|internal server error|empty reply|early EOF|hung up|unexpected disconnect"
    r"|transfer closed|recv failure|send failure|network is unreachable|terminated|has not answered|took more than"
)
_DENIAL = re.compile(
    r"(?i)authentication failed|could not read (username|password)|error: 40[13]|repository( '[^']*')? not found"
)
_OVERTAKEN = re.compile(r"\[rejected\]|cannot lock ref|failed to update ref|incorrect old value")


@contextmanager
def at_forge() -> Iterator[None]:
    """Raises ForgeUnavailable or ForgeDenied in place of a GitError that means that. Git has no codes for these."""
    try:
        yield
    except GitError as error:
        if _DENIAL.search(error.message):
            hint = "Give the forge's token the right to read and write that repository's code."
            raise ForgeDenied(f"{error.message.rstrip('.')}. {hint}") from error
        if _OUTAGE.search(error.message):
            raise ForgeUnavailable(error.message) from error
        raise


@dataclass(frozen=True)
class Remote:
    """Each method raises ForgeUnavailable, ForgeDenied or GitError."""

    repository: Repository
    address: str

    @property
    def _url(self) -> str:
        return f"{self.address}.git"

    async def branches(self, names: Sequence[str] = ()) -> dict[str, str]:
        """The tip of each of these that it has; by default of all."""
        refs = [f"refs/heads/{name}" for name in names]
        with at_forge(), anyio.move_on_after(LISTING_TIMEOUT_S):
            listing = await self.repository.online.run("ls-remote", "--heads", self._url, *refs)
            pairs = re.findall(r"(?m)^(\w+)\trefs/heads/(.+)$", listing)
            return {name: commit for commit, name in pairs if name in names or not names}
        raise ForgeUnavailable(f"{self.address} has not answered in {LISTING_TIMEOUT_S} seconds.")

    async def fetch(self, names: Sequence[str]) -> dict[str, str]:
        """As `branches`, once their commits are here."""
        tips = await self.branches(names)
        await self.fetch_tips(tips)
        return tips

    async def fetch_tips(self, tips: dict[str, str]) -> None:
        if missing := [name for name, commit in tips.items() if not await self.repository.has(commit)]:
            with at_forge():
                await self.repository.fetch_from(self._url, [f"refs/heads/{name}" for name in missing])
        for name in missing:
            if not await self.repository.has(tips[name]):
                raise ForgeUnavailable(f"The branch {name} of {self.address} was rewritten while it was fetched.")

    async def push(self, commit: str, branch: str, tip: str, base: str) -> None:
        """Only while the branch is at `tip` or, with none, is missing. Raises ForgeRefused too."""
        repository = self.repository
        store = (await read_settings(repository)).lfs_store
        known = [f"^{one}" for one in (tip, base) if one]
        ref = f"refs/heads/{branch}"
        options = ("-q", "--recurse-submodules=no", "--no-follow-tags", f"--force-with-lease={ref}:{tip}")
        try:
            with at_forge(), anyio.move_on_after(FETCH_TIMEOUT_S):
                await lfs.push(repository, self._url, await lfs.stored(repository, store, commit, *known))
                await repository.online.run("push", *options, self._url, f"{commit}:{ref}")
                return
        except GitError as error:
            if _OVERTAKEN.search(error.message):
                raise ForgeUnavailable(f"The branch {branch} moved while it was being pushed.") from error
            raise ForgeRefused(error.message) from error
        raise ForgeUnavailable(f"Pushing to {self.address} took more than ten minutes.")
