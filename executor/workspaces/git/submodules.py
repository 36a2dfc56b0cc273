"""A commit's submodules, and the repository on this host that holds each."""

import re
from contextlib import suppress
from urllib.parse import urlsplit

from executor.core.text import Masker
from executor.core.workspace import is_url
from executor.filesystem import has_no_link
from executor.workspaces.git.command import Git, GitError
from executor.workspaces.git.repository import Repository

GITLINK = "160000"


async def gitlinks(repository: Repository, commit: str) -> dict[str, str]:
    """For each submodule's path, its commit. `commit` is an id, never a name that could move."""
    entries = (await repository.ask_once("ls-tree", "-r", "-d", "-z", "--full-tree", commit)).split("\0")
    links = (entry.split("\t", 1) for entry in entries if entry.startswith(GITLINK))
    return {path: details.split()[2] for details, path in links}


async def declared(git: Git, *source: str) -> dict[str, dict[str, str]]:
    """What a `.gitmodules` says, by each submodule's path. `source` is how `git config` is to find it."""
    named: dict[str, dict[str, str]] = {}
    for entry in await git.fields("config", *source, "--no-includes", "-z", "--get-regexp", "^submodule", exits=(0, 1)):
        key, _, value = entry.partition("\n")
        section, _, setting = key.rpartition(".")
        named.setdefault(section, {"section": section})[setting] = value
    return {one["path"].rstrip("/"): one for one in named.values() if "path" in one}


async def submodule_repository(parent: Repository, base: str, path: str, commit: str) -> Repository | None:
    """None if the user's own checkout lacks it too. Raises GitError if its address may not be used.

    The address is read from the task's `base`, never from its change.
    """
    if not parent.mirror_of:
        folder = parent.path / path
        if (folder / ".git").exists() and has_no_link(folder, parent.path):
            return parent.local(folder)
        return None
    if not parent.url:
        return parent.mirror(f"{parent.mirror_of}//{path}", commit)
    settings = {}
    with suppress(GitError):
        settings = (await declared(parent.git, "--blob", f"{base}:.gitmodules")).get(path, {})
    if "url" not in settings or settings.get("update") == "none":
        return None
    if own := await parent.git.run("config", "--default", "", f"{settings['section']}.url"):
        return parent.mirror(_as_url(own), commit)
    url = _as_url(_resolved(settings["url"], parent.url))
    if not is_url(url) or "::" in url or url.startswith("-") or _host(url) != _host(parent.url):
        hint = f"To allow that, run: git config --global {settings['section']}.url URL"
        raise GitError(f"Its address, {Masker().mask(url)}, is not on the repository's own host. {hint}")
    return parent.mirror(url, commit)


def _resolved(address: str, parent: str) -> str:
    """An address that starts with `./` or `../` is relative to that of the repository around it."""
    if not address.startswith(("./", "../")):
        return address
    start = parent.rstrip("/") + "/"
    while step := re.match(r"\.\.?/", address):
        address = address.removeprefix(step[0])
        if step[0] == "../":
            start = re.sub(r"[^/:]*/$", "", start)
    return start + address


def _as_url(address: str) -> str:
    if address.startswith("/"):
        return f"file://{address}"
    return address


def _host(url: str) -> str | None:
    """Empty for this machine."""
    try:
        if "://" not in url:
            url = "ssh://" + url.partition(":")[0]
        return urlsplit(url).hostname or ""
    except ValueError:
        return None
