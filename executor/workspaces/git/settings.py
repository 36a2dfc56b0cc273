"""What the user has set up for a repository, and git folders that are made to behave as theirs does."""

import os
import re
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from executor.workspaces.environments import NEVER_COMMITTED
from executor.workspaces.git.command import object_format, records
from executor.workspaces.git.repository import Repository

LFS = "lfs"
_COPIED = re.compile(r"(filter|transcrypt)\..+|user\.(name|email)|core\.(autocrlf|eol)|diff\..+\.textconv")
_IDENTITY = {"user.name": "executor", "user.email": "executor@localhost"}
_LFS_FILTER = {"filter.lfs.process": "git-lfs filter-process", "filter.lfs.required": "true"}
_FILTERS_OWN = ("git-crypt", "crypt")  # folders in which git-crypt and transcrypt keep their keys and scripts


@dataclass(frozen=True)
class UserSettings:
    git_folder: Path
    object_folders: list[Path]  # the first is the repository's own
    lfs_store: Path
    promisor: str | None  # the remote of a partial clone
    config: dict[str, str]
    excludes: bytes
    global_attributes: Path

    @property
    def filters(self) -> dict[str, dict[str, str]]:
        """For each filter, its settings."""
        found: dict[str, dict[str, str]] = {}
        for key, value in self.config.items():
            if setting := re.fullmatch(r"filter\.(.+)\.(clean|smudge|process)", key):
                found.setdefault(setting[1], {})[setting[2]] = value
        return {name: commands for name, commands in found.items() if any(commands.values())}

    def write(self, folder: Path, commit: str, *, with_filters: bool = True) -> None:
        """Make `folder` a git folder with these settings, and no objects or refs."""
        for name in ("objects/info", "refs/heads", "info"):
            (folder / name).mkdir(parents=True, exist_ok=True)
        config = {"core.repositoryformatversion": "0", "core.logallrefupdates": "true"}
        if object_format(commit) != "sha1":
            config |= {"core.repositoryformatversion": "1", "extensions.objectformat": object_format(commit)}
        config |= {key: value for key, value in self.config.items() if with_filters or not key.startswith("filter.")}
        (folder / "config").write_bytes(os.fsencode("".join(_entry(*setting) for setting in config.items())))
        (folder / "HEAD").write_text(f"{commit}\n")
        (folder / "info" / "exclude").write_bytes(self.excludes + records(NEVER_COMMITTED, "/\n"))
        (folder / "info" / "attributes").write_bytes(_read(self.git_folder / "info" / "attributes"))
        (folder / "info" / "global-attributes").write_bytes(_read(self.global_attributes))
        with suppress(FileNotFoundError):
            shutil.copy(self.git_folder / "shallow", folder)
        for name in _FILTERS_OWN:
            with suppress(FileNotFoundError):
                shutil.copytree(self.git_folder / name, folder / name, dirs_exist_ok=True)


async def read_settings(repository: Repository) -> UserSettings:
    """With all the files that git itself would read, the global ones too."""
    config = {}
    for entry in (await repository.ask_once("config", "--list", "-z")).split("\0")[:-1]:
        key, has_value, value = entry.partition("\n")
        config[key] = value if has_value else "true"
    folder = await repository.git_folder()
    environ = repository.environ
    home = Path(environ.get("HOME") or Path.home())

    def global_file(key: str, default: str) -> Path:
        if key in config:
            return repository.path / re.sub("^~(?=/)", lambda _: str(home), config[key])
        return Path(environ.get("XDG_CONFIG_HOME") or home / ".config", "git", default)

    copied = {key: value for key, value in config.items() if _COPIED.fullmatch(key) and value}
    copied = _IDENTITY | {key: value for key, value in copied.items() if not key.startswith("filter.lfs.")}
    if shutil.which("git-lfs", path=environ.get("PATH")):
        copied |= _LFS_FILTER
    promisors = (re.fullmatch(r"remote\.(.+)\.promisor", key) for key, value in config.items() if value == "true")
    excludes = [global_file("core.excludesfile", "ignore"), folder / "info" / "exclude"]  # the later outranks
    return UserSettings(
        git_folder=folder,
        object_folders=_with_alternates(folder / "objects"),
        lfs_store=folder / config.get("lfs.storage", "lfs"),
        promisor=next((found[1] for found in promisors if found), config.get("extensions.partialclone")),
        config=copied,
        excludes=b"".join(_read(file).removeprefix(b"\xef\xbb\xbf") + b"\n" for file in excludes),
        global_attributes=global_file("core.attributesfile", "attributes"),
    )


def _with_alternates(objects: Path) -> list[Path]:
    found = [objects]
    for folder in found:
        lines = os.fsdecode(_read(folder / "info" / "alternates")).splitlines()
        further = ((folder / line).resolve() for line in lines if line.rstrip("/").endswith("/objects"))
        found += [one for one in further if one not in found]
    return found


def _read(file: Path) -> bytes:
    with suppress(OSError):  # as git does
        return file.read_bytes()
    return b""


def _entry(key: str, value: str) -> str:
    section, _, rest = key.partition(".")
    subsection, dot, name = rest.rpartition(".")
    if dot:
        section += f" {quoted(subsection)}"
    return f"[{section}]\n\t{name} = {quoted(value)}\n"


def quoted(text: str) -> str:
    """As git reads it in a settings file, or in a list of object folders."""
    return '"{}"'.format(text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n"))
