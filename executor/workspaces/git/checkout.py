"""Git inside a task's checkout, run through the same shell as its agent. See git.py for the reason."""

import re
from dataclasses import replace
from pathlib import Path

from executor.core.state import Revision
from executor.core.text import Masker, one_line
from executor.processes.children import CannotStart
from executor.sandbox.shell import Shell
from executor.workspaces.git.repository import GitError, git_environment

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
            raise GitError(f"git failed in {self._shell.cwd}: {one_line(result.stderr, 400)}")
        return result.stdout.strip()
