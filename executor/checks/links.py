"""Whether a check that runs outside the sandbox would test the user's code in place of the task's."""

import os
import shutil

import anyio

from executor.checks.programs import programs
from executor.sandbox.checkout_view import CheckoutView
from executor.sandbox.shell import Shell, words_of
from executor.workspaces.environments import environments_named, links_into


async def links_to_users_code(command: str, shell: Shell, view: CheckoutView) -> str:
    """A warning, or nothing."""
    if shell.sandbox and view.users not in shell.sandbox.writable:
        return ""
    if not (found := await anyio.to_thread.run_sync(_find, command, shell, view)):
        return ""
    hint = "Run it in the sandbox, or have `carry` or `prepare` give the task an environment of its own."
    return f"The check may test the code in {view.users}, and not the task's, because {found} leads there. {hint}"


def _find(command: str, shell: Shell, view: CheckoutView) -> str | None:
    for name in ("PYTHONPATH", "NODE_PATH"):
        if any(f"{entry}/".startswith(f"{view.users}/") for entry in shell.env.get(name, "").split(":")):
            return name
    named = [*words_of(command), *programs(command), "python", "python3"]
    paths = [shutil.which(word, path=shell.env.get("PATH")) or "" for word in named if "/" not in word]
    paths += (os.path.join(shell.cwd, word) for word in named if "/" in word)
    paths += (str(shell.cwd / name) for name in (".venv", "node_modules"))
    links = (link for environment in environments_named(paths) for link in links_into(view.users, environment))
    return next(map(str, links), None)
