"""The executor's own git folder and index for a checkout. The agent can neither see nor write them.

Git runs here as confined as the agent, because it reads the agent's files and may start the user's filters. For that
reason, too, it can write only the folder `work`, which holds nothing that cannot be made again.
"""

import os
import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from pathlib import Path

from executor.filesystem import remove_tree
from executor.sandbox.shell import Shell, words_of
from executor.workspaces.git.command import Git, git_environment, records
from executor.workspaces.git.settings import UserSettings, quoted

NO_DOWNLOADS = {
    "lfs.skipdownloaderrors": "true",
    "lfs.url": "file:///nonexistent",  # content comes from the user's store alone, whatever `.lfsconfig` says
}
_SETTINGS = {"core.excludesFile": os.devnull, "core.safecrlf": "false", **NO_DOWNLOADS}
# More writers than one take a quarter more CPU, which pays only where there are many files.
_PARALLEL = {"checkout.workers": "0", "checkout.thresholdForParallelism": "5000"}
_REFRESH = ("update-index", "-q", "--ignore-submodules", "--refresh")


class PrivateIndex:
    """`start` is the index of the commit that the checkout started from. `git` works on a copy of that."""

    def __init__(self, folder: Path, shell: Shell, settings: UserSettings) -> None:
        self._folder = folder
        self._settings = settings
        self.work = folder / "work"
        self.file = self.work / "index"
        self._start_file = self.work / "start"
        self.lfs_store = self.work / "lfs"
        commands = (command for one in settings.filters.values() for command in one.values())
        shell = shell.with_readable([word for command in commands for word in words_of(command)])
        borrowed = [*settings.object_folders, folder / "borrowed" / "objects"]
        variables = {
            "GIT_DIR": str(folder / "git"),
            "GIT_WORK_TREE": str(shell.cwd),
            "GIT_INDEX_FILE": str(self.file),
            "GIT_OBJECT_DIRECTORY": str(self.work / "objects"),
            "GIT_ALTERNATE_OBJECT_DIRECTORIES": ":".join(quoted(str(one)) for one in borrowed),
            "GIT_CONFIG_GLOBAL": os.devnull,
            "GIT_CONFIG_NOSYSTEM": "1",
        }
        own = {"core.attributesFile": str(folder / "git/info/global-attributes"), "lfs.storage": str(self.lfs_store)}
        shell = replace(shell, env=git_environment(shell.env)).with_writable(variables, [self.work])
        self.unfiltered = Git(shell).with_settings(_SETTINGS | own)
        self.git = self.unfiltered.with_settings(self._filter_settings())
        self.start = self.git.with_variables(GIT_INDEX_FILE=str(self._start_file))

    def _filter_settings(self) -> dict[str, str]:
        """Each is required, since git would otherwise pass a file by a filter that fails."""
        found: dict[str, str] = {}
        for name, commands in self._settings.filters.items():
            complete = {"clean": "cat", "smudge": "cat", "required": "true"} | commands
            found |= {f"filter.{name}.{key}": value for key, value in complete.items()}
        return found

    def write(self, commit: str) -> None:
        """Make the folder, or bring it up to the user's present settings."""
        self._settings.write(self._folder / "git", commit, with_filters=False)
        # Git LFS looks for content in an `lfs` folder beside each folder of borrowed objects.
        (self._folder / "borrowed" / "objects").mkdir(parents=True, exist_ok=True)
        (self._folder / "borrowed" / "lfs").unlink(missing_ok=True)
        (self._folder / "borrowed" / "lfs").symlink_to(self._settings.lfs_store)
        if not self.work.exists():
            (self.work / "objects").mkdir(parents=True)

    def clear(self) -> None:
        """After a failure, in case the cause lies here, or the room is needed. This blocks."""
        remove_tree(self.work)
        (self.work / "objects").mkdir(parents=True, exist_ok=True)

    async def check_out(self, commit: str, *, files: bool) -> None:
        """Make `start`. With `files`, also write those that the folder lacks, as they are stored."""
        git = self._raw_start.with_settings(_PARALLEL)
        self._start_file.unlink(missing_ok=True)
        _unlock(self._start_file)
        await git.run("read-tree", commit)
        if not files:
            await git.run(*_REFRESH)
        elif os.listdir(git.shell.cwd):
            await git.script("git ls-files -z -d | git checkout-index -z --stdin -u")
        else:
            await git.run("checkout-index", "--all", "-u")

    @property
    def _raw_start(self) -> Git:
        return self.unfiltered.with_variables(GIT_INDEX_FILE=str(self._start_file))

    async def under_filter(self, name: str) -> dict[str, str]:
        """The entries of `start` that have this filter, by path. Each is its mode, blob and stage."""
        pathspec = ":(attr:filter={})".format(re.sub(r"\W", lambda found: f"\\{found[0]}", name))
        entries = await self._raw_start.fields("ls-files", "-z", "--stage", "--", pathspec)
        return {path: entry for entry, path in (one.split("\t", 1) for one in entries)}

    async def smudge(self, entries: dict[str, str]) -> None:
        """Write those of these files that still are as they are stored once more, through their filters."""
        _unlock(self._start_file)
        await self._raw_start.run(*_REFRESH)
        edited = set(await self._raw_start.fields("diff-files", "-z", "--name-only", "--ignore-submodules"))
        paths = [path for path in entries if path not in edited]
        # Set anew, they lose the times by which git would take them for up to date.
        await set_entries(self._raw_start, (f"{entries[path]}\t{path}" for path in paths))
        await self.start.run("checkout-index", "-z", "--stdin", "-f", "-u", stdin=records(paths))

    async def begin(self, commit: str) -> None:
        """Make the index that `git` works on a copy of `start`, which is of this commit."""
        _unlock(self._start_file)
        _unlock(self.file)
        if not os.path.isfile(self._start_file):
            await self.start.run("read-tree", commit)
        # Or git would store anew each file that merely looks changed, since it cannot touch borrowed objects.
        await self.start.run(*_REFRESH)
        await self.copy_start()

    async def switch(self, old: str | None, new: str) -> None:
        """From the files, as the index has them, to a commit. With `old`, changes since that are kept, or it fails."""
        trees = ["--reset", new] if old is None else ["-m", old, new]
        await self.git.run("read-tree", "-u", *trees)
        await self._copy(self.file, self._start_file)
        await self.start.run("read-tree", "--reset", "-i", new)

    async def copy_start(self) -> None:
        await self._copy(self._start_file, self.file)

    async def _copy(self, source: Path, target: Path) -> None:
        """The node opens neither of them, since a filter could have put anything there."""
        target.unlink(missing_ok=True)
        try:  # git never writes an index in place, so a hard link is as good as a copy
            os.link(source, target, follow_symlinks=False)
        except OSError:  # some file systems have no hard links
            await self.git.script('cp -p "$1" "$2"', str(source), str(target))


