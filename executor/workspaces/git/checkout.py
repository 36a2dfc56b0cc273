"""A task's checkout, which has a `.git` of its own and borrows the objects of its repository.

The agent can write all of it, so once it exists, git runs there only as confined as the agent is. Commits reach the
repository as a bundle, which is mere data.
"""

import os
import re
import shutil
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import anyio

from executor.core.state import Revision
from executor.core.text import Masker, one_line
from executor.filesystem import remove_tree
from executor.processes.children import CannotStart
from executor.processes.shortage import shortage_reported
from executor.sandbox.shell import Shell
from executor.workspaces.git.command import GitError, git_environment, object_format
from executor.workspaces.git.repository import Branch, Repository

_IDENTITY = {"user.name": "executor", "user.email": "executor@localhost"}
_NEVER_COMMITTED = ".venv/\n__pycache__/\nnode_modules/\n"
_NO_FILTERS = """\
for name in $(git config --local --includes --name-only --get-regexp '^filter\\.' || true); do
    export "GIT_CONFIG_KEY_$GIT_CONFIG_COUNT=$name" "GIT_CONFIG_VALUE_$GIT_CONFIG_COUNT="
    GIT_CONFIG_COUNT=$((GIT_CONFIG_COUNT + 1))
done
"""
# With an index of its own, so that it cannot trip over a git command that a parallel step is running.
_TREE = f"""set -e
{_NO_FILTERS}index=$(mktemp); trap 'rm -f "$index"' EXIT
cp -p .git/index "$index" 2>/dev/null || rm -f "$index"
GIT_INDEX_FILE=$index git add --all
tree=$(GIT_INDEX_FILE=$index git write-tree)
"""
_COMMIT = """if [ "$tree" != "$(git rev-parse 'HEAD^{tree}')" ]; then
    git update-ref HEAD "$(git commit-tree --no-gpg-sign -p HEAD -m "$MESSAGE" "$tree")"
    git reset -q 2>/dev/null || true
fi
git rev-parse HEAD 'HEAD^{tree}'
"""


async def create_checkout(repository: Repository, branch: Branch, path: Path) -> None:
    """Whole or not at all, at the branch's head."""
    await repository.prepare(branch.base)
    git = repository.git
    objects = await repository.objects()
    shallow = objects.parent / "shallow"
    draft = path.with_suffix(".partial")
    await anyio.to_thread.run_sync(remove_tree, draft)
    await git.run(path.parent, "init", "-q", "--template=", object_format(branch.base), "-b", branch.name, str(draft))
    if repository.mirror_of:  # a mirror moves with the state folder, as the checkout does
        objects = Path(os.path.relpath(objects, draft.resolve() / ".git" / "objects"))
    for name, content in (("objects/info/alternates", f"{objects}\n"), ("info/exclude", _NEVER_COMMITTED)):
        (draft / ".git" / name).parent.mkdir(exist_ok=True)
        (draft / ".git" / name).write_text(content)
    with suppress(FileNotFoundError):
        shutil.copy(shallow, draft / ".git")
    for key, fallback in _IDENTITY.items():
        await git.run(draft, "config", key, await repository.run("config", "--default", "", key) or fallback)
    await git.run(draft, "reset", "-q", "--hard", branch.head)
    await repository.ensure(branch)
    draft.rename(path)


class Checkout:
    def __init__(self, shell: Shell) -> None:
        env = git_environment(shell.env) | {"GIT_DIR": ".git", "GIT_WORK_TREE": "."}
        self._shell = replace(shell, env=env, masker=Masker())

    async def tree(self) -> str:
        """Of the files as they are now, committed or not."""
        return await self._script(_TREE + 'echo "$tree"')

    async def commit(self, message: str) -> Revision:
        found = re.fullmatch(
            r"([0-9a-f]{40,64})\n([0-9a-f]{40,64})", await self._script(_TREE + _COMMIT, MESSAGE=message)
        )
        if not found:
            raise GitError(f"git gave no commit in {self._shell.cwd}.")
        return Revision(found[1], found[2])

    async def move_to(self, head: str) -> None:
        """Ignored files, such as a virtual environment, stay."""
        await self._script(f"set -e\n{_NO_FILTERS}git reset -q --hard {head}\ngit clean -qfd")

    async def fast_forward(self, head: str) -> None:
        """Changes nothing if that would lose a commit or a change of the checkout's own."""
        await self._script(f"{_NO_FILTERS}git merge -q --ff-only --no-verify-signatures --no-autostash {head} || true")

    async def bundle(self, since: str, file: Path) -> bool:
        """Write the commits after `since`. False if there are none."""
        if not await self._script(f"git rev-list -1 HEAD ^{since}"):
            return False
        async with self._shell.spawn(["git", "bundle", "create", "-q", "-", "HEAD", f"^{since}"]) as child:
            with file.open("wb") as out:
                async for chunk in child.stdout:
                    out.write(chunk)
            if (await child.wait()).code:
                raise GitError(f"git bundle failed in {self._shell.cwd}.")
        return True

    async def _script(self, script: str, **env: str) -> str:
        try:
            result = await replace(self._shell, env={**self._shell.env, **env}).run(script, merge_stderr=False)
        except CannotStart as error:
            raise GitError(str(error)) from None
        if not result.ok:
            problem = f"git failed in {self._shell.cwd}: {one_line(result.stderr, 400)}"
            raise GitError(problem) from shortage_reported(result.stderr)
        return result.stdout.strip()
