"""Tells the agent's changes from those of `prepare` and `verify`. It is kept beside the checkout, on one host."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from executor.filesystem import write_whole
from executor.workspaces.inspection import Survey, Version, Versions

_FILE = "baseline.json"


@dataclass(frozen=True)
class FileChange:
    path: str
    old: Version | None
    new: Version | None
    ignored: bool = False


@dataclass
class Baseline:
    prepared: dict[str, Version | None] = field(default_factory=dict)  # made before the agent had changed anything
    ignored: dict[str, Version | None] = field(default_factory=dict)  # watched, as the author's commands left them
    byproducts: dict[str, Version | None] = field(default_factory=dict)  # of commands that ran the agent's code

    @staticmethod
    def exists(folder: Path) -> bool:
        return (folder / _FILE).exists()

    @classmethod
    def load(cls, folder: Path) -> "Baseline":
        return cls(**json.loads((folder / _FILE).read_text()))

    def save(self, folder: Path) -> None:
        write_whole(folder / _FILE, json.dumps(asdict(self)))

    def changes(self, survey: Survey, base: Versions) -> list[FileChange]:
        """From the base as `prepare` left it."""
        found = []
        for path in sorted({*survey.changed, *self.prepared}):
            at_base = base.get(path)
            found.append(FileChange(path, self.prepared.get(path, at_base), survey.changed.get(path, at_base)))
        for path in sorted({*survey.ignored, *self.ignored}.difference(survey.changed)):
            found.append(FileChange(path, self.ignored.get(path), survey.ignored.get(path), ignored=True))
        return [change for change in found if change.old != change.new]

    def by_the_agent(self, survey: Survey, base: Versions) -> list[str]:
        """The changed paths that a commit would hold, without what `prepare` and `verify` wrote."""
        changes = (change for change in self.changes(survey, base) if not change.ignored)
        return [change.path for change in changes if self.byproducts.get(change.path, "") != change.new]

    def take_in(self, before: Survey, after: Survey, base: Versions, *, trusted: bool) -> list[str]:
        """What a command did between two surveys. `trusted`: it sets the checkout up. Returns the paths it changed."""
        if trusted and not (before.changed or before.ignored):  # it began at the base, so earlier records are void
            self.prepared.clear()
            self.ignored.clear()
        record = self.prepared if trusted and not self.changes(before, base) else self.byproducts
        agents = set(self.by_the_agent(before, base))
        paths = _differing(before.changed, after.changed)
        record |= {path: after.changed.get(path, base.get(path)) for path in paths if path not in agents}
        if trusted:
            self.take_in_ignored(before, after)
        return paths

    def take_in_ignored(self, before: Survey, after: Survey) -> None:
        self.ignored |= {path: after.ignored.get(path) for path in _differing(before.ignored, after.ignored)}


def _differing(before: Versions, after: Versions) -> list[str]:
    return [path for path in sorted({*before, *after}) if before.get(path, "") != after.get(path, "")]