def _unlock(index: Path) -> None:
    """A git that was killed leaves its lock behind."""
    Path(f"{index}.lock").unlink(missing_ok=True)


async def set_entries(git: Git, entries: Iterable[str]) -> None:
    """Each is a mode, an object, a tab and a path. The mode 0 removes the path."""
    if lines := records(entries):
        await git.run("update-index", "-z", "--index-info", stdin=lines)


async def filters_of(git: Git, paths: Collection[str], *options: str) -> dict[str, str]:
    """For each of the paths that has a filter, its name."""
    if not paths:
        return {}
    fields = await git.fields("check-attr", "-z", "--stdin", *options, "filter", stdin=records(paths))
    found = zip(fields[::3], fields[2::3], strict=True)
    return {path: name for path, name in found if name not in ("unspecified", "unset", "set")}


async def ignored(git: Git, paths: Collection[str]) -> list[str]:
    if not paths:
        return []
    asked = records(f"./{path}" for path in paths)  # or a leading colon would have a meaning
    found = await git.fields("check-ignore", "-z", "--stdin", stdin=asked, exits=(0, 1))
    return [path.removeprefix("./") for path in found]


async def is_tracked(git: Git, commit: str, path: str) -> bool:
    literal = git.with_variables(GIT_LITERAL_PATHSPECS="1")
    return bool(await literal.run("ls-tree", "--name-only", commit, "--", path))
