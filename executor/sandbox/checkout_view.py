"""Shows a task's files at the path of the user's checkout, so that an editable install leads to the task's code."""

import os
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from executor.filesystem import is_inside

Mounts = dict[Path, tuple[str, ...]]  # bubblewrap's arguments for each destination
MAX_LINKS = 2000  # bubblewrap takes 9,000 arguments


@dataclass(frozen=True)
class CheckoutView:
    """The task's entries are links, not mounts: bubblewrap would follow a link that an agent had put in a source."""

    users: Path
    tasks: Path
    kept: tuple[Path, ...] = ()  # of the user's, which stay, read-only
    ignored: tuple[Path, ...] = ()  # of the user's, which stay unless the task has one of that name
    carried: tuple[Path, ...] = ()  # of the user's, which the task has its own copy of

    def keeping(self, words: Iterable[str]) -> "CheckoutView":
        """Also the files that these words name by absolute path, and such folders as the task lacks."""
        named = []
        for word in words:
            path = Path(os.path.realpath(os.path.dirname(word)), os.path.basename(word))
            if not (word.startswith("/") and self.users in path.parents) or is_inside(path, self.carried):
                continue
            if os.path.isfile(path) or (os.path.isdir(path) and not os.path.lexists(self._twin(path))):
                named.append(path)
        return replace(self, kept=(*self.kept, *named))

    def premises(self, around: Iterable[Path]) -> tuple[list[Path], list[Path]]:
        """The paths on whose identity `mounts` depends, and the folders on whose entries it does."""
        own = [*self.kept, *self.ignored]
        return own, [self._twin(folder) for folder in self._folders_down_to([*own, *around])]

    def mounts(self, around: Collection[Path]) -> Mounts:
        """`around` holds the destinations of the sandbox's other mounts, for which room is left."""
        shown = [*self.kept, *(path for path in self.ignored if not os.path.lexists(self._twin(path)))]
        shown = [path for path in shown if os.path.lexists(path)]
        found: Mounts = {}
        for path in sorted(shown, key=lambda path: len(path.parts)):
            if not (is_inside(path, found) or is_inside(path, self._within(around))):
                found[path] = _as_it_is(path)
        taken = self._within([*found, *around])
        outermost = [path for path in taken if not is_inside(path.parent, taken)]
        folders = self._folders_down_to(outermost)
        links: Mounts = {}
        for folder in folders:
            for path in self._entries(folder):
                if path not in folders and path not in taken:
                    links[path] = ("--symlink", str(self._twin(path)))
        if len(links) > MAX_LINKS:
            links = dict(sorted(links.items(), key=lambda link: not self._twin(link[0]).is_dir())[:MAX_LINKS])
        return {self.users: ("--tmpfs",)} | links | found

    def _folders_down_to(self, paths: Iterable[Path]) -> set[Path]:
        """The user's checkout, and its folders on the way to these."""
        return {self.users} | {up for path in paths for up in path.parents if self.users in up.parents}

    def _within(self, paths: Iterable[Path]) -> list[Path]:
        return [path for path in paths if self.users in path.parents]

    def _twin(self, path: Path) -> Path:
        return self.tasks / path.relative_to(self.users)

    def _entries(self, folder: Path) -> list[Path]:
        """The task's entries there, under the user's path. Its `.git` is not among them."""
        twin = self._twin(folder)
        with suppress(OSError):
            if Path(os.path.realpath(twin)).is_relative_to(self.tasks):
                return [folder / name for name in os.listdir(twin) if name != ".git"]
        return []


def _as_it_is(path: Path) -> tuple[str, ...]:
    if path.is_symlink():
        return ("--symlink", os.readlink(path))
    return ("--ro-bind", str(path))
