"""Whether a check may test other code than the task's: the user's, or a copy that was installed earlier."""

import os
import re
import shutil
from pathlib import Path

import anyio

from executor.checks.programs import programs
from executor.sandbox.checkout_view import CheckoutView
from executor.sandbox.shell import Shell, words_of
from executor.workspaces.environments import copies_of, environments_named, links_into

_INSTALLS = re.compile(r"\b(install|sync|tox|nox)\b")


async def other_code(command: str, shell: Shell, view: CheckoutView) -> str:
    """A warning, or nothing."""
    return await anyio.to_thread.run_sync(_other_code, command, shell, view)


def _other_code(command: str, shell: Shell, view: CheckoutView) -> str:
    environments = _environments(command, shell)
    if not shell.sandbox or view.users in shell.sandbox.writable:
        searched = [
            name for name in ("PYTHONPATH", "NODE_PATH") if f"{view.users}/" in _folders(shell.env.get(name, ""))
        ]
        for link in (*searched, *(link for one in environments for link in links_into(view.users, one))):
            hint = "Run it in the sandbox, or have `carry` or `prepare` give the task an environment of its own."
            return f"The check may test the code in {view.users}, and not the task's, since {link} leads there. {hint}"
    if not _INSTALLS.search(command):
        for copy in (copy for one in environments for copy in copies_of((view.users, view.tasks), one)):
            hint = "Install the project as editable, with `pip install -e .`"
            return f"The check may test {copy}, a copy that was installed earlier, and not the task's code. {hint}"
    return ""


def _folders(search_path: str) -> str:
    return search_path.replace(":", "/:") + "/"


def _environments(command: str, shell: Shell) -> list[Path]:
    """Those that the command names or, if it names none, would find."""
    words = [*words_of(command), *programs(command)]
    named = environments_named(os.path.join(shell.cwd, word) for word in words if "/" in word)
    paths = [shutil.which(word, path=shell.env.get("PATH")) or "" for word in (*words, "python3") if "/" not in word]
    return named or environments_named([*paths, str(shell.cwd / ".venv"), str(shell.cwd / "node_modules")])
