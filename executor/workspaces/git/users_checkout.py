"""The user's own checkout, beside a task's: what it ignores, what can be carried from it, and how it is shown."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from executor.filesystem import is_inside
from executor.sandbox.checkout_view import CheckoutView
from executor.workspaces.environments import is_environment
from executor.workspaces.git import index
from executor.workspaces.git.repository import Repository

MAX_SHOWN = 200  # each is a mount, which every command pays for


@dataclass(frozen=True)
class UsersCheckout:
    _repository: Repository

    @property
    def path(self) -> Path:
        return self._repository.path

    @property
    def exists(self) -> bool:
        """Not so for a bare repository, or on a host that has none at this path."""
        return not self._repository.mirror_of and self.path.is_absolute() and os.path.exists(self.path / ".git")

    async def untracked(self) -> list[str]:
        """Ignored or not. A folder with nothing tracked in it stands for its content."""
        return [path.rstrip("/") for path in await self._repository.git.fields("ls-files", "-z", "-o", "--directory")]

    async def ignored(self, paths: Sequence[str]) -> list[str]:
        return await index.ignored(self._repository.git, paths)

    async def view(self, tasks: Path, carry: Sequence[str]) -> CheckoutView:
        """Below the top, ignored files are mostly built from the user's code, so only environments stay there."""
        carried = tuple(self.path / path for path in carry)
        untracked = [path for path in await self.untracked() if not is_inside(self.path / path, carried)]
        kept = [self.path / path for path in untracked if is_environment(self.path / path)]
        at_top = [path for path in untracked if "/" not in path and path != "__pycache__"]
        ignored = sorted((self.path / path for path in await self.ignored(at_top)), key=os.path.isfile)
        return CheckoutView(
            self.path, tasks, (self.path / ".git", *kept[:MAX_SHOWN]), tuple(ignored[:MAX_SHOWN]), carried
        )

    async def carry_problem(self, path: str, base: str, private: Sequence[str]) -> str | None:
        """Why a file or folder that the checkout has cannot be carried."""
        full = self.path / path
        if Path(os.path.realpath(full.parent)) != full.parent or ".git" in Path(path).parts:
            return "it lies behind a link, or in .git. Name an ignored file or folder of the checkout itself"
        if any(Path(one).is_relative_to(full) or full.is_relative_to(one) for one in private):
            return "it holds the executor's own settings or state, which no agent may read. Leave it out"
        if await index.is_tracked(self._repository.git, base, path):
            return "git tracks it, so the task has it already. Name only files and folders that git ignores"
        in_submodule = any((self.path / up / ".git").exists() for up in Path(path).parents[:-1])
        if in_submodule:
            return "it lies in a submodule. Make it with `prepare`"
        if not (is_environment(full) or await self.ignored([path])):
            return "git does not ignore it. Commit it, or add it to .gitignore"
        return None
