"""A task's branch: taking its name, moving it without harm to the user's commits, and pushing it."""

from dataclasses import dataclass, replace

from executor.core.branches import collide, own_branch
from executor.core.errors import NeedsPerson
from executor.core.state import Reason
from executor.core.workspace import WorkspaceRecord
from executor.workspaces.git import lfs
from executor.workspaces.git.command import GitError
from executor.workspaces.git.repository import Repository
from executor.workspaces.git.settings import read_settings
from executor.workspaces.git.submodules import gitlinks, submodule_repository


class NameTaken(NeedsPerson):
    def __init__(self, message: str) -> None:
        super().__init__(Reason.WORKSPACE_UNAVAILABLE.value, message)


@dataclass(frozen=True)
class Branch:
    """Each move that we make is signed in its reflog. So, also after a crash, we can tell ours from the user's."""

    repository: Repository
    task_id: str
    name: str
    base: str
    head: str  # as it is stored
    push: bool
    root: str  # a commit in the history of `head` that every host can get

    @classmethod
    def of(cls, repository: Repository, task_id: str, record: WorkspaceRecord) -> "Branch":
        assert record.branch and record.base and record.head
        name = record.branch
        if repository.mirror_of and not repository.url:  # it only holds the commits until their host has them
            name = own_branch(task_id)
        return cls(repository, task_id, name, record.base, record.head, record.push, record.root or record.base)

    @property
    def ref(self) -> str:
        return f"refs/heads/{self.name}"

    @property
    def spare_ref(self) -> str:
        """Holds the work when the branch cannot."""
        return f"refs/executor/work/{self.task_id}"

    @property
    def sent_ref(self) -> str:
        """In a mirror: what was last pushed, or delivered to the repository's host."""
        return f"refs/executor/sent/{self.name}"

    @property
    def _signature(self) -> str:
        return f"executor: task {self.task_id}"

    async def _reflog(self) -> list[str]:
        """Newest first."""
        return (await self.repository.git.run("log", "--walk-reflogs", "--format=%gs", self.ref, "--")).splitlines()

    async def was_moved_by_others(self) -> bool:
        return bool(await self.repository.tip(self.ref)) and bool(set(await self._reflog()) - {self._signature})

    async def has_moves_of_others(self) -> bool:
        """Also those that have been undone, or taken up by the task. The first release left its own moves unsigned."""
        return bool(set(await self._reflog()) - {self._signature, ""})

    async def delete(self) -> None:
        """Raises GitError unless it is at the stored head at that very moment."""
        await self.repository.git.run("update-ref", "--no-deref", "-d", self.ref, self.head)

    async def _move(self, new: str, old: str) -> None:
        git = self.repository.git.with_settings({"core.fsync": "reference"})
        await git.run("update-ref", "--create-reflog", "-m", self._signature, self.ref, new, old)

    async def require_free_name(self, option: str = "--branch") -> None:
        """For a branch that the task has yet to make, and that `option` names. Raises NameTaken."""
        repository = self.repository
        refs = await repository.refs("refs/heads", "refs/tags", "refs/remotes", "refs/executor/sent")
        if f"refs/tags/{self.name}" in refs or f"refs/remotes/{self.name}" in refs:
            hint = f"Give another name with {option}."
            raise NameTaken(
                f'"{self.name}" is the name of a tag or of a remote\'s branch, which git would confuse. {hint}'
            )
        taken = {ref.removeprefix("refs/heads/") for ref in refs if ref.startswith("refs/heads/")}
        if repository.url:
            # A branch that an earlier task pushed, and that has since been removed at the URL, is in nobody's way.
            taken -= {name for name in taken if refs.get(f"refs/executor/sent/{name}") == refs[f"refs/heads/{name}"]}
            taken |= {ref.removeprefix("refs/remotes/origin/") for ref in refs if ref.startswith("refs/remotes/")}
        for other in taken:
            if collide(self.name, other):
                place = repository.url or repository.path
                hint = f"Remove or rename that branch, or give another name with {option}."
                raise NameTaken(f'The branch "{self.name}" cannot be made: {place} has the branch "{other}". {hint}')

    async def claim(self) -> None:
        """Make the branch, unless the task has already. Raises NameTaken."""
        tip = await self.repository.tip(self.ref)
        if tip and (self.task_id in self.name or self.head != self.base or self._signature in await self._reflog()):
            return
        pushed = self.push and await self.repository.tip(f"refs/remotes/origin/{self.name}")
        if pushed and self.task_id in self.name:  # from another host, which may be gone
            return await self._move(pushed, "")
        if self.head == self.base:
            await self.require_free_name()
        if tip:
            await self.repository.git.run("update-ref", "-d", self.ref, tip)
            await self.repository.git.run("update-ref", "-d", self.sent_ref)
        await self._move(self.head, "")

    async def added_commits(self, head: str) -> str | None:
        """The tip of the branch, if somebody has committed on top of the task's work."""
        tip = await self.repository.tip(self.ref)
        if tip in ("", head) or not await self.repository.contains(tip, head):
            return None
        return tip

    async def publish(self, head: str) -> str | None:
        """With its submodules' commits, and pushed if that was asked. Returns why, if the user holds the branch."""
        for branch, commit in (await self.in_submodules(head)).values():
            await branch.publish(commit)
        git = self.repository.git
        held = await self._update(head)
        if held:
            await git.run("update-ref", self.spare_ref, head)
            hint = f"To get the work: git merge {self.spare_ref}"
            return f"{self.name} {held} in {self.repository.path}, so it was not moved. {hint}"
        if self.head != self.base and await self.repository.tip(self.spare_ref):
            await git.run("update-ref", "-d", self.spare_ref)
        if self.push:
            await self._push(head)
        return None

    async def replace_with(self, commit: str) -> None:
        """With the commit that was pushed in its place. The attempts' own commits stay, under another ref."""
        git = self.repository.git
        await git.run("update-ref", f"refs/executor/attempts/{self.task_id}", self.head)
        if await self._update(commit):
            await git.run("update-ref", self.spare_ref, commit)
        if self.repository.url:
            await git.run("update-ref", self.sent_ref, commit)

    async def in_submodules(self, head: str) -> dict[str, tuple["Branch", str]]:
        """For each submodule that has changed, the task's branch there and the commit that belongs on it."""
        found = {}
        if links := await gitlinks(self.repository, head):
            at_base = await gitlinks(self.repository, self.base)
            for path, commit in links.items():
                if (base := at_base.get(path, commit)) == commit:
                    continue
                inner = await submodule_repository(self.repository, self.base, path, commit)
                if inner and await inner.has(commit):
                    push = self.push and not await inner.refs("--contains", commit, "refs/remotes")
                    branch = replace(self, repository=inner, name=own_branch(self.task_id), base=base, head=base)
                    found[path] = (replace(branch, push=push, root=base), commit)
        return found

    async def _update(self, head: str) -> str | None:
        repository = self.repository
        tip = await repository.tip(self.ref)
        if tip == head:
            return None
        ours = self.push or tip in ("", self.head) or (await self._reflog())[:1] == [self._signature]
        if not ours and await repository.contains(tip, head):
            return None
        if f"branch {self.ref}" in (await repository.git.run("worktree", "list", "--porcelain")).splitlines():
            return "is checked out"
        if not ours and not await repository.contains(head, tip):
            return "has commits that the task lacks"
        await self._move(head, tip)
        return None

    async def _push(self, head: str) -> None:
        """Only a tip that this task put there is ever replaced."""
        repository = self.repository
        url = repository.url or ""
        sent = await repository.tip(self.sent_ref)
        if sent == head:
            return
        store = (await read_settings(repository)).lfs_store
        await lfs.push(repository, url, await lfs.stored(repository, store, head, f"^{sent or self.root}"))
        options = ("-q", "--recurse-submodules=no")
        try:
            await repository.online.run("push", *options, url, f"{head}:{self.ref}")
        except GitError as error:
            if "[rejected]" not in error.message and "Updates were rejected" not in error.message:
                raise
            tip = (await repository.online.run("ls-remote", url, self.ref)).partition("\t")[0]
            if tip not in (sent, self.head):
                problem = f'The branch "{self.name}" at {url} has commits that this task did not push.'
                raise GitError(f"{problem} Rename or remove it there, since it is never overwritten.") from None
            await repository.online.run(
                "push", *options, f"--force-with-lease={self.ref}:{tip}", url, f"{head}:{self.ref}"
            )
        await repository.git.run("update-ref", self.sent_ref, head)
